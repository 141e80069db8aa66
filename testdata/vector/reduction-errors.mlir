// RUN: %errors %s
func.func @f(%v: vector<2x3xf32>) {
  // error: ...takes a vector of rank 0 or 1, not vector<2x3xf32>; use vector.multi_reduction
  %r = vector.reduction <add>, %v : vector<2x3xf32> into f32
  return
}
// -----
func.func @f(%v: vector<3xf32>) {
  // error: ...the result type must be f32, not f64
  %r = vector.reduction <add>, %v : vector<3xf32> into f64
  return
}
// -----
func.func @f(%v: vector<3xf32>) {
  // error: ...the kind <xor> does not apply to f32
  %r = vector.reduction <xor>, %v : vector<3xf32> into f32
  return
}
// -----
func.func @f(%v: vector<3xf32>, %a: f64) {
  // error: ...the accumulator must be f32, not f64
  %r = "vector.reduction"(%v, %a) {kind = #vector.kind<add>} : (vector<3xf32>, f64) -> f32
  return
}
// -----
func.func @f(%v: vector<3xf32>, %m: vector<4xi1>) {
  // error: ...the mask of this vector.reduction must be vector<3xi1>, not vector<4xi1>
  %r = vector.mask %m { vector.reduction <add>, %v : vector<3xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%v: vector<2x3xf32>, %a: vector<3xf32>) {
  // error: ...the result type must be vector<2xf32>, not vector<3xf32>
  %r = vector.multi_reduction <add>, %v, %a [1] : vector<2x3xf32> to vector<3xf32>
  return
}
// -----
func.func @f(%v: vector<3xf32>, %a: f32) {
  // error: ...vector<3xf32> has no dimension -1
  %r = vector.multi_reduction <add>, %v, %a [0, -1] : vector<3xf32> to f32
  return
}
// -----
func.func @f(%v: vector<3xf32>, %a: f32) {
  // error: ...dimension 0 is reduced twice
  %r = vector.multi_reduction <add>, %v, %a [0, 0] : vector<3xf32> to f32
  return
}
// -----
func.func @f(%v: vector<2x3xf32>, %a: vector<3xf32>) {
  // error: ...the initial value must be vector<2xf32>, not vector<3xf32>
  %r:2 = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 1} : vector<2x3xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%v: vector<2x3xf32>, %a: vector<3xf32>) {
  // error: ...vector<2x3xf32> has no dimension 2
  %r:2 = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 2} : vector<2x3xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%v: vector<3xi32>) {
  // error: ...must be a vector of floats, not vector<3xi32>
  %r = vector.fma %v, %v, %v : vector<3xi32>
  return
}
// -----
func.func @f(%v: vector<2x3xf32>) {
  // error: ...the first operand must have rank 1, but is vector<2x3xf32>
  %r = vector.outerproduct %v, %v : vector<2x3xf32>, vector<2x3xf32>
  return
}
// -----
func.func @f(%v: vector<3xf32>, %x: f64) {
  // error: ...the second operand must be f32 or a vector of it with rank 1, not f64
  %r = vector.outerproduct %v, %x : vector<3xf32>, f64
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...it needs 3 indexing maps, not 2
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...it has 3 loops, but ... has 2 dimensions
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...vector<2x3xf32> needs a map with 2 results, not ...
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (k, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...each result of ... must be a different dimension
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...neither of the first two maps uses loop d0
  %r = vector.contract #loops %x, %y, %a : vector<3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<2xf32>, %a: vector<2xf32>) {
  // error: ...loop d1 has size 3 in the first operand, but 2 in the second
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<2xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "parallel"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...it needs a reduction loop that runs over both of the first two operands
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: f32) {
  // error: ...it does not contract every loop, so the accumulator must be a vector of rank 1 or more
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into f32
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<3xf32>) {
  // error: ...the result type must be vector<2xf32>, not vector<3xf32>
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<3xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf16>, %a: vector<2xf32>) {
  // error: ...the first two operands must have one element type, not f32 and f16
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf16> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xui8>, %y: vector<3xui8>, %a: vector<2xi32>) {
  // error: ...the integers that it multiplies must be signless, not ui8
  %r = vector.contract #loops %x, %y, %a : vector<2x3xui8>, vector<3xui8> into vector<2xi32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["reduction", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf32>) {
  // error: ...loop d0 is a reduction, but the accumulator's map uses it
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}
// -----
#loops = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
          iterator_types = ["parallel", "reduction"]}
func.func @f(%x: vector<2x3xf32>, %y: vector<3xf32>, %a: vector<2xf16>) {
  // error: ...f32 cannot be widened to f16; convert the operands first
  %r = vector.contract #loops %x, %y, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf16>
  return
}
