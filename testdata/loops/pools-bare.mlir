// A pool needs only malloc, even where an aligned allocation would call aligned_alloc. Its buffers are aligned.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | grep '%%pool'

!buffer = memref<20001xi32>

func.func @aligned_alloc(%alignment: i64, %bytes: i64) -> !llvm.ptr {
  vector.print str "called\n"
  %null = llvm.mlir.zero : !llvm.ptr
  return %null : !llvm.ptr
}

func.func @bare(%passed: memref<4xi32>) attributes {llvm.bareptr} {
  return
}

func.func @main() {
  %line = arith.constant 64 : index
  %first = memref.alloc() : !buffer
  %second = memref.alloc() : !buffer
  %address = memref.extract_aligned_pointer_as_index %second : !buffer -> index
  %rest = arith.remui %address, %line : index
  // CHECK-NOT: called
  // CHECK: 0
  vector.print %rest : index
  memref.dealloc %first : !buffer
  memref.dealloc %second : !buffer
  return
}
