// RUN: %run %s | diff -u %S/expand-two-dynamic-sizes.out -
// One dimension expands into two dynamic ones, so both sizes have to come from output_shape.
// Upstream 22 crashes while lowering it.
memref.global "private" @a : memref<13xi32> = dense<[50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62]>

func.func private @show2(%m: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n0 = memref.dim %m, %c0 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  %n1 = memref.dim %m, %c1 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  vector.print %n0 : index
  vector.print %n1 : index
  scf.for %i0 = %c0 to %n0 step %c1 {
    scf.for %i1 = %c0 to %n1 step %c1 {
      %v = memref.load %m[%i0, %i1] : memref<?x?xi32, strided<[?, ?], offset: ?>>
      vector.print %v : i32
    }
  }
  return
}

func.func private @fold(%m: memref<?xi32, strided<[?], offset: ?>>, %rows: index, %cols: index) {
  %e = memref.expand_shape %m [[0, 1]] output_shape [%rows, %cols] : memref<?xi32, strided<[?], offset: ?>> into memref<?x?xi32, strided<[?, ?], offset: ?>>
  call @show2(%e) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()
  return
}

func.func @main() -> i32 {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = memref.get_global @a : memref<13xi32>
  %odd = memref.subview %a[1] [6] [2] : memref<13xi32> to memref<6xi32, strided<[2], offset: 1>>
  %d = memref.cast %odd : memref<6xi32, strided<[2], offset: 1>> to memref<?xi32, strided<[?], offset: ?>>
  call @fold(%d, %c2, %c3) : (memref<?xi32, strided<[?], offset: ?>>, index, index) -> ()
  call @fold(%d, %c3, %c2) : (memref<?xi32, strided<[?], offset: ?>>, index, index) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
