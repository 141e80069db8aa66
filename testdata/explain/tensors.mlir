// RUN: %memlower explain %s | FileCheck %s --match-full-lines

func.func @causes(%arg: tensor<2x3xf32>, %x: f32, %i: index, %flag: i1) -> (f32, tensor<2xf32>) {
  // CHECK:      {{.*}}tensors.mlir:[[@LINE+2]]:8: %a = tensor.insert
  // CHECK-NEXT:   allocates and copies: %arg is an argument
  %a = tensor.insert %x into %arg[%i, %i] : tensor<2x3xf32>
  scf.if %flag {
    // The use in the other region is not the cause.
    // CHECK:      {{.*}}: %b = linalg.fill
    // CHECK-NEXT:   allocates: %a is still needed, by tensor.extract_slice on line [[@LINE+18]]
    %b = linalg.fill ins(%x : f32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  } else {
    %e = tensor.extract %a[%i, %i] : tensor<2x3xf32>
  }
  // CHECK:      {{.*}}: %s = tensor.splat
  // CHECK-NEXT:   allocates: the result is a new tensor
  %s = tensor.splat %x : tensor<4xf32>
  affine.for %j = 0 to 4 {
    // CHECK:      {{.*}}: %c = tensor.insert
    // CHECK-NEXT:   allocates and copies: %s is from outside a region that may run again
    %c = tensor.insert %x into %s[%j] : tensor<4xf32>
  }
  // CHECK:      {{.*}}: %column = tensor.extract_slice %a
  // CHECK-NEXT:   sizes    [2]
  // CHECK-NEXT:   strides  [3]
  // CHECK-NEXT:   offset   1
  // CHECK-NEXT:   in %a:
  %column = tensor.extract_slice %a[0, 1] [2, 1] [1, 1] : tensor<2x3xf32> to tensor<2xf32>
  // CHECK-NEXT:     .  0  .
  // CHECK-NEXT:     .  1  .
  // CHECK:      {{.*}}: func.return
  // CHECK-NEXT:   allocates and copies: %column is a slice, and is passed on as a buffer of its own
  return %x, %column : f32, tensor<2xf32>
}
