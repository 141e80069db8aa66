// RUN: %errors %s
llvm.func @f(%p: !llvm.ptr, %x: i32, %wide: i128) {
  %0 = llvm.atomicrmw fadd %p, %x seq_cst : !llvm.ptr, i32  // error: ... 'fadd' needs one of LLVM's floats, not i32
  %1 = llvm.atomicrmw add %p, %x unordered : !llvm.ptr, i32  // error: ... 'ordering' must be one of ...
  %2 = llvm.atomicrmw add %p, %wide seq_cst : !llvm.ptr, i128  // error: ... 8, 16, 32 or 64 bits, not i128
  %3 = llvm.cmpxchg %p, %x, %x seq_cst release : !llvm.ptr, i32  // error: ... 'failure_ordering' must be one of ...
  %4 = llvm.cmpxchg %p, %x, %x seq_cst seq_cst {alignment = 1} : !llvm.ptr, i32  // error: ... at least its size
  llvm.fence monotonic  // error: ... 'ordering' must be one of ...
  llvm.inline_asm "", "r,r" %x : (i32) -> ()  // error: ... the constraints call for 2 operands, not 1
  llvm.inline_asm "", "=r" : () -> ()  // error: ... the result does not fit the constraints, which have 1 output
  llvm.inline_asm "", "*m" %p : (!llvm.ptr) -> ()  // error: ... operand 1 must be a pointer with an 'elementtype' ...
  llvm.call_intrinsic "llvm.x86.sse2.pause"() : () -> ()  // error: ... cannot call the intrinsic ...
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  llvm.intr.vastart %p : !llvm.ptr  // error: ... this function is not variadic
  llvm.return
}
// -----
llvm.mlir.alias @a : i32 {  // error: ... an alias must lead to a function or global that this file defines
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.comdat @table {}
llvm.mlir.global @g(1 : i32) comdat(@table::@none) : i32  // error: ... @none is not defined in this module
// -----
// error: ... @none is not defined in this module
llvm.mlir.global_ctors ctors = [@none], priorities = [1 : i32], data = [#llvm.zero]
// -----
// error: ... each function needs one priority, ...
llvm.mlir.global_dtors dtors = [], priorities = [1 : i32], data = []
