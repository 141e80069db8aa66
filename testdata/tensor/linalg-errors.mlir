// Mistakes in linalg and vector ops on tensors.
// RUN: %errors %s
func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>, %v: vector<4xf32>, %i: index) {
  // error: linalg.copy: it takes tensors or memrefs, but not both; bufferization.to_tensor converts a memref
  linalg.copy ins(%t : tensor<4xf32>) outs(%m : memref<4xf32>)
  // error: linalg.copy: its tensor outputs are (tensor<4xf32>), but its results are ()
  linalg.copy ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  // error: linalg.softmax: its tensor outputs are (tensor<4xf32>), but its results are (tensor<?xf32>)
  %0 = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<?xf32>
  // error: vector.transfer_write: it gives (tensor<4xf32>), but its results are ()
  "vector.transfer_write"(%v, %t, %i) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (vector<4xf32>, tensor<4xf32>, index) -> ()
  return
}
// -----
func.func @f(%t: tensor<7xf32>, %p: tensor<2x4xf32>, %n: index, %open: tensor<?x?xf32>) {
  %c3 = arith.constant 3 : index
  // error: linalg.pack: the tiles do not divide dimension 0 of size 7, so it needs a padding_value
  %6 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [%c3] into %open : tensor<7xf32> -> tensor<?x?xf32>
  // error: linalg.pack: the tiles do not divide dimension 0 of size 7, so it needs a padding_value
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // error: linalg.pack: the elements are (f32), but the padding is (index)
  %1 = linalg.pack %t padding_value(%n : index) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // error: linalg.unpack: in these tiles tensor<7xf32> is a tensor<?x?xf32>, not a tensor<2x4xf32>
  %2 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [%n] into %t : tensor<2x4xf32> -> tensor<7xf32>
  // error: linalg.unpack: 'inner_dims_pos' names dimension 1, but the rank is 1
  %3 = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [4] into %t : tensor<2x4xf32> -> tensor<7xf32>
  // error: linalg.unpack: no tile size can be 0, but they are [0]
  %4 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [0] into %t : tensor<2x4xf32> -> tensor<7xf32>
  // error: linalg.unpack: expected 1 tile size, found 2
  %5 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2, 4] into %t : tensor<2x4xf32> -> tensor<7xf32>
  return
}
// -----
func.func @f() {
  // error: 'linalg.matmul_transpose_b' has been removed from MLIR: write 'linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]'
  linalg.matmul_transpose_b
  return
}
// -----
func.func @f() {
  "tensor.pack"() : () -> ()  // error: 'tensor.pack' has been removed from MLIR: write 'linalg.pack'; the rest stays as it is
  return
}
