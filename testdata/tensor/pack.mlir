// linalg.pack and linalg.unpack.
// RUN: %run %s | FileCheck %s --match-full-lines

func.func private @show(%t: tensor<?x?x?x?xi32>) {
  linalg.generic {
    indexing_maps = [affine_map<(a, b, c, d) -> (a, b, c, d)>], iterator_types = ["parallel", "parallel", "parallel", "parallel"]
  } ins(%t : tensor<?x?x?x?xi32>) {
  ^bb0(%e: i32):
    vector.print %e : i32 punctuation <comma>
    linalg.yield
  }
  vector.print punctuation <newline>
  return
}

func.func private @showPlain(%t: tensor<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0, %c0], %zero : tensor<3x4xi32>, vector<3x4xi32>
  vector.print %v : vector<3x4xi32>
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant -1 : i32
  %plain = arith.constant dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi32>

  // Whole tiles, each of them transposed.
  %empty = tensor.empty() : tensor<1x2x2x3xi32>
  %whole = linalg.pack %plain inner_dims_pos = [1, 0] inner_tiles = [2, 3] into %empty : tensor<3x4xi32> -> tensor<1x2x2x3xi32>
  %any = tensor.cast %whole : tensor<1x2x2x3xi32> to tensor<?x?x?x?xi32>
  // CHECK: 0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11,
  call @show(%any) : (tensor<?x?x?x?xi32>) -> ()

  // Dynamic tiles that overhang both ways, in column order.
  %room = tensor.empty(%c2, %c2, %c2, %c3) : tensor<?x?x?x?xi32>
  %padded = linalg.pack %plain padding_value(%pad : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%c2, %c3]
    into %room : tensor<3x4xi32> -> tensor<?x?x?x?xi32>
  // CHECK-NEXT: 0, 1, 2, 4, 5, 6, 8, 9, 10, -1, -1, -1, 3, -1, -1, 7, -1, -1, 11, -1, -1, -1, -1, -1,
  call @show(%padded) : (tensor<?x?x?x?xi32>) -> ()

  // With no padding_value, nothing is read past the end either.
  %open = tensor.cast %plain : tensor<3x4xi32> to tensor<?x?xi32>
  %zeros = linalg.pack %open inner_dims_pos = [0, 1] inner_tiles = [%c2, %c3] into %room : tensor<?x?xi32> -> tensor<?x?x?x?xi32>
  // CHECK-NEXT: 0, 1, 2, 4, 5, 6, 3, 0, 0, 7, 0, 0, 8, 9, 10, 0, 0, 0, 11, 0, 0, 0, 0, 0,
  call @show(%zeros) : (tensor<?x?x?x?xi32>) -> ()

  // The destination is needed afterwards.
  %old = tensor.splat %pad : tensor<3x4xi32>
  %back = linalg.unpack %padded outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%c2, %c3]
    into %old : tensor<?x?x?x?xi32> -> tensor<3x4xi32>
  // CHECK-NEXT: ( ( 0, 1, 2, 3 ), ( 4, 5, 6, 7 ), ( 8, 9, 10, 11 ) )
  call @showPlain(%back) : (tensor<3x4xi32>) -> ()
  // CHECK-NEXT: ( ( -1, -1, -1, -1 ), ( -1, -1, -1, -1 ), ( -1, -1, -1, -1 ) )
  call @showPlain(%old) : (tensor<3x4xi32>) -> ()

  // A permutation that is not its own inverse, and dimensions with no tiles.
  %cube = arith.constant dense<[[[0, 1], [2, 3], [4, 5]], [[6, 7], [8, 9], [10, 11]]]> : tensor<2x3x2xi32>
  %turned = tensor.empty() : tensor<2x2x2x2xi32>
  %rotated = "linalg.pack"(%cube, %turned, %pad) <{
    outer_dims_perm = array<i64: 1, 2, 0>, inner_dims_pos = array<i64: 1>, static_inner_tiles = array<i64: 2>,
    operandSegmentSizes = array<i32: 1, 1, 1, 0>
  }> : (tensor<2x3x2xi32>, tensor<2x2x2x2xi32>, i32) -> tensor<2x2x2x2xi32>
  %shown = tensor.cast %rotated : tensor<2x2x2x2xi32> to tensor<?x?x?x?xi32>
  // CHECK-NEXT: 0, 2, 6, 8, 1, 3, 7, 9, 4, -1, 10, -1, 5, -1, 11, -1,
  call @show(%shown) : (tensor<?x?x?x?xi32>) -> ()

  %again = linalg.unpack %whole inner_dims_pos = [1, 0] inner_tiles = [2, 3] into %old : tensor<1x2x2x3xi32> -> tensor<3x4xi32>
  // CHECK-NEXT: ( ( 0, 1, 2, 3 ), ( 4, 5, 6, 7 ), ( 8, 9, 10, 11 ) )
  call @showPlain(%again) : (tensor<3x4xi32>) -> ()
  return
}
