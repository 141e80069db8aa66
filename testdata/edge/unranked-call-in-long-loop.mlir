// RUN: %run %s | diff -u %S/unranked-call-in-long-loop.out -
// Two million casts to an unranked memref, each passed to a call: descriptor storage must not pile up on the stack.
// Upstream 22 allocates in the loop and overflows an 8 MB stack when compiled at -O0.
memref.global "private" @a : memref<4x5xi32> = dense<[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35], [41, 42, 43, 44, 45]]>

func.func private @last(%u: memref<*xi32>) -> i32 {
  %c4 = arith.constant 4 : index
  %m = memref.cast %u : memref<*xi32> to memref<?xi32, strided<[?], offset: ?>>
  %v = memref.load %m[%c4] : memref<?xi32, strided<[?], offset: ?>>
  return %v : i32
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %trips = arith.constant 2000000 : index
  %zero = arith.constant 0 : i32
  %a = memref.get_global @a : memref<4x5xi32>
  %sum = scf.for %i = %c0 to %trips step %c1 iter_args(%acc = %zero) -> i32 {
    %r = arith.remui %i, %c4 : index
    %row = memref.subview %a[%r, 0] [1, 5] [1, 1] : memref<4x5xi32> to memref<5xi32, strided<[1], offset: ?>>
    %u = memref.cast %row : memref<5xi32, strided<[1], offset: ?>> to memref<*xi32>
    %v = func.call @last(%u) : (memref<*xi32>) -> i32
    %next = arith.addi %acc, %v : i32
    scf.yield %next : i32
  }
  vector.print %sum : i32
  %ok = arith.constant 0 : i32
  return %ok : i32
}
