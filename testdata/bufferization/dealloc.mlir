// RUN: %run %s | FileCheck %s --match-full-lines

// This takes the place of libc's, and prints the first element of what is freed.
llvm.func internal @free(%p: !llvm.ptr) {
  %tag = llvm.load %p : !llvm.ptr -> i32
  vector.print %tag : i32
  llvm.return
}

!row = memref<2xi32>
!tail = memref<1xi32, strided<[1], offset: 1>>

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %ten = arith.constant 10 : i32
  %twenty = arith.constant 20 : i32
  %a = memref.alloca() : !row
  %b = memref.alloca() : !row
  affine.store %ten, %a[0] : !row
  affine.store %twenty, %b[0] : !row
  %tail = memref.subview %a[1] [1] [1] : !row to !tail
  %unranked = memref.cast %b : !row to memref<*xi32>

  bufferization.dealloc
  bufferization.dealloc (%a, %b : !row, !row) if (%false, %true)  // CHECK: 20

  // A buffer that is listed twice is freed once.
  bufferization.dealloc (%a, %unranked, %a, %b : !row, memref<*xi32>, !row, !row) if (%true, %true, %true, %true)
  // CHECK-NEXT: 10
  // CHECK-NEXT: 20
  bufferization.dealloc (%a, %a : !row, !row) if (%false, %true)  // CHECK-NEXT: 10

  // A view retains its buffer, and takes over the ownership.
  %owned = bufferization.dealloc (%a, %b : !row, !row) if (%true, %true) retain (%tail : !tail)  // CHECK-NEXT: 20
  vector.print %owned : i1  // CHECK-NEXT: 1

  %two:2 = "bufferization.dealloc"(%a, %b, %false, %true, %tail, %unranked)
    <{operandSegmentSizes = array<i32: 2, 2, 2>}> : (!row, !row, i1, i1, !tail, memref<*xi32>) -> (i1, i1)
  vector.print %two#0 : i1  // CHECK-NEXT: 0
  vector.print %two#1 : i1  // CHECK-NEXT: 1

  %none = bufferization.dealloc retain (%a : !row)
  vector.print %none : i1  // CHECK-NEXT: 0
  // CHECK-NOT: {{.}}
  return
}
