// RUN: %errors %s
func.func @f(%s: !llvm.struct<(i32, f32)>) {
  %r = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>  // error: !llvm.struct<(i32, f32)> has no member 2
  return
}
// -----
func.func @f(%s: !llvm.struct<(i32, f32)>) {
  %r = llvm.extractvalue %s[] : !llvm.struct<(i32, f32)>  // error: llvm.extractvalue: the position cannot be empty
  return
}
// -----
func.func @f(%s: !llvm.struct<(i32, f32)>) {
  // error: llvm.extractvalue: i32 has no member 0
  %r = "llvm.extractvalue"(%s) <{position = array<i64: 0, 0>}> : (!llvm.struct<(i32, f32)>) -> i32
  return
}
// -----
func.func @f(%x: f32, %s: !llvm.struct<(i32, f32)>) {
  // error: llvm.insertvalue: the member at this position has type i32, not f32
  %r = "llvm.insertvalue"(%s, %x) <{position = array<i64: 0>}> : (!llvm.struct<(i32, f32)>, f32) -> !llvm.struct<(i32, f32)>
  return
}
// -----
func.func @f(%n: i32) {
  %r = llvm.trunc %n : i32 to i64  // error: llvm.trunc: the result must be narrower than i32, but is i64
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.bitcast: cannot turn !llvm.ptr into i64; use llvm.ptrtoint, llvm.inttoptr or llvm.addrspacecast
  %r = llvm.bitcast %p : !llvm.ptr to i64
  return
}
// -----
func.func @f(%n: i32) {
  %r = llvm.bitcast %n : i32 to f64  // error: llvm.bitcast: i32 and f64 differ in size
  return
}
// -----
func.func @f() {
  %r = llvm.mlir.constant(1.0 : f32) : f64  // error: llvm.mlir.constant: ... is not a value of type f64
  return
}
// -----
func.func @f() {
  // error: llvm.mlir.constant: the type of this string is !llvm.array<2 x i8>, not !llvm.array<3 x i8>
  %r = llvm.mlir.constant("ab") : !llvm.array<3 x i8>
  return
}
// -----
func.func @f() {
  // error: llvm.mlir.constant: the elements of tensor<2xi8> do not fill a !llvm.array<3 x i8>
  %r = llvm.mlir.constant(dense<1> : tensor<2xi8>) : !llvm.array<3 x i8>
  return
}
// -----
llvm.mlir.global @g(0 : i8) {addr_space = 1 : i32} : i8
func.func @f() {
  %r = llvm.mlir.addressof @g : !llvm.ptr  // error: llvm.mlir.addressof: the result type must be !llvm.ptr<1>, not !llvm.ptr
  return
}
// -----
func.func @f(%n: i32) {
  %r = llvm.alloca %n x index : (i32) -> !llvm.ptr  // error: llvm.alloca: index is not an LLVM type
  return
}
// -----
func.func @f(%n: i32) {
  // error: llvm.alloca: ... is too large: its size in bits overflows 63 bits
  %r = llvm.alloca %n x !llvm.array<4000000000000000000 x i32> : (i32) -> !llvm.ptr
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.getelementptr: index 2 goes into i32, which has no members
  %r = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32
  return
}
// -----
func.func @f(%p: !llvm.ptr, %n: i32) {
  // error: llvm.getelementptr: index 2 goes into a struct, so it must be written as a number
  %r = llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.getelementptr: !llvm.struct<(i32, f32)> has no member 2
  %r = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: a constant index must fit in 32 bits; pass a larger one as a value
  %r = llvm.getelementptr %p[4294967296] : (!llvm.ptr) -> !llvm.ptr, i8
  return
}
// -----
func.func @f(%p: !llvm.ptr, %n: i32) {
  // error: llvm.getelementptr: 'rawConstantIndices' calls for 0 index operands, not 1
  %r = "llvm.getelementptr"(%p, %n) <{elem_type = i8, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.load: the ordering must be unordered, monotonic, acquire or seq_cst
  %r = llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  return
}
// -----
func.func @f(%p: !llvm.ptr, %w: i128) {
  // error: llvm.store: an atomic access takes a pointer or a number of 8, 16, 32 or 64 bits, not i128
  llvm.store %w, %p atomic release {alignment = 16 : i64} : i128, !llvm.ptr
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.load: an atomic access needs an alignment of at least its size
  %r = llvm.load %p atomic acquire : !llvm.ptr -> i32
  return
}
// -----
llvm.func @g(...)
func.func @f(%n: i32) {
  llvm.call @g(%n) : (i32) -> ()  // error: llvm.call: @g is variadic, so the call needs vararg(!llvm.func<!llvm.void (...)>)
  return
}
// -----
llvm.func @g(f32)
func.func @f(%n: i32) {
  llvm.call @g(%n) : (i32) -> ()  // error: llvm.call: @g takes (f32), but the call passes (i32)
  return
}
// -----
func.func @f() {
  llvm.call @f() : () -> ()  // error: llvm.call: @f is a func.func, not a llvm.func
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.call: vararg(...) takes the type of a variadic C function
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  llvm.call musttail %p() : !llvm.ptr, () -> ()  // error: llvm.call: memlower does not lower operand bundles or musttail
  return
}
// -----
func.func @f(%n: i32) {
  llvm.call %n() : i32, () -> ()  // error: llvm.call: it needs a callee: a name, or a pointer as its first operand
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  // error: a call by name states a function type, and a call through a pointer the pointer's type before that
  llvm.call %p() : () -> ()
  return
}
// -----
// error: '...' must be the last parameter
llvm.func @g(..., i32)
// -----
// error: an LLVM function has at most one result; return a struct
llvm.func @g() -> (i32, i32)
// -----
// error: llvm.func: index is not an LLVM type
llvm.func @g(index)
// -----
// error: llvm.func: a variadic function must use C's calling convention
llvm.func fastcc @g(...)
// -----
// error: llvm.func: a function with no body cannot have internal linkage
llvm.func internal @g()
// -----
// error: llvm.func: a function with a body cannot have common linkage
llvm.func common @g() { llvm.return }
// -----
// error: llvm.func: argument 1: llvm.noalias is for an !llvm.ptr, not i32
llvm.func @g(i32 {llvm.noalias})
// -----
// error: llvm.func: argument 1: llvm.align must be a power of two, at most 2^32, not unit
llvm.func @g(!llvm.ptr {llvm.align})
// -----
// error: llvm.func: argument 1: llvm.signext and llvm.zeroext exclude each other
llvm.func @g(i8 {llvm.signext, llvm.zeroext})
// -----
// error: llvm.func: argument 2: llvm.sret is for the first argument of a function with no result
llvm.func @g(i8, !llvm.ptr {llvm.sret = i8})
// -----
// error: llvm.func: the result: llvm.readonly is for arguments only
llvm.func @g() -> (!llvm.ptr {llvm.readonly})
// -----
// error: a pointer does not say what it points to; write '!llvm.ptr'
llvm.func @g(!llvm.ptr<i8>)
// -----
// error: LLVM has no address space 16777216
llvm.func @g(!llvm.ptr<16777216>)
// -----
// error: the length of an LLVM array must be a number
llvm.func @g(!llvm.array<? x i8>)
// -----
// error: no value can have the type '!llvm.void'
llvm.func @g(!llvm.array<2 x void>)
// -----
// error: expected an LLVM type, found 'int'
llvm.func @g(!llvm.array<2 x int>)
// -----
// error: only a global that holds a string may leave out its type
llvm.mlir.global @g(0 : i8)
// -----
// error: llvm.mlir.global: only an array can have appending linkage
llvm.mlir.global appending @g(0 : i8) : i8
// -----
// error: llvm.mlir.global: a common global must be a variable that starts as zeros
llvm.mlir.global common @g(1 : i8) : i8
// -----
// error: llvm.mlir.global: it has both an initial value and a region
llvm.mlir.global @g(0 : i8) : i8 { llvm.return }
// -----
// error: llvm.mlir.global: its region must return one i8, not ()
llvm.mlir.global @g() : i8 { llvm.return }
// -----
// error: llvm.mlir.global: its region takes no arguments
llvm.mlir.global @g() : i8 { ^bb0(%x: i8): llvm.return %x : i8 }
// -----
llvm.mlir.global @g() : i8 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
// error: llvm.load: this has no constant value, so it cannot initialise a global
  %x = llvm.load %p : !llvm.ptr -> i8
  llvm.return %x : i8
}
// -----
// error: a memref cannot hold elements of type '!llvm.ptr'
func.func private @f(memref<4x!llvm.ptr>)
// -----
func.func @f(%p: !llvm.ptr) {
  // error: llvm.getelementptr: an integer in 'rawConstantIndices' must have type i32, not i64
  %r = "llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i64: 1>}> : (!llvm.ptr) -> !llvm.ptr
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  llvm.call %p() vararg(!llvm.func<void (..., i32)>) : !llvm.ptr, () -> ()  // error: '...' must be the last parameter
  return
}
// -----
func.func @f(%p: !llvm.ptr) {
  llvm.intr.memset %p  // error: 'llvm.intr.memset' has only the generic syntax, in which its name is in quotes
  return
}
