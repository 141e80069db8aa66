// A network of two layers that computes exclusive or, on tensors, for a batch of any size.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower explain %s | FileCheck %s --check-prefix=EXPLAIN

func.func @forward(%x: tensor<?x2xf32>) -> tensor<?xf32> {
  %w1 = arith.constant dense<[[1.0, 1.0], [1.0, 1.0]]> : tensor<2x2xf32>
  %b1 = arith.constant dense<[0.0, -1.0]> : tensor<2xf32>
  %w2 = arith.constant dense<[1.0, -2.0]> : tensor<2xf32>
  %zero = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %batch = tensor.dim %x, %c0 : tensor<?x2xf32>

  %shape = tensor.empty(%batch) : tensor<?x2xf32>
  %bias = linalg.broadcast ins(%b1 : tensor<2xf32>) outs(%shape : tensor<?x2xf32>) dimensions = [0]
  %sums = linalg.matmul ins(%x, %w1 : tensor<?x2xf32>, tensor<2x2xf32>) outs(%bias : tensor<?x2xf32>) -> tensor<?x2xf32>
  %hidden = linalg.map ins(%sums : tensor<?x2xf32>) outs(%shape : tensor<?x2xf32>) (%sum: f32, %unused: f32) {
    %relu = arith.maximumf %sum, %zero : f32
    linalg.yield %relu : f32
  }

  %zeros = tensor.splat %zero[%batch] : tensor<?xf32>
  %y = linalg.matvec ins(%hidden, %w2 : tensor<?x2xf32>, tensor<2xf32>) outs(%zeros : tensor<?xf32>) -> tensor<?xf32>
  return %y : tensor<?xf32>
}

func.func private @printMemrefF32(tensor<*xf32>)

func.func @main() {
  %pairs = arith.constant dense<[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]> : tensor<4x2xf32>
  %x = tensor.cast %pairs : tensor<4x2xf32> to tensor<?x2xf32>
  %y = call @forward(%x) : (tensor<?x2xf32>) -> tensor<?xf32>
  %any = tensor.cast %y : tensor<?xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()  // CHECK: [0, 1, 1, 0]
  return
}

// EXPLAIN:      %bias = linalg.broadcast
// EXPLAIN-NEXT:   allocates: the result is a new tensor
// EXPLAIN-NOT:  {{allocates|copies}}
// EXPLAIN:      %zeros = tensor.splat
// EXPLAIN-NEXT:   allocates: the result is a new tensor
// EXPLAIN-NOT:  {{allocates|copies}}
