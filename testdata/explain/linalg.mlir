// RUN: %memlower explain %s | FileCheck %s --match-full-lines --implicit-check-not=linalg.transpose

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
!line = memref<?xf32, strided<[?], offset: ?>>

func.func @static(%a: memref<2x5xf32>, %b: memref<5x2xf32>) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %nine = arith.constant 9 : index
  %odd = linalg.range %one:%nine:%two : !linalg.range
  // CHECK:      {{.*}}: %t = linalg.transpose %a
  // CHECK-NEXT:   sizes    [5, 2]
  // CHECK-NEXT:   strides  [1, 5]
  %t = linalg.transpose %a (i, j) -> (j, i) : memref<2x5xf32>
  // CHECK:      {{.*}}: %s = linalg.slice %t
  // CHECK-NEXT:   sizes    [2]
  // CHECK-NEXT:   strides  [2]
  // CHECK-NEXT:   offset   6
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  .  .  .
  // CHECK-NEXT:     .  0  .  1  .
  %s = linalg.slice %t[%odd, %one] : memref<5x2xf32, strided<[1, 5]>>, !linalg.range, index, !line
  // This one copies, and is no view.
  linalg.transpose ins(%a : memref<2x5xf32>) outs(%b : memref<5x2xf32>) permutation = [1, 0]
  return
}

// CHECK:      {{.*}}: %s = linalg.slice %a
// CHECK-NEXT:   sizes    [%r.min < min(%r.max, %a.size0) ? (min(%r.max, %a.size0) - %r.min - 1) / %r.step + 1 : 0,
// CHECK-NEXT:             %from < min(%to, %a.size1) ? min(%to, %a.size1) - %from : 0]
// CHECK-NEXT:   strides  [%a.stride0 * %r.step, %a.stride1]
// CHECK-NEXT:   offset   %a.offset + %r.min * %a.stride0 + %from * %a.stride1
func.func @dynamic(%a: !any, %r: !linalg.range, %from: index, %to: index) {
  %one = arith.constant 1 : index
  %columns = linalg.range %from:%to:%one : !linalg.range
  %s = linalg.slice %a[%r, %columns] : !any, !linalg.range, !linalg.range, !any
  return
}
