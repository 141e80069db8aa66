// RUN: %run %s | diff -u %S/gather-scatter-on-column.out -
// The indices of a gather or scatter count elements of the view, so on a column each is scaled by the stride. A masked-off index may be anything.
memref.global "private" @grid : memref<4x5xi32> = dense<[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35], [41, 42, 43, 44, 45]]>
!column = memref<4xi32, strided<[5], offset: 2>>
func.func private @show4(%v: vector<4xi32>) {
  affine.for %i = 0 to 4 {
    %e = vector.extract %v[%i] : i32 from vector<4xi32>
    vector.print %e : i32
  }
  return
}
func.func @main() -> i32 {
  %g = memref.get_global @grid : memref<4x5xi32>
  %col = memref.subview %g[0, 2] [4, 1] [1, 1] : memref<4x5xi32> to !column
  %c1 = arith.constant 1 : index
  %at = arith.constant dense<[2, 0, 900000000, 1]> : vector<4xi32>
  %mask = arith.constant dense<[true, true, false, true]> : vector<4xi1>
  %else = arith.constant dense<[-1, -2, -3, -4]> : vector<4xi32>
  %v = vector.gather %col[%c1][%at], %mask, %else : !column, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  call @show4(%v) : (vector<4xi32>) -> ()
  vector.scatter %col[%c1][%at], %mask, %else : !column, vector<4xi32>, vector<4xi1>, vector<4xi32>
  affine.for %r = 0 to 4 {
    %e = affine.load %g[%r, 2] : memref<4x5xi32>
    vector.print %e : i32
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
