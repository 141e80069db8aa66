// RUN: %errors %s
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.subview: the result type must be memref<2x3xf32, strided<[6, 2], offset: ?>>, not memref<2x3xf32>
  %0 = memref.subview %a[1, %i] [2, 3] [1, 2] : memref<4x6xf32> to memref<2x3xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.subview: the result type must be memref<4xf32, strided<[6], offset: 2>>, not memref<4xf32>
  %0 = memref.subview %a[0, 2] [4, 1] [1, 1] : memref<4x6xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.subview: expected 2 offsets, found 1
  %0 = memref.subview %a[0] [4] [1] : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.subview: no offset can be negative, but one is -1
  %0 = memref.subview %a[-1, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.subview: offset 8 is out of bounds for dimension 0 of size 8
  %0 = memref.subview %a[8] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: 8>>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.subview: 4 elements from offset 2 with step 2 run past dimension 0 of size 8
  %0 = memref.subview %a[2] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2], offset: 2>>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.subview: expected 0 offset operands, found 1
  %0 = "memref.subview"(%a, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 8>, static_strides = array<i64: 1>}> : (memref<8xf32>, index) -> memref<8xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.reinterpret_cast: the result type must be memref<4xf32, strided<[1], offset: ?>>, not memref<4xf32>
  %0 = memref.reinterpret_cast %a to offset: [%i], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.transpose: the result type must be memref<6x4xf32, strided<[1, 6]>>, not memref<6x4xf32>
  %0 = memref.transpose %a (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.transpose: the map must name each of its dimensions once
  %0 = memref.transpose %a (i, j) -> (i, i) : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.transpose: the map has 1 dimension, but the memref has 2
  %0 = memref.transpose %a (i) -> (i) : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.view: the source must be a memref of i8 with one dimension, not memref<8xf32>
  %0 = memref.view %a[%i][] : memref<8xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%a: memref<8xi8>, %i: index) {
  // error: memref.view: memref<8xi8> and memref<2xf32, 1> must be in the same memory space
  %0 = memref.view %a[%i][] : memref<8xi8> to memref<2xf32, 1>
  return
}
// -----
func.func @f(%a: memref<8xi8>, %i: index) {
  // error: memref.view: memref<2xi8, strided<[2]>> must have the identity layout
  %0 = memref.view %a[%i][] : memref<8xi8> to memref<2xi8, strided<[2]>>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.collapse_shape: the groups must list the dimensions 0 to 1 in order, and none may be empty
  %0 = memref.collapse_shape %a [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.collapse_shape: only dimensions of size 1 can become, or come from, rank 0
  %0 = memref.collapse_shape %a [] : memref<4x6xf32> into memref<f32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.collapse_shape: the result type must be memref<24xf32>, not memref<20xf32>
  %0 = memref.collapse_shape %a [[0, 1]] : memref<4x6xf32> into memref<20xf32>
  return
}
// -----
func.func @f(%a: memref<4x6xf32, strided<[7, 1]>>) {
  // error: memref.collapse_shape: dimension 0 has stride 7, and would need 6 to merge with the next; copy the view first
  %0 = memref.collapse_shape %a [[0, 1]] : memref<4x6xf32, strided<[7, 1]>> into memref<24xf32, strided<[1]>>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.expand_shape: expected 2 groups, one for each dimension of the source, found 1
  %0 = memref.expand_shape %a [[0, 1]] output_shape [4, 6] : memref<4x6xf32> into memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.expand_shape: dimension 0 has size 8, but its parts multiply to 9
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3, 3] : memref<8xf32> into memref<3x3xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.expand_shape: the result type gives dimension 0 size 2, so output_shape must say 2 there
  %0 = memref.expand_shape %a [[0, 1]] output_shape [%i, 4] : memref<8xf32> into memref<2x4xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.reshape: the shape must be a memref of integers with one dimension, not memref<8xf32>
  %0 = memref.reshape %a(%a) : (memref<8xf32>, memref<8xf32>) -> memref<*xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index, %s: memref<?xi32>) {
  // error: memref.reshape: memref<?xf32> needs a shape of length 1, not ?
  %0 = memref.reshape %a(%s) : (memref<8xf32>, memref<?xi32>) -> memref<?xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.cast: the element type cannot change from f32 to i32
  %0 = memref.cast %a : memref<8xf32> to memref<8xi32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.cast: the memory space cannot change; memref.memory_space_cast does that
  %0 = memref.cast %a : memref<8xf32> to memref<8xf32, 1>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.cast: memref<8xf32> cannot be a memref<9xf32>: a rank, size, stride or offset differs
  %0 = memref.cast %a : memref<8xf32> to memref<9xf32>
  return
}
// -----
func.func @f(%a: memref<*xf32>) {
  // error: memref.cast: one of the two types must be ranked
  %0 = memref.cast %a : memref<*xf32> to memref<*xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.memory_space_cast: the result type must be memref<8xf32, 1>, not memref<?xf32, 1>
  %0 = memref.memory_space_cast %a : memref<8xf32> to memref<?xf32, 1>
  return
}
// -----
func.func @f(%a: memref<f32>, %i: index) {
  // error: memref.dim: a memref of rank 0 has no dimensions
  %0 = memref.dim %a, %i : memref<f32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.extract_strided_metadata: the results must be (memref<f32>, index, index, index), but they are (memref<f32>, index)
  %0:2 = memref.extract_strided_metadata %a : memref<8xf32> -> memref<f32>, index
  return
}
// -----
func.func @f(%m: memref<?x?xf32, affine_map<(i, j) -> (j, i)>>) {
  // error: memref.cast: ... cannot be a memref<?x?xf32>: the dimensions are stored in another order
  %0 = memref.cast %m : memref<?x?xf32, affine_map<(i, j) -> (j, i)>> to memref<?x?xf32>
  return
}
// -----
func.func @f(%m: memref<2x3xf32, affine_map<(i, j) -> (j, i)>>) {
  // error: memref.collapse_shape: dimension 0 has stride 1, and would need 6 to merge with the next; copy the view first
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, affine_map<(i, j) -> (j, i)>> into memref<6xf32>
  return
}
