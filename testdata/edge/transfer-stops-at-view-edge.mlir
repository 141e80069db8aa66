// RUN: %run %s | diff -u %S/transfer-stops-at-view-edge.out -
// Out of bounds means outside the view, not the buffer: a read past a stepped window pads, and a write past it leaves the neighbours alone.
memref.global "private" @grid : memref<4x5xi32> = dense<[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35], [41, 42, 43, 44, 45]]>
!window = memref<2x2xi32, strided<[5, 2], offset: 5>>
func.func private @show6(%v: vector<6xi32>) {
  affine.for %i = 0 to 6 {
    %e = vector.extract %v[%i] : i32 from vector<6xi32>
    vector.print %e : i32
  }
  return
}
func.func @main() -> i32 {
  %g = memref.get_global @grid : memref<4x5xi32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %w = memref.subview %g[1, 0] [2, 2] [1, 2] : memref<4x5xi32> to !window
  %v = vector.transfer_read %w[%c1, %c0], %pad : !window, vector<2x3xi32>
  %flat = vector.shape_cast %v : vector<2x3xi32> to vector<6xi32>
  call @show6(%flat) : (vector<6xi32>) -> ()
  %new = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  vector.transfer_write %new, %w[%c1, %c0] : vector<2x3xi32>, !window
  affine.for %i = 10 to 20 {
    %e = affine.load %g[%i floordiv 5, %i mod 5] : memref<4x5xi32>
    vector.print %e : i32
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
