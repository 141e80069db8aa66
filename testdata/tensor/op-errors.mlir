// Mistakes in the tensor, bufferization and ml_program dialects.
// RUN: %errors %s
func.func @f(%n: index) {
  // error: tensor.empty: tensor<?x?xf32> needs 2 size operands, one for each '?', not 1
  %0 = tensor.empty(%n) : tensor<?x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // error: tensor.extract: tensor<4xf32> needs 1 index, not 2
  %0 = tensor.extract %t[%i, %i] : tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // error: tensor.insert: the elements of tensor<4xf32> are f32, not index
  %0 = "tensor.insert"(%i, %t, %i) : (index, tensor<4xf32>, index) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.extract_slice: the slice is a tensor<2xf32>, ..., not a tensor<3xf32>
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %s: tensor<2xf32>) {
  // error: tensor.insert_slice: 2 elements from offset 3 with step 1 run past dimension 0 of size 4
  %0 = tensor.insert_slice %s into %t[3] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<f32>, %i: index) {
  // error: tensor.dim: a tensor of rank 0 has no dimensions
  %0 = tensor.dim %t, %i : tensor<f32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.cast: tensor<4xf32> cannot be a tensor<5xf32>: the rank or a size differs
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.cast: tensor<4xf32> and tensor<*xi32> differ in their element type
  %0 = tensor.cast %t : tensor<4xf32> to tensor<*xi32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.bitcast: f32 and i64 differ in width
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi64>
  return
}
// -----
func.func @f(%x: f32) {
  // error: tensor.from_elements: tensor<2xf32> needs 2 elements, not 1
  %0 = tensor.from_elements %x : tensor<2xf32>
  return
}
// -----
func.func @f(%x: f32) {
  // error: tensor.splat: tensor<?xf32> needs 1 size operand, one for each '?', not 0
  %0 = tensor.splat %x : tensor<?xf32>
  return
}
// -----
func.func @f(%x: f32) {
  // error: tensor.generate: its region must take (index), but it takes ()
  %0 = tensor.generate { tensor.yield %x : f32 } : tensor<2xf32>
  return
}
// -----
func.func @f(%x: i32) {
  // error: tensor.yield: tensor.generate needs (f32), but this gives (i32)
  %0 = tensor.generate { tensor.yield %x : i32 } : tensor<f32>
  return
}
// -----
func.func @f(%t: tensor<2x3xf32>) {
  // error: tensor.collapse_shape: the result type must be tensor<6xf32>, not tensor<?xf32>
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<?xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.expand_shape: dimension 0 has size 4, but its parts multiply to 6
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<4xf32> into tensor<2x3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // error: tensor.reshape: tensor<4xf32> has 4 elements, but tensor<5xf32> has 5
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %s: tensor<?xi32>) {
  // error: tensor.reshape: tensor<?xf32> needs a shape of length 1, not ?
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<?xi32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.concat: tensor<4xf32> has no dimension 1
  %0 = tensor.concat dim(1) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: tensor.concat: the result type must be tensor<8xf32>, not tensor<4xf32>
  %0 = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %x: f32) {
  // error: tensor.pad: the result type must be tensor<7xf32>, not tensor<6xf32>
  %0 = tensor.pad %t low[1] high[2] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %x: f32) {
  // error: tensor.pad: no low padding can be negative, but one is -1
  %0 = tensor.pad %t low[-1] high[0] { ^bb0(%i: index): tensor.yield %x : f32 } : tensor<4xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %c: tensor<3x2xi32>) {
  // error: tensor.gather: the last size of tensor<3x2xi32> must be 1, the number of dimensions listed
  %0 = tensor.gather %t[%c] gather_dims([0]) : (tensor<4xf32>, tensor<3x2xi32>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %c: tensor<3x1xi32>) {
  // error: tensor.gather: the result type must be tensor<3xf32>, not tensor<4xf32>
  %0 = tensor.gather %t[%c] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xi32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %c: tensor<4x1xi32>) {
  // error: tensor.scatter: it must promise with 'unique' that no coordinates repeat
  %0 = tensor.scatter %t into %t[%c] scatter_dims([0]) : (tensor<4xf32>, tensor<4xf32>, tensor<4x1xi32>) -> tensor<4xf32>
  return
}
// -----
func.func @f() {
  // error: arith.constant: the file has no data for dense_resource<gone>; print it again without eliding large constants
  %0 = arith.constant dense_resource<gone> : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // error: a tensor cannot hold elements of type 'memref<f32>'
  %0 = tensor.empty() : tensor<4xmemref<f32>>
  return
}
// -----
func.func @f() {
  // error: memlower does not lower sparse tensors (#sparse_tensor.encoding); ...
  %0 = tensor.empty() : tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>
  return
}
// -----
func.func @f(%t: tensor<4xf32, 1>) {
  // error: arith.addf: result 1 must be tensor<4xf32, 1 : i64>, not tensor<4xf32>
  %0 = "arith.addf"(%t, %t) : (tensor<4xf32, 1>, tensor<4xf32, 1>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %n: index) {
  // error: bufferization.alloc_tensor: a copy takes no sizes, since it has those of the original
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // error: bufferization.to_tensor: tensor<5xf32> and memref<4xf32> differ in shape
  %0 = bufferization.to_tensor %m : memref<4xf32> to tensor<5xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: bufferization.to_buffer: tensor<4xf32> and memref<4xi32> differ in their element type
  %0 = bufferization.to_buffer %t : tensor<4xf32> to memref<4xi32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %m: memref<4xf32>) {
  // error: bufferization.materialize_in_destination: a memref destination must be marked 'writable'
  bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // error: bufferization.materialize_in_destination: its result is (tensor<4xf32>), but it states ()
  bufferization.materialize_in_destination %t in %t : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}
// -----
ml_program.global private @g(1 : i32) : i32
func.func @f(%x: i32) {
  // error: ml_program.global_store: @g is not mutable
  ml_program.global_store @g = %x : i32
  return
}
// -----
ml_program.global private mutable @g : i32
func.func @f() {
  // error: ml_program.global_load_const: @g is mutable; use ml_program.global_load
  %0 = ml_program.global_load_const @g : i32
  return
}
// -----
ml_program.global private mutable @g : i32
func.func @f() {
  // error: ml_program.global_load: @g has type i32, not i64
  %0 = ml_program.global_load @g : i64
  return
}
// -----
func.func private @g(tensor<4xf32> {bufferization.buffer_layout = affine_map<(i) -> (i mod 2)>})
func.func @f(%t: tensor<4xf32>) {
  // error: func.call: the bufferization.buffer_layout of argument 1 must give strides for a tensor<4xf32>
  call @g(%t) : (tensor<4xf32>) -> ()
  return
}
// -----
// error: ml_program.global: a global that is not mutable needs an initial value
ml_program.global private @g : i32
// -----
// error: ml_program.global: memlower needs a static shape for a global, unlike tensor<?xi32>
ml_program.global private mutable @g : tensor<?xi32>
// -----
// error: ml_program.global: the initial value must have type i32, not i64
ml_program.global private @g(1 : i64) : i32
