// The size of a buffer that is allocated in a loop is still an affine symbol when the buffer is in a pool.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | grep '%%pool'

!buffer = memref<20000xi32>

func.func @main() {
  %zero = arith.constant 0 : index
  affine.for %trip = 0 to 2 {
    %rising = memref.alloc() : !buffer
    %falling = memref.alloc() : !buffer
    %size = memref.dim %rising, %zero : !buffer
    affine.for %i = 0 to %size {
      %number = arith.index_cast %i : index to i32
      affine.store %number, %rising[%i] : !buffer
      affine.store %number, %falling[symbol(%size) - 1 - %i] : !buffer
    }
    // CHECK: 0
    // CHECK-NEXT: 19999
    // CHECK-NEXT: 1
    // CHECK-NEXT: 19998
    %a = affine.load %rising[%trip] : !buffer
    vector.print %a : i32
    %b = affine.load %falling[%trip] : !buffer
    vector.print %b : i32
    memref.dealloc %rising : !buffer
    memref.dealloc %falling : !buffer
  }
  return
}
