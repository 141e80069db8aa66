// RUN: rm -rf %t && cp -r %S %t && make -s -C %t MEMLOWER=%memlower PYTHON=/usr/bin/python3 | FileCheck %s
// CHECK: 5 rows of 10 probabilities, which match NumPy's
// CHECK-NEXT: {{\[\[0. 2. 2.\]}}
!view = memref<?x?xf32, strided<[?, ?], offset: ?>>

// softmax(max(x @ w1 + b1, 0) @ w2), for any number of rows.
func.func @forward(%x: tensor<?x64xf32>, %w1: tensor<64x32xf32>, %b1: tensor<32xf32>, %w2: tensor<32x10xf32>)
    -> tensor<?x10xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x64xf32>

  %wide = tensor.empty(%rows) : tensor<?x32xf32>
  %bias = linalg.broadcast ins(%b1 : tensor<32xf32>) outs(%wide : tensor<?x32xf32>) dimensions = [0]
  %sums = linalg.matmul ins(%x, %w1 : tensor<?x64xf32>, tensor<64x32xf32>)
                        outs(%bias : tensor<?x32xf32>) -> tensor<?x32xf32>
  %hidden = linalg.map ins(%sums : tensor<?x32xf32>) outs(%wide : tensor<?x32xf32>) (%sum: f32, %old: f32) {
    %relu = arith.maximumf %sum, %zero : f32
    linalg.yield %relu : f32
  }

  %narrow = tensor.empty(%rows) : tensor<?x10xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%narrow : tensor<?x10xf32>) -> tensor<?x10xf32>
  %scores = linalg.matmul ins(%hidden, %w2 : tensor<?x32xf32>, tensor<32x10xf32>)
                          outs(%zeros : tensor<?x10xf32>) -> tensor<?x10xf32>
  %y = linalg.softmax dimension(1) ins(%scores : tensor<?x10xf32>) outs(%narrow : tensor<?x10xf32>) -> tensor<?x10xf32>
  return %y : tensor<?x10xf32>
}

// Multiplies any view of a matrix, in place.
func.func @scale(%a: !view, %factor: f32) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : !view) {
  ^bb0(%x: f32):
    %y = arith.mulf %x, %factor : f32
    linalg.yield %y : f32
  }
  return
}
