// RUN: %errors %s
// error: arith.constant: this op is outside any function, so nothing would run it; put it in a func.func
%0 = arith.constant 1 : i32
// -----
// error: builtin.module: a module holds one block with no arguments, and has no operands or results
"builtin.module"() ({ ^bb0(%x: i32): }) : () -> ()
// -----
func.func @f() {
  // error: func.func: this op belongs directly in a module
  func.func private @g()
  return
}
// -----
func.func @f() {
  // error: func.return: this op ends a block, but more ops follow it
  func.return
  return
}
// -----
// error: memref.alloca_scope.return: this op belongs directly in memref.alloca_scope
func.func @f() { memref.alloca_scope.return }
// -----
// error: arith.constant: the block ends here, with no return, branch or other terminator
func.func @f() { %0 = arith.constant 1 : i32 }
// -----
// error: func.func: a block is empty, but must at least have a terminator
func.func @f() { ^bb0: }
// -----
// error: func.func: nothing may branch to the first block of a region
func.func @f() { ^bb0: cf.br ^bb0 }
// -----
func.func @f() {
  // error: arith.addi: %0 is not defined on every path to this use
  %0 = arith.addi %0, %0 : i32
  return
}
// -----
// error: func.return: %x is not defined on every path to this use
func.func @f(%c: i1) -> i32 { cf.cond_br %c, ^a, ^b  ^a: %x = arith.constant 1 : i32  cf.br ^b  ^b: return %x : i32 }
// -----
func.func @f() {
  // error: memref.rank: expected 1 operand, found 0
  %0 = "memref.rank"() : () -> index
  return
}
// -----
func.func @f() {
  // error: memref.load: expected at least 1 operand, found 0
  %0 = "memref.load"() : () -> index
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.realloc: expected at most 2 operands, found 3
  %0 = "memref.realloc"(%a, %i, %i) : (memref<8xf32>, index, index) -> memref<?xf32>
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.rank: operand 1 (%i) must be a memref, not index
  %0 = "memref.rank"(%i) : (index) -> index
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.rank: result 1 must be an index, not i32
  %0 = "memref.rank"(%a) : (memref<8xf32>) -> i32
  return
}
// -----
func.func @f(%a: memref<8xf32>, %i: index) {
  // error: memref.alloc: operandSegmentSizes must split the 1 operand into the op's 2 groups
  %0 = "memref.alloc"(%i) : (index) -> memref<?xf32>
  return
}
// -----
func.func @f() {
  // error: memref.get_global: the attribute 'name' is missing
  %0 = "memref.get_global"() : () -> memref<f32>
  return
}
// -----
func.func @f() {
  // error: memref.alloca_scope: expected 1 region, found 0
  "memref.alloca_scope"() : () -> ()
  return
}
// -----
func.func @f() {
  // error: memref.alloca_scope: its region is empty
  "memref.alloca_scope"() ({}) : () -> ()
  return
}
// -----
func.func @f() {
  // error: memref.alloca_scope: its region must have one block, not 2
  "memref.alloca_scope"() ({ cf.br ^a  ^a: memref.alloca_scope.return }) : () -> ()
  return
}
// -----
func.func @f() {
  // error: memref.alloca_scope: its region must end in memref.alloca_scope.return, not ub.unreachable
  "memref.alloca_scope"() ({ ub.unreachable }) : () -> ()
  // error: arith.constant: the block ends here, with no memref.alloca_scope.return
  "memref.alloca_scope"() ({ %0 = arith.constant 1 : i32 }) : () -> ()
  return
}
// -----
// error: cf.br: expected 1 successor, found 0
func.func @f() { "cf.br"() : () -> () }
// -----
func.func private @a()
// error: builtin.module: @a is defined twice
module @a {}
// -----
// error: builtin.module: 'sym_visibility' must be ...
module @a attributes {sym_visibility = "secret"} {}
// -----
// error: builtin.module: a module holds one block with no arguments, and has no operands or results
"builtin.module"() ({}) : () -> ()
// -----
// error: arith.constant: this op is outside any function...
%0 = arith.constant 1 : i32
%1 = arith.addi %0, %0 : i32
