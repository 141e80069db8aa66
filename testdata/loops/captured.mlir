// A tile knows the constants that its body takes from outside. Without that, these bodies could not run on vectors,
// and with it they need a tile each.
// RUN: %differential %s
#product = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
!square = memref<24x24xi32>

func.func @scaled(%a: !square, %b: !square, %c: !square, %sizes: memref<3x5xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %three = memref.dim %sizes, %c0 : memref<3x5xi32>
  linalg.generic #product ins(%a, %b : !square, !square) outs(%c : !square) {
  ^bb0(%x: i32, %y: i32, %sum: i32):
    %wide = arith.index_cast %three : index to i128
    %factor = arith.trunci %wide : i128 to i32
    %product = arith.muli %x, %y : i32
    %scaled = arith.muli %product, %factor : i32
    %next = arith.addi %sum, %scaled : i32
    linalg.yield %next : i32
  }
  %five = memref.dim %sizes, %c1 : memref<3x5xi32>
  linalg.generic #product ins(%a, %b : !square, !square) outs(%c : !square) {
  ^bb0(%x: i32, %y: i32, %sum: i32):
    %wide = arith.index_cast %five : index to i128
    %factor = arith.trunci %wide : i128 to i32
    %product = arith.muli %x, %y : i32
    %scaled = arith.muli %product, %factor : i32
    %next = arith.addi %sum, %scaled : i32
    linalg.yield %next : i32
  }
  return
}
