// RUN: %run %s | diff -u %S/subview-keeps-stepped-unit-dim.out -
// Two sizes are 1 and the kept one has a step, so only the result's strides tell which dimension is dropped.
// Upstream 22 verifies it, then crashes while lowering it.
memref.global "private" @a : memref<2x2x3xi32> = dense<[[[111, 112, 113], [121, 122, 123]], [[211, 212, 213], [221, 222, 223]]]>

func.func @show(%a: memref<2x2x3xi32>, %k: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = memref.subview %a[%k, 1, 0] [1, 1, %n] [1, 3, 1] : memref<2x2x3xi32> to memref<1x?xi32, strided<[9, 1], offset: ?>>
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %s[%c0, %i] : memref<1x?xi32, strided<[9, 1], offset: ?>>
    vector.print %x : i32
  }
  return
}

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %a = memref.get_global @a : memref<2x2x3xi32>
  call @show(%a, %c1, %c3) : (memref<2x2x3xi32>, index, index) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
