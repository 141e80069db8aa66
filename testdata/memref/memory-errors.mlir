// RUN: %errors %s
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.load: memref<4x6xf32> needs 2 indices, not 1
  %0 = memref.load %a[%i] : memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.store: the elements of memref<8xf32> are f32, not index
  "memref.store"(%i, %a, %i) : (index, memref<8xf32>, index) -> ()
  return
}
// -----
func.func @f(%a: memref<8xf32>, %b: memref<8xi32>) {
  // error: memref.copy: cannot copy elements of f32 to elements of i32
  memref.copy %a, %b : memref<8xf32> to memref<8xi32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %b: memref<9xf32>) {
  // error: memref.copy: memref<8xf32> and memref<9xf32> differ in shape
  memref.copy %a, %b : memref<8xf32> to memref<9xf32>
  return
}
// -----
func.func @f() {
  // error: memref.alloc: memref<?xf32> needs 1 size operand, one for each '?', not 0
  %0 = memref.alloc() : memref<?xf32>
  return
}
// -----
func.func @f() {
  // error: memref.alloca: the layout of memref<2xf32, strided<[?]>> needs 1 symbol in [...], not 0
  %0 = memref.alloca() : memref<2xf32, strided<[?]>>
  return
}
// -----
func.func @f() {
  // error: memref.alloc: 'alignment' must be a power of two, at most 2^32, not 12 : i64
  %0 = memref.alloc() {alignment = 12} : memref<2xf32>
  return
}
// -----
func.func @f() {
  // error: memref.alloc: memref<2000000000x2000000000xf32> is too large: its size in bytes overflows 63 bits
  %0 = memref.alloc() : memref<2000000000x2000000000xf32>
  return
}
// -----
func.func @f() {
  // error: memref.alloc: the layout of memref<8xf32, affine_map<(d0) -> (d0 mod 4)>> cannot be expressed with strides; ...
  %0 = memref.alloc() : memref<8xf32, affine_map<(i) -> (i mod 4)>>
  return
}
// -----
func.func @f() {
  // error: memref.alloc: LLVM has no address space 16777216
  %0 = memref.alloc() : memref<8xf32, 16777216>
  return
}
// -----
func.func @f(%a: memref<4x6xf32>, %i: index) {
  // error: memref.realloc: the source and the result must have one dimension
  %0 = memref.realloc %a : memref<4x6xf32> to memref<4x6xf32>
  return
}
// -----
func.func @f(%a: memref<i32>, %x: i32) {
  // error: memref.atomic_rmw: 'addf' needs a float, not i32
  %0 = memref.atomic_rmw addf %x, %a[] : (i32, memref<i32>) -> i32
  return
}
// -----
func.func @f(%a: memref<i128>, %x: i128) {
  // error: memref.atomic_rmw: i128 is wider than 64 bits, ...
  %0 = memref.atomic_rmw addi %x, %a[] : (i128, memref<i128>) -> i128
  return
}
// -----
// error: memref.load: the region of an atomic update may run several times, so it cannot touch memory or call functions
func.func @f(%a: memref<i32>) { %0 = memref.generic_atomic_rmw %a[] : memref<i32> { ^bb0(%x: i32): %y = memref.load %a[] : memref<i32> memref.atomic_yield %y : i32 } return }
// -----
func.func @f() {
  // error: memref.alloca_scope: its region takes no arguments
  "memref.alloca_scope"() ({ ^bb0(%x: i32): memref.alloca_scope.return }) : () -> ()
  return
}
// -----
// error: memref.global: a global must have a static shape and a row-major layout, unlike memref<2xf32, strided<[2]>>
memref.global @g : memref<2xf32, strided<[2]>>
// -----
// error: memref.global: the initial value must be a tensor<2xf32>, not a tensor<2xi32>
"memref.global"() <{initial_value = dense<1> : tensor<2xi32>, sym_name = "g", type = memref<2xf32>}> : () -> ()
// -----
func.func @f() {
  // error: memref.get_global: @f is a func.func, not a memref.global
  %0 = memref.get_global @f : memref<f32>
  return
}
