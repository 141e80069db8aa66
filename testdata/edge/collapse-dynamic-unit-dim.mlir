// RUN: %run %s | diff -u %S/collapse-dynamic-unit-dim.out -
// Collapsing a window whose inner size is 1 only at run time must step by the outer stride, as it does when the 1 is static.
// Upstream 22 steps by the inner stride and prints wrong elements; its docs do not settle whether such a window counts as contiguous.
memref.global "private" @a : memref<4x5xi32> = dense<[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35], [41, 42, 43, 44, 45]]>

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

func.func private @flatten(%m: memref<?x?xi32, strided<[?, 1], offset: ?>>) {
  %f = memref.collapse_shape %m [[0, 1]] : memref<?x?xi32, strided<[?, 1], offset: ?>> into memref<?xi32, strided<[?], offset: ?>>
  call @show1(%f) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  return
}

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<4x5xi32>
  %col = memref.subview %a[0, 2] [4, 1] [1, 1] : memref<4x5xi32> to memref<4x1xi32, strided<[5, 1], offset: 2>>
  %f = memref.collapse_shape %col [[0, 1]] : memref<4x1xi32, strided<[5, 1], offset: 2>> into memref<4xi32, strided<[5], offset: 2>>
  %f_any = memref.cast %f : memref<4xi32, strided<[5], offset: 2>> to memref<?xi32, strided<[?], offset: ?>>
  call @show1(%f_any) : (memref<?xi32, strided<[?], offset: ?>>) -> ()
  %dcol = memref.cast %col : memref<4x1xi32, strided<[5, 1], offset: 2>> to memref<?x?xi32, strided<[?, 1], offset: ?>>
  call @flatten(%dcol) : (memref<?x?xi32, strided<[?, 1], offset: ?>>) -> ()
  %row = memref.subview %a[2, 1] [1, 3] [1, 1] : memref<4x5xi32> to memref<1x3xi32, strided<[5, 1], offset: 11>>
  %drow = memref.cast %row : memref<1x3xi32, strided<[5, 1], offset: 11>> to memref<?x?xi32, strided<[?, 1], offset: ?>>
  call @flatten(%drow) : (memref<?x?xi32, strided<[?, 1], offset: ?>>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
