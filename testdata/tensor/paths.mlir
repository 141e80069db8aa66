// What the random programs lack: sizes that change, unranked tensors, poison, and paths that never end.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run22 %s -fsanitize=address | FileCheck %s --match-full-lines

func.func private @same(%t: tensor<*xi32>) -> tensor<*xi32> { return %t : tensor<*xi32> }

func.func @stuck() -> tensor<4xi32> {
  %r = scf.execute_region -> tensor<4xi32> { ub.unreachable }
  return %r : tensor<4xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %x = arith.constant 7 : i32
  %nothing = ub.poison : tensor<*xi32>
  %start = ub.poison : tensor<?xi32>
  // Each trip makes a longer tensor, and keeps the one before.
  %last, %before = scf.for %i = %c1 to %c5 step %c1
      iter_args(%t = %start, %u = %nothing) -> (tensor<?xi32>, tensor<*xi32>) {
    %longer = tensor.splat %x[%i] : tensor<?xi32>
    %any = tensor.cast %t : tensor<?xi32> to tensor<*xi32>
    %kept = func.call @same(%any) : (tensor<*xi32>) -> tensor<*xi32>
    scf.yield %longer, %kept : tensor<?xi32>, tensor<*xi32>
  }
  %ranked = memref.alloca_scope -> tensor<?xi32> {
    %t = tensor.cast %before : tensor<*xi32> to tensor<?xi32>
    memref.alloca_scope.return %t : tensor<?xi32>
  }
  %size = tensor.dim %ranked, %c0 : tensor<?xi32>
  vector.print %size : index  // CHECK: 3
  %element = tensor.extract %last[%size] : tensor<?xi32>
  vector.print %element : i32  // CHECK-NEXT: 7
  return
}
