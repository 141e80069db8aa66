// A buffer that may be freed on the way to a failing assertion keeps an allocation of its own.
// RUN: not %run %s 2>&1 | FileCheck %s
// RUN: %memlower %s | not grep '%%pool'

!buffer = memref<20000xi32>

func.func @nested(%bad: i1) {
  %false = arith.constant false
  %first = memref.alloc() : !buffer
  %second = memref.alloc() : !buffer
  scf.if %bad {
    memref.dealloc %second : !buffer
    // CHECK: bad input
    cf.assert %false, "bad input"
  }
  memref.dealloc %first : !buffer
  memref.dealloc %second : !buffer
  return
}

func.func @conditional(%bad: i1, %good: i1) {
  %first = memref.alloc() : !buffer
  %second = memref.alloc() : !buffer
  bufferization.dealloc (%second : !buffer) if (%bad)
  cf.assert %good, "not good"
  memref.dealloc %first : !buffer
  memref.dealloc %second : !buffer
  return
}

func.func @selected(%good: i1, %other: !buffer) {
  %first = memref.alloc() : !buffer
  %second = memref.alloc() : !buffer
  %either = arith.select %good, %other, %second : !buffer
  memref.dealloc %either : !buffer
  cf.assert %good, "not good"
  memref.dealloc %first : !buffer
  memref.dealloc %second : !buffer
  return
}

func.func @main() {
  %true = arith.constant true
  call @nested(%true) : (i1) -> ()
  return
}
