// RUN: %run %s | diff -u %S/slice-and-transpose.out -
// linalg.range, linalg.slice and the view form of linalg.transpose on a 2x3x4 array whose element (i, j, k) is 100i + 10j + k.
!cube = memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
!plane = memref<?x?xi32, strided<[?, ?], offset: ?>>
!cell = memref<i32, strided<[], offset: ?>>

memref.global "private" constant @data : memref<2x3x4xi32> = dense<[
  [[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]],
  [[100, 101, 102, 103], [110, 111, 112, 113], [120, 121, 122, 123]]]>

func.func @show(%m: !plane) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : !plane
  %cols = memref.dim %m, %c1 : !plane
  vector.print %rows : index
  vector.print %cols : index
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %cols step %c1 {
      %x = memref.load %m[%i, %j] : !plane
      vector.print %x : i32
    }
  }
  return
}

func.func @cut(%a: !cube, %plane: index, %rows: !linalg.range, %cols: !linalg.range) -> !plane {
  %s = linalg.slice %a[%plane, %rows, %cols] : !cube, index, !linalg.range, !linalg.range, !plane
  return %s : !plane
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %g = memref.get_global @data : memref<2x3x4xi32>
  %a = memref.cast %g : memref<2x3x4xi32> to !cube
  %all = linalg.range %c0:%c9:%c1 : !linalg.range
  %even = linalg.range %c0:%c3:%c2 : !linalg.range
  %odd = linalg.range %c1:%c9:%c2 : !linalg.range
  %none = linalg.range %c2:%c1:%c1 : !linalg.range

  // Rows 0 and 2, columns 1 and 3 of plane 1: the end 9 is cut back to the size.
  %s = call @cut(%a, %c1, %even, %odd) : (!cube, index, !linalg.range, !linalg.range) -> !plane
  call @show(%s) : (!plane) -> ()

  // A range that ends before it starts is empty.
  %e = call @cut(%a, %c0, %none, %all) : (!cube, index, !linalg.range, !linalg.range) -> !plane
  call @show(%e) : (!plane) -> ()

  // Result dimension n is the source dimension named at place n of the map: the result is 4x2x3.
  %t = linalg.transpose %a (i, j, k) -> (k, i, j) : !cube
  %p = call @cut(%t, %c3, %all, %all) : (!cube, index, !linalg.range, !linalg.range) -> !plane
  call @show(%p) : (!plane) -> ()

  // Indices alone leave a view of rank 0.
  %z = linalg.slice %t[%c2, %c1, %c0] : !cube, index, index, index, !cell
  %x = memref.load %z[] : !cell
  vector.print %x : i32
  return
}
