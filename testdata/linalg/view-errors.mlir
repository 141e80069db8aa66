// RUN: %errors %s
// error: linalg.range: the step must be positive, not 0; memref.subview takes negative steps
func.func @f(%i: index) { %z = arith.constant 0 : index  %r = linalg.range %i:%i:%z : !linalg.range  return }
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: linalg.slice: memref<4x6xf32> needs one range or index for each dimension: 2, not 1
  %0 = linalg.slice %a[%i] : memref<4x6xf32>, index, memref<6xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index, %r: !linalg.range) {
  // error: linalg.slice: the result type must be memref<?xf32, strided<[?], offset: ?>>, not memref<?x?xf32>
  %0 = linalg.slice %a[%i, %r] : memref<4x6xf32>, index, !linalg.range, memref<?x?xf32>
  return
}
// -----
// error: linalg.slice: the result type must be memref<3xf32, strided<[3], offset: 1>>, not memref<8xf32>
func.func @f(%a: memref<8xf32>) { %1 = arith.constant 1 : index  %3 = arith.constant 3 : index  %9 = arith.constant 9 : index  %r = linalg.range %1:%9:%3 : !linalg.range  %0 = linalg.slice %a[%r] : memref<8xf32>, !linalg.range, memref<8xf32>  return }
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: linalg.transpose: the result type must be memref<6x4xf32, strided<[1, 6]>>, not memref<4x6xf32>
  %0 = linalg.transpose %a (i, j) -> (j, i) : memref<4x6xf32> to memref<4x6xf32>
  return
}
