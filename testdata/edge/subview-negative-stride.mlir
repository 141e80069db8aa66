// RUN: %run %s | diff -u %S/subview-negative-stride.out -
// Loads and stores through a reversed view; index times stride is negative, so the address arithmetic must not be marked nuw.
// Upstream 22 prints the right values but does mark it nuw; its verifier accepts negative strides though its layout docs do not.
memref.global "private" @a : memref<6xi32> = dense<[11, 22, 33, 44, 55, 66]>

memref.global @length : memref<index> = dense<6>

func.func private @show1(%m: memref<?xi32, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n0 = memref.dim %m, %c0 : memref<?xi32, strided<[?], offset: ?>>
  vector.print %n0 : index
  scf.for %i0 = %c0 to %n0 step %c1 {
    %v = memref.load %m[%i0] : memref<?xi32, strided<[?], offset: ?>>
    vector.print %v : i32
  }
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.get_global @a : memref<6xi32>
  %length = memref.get_global @length : memref<index>
  %n = memref.load %length[] : memref<index>
  %last = arith.subi %n, %c1 : index
  %r = memref.subview %a[%last] [%n] [-1] : memref<6xi32> to memref<?xi32, strided<[-1], offset: ?>>
  scf.for %i = %c0 to %n step %c1 {
    %v = memref.load %r[%i] : memref<?xi32, strided<[-1], offset: ?>>
    vector.print %v : i32
    %k = arith.index_cast %i : index to i32
    %w = arith.addi %v, %k : i32
    memref.store %w, %r[%i] : memref<?xi32, strided<[-1], offset: ?>>
  }
  %a_any = memref.cast %a : memref<6xi32> to memref<?xi32, strided<[?], offset: ?>>
  call @show1(%a_any) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  %fixed = memref.subview %a[5] [6] [-1] : memref<6xi32> to memref<6xi32, strided<[-1], offset: 5>>
  %fixed_any = memref.cast %fixed : memref<6xi32, strided<[-1], offset: 5>> to memref<?xi32, strided<[?], offset: ?>>
  call @show1(%fixed_any) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
