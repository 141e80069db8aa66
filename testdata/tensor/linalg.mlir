// Structured ops on tensors, with old values read afterwards.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s | FileCheck %s --check-prefix=BUFFERS --implicit-check-not=memref.copy

#same = affine_map<(i, j) -> (i, j)>
#swapped = affine_map<(i, j) -> (j, i)>
#diagonal = affine_map<(i) -> (i, i)>
!square = tensor<2x2xi32>

func.func private @show(%t: !square) {
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} ins(%t : !square) {
  ^bb0(%e: i32):
    vector.print %e : i32 punctuation <comma>
    linalg.yield
  }
  vector.print punctuation <newline>
  return
}

// [[1, 2], [3, 4]] in a buffer that may be written.
func.func private @counting() -> !square {
  %empty = tensor.empty() : !square
  %t = linalg.map outs(%empty : !square) (%old: i32) {
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = affine.apply affine_map<(i, j) -> (2 * i + j + 1)>(%i, %j)
    %e = arith.index_cast %n : index to i32
    linalg.yield %e : i32
  }
  return %t : !square
}

// Each layer takes the buffer of the one before, and a pooling window needs none.
// BUFFERS-LABEL: sym_name = "layers"
// BUFFERS-COUNT-2: "memref.alloc"
// BUFFERS-NOT: "memref.alloc"
func.func @layers(%x: tensor<1x?x1xf32>, %n: index, %width: index) -> tensor<1x?x1xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty(%n) : tensor<1x?x1xf32>
  %squares = linalg.square ins(%x : tensor<1x?x1xf32>) outs(%empty : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  %sums = linalg.add ins(%squares, %squares : tensor<1x?x1xf32>, tensor<1x?x1xf32>) outs(%empty : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  %copied = linalg.copy ins(%sums : tensor<1x?x1xf32>) outs(%empty : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  %window = tensor.empty(%width) : tensor<?xf32>
  %count = affine.apply affine_map<()[n, width] -> (n - width + 1)>()[%n, %width]
  %shorter = tensor.empty(%count) : tensor<1x?x1xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%shorter : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  %pooled = linalg.pooling_nwc_sum ins(%copied, %window : tensor<1x?x1xf32>, tensor<?xf32>) outs(%zeros : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  %scaled = linalg.softmax dimension(1) ins(%pooled : tensor<1x?x1xf32>) outs(%shorter : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
  return %scaled : tensor<1x?x1xf32>
}

// BUFFERS-LABEL: sym_name = "main"
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %seven = arith.constant 7 : i32

  // The output is an input too.
  %a = call @counting() : () -> !square
  // BUFFERS: memref.copy
  %product = linalg.matmul ins(%a, %a : !square, !square) outs(%a : !square) -> !square
  // CHECK: 8, 12, 18, 26,
  call @show(%product) : (!square) -> ()
  %turned = linalg.transpose ins(%a : !square) outs(%a : !square) permutation = [1, 0]
  // CHECK-NEXT: 1, 3, 2, 4,
  call @show(%turned) : (!square) -> ()

  // One input is in step with the output, but the other is not.
  %empty = tensor.empty() : !square
  %symmetric = linalg.elementwise kind = #linalg.elementwise_kind<add> indexing_maps = [#same, #swapped, #same]
    ins(%turned, %turned : !square, !square) outs(%empty : !square) -> !square
  // CHECK-NEXT: 2, 5, 5, 8,
  call @show(%symmetric) : (!square) -> ()

  // The body reads the destination from outside.
  %reversed = linalg.map outs(%symmetric : !square) (%old: i32) {
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.subi %c1, %i : index
    %e = tensor.extract %symmetric[%k, %j] : !square
    linalg.yield %e : i32
  }
  // CHECK-NEXT: 5, 8, 2, 5,
  call @show(%reversed) : (!square) -> ()

  // The body overwrites an input.
  %other = call @counting() : () -> !square
  %raised = linalg.map ins(%reversed : !square) outs(%other : !square) (%e: i32, %old: i32) {
    %sevens = linalg.fill ins(%seven : i32) outs(%reversed : !square) -> !square
    %more = tensor.extract %sevens[%c1, %c1] : !square
    %sum = arith.addi %e, %more : i32
    linalg.yield %sum : i32
  }
  // CHECK-NEXT: 12, 15, 9, 12,
  call @show(%raised) : (!square) -> ()

  // What the loops do not reach keeps its old value.
  // BUFFERS: memref.copy
  %marked = linalg.generic {indexing_maps = [#diagonal], iterator_types = ["parallel"]} outs(%raised : !square) {
  ^bb0(%old: i32):
    linalg.yield %seven : i32
  } -> !square
  // CHECK-NEXT: 7, 15, 9, 7,
  call @show(%marked) : (!square) -> ()
  %none = tensor.empty(%c0) : tensor<?xi32>
  // BUFFERS: memref.copy
  %untouched = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%none : tensor<?xi32>) outs(%raised : !square) {
  ^bb0(%e: i32, %old: i32):
    linalg.yield %seven : i32
  } -> !square
  // CHECK-NEXT: 12, 15, 9, 12,
  call @show(%untouched) : (!square) -> ()

  // Two outputs start from one tensor, which takes one copy.
  // BUFFERS: memref.copy
  %both:2 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
    outs(%raised, %raised : !square, !square) {
  ^bb0(%x: i32, %y: i32):
    %sum = arith.addi %x, %seven : i32
    %difference = arith.subi %y, %seven : i32
    linalg.yield %sum, %difference : i32, i32
  } -> (!square, !square)
  // CHECK-NEXT: 19, 22, 16, 19,
  call @show(%both#0) : (!square) -> ()
  // CHECK-NEXT: 5, 8, 2, 5,
  call @show(%both#1) : (!square) -> ()

  // Tiles are computed in place, even one that is extracted twice.
  %rows = scf.for %i = %c0 to %c2 step %c1 iter_args(%whole = %both#0) -> !square {
    %tile = tensor.extract_slice %whole[%i, 0] [1, 2] [1, 1] : !square to tensor<2xi32>
    %added = linalg.reduce { arith.addi } ins(%both#1 : !square) outs(%tile : tensor<2xi32>) dimensions = [1]
    %summed = tensor.insert_slice %added into %whole[%i, 0] [1, 2] [1, 1] : tensor<2xi32> into !square
    %read = tensor.extract_slice %summed[%i, 0] [1, 2] [1, 1] : !square to tensor<2xi32>
    %written = tensor.extract_slice %summed[%i, 0] [1, 2] [1, 1] : !square to tensor<2xi32>
    %doubled = linalg.add ins(%read, %read : tensor<2xi32>, tensor<2xi32>) outs(%written : tensor<2xi32>) -> tensor<2xi32>
    %next = tensor.insert_slice %doubled into %summed[%i, 0] [1, 2] [1, 1] : tensor<2xi32> into !square
    scf.yield %next : !square
  }
  // CHECK-NEXT: 64, 58, 58, 52,
  call @show(%rows) : (!square) -> ()

  %c3 = arith.constant 3 : index
  %data = arith.constant dense<[[[1.0], [2.0], [3.0]]]> : tensor<1x3x1xf32>
  %x = tensor.extract_slice %data[0, 0, 0] [1, %c3, 1] [1, 1, 1] : tensor<1x3x1xf32> to tensor<1x?x1xf32>
  %y = call @layers(%x, %c3, %c2) : (tensor<1x?x1xf32>, index, index) -> tensor<1x?x1xf32>
  %first = tensor.extract %y[%c0, %c0, %c0] : tensor<1x?x1xf32>
  // The windows add up to 10 and 26, so this is 1 / (1 + exp(16)).
  // CHECK-NEXT: 1.12535e-07
  vector.print %first : f32
  return
}
