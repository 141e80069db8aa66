// RUN: %errors %s
func.func @create(%x: f32, %i: index, %v: vector<2xf32>) {
  vector.from_elements %x : vector<2xf32>  // error: ...vector<2xf32> needs one scalar for each lane, not 1
  "vector.to_elements"(%v) : (vector<2xf32>) -> (f32, i32)  // error: ...have type f32, not i32
  vector.step : vector<2x2xindex>  // error: ...the result must have one dimension, but is vector<2x2xindex>
  vector.create_mask %i : vector<2x2xi1>  // error: ...vector<2x2xi1> needs 2 bounds, not 1
  vector.constant_mask [3] : vector<2xi1>  // error: ...the bound of dimension 0 must be from 0 to 2, not 3
  vector.constant_mask [0, 1] : vector<2x2xi1>  // error: ...so all must be 0
  return
}
// -----
func.func @parts(%v: vector<2x3xf32>, %w: vector<2xf32>) {
  vector.extract %v[2] : vector<3xf32> from vector<2x3xf32>  // error: ...index 2 is out of bounds for dimension 0...
  vector.extract %v[0, 0, 0] : f32 from vector<2x3xf32>  // error: ...takes at most 2 indices, not 3
  vector.extract %v[0] : f32 from vector<2x3xf32>  // error: ...the result type must be vector<3xf32>, not f32
  vector.insert %w, %v[0] : vector<2xf32> into vector<2x3xf32>  // error: ...must be vector<3xf32>, not vector<2xf32>
  // error: ...one index operand for each dynamic entry...
  "vector.extract"(%w) <{static_position = array<i64: -9223372036854775808>}> : (vector<2xf32>) -> f32
  // error: ...a slice of size 2 at offset 1 does not fit dimension 0 of vector<2xf32>
  vector.extract_strided_slice %w {offsets = [1], sizes = [2], strides = [1]} : vector<2xf32> to vector<2xf32>
  // error: ...every stride must be 1
  vector.insert_strided_slice %w, %v {offsets = [0, 0], strides = [2]} : vector<2xf32> into vector<2x3xf32>
  // error: ...vector<2x3xf32> needs 2 offsets, not 1
  vector.insert_strided_slice %w, %v {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x3xf32>
  return
}
// -----
func.func @shapes(%v: vector<2x3xf32>, %w: vector<2xf32>, %m: memref<4xf32>) {
  vector.broadcast %w : vector<2xf32> to vector<2x3xf32>  // error: ...cannot stretch to 3, since its size is not 1
  vector.broadcast %w : vector<2xf32> to vector<2xi32>  // error: ...must have the same element type
  vector.shape_cast %v : vector<2x3xf32> to vector<5xf32>  // error: ...must have the same number of lanes
  vector.transpose %v, [1, 1] : vector<2x3xf32> to vector<3x3xf32>  // error: ...must name each dimension of...
  vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<2x3xf32>  // error: ...must be vector<3x2xf32>, not...
  vector.shuffle %w, %w [4] : vector<2xf32>, vector<2xf32>  // error: ...numbers from 0 to 3, or -1 for poison
  vector.shuffle %v, %w [0] : vector<2x3xf32>, vector<2xf32>  // error: ...only in the size of their first dimension
  vector.interleave %w, %w : vector<2xf32> -> vector<2xf32>  // error: ...must be vector<4xf32>, not vector<2xf32>
  vector.deinterleave %v : vector<2x3xf32> -> vector<2x1xf32>  // error: ...must be even
  vector.bitcast %w : vector<2xf32> to vector<3xi16>  // error: ...has 64 bits, but one of vector<3xi16> has 48
  vector.type_cast %m : memref<4xf32> to memref<vector<2x2xf32>>  // error: ...must have the same sizes...
  return
}
// -----
func.func @layouts(%m: memref<2x3xf32>, %bits: memref<8xi1>) {
  vector.type_cast %m : memref<2x3xf32> to memref<vector<2x3xf32>>  // error: ...vector<2x3xf32> pads its rows...
  vector.type_cast %bits : memref<8xi1> to memref<vector<8xi1>>  // error: ...vector<8xi1> packs its lanes...
  return
}
// -----
func.func @scalable() {
  %n = vector.vscale  // error: 'vector.vscale' is not supported: memlower has only vectors of fixed length...
  return
}
// -----
func.func @hardware() {
  %t = amx.tile_zero : !amx.tile<16x16xf32>  // error: 'amx.tile_zero' is not supported: ...one kind of processor...
  return
}
