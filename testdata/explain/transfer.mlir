// RUN: %memlower explain %s | FileCheck %s --match-full-lines

!part = memref<2x3xf32, strided<[5, 1], offset: 6>>

func.func @static(%a: memref<3x5xf32>, %pad: f32, %mask: vector<2xi1>, %v: vector<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = memref.subview %a[1, 1] [2, 3] [1, 1] : memref<3x5xf32> to !part
  // CHECK:      {{.*}}: %t = vector.transfer_read %s
  // CHECK-NEXT:   sizes    [3, 2]
  // CHECK-NEXT:   strides  [1, 5]
  // CHECK-NEXT:   offset   7
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  .  .  .
  // CHECK-NEXT:     .  .  0  2  .
  // CHECK-NEXT:     .  .  1  3  .
  // CHECK-NEXT:   and 2 lanes beyond the edges of %s
  %t = vector.transfer_read %s[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : !part, vector<3x2xf32>
  // CHECK:      {{.*}}: vector.transfer_write %a
  // CHECK-NEXT:   sizes    [2]
  // CHECK-NEXT:   strides  [1]
  // CHECK-NEXT:   offset   1
  // CHECK-NEXT:   mask     %mask
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  0  1  .  .
  vector.mask %mask { vector.transfer_write %v, %a[%c0, %c1] : vector<2xf32>, memref<3x5xf32> } : vector<2xi1>
  return
}

func.func @dynamic(%a: memref<?x?xf32>, %pad: f32, %i: index, %j: index) {
  // CHECK:      {{.*}}: %t = vector.transfer_read %a
  // CHECK-NEXT:   sizes    [4, 8]
  // CHECK-NEXT:   strides  [%a.stride0, 0]
  // CHECK-NEXT:   offset   %i * %a.stride0 + %j
  // CHECK-NOT:    {{.+}}
  %t = vector.transfer_read %a[%i, %j], %pad {permutation_map = affine_map<(i, j) -> (i, 0)>}
    : memref<?x?xf32>, vector<4x8xf32>
  return
}
