// RUN: %errors %s
func.func @f(%m: memref<4xf32>, %i: index) {
  // error: vector.load: memref<4xf32> needs 1 index, not 2
  %a = vector.load %m[%i, %i] : memref<4xf32>, vector<2xf32>
  // error: ...: the elements of memref<4xf32> are f32, but those of vector<2xi32> are not
  %b = vector.load %m[%i] : memref<4xf32>, vector<2xi32>
  // error: ...: vector<2x2xf32> has more dimensions than memref<4xf32>
  %c = vector.load %m[%i] : memref<4xf32>, vector<2x2xf32>
  // error: ...: 'alignment' must be a power of two...
  %d = vector.load %m[%i] {alignment = 3} : memref<4xf32>, vector<2xf32>
  // error: ...: the vector must have at least one dimension
  %e = affine.vector_load %m[0] : memref<4xf32>, vector<f32>
  // error: ...: the elements of memref<4xf32> are f32, but those of vector<2xf64> are not
  %f = affine.vector_load %m[0] : memref<4xf32>, vector<2xf64>
  return
}
// -----
!m = memref<4x4xf32>
!k = vector<2xi1>
!v = vector<2xf32>
func.func @f(%m: !m, %i: index, %k: !k, %v: !v, %x: vector<3xi32>, %long: vector<3xi1>) {
  // error: ...: the mask must be vector<2xi1>, not vector<3xi1>
  vector.maskedstore %m[%i, %i], %long, %v : !m, vector<3xi1>, !v
  // error: ...: the result type must be vector<2xf32>, not vector<3xf32>
  %a = vector.expandload %m[%i, %i], %k, %v : !m, !k, !v into vector<3xf32>
  // error: ...: the index vector must be vector<2xi32>, not vector<3xi32>
  vector.scatter %m[%i, %i][%x], %k, %v : !m, vector<3xi32>, !k, !v
  return
}
// -----
!m = memref<4x4xf32>
!v = vector<2xf32>
func.func @f(%m: !m, %i: index, %p: f32, %v: !v) {
  // error: ...: each result of permutation_map must be 0, or a dimension that no other result is
  %a = vector.transfer_read %m[%i, %i], %p {permutation_map = affine_map<(i, j) -> (i + j)>} : !m, !v
  // error: ...: permutation_map must have 1 result, not 2
  %b = vector.transfer_read %m[%i, %i], %p {permutation_map = affine_map<(i, j) -> (i, j)>} : !m, !v
  // error: ...: permutation_map must take 2 dimensions and no symbols
  %c = vector.transfer_read %m[%i, %i], %p {permutation_map = affine_map<(i) -> (i)>} : !m, !v
  // error: ...: in_bounds must have 1 value, not 2
  %d = vector.transfer_read %m[%i, %i], %p {in_bounds = [true, true]} : !m, !v
  // error: ...: the attribute 'masked' is no more...
  %e = vector.transfer_read %m[%i, %i], %p {masked = [true]} : !m, !v
  // error: ...: a row of vector<3xi8> is no whole number of the elements of memref<4x4xf32>
  %f = vector.transfer_read %m[%i, %i], %p : !m, vector<3xi8>
  // error: ...: a write cannot broadcast...
  vector.transfer_write %v, %m[%i, %i] {permutation_map = affine_map<(i, j) -> (0)>} : !v, !m
  return
}
// -----
!m = memref<4x4xf32>
func.func @f(%m: !m, %i: index, %p: f32) {
  // error: the vector has more dimensions than memref<4x4xf32>, so 'vector.transfer_read' needs a permutation_map
  %a = vector.transfer_read %m[%i, %i], %p : !m, vector<2x2x2xf32>
  return
}
// -----
!m = memref<4x4xf32>
!k = vector<2xi1>
!v = vector<2xf32>
func.func @f(%m: !m, %i: index, %k: !k, %v: !v, %x: vector<2xi32>, %long: vector<3xi1>) {
  // error: ...: the mask of this vector.transfer_write must be vector<2xi1>, not vector<3xi1>
  vector.mask %long { vector.transfer_write %v, %m[%i, %i] : !v, !m } : vector<3xi1>
  // error: ...: vector.mask needs (vector<2xi1>), but this gives (vector<2xf32>)
  %a = vector.mask %k { vector.yield %v : !v } : !k -> !k
  // error: ...: the passthru must have the shape of the mask, but is vector<2xf32>
  %b = vector.mask %long, %v { vector.yield %v : !v } : vector<3xi1> -> !v
  return
}
// -----
!m = memref<4x4xf32>
!k = vector<2xi1>
!v = vector<2xf32>
func.func @f(%m: !m, %i: index, %k: !k, %v: !v, %x: vector<2xi32>) {
  // error: ...: arith.negf cannot be masked
  %a = vector.mask %k { arith.negf %v : !v } : !k -> !v
  // error: ...: vector.gather takes no passthru
  %b = vector.mask %k, %v { vector.gather %m[%i, %i][%x], %k, %v : !m, vector<2xi32>, !k, !v into !v } : !k -> !v
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %p: f32, %k: vector<2x2xi1>, %v: vector<2x2xf32>) {
  // error: ...: vector<2xi32> is not made of the elements of memref<4xf32>...
  %a = vector.transfer_read %m[%i], %p : memref<4xf32>, vector<2xi32>
  // error: ...: vector<2x2xf32> has several rows...
  vector.compressstore %m[%i], %k, %v : memref<4xf32>, vector<2x2xi1>, vector<2x2xf32>
  // error: ...: vector<2x2xf32> has more dimensions than memref<4xf32>
  vector.maskedstore %m[%i], %k, %v : memref<4xf32>, vector<2x2xi1>, vector<2x2xf32>
  return
}
