// Every temporary is freed, with no help from another tool.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s -o %t.ll
// RUN: clang-22 -w %t.ll %S/Inputs/balance.c -Wl,--wrap=malloc,--wrap=free -lm -o %t.exe && %t.exe

func.func private @step(%t: tensor<?xf32>) -> tensor<?xf32> {
  %0 = arith.addf %t, %t : tensor<?xf32>
  return %0 : tensor<?xf32>
}
func.func private @same(%t: tensor<?xf32>) -> tensor<?xf32> {
  return %t : tensor<?xf32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %half = arith.constant 0.5 : f32
  %a = arith.constant dense<[1.0, 4.0]> : tensor<2xf32>
  %roots = math.sqrt %a : tensor<2xf32>
  %padded = tensor.pad %roots low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %half : f32
  } : tensor<2xf32> to tensor<4xf32>
  %joined = tensor.concat dim(0) %padded, %a : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
  %start = tensor.cast %joined : tensor<6xf32> to tensor<?xf32>
  %grown = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %start) -> tensor<?xf32> {
    %next = func.call @step(%t) : (tensor<?xf32>) -> tensor<?xf32>
    %same = func.call @same(%next) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %same : tensor<?xf32>
  }
  %empty = tensor.empty() : tensor<2xf32>
  %halves = linalg.fill ins(%half : f32) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %part = tensor.extract_slice %grown[0] [2] [2] : tensor<?xf32> to tensor<2xf32>
  %sum = arith.addf %part, %halves : tensor<2xf32>
  %x = tensor.extract %sum[%c0] : tensor<2xf32>
  %y = tensor.extract %sum[%c1] : tensor<2xf32>
  vector.print %x : f32  // CHECK: 4.5
  vector.print %y : f32  // CHECK-NEXT: 16.5
  return
}
