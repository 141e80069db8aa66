// RUN: %errors %s
func.func @f() {
  // error: memref.alloc: an integer in 'alignment' must have type i64, not i32
  %r = memref.alloc() {alignment = 64 : i32} : memref<f32>
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  // error: memref.collapse_shape: an integer in 'reassociation' must have type i64, not i32
  %r = "memref.collapse_shape"(%a) <{reassociation = [[0 : i32]]}> : (memref<4xf32>) -> memref<4xf32>
  return
}
// -----
func.func @f(%n: index) {
  // error: affine.delinearize_index: an integer in 'static_basis' must have type i64, not i32
  %r = "affine.delinearize_index"(%n) <{static_basis = array<i32: 2>}> : (index) -> index
  return
}
// -----
func.func @f() {
  // error: an integer in 'operandSegmentSizes' must have type i32, not i64
  %r = "memref.alloc"() <{operandSegmentSizes = array<i64: 0, 0>}> : () -> memref<f32>
  return
}
// -----
// error: builtin.module: an attribute of a module needs a dialect's prefix, as in 'my.version'
module attributes {version = 1} {}
// -----
// error: func.func: an attribute of an argument or result needs a dialect's prefix, as in 'my.name'
func.func private @g(i32 {name = 1})
// -----
// error: memref.global: the file has no data for dense_resource<__elided__>; print it again without eliding large constants
memref.global @g : memref<2xf32> = dense_resource<__elided__>
// -----
// error: the sparse index 2 lies outside dimension 0 of 'tensor<2xf32>'
memref.global @g : memref<2xf32> = sparse<[2], 1.0>
// -----
// error: expected ',' and the values after the sparse indices
memref.global @g : memref<2xf32> = sparse<[1]>
// -----
// error: a function's visibility stands before its name, as in 'func.func private'
func.func @f() attributes {sym_visibility = "private"} { return }
// -----
// error: func.func: argument 1: llvm.align must be a power of two, ...
func.func private @f(memref<f32> {llvm.align = "x"})
// -----
// error: the initial value of a global takes no type, since it has the global's
memref.global @g : memref<2xf32> = dense<1.0> : tensor<2xf32>
// -----
func.func @f(%n: index) {
  %r = "arith.ori"(%n, %n) <{disjoint}> : (index, index) -> index  // error: 'arith.ori' has no property 'disjoint'
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.load: an integer in 'alignment' must have type i64, not i32
  %r = llvm.load %p {alignment = 4 : i32} : !llvm.ptr -> i32
  return
}
