// Nothing is allocated or copied without need. Each label is followed by all that its function allocates and copies.
// RUN: %memlower --emit=mlir %s | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.copy

// CHECK-LABEL: "loops"
// CHECK: memref.alloc
func.func @loops(%x: f32, %n: index, %flag: i1) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = tensor.splat %x[%n] : tensor<?xf32>
  %a = scf.for %i = %c0 to %n step %c1 iter_args(%t = %start) -> tensor<?xf32> {
    %u = scf.if %flag -> tensor<?xf32> {
      %v = tensor.insert %x into %t[%i] : tensor<?xf32>
      scf.yield %v : tensor<?xf32>
    } else {
      scf.yield %t : tensor<?xf32>
    }
    scf.yield %u : tensor<?xf32>
  }
  %b = scf.while (%t = %a) : (tensor<?xf32>) -> tensor<?xf32> {
    scf.condition(%flag) %t : tensor<?xf32>
  } do {
  ^bb0(%t: tensor<?xf32>):
    %u = arith.addf %t, %t : tensor<?xf32>
    scf.yield %u : tensor<?xf32>
  }
  cf.br ^again(%b : tensor<?xf32>)
^again(%t: tensor<?xf32>):
  %c = tensor.insert %x into %t[%c0] : tensor<?xf32>
  cf.cond_br %flag, ^again(%c : tensor<?xf32>), ^done
^done:
  return %c : tensor<?xf32>
}

// The argument is copied once, and its tiles, and theirs, are computed where they lie.
// CHECK-LABEL: "tiles"
// CHECK: memref.alloc
// CHECK: memref.copy
func.func @tiles(%m: tensor<8x8xf32>, %x: f32) -> tensor<8x8xf32> {
  %half = tensor.extract_slice %m[0, 0] [4, 8] [1, 1] : tensor<8x8xf32> to tensor<4x8xf32>
  %rows = scf.forall (%i) in (4) shared_outs(%shared = %half) -> tensor<4x8xf32> {
    %row = tensor.extract_slice %shared[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
    %done = affine.for %j = 0 to 8 step 2 iter_args(%t = %row) -> tensor<8xf32> {
      %pair = tensor.extract_slice %t[%j] [2] [1] : tensor<8xf32> to tensor<2xf32>
      %sum = linalg.add ins(%pair, %pair : tensor<2xf32>, tensor<2xf32>) outs(%pair : tensor<2xf32>) -> tensor<2xf32>
      %u = tensor.insert_slice %sum into %t[%j] [2] [1] : tensor<2xf32> into tensor<8xf32>
      affine.yield %u : tensor<8xf32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %done into %shared[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
    }
  }
  %r = tensor.insert_slice %rows into %m[0, 0] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// CHECK-LABEL: "unread_destination"
// CHECK: memref.alloc
func.func @unread_destination(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %r = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// It copies only if the caller keeps the argument, and the next function does not.
// CHECK-LABEL: "clear"
// CHECK: scf.if
// CHECK: }, {
// CHECK: memref.alloc
// CHECK: memref.copy
// CHECK: }) :
func.func private @clear(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %tile = tensor.extract_slice %t[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %filled = linalg.fill ins(%x : f32) outs(%tile : tensor<2xf32>) -> tensor<2xf32>
  %r = tensor.insert_slice %filled into %t[1] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: "only_reads"
func.func private @only_reads(%t: tensor<4xf32>, %i: index, %flag: i1, %other: f32) -> f32 {
  cf.cond_br %flag, ^read, ^skip
^read:
  %x = tensor.extract %t[%i] : tensor<4xf32>
  return %x : f32
^skip:
  return %other : f32
}

// CHECK-LABEL: "hands_over"
// CHECK: memref.alloc
// CHECK-COUNT-2: value = true
func.func @hands_over(%x: f32, %flag: i1) {
  %a = tensor.splat %x : tensor<4xf32>
  %b = call @clear(%a, %x) : (tensor<4xf32>, f32) -> tensor<4xf32>
  scf.if %flag {
    %c = func.call @clear(%b, %x) : (tensor<4xf32>, f32) -> tensor<4xf32>
  }
  return
}
