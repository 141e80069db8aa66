// RUN: %errors %s
func.func @f(%n: index) {
  // error: 'affine.apply' must pass 1 dimension in (...) and 1 symbol in [...], not 2 and 0
  %r = affine.apply affine_map<(d)[s] -> (d)>(%n, %n)
  return
}
// -----
func.func @f() {
  // error: affine.apply: affine_map<(d0) -> (d0)> takes 1 operand, not 0
  %r = "affine.apply"() <{map = affine_map<(d) -> (d)>}> : () -> index
  return
}
// -----
func.func @f(%n: index) {
  %r = affine.apply 4(%n)  // error: 'affine.apply' takes an affine map here, not 4 : i64
  return
}
// -----
func.func @f(%n: index) {
  %r = affine.apply affine_map<(d) -> (d, d)>(%n)  // error: affine.apply: the map must have 1 result, not 2
  return
}
// -----
func.func @f(%n: index) {
  %r = affine.min affine_map<(d) -> ()>(%n)  // error: affine.min: the map must have at least 1 result
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    %r = affine.apply affine_map<()[s] -> (s)>()[%i]  // error: affine.apply: %i cannot be a symbol: ...
  }
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to %i {}  // error: affine.for: %i cannot be a symbol: ...
  }
  return
}
// -----
func.func @f(%n: index, %a: memref<4xf32>) {
  scf.for %i = %n to %n step %n {
    %r = affine.load %a[%i] : memref<4xf32>  // error: affine.load: %i cannot be a dimension: ...
  }
  return
}
// -----
func.func @f(%n: index, %a: memref<4xf32>) {
  %r = affine.load %a[%n, %n] : memref<4xf32>  // error: affine.load: memref<4xf32> needs 1 index, not 2
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %r = affine.load %a[d0] : memref<4xf32>  // error: expected a value such as %i, found 'd0'
  return
}
// -----
func.func @f(%n: index, %a: memref<4xf32>) {
  %r = affine.load %a[%n * %n] : memref<4xf32>  // error: this is not affine: one side of '*' may use only constants and symbols
  return
}
// -----
func.func @f(%a: memref<4xf32>, %k: i32) {
  // error: affine.store: memref<4xf32> cannot hold a value of type i32
  "affine.store"(%k, %a) <{map = affine_map<() -> (0)>}> : (i32, memref<4xf32>) -> ()
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 4 step 0 {}  // error: affine.for: 'step' must be a positive number, not 0 : index
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}  // error: this bound of 'affine.for' must start with 'min'
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to affine_map<() -> ()>() {}  // error: affine.for: the map of a bound must have at least 1 result
  return
}
// -----
func.func @f() {
  affine.for %i = 0 to 18446744073709551616 : i128 {}  // error: the bound ... does not fit in an index
  return
}
// -----
func.func @f(%x: f32) {
  %r = affine.for %i = 0 to 4 iter_args(%s = %x) -> f32 {
    affine.yield %i : index  // error: affine.yield: affine.for needs (f32), but this gives (index)
  }
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  %r = affine.if affine_set<(d) : (d >= 0)>(%n) -> f32 {  // error: affine.if: ...else...
    affine.yield %x : f32
  }
  return
}
// -----
func.func @f() {
  affine.parallel (%i) = (min(0, 1)) to (4) {}  // error: the lower bounds of 'affine.parallel' take 'max', not 'min'
  return
}
// -----
func.func @f() {
  // error: affine.parallel: it needs a lower bound, an upper bound and a step for each dimension
  affine.parallel (%i) = (0) to (4, 4) {}
  return
}
// -----
func.func @f() {
  affine.parallel (%i) = (0) to (4) step (0) {}  // error: affine.parallel: every step must be positive
  return
}
// -----
func.func @f() {
  affine.parallel (%i) = (0) to (4) reduce ("addf") {}  // error: affine.parallel: it has 0 results, but 1 reduction
  return
}
// -----
func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {  // error: affine.parallel: "addi" reduces an integer, not f32
    affine.yield %x : f32
  }
  return
}
// -----
func.func @f() {
  // error: affine.parallel: the groups of bounds must share out the results of affine_map<() -> (0)>, at least one each
  "affine.parallel"() <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @f() {
  // error: affine.parallel: no kind of reduction has the number 99
  %r = "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [99], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> (f32)
  return
}
// -----
func.func @f(%n: index) {
  // error: affine.delinearize_index: for 1 index the basis needs 1 or 0 sizes, not 2
  %r = affine.delinearize_index %n into (2, 2) : index
  return
}
// -----
func.func @f(%n: index) {
  // error: affine.delinearize_index: the sizes of the basis must be positive, but one is 0
  %r:2 = affine.delinearize_index %n into (2, 0) : index, index
  return
}
// -----
func.func @f(%n: index) {
  // error: affine.delinearize_index: 'static_basis' calls for 0 operands, not 1
  %r = "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}
// -----
func.func @f() {
  %r = affine.linearize_index [] by () : index  // error: affine.linearize_index: it needs at least 1 index
  return
}
// -----
func.func @f(%k: i32) {
  // error: affine.parallel: MLIR does not allow "xori" here; use scf.parallel
  %r = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 {
    affine.yield %k : i32
  }
  return
}
// -----
func.func @f(%n: index) {
  %r = affine.linearize_index [%n] by (2) : i64  // error: expected 'index', found 'i64'
  return
}
// -----
func.func @f(%n: index, %a: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %q = index.divs %n, %n
    %r = affine.load %a[%q] : memref<4xf32>  // error: affine.load: %q cannot be a dimension: ...
  }
  return
}
