// RUN: %run %s | diff -u %S/read-transposed-with-mask.out -
// The mask of a transposed read is in memory order, not the vector's. It is square here, so using it the wrong way round still type-checks.
memref.global "private" @grid : memref<4x5xi32> = dense<[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35], [41, 42, 43, 44, 45]]>
func.func private @show9(%v: vector<9xi32>) {
  affine.for %i = 0 to 9 {
    %e = vector.extract %v[%i] : i32 from vector<9xi32>
    vector.print %e : i32
  }
  return
}
func.func @main() -> i32 {
  %g = memref.get_global @grid : memref<4x5xi32>
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %mask = arith.constant dense<[[true, true, false], [false, true, true], [false, false, false]]> : vector<3x3xi1>
  %v = vector.transfer_read %g[%c1, %c1], %pad, %mask {in_bounds = [true, true], permutation_map = affine_map<(r, c) -> (c, r)>} : memref<4x5xi32>, vector<3x3xi32>
  %flat = vector.shape_cast %v : vector<3x3xi32> to vector<9xi32>
  call @show9(%flat) : (vector<9xi32>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
