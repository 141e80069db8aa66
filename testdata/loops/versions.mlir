// An inner loop over unknown strides has a version for stride 1. Both versions compute the same, with carried values.
// RUN: %run %s | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: %run %s --plain-loops | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: %memlower %s | FileCheck %s
// RUN: %memlower --plain-loops %s | not grep adjacent
!any = memref<?xi32, strided<[?], offset: ?>>

// CHECK-LABEL: define i32 @running_sum
// CHECK: icmp eq i64 %v.stride0, 1
// CHECK: adjacent:
// CHECK-NOT: {{mul|llvm.loop}}
// CHECK: strided:
// CHECK: mul nsw i64 %{{.*}}, %v.stride0
// CHECK: getelementptr inbounds
// CHECK: br label %loop.1, !llvm.loop
func.func @running_sum(%v: !any) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %n = memref.dim %v, %c0 : !any
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
    %x = memref.load %v[%i] : !any
    %next = arith.addi %sum, %x : i32
    memref.store %next, %v[%i] : !any
    scf.yield %next : i32
  }
  // The stride is unknown again after the loop.
  %second = memref.load %v[%c1] : !any
  vector.print %second : i32
  return %total : i32
}

// CHECK-LABEL: define i32 @parallel_sum
// CHECK: adjacent:
func.func @parallel_sum(%v: !any) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %n = memref.dim %v, %c0 : !any
  %total = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> i32 {
    %x = memref.load %v[%i] : !any
    scf.reduce(%x : i32) {
    ^bb0(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      scf.reduce.return %sum : i32
    }
  }
  return %total : i32
}

// A loop that calls, and one whose view changes from trip to trip, are emitted once.
// CHECK-LABEL: define i32 @once
// CHECK-NOT: adjacent
// CHECK-LABEL: define i32 @main
func.func @once(%v: !any, %w: !any) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %zero = arith.constant 0 : i32
  scf.for %i = %c0 to %c9 step %c1 {
    %x = memref.load %v[%i] : !any
    %sum = func.call @parallel_sum(%v) : (!any) -> i32
  }
  %r:3 = scf.for %i = %c0 to %c9 step %c1 iter_args(%a = %v, %b = %w, %sum = %zero) -> (!any, !any, i32) {
    %x = memref.load %a[%i] : !any
    %next = arith.addi %sum, %x : i32
    scf.yield %b, %a, %next : !any, !any, i32
  }
  return %r#2 : i32
}

memref.global @numbers : memref<27xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 20, 0, 30, 0, 40, 0, 50, 0, 60, 0, 70, 0, 80, 0, 90, 0]>

func.func @main() {
  %all = memref.get_global @numbers : memref<27xi32>
  %first = memref.subview %all[0] [9] [1] : memref<27xi32> to memref<9xi32, strided<[1]>>
  %rest = memref.subview %all[9] [9] [2] : memref<27xi32> to memref<9xi32, strided<[2], offset: 9>>
  %ones = memref.cast %first : memref<9xi32, strided<[1]>> to !any
  %tens = memref.cast %rest : memref<9xi32, strided<[2], offset: 9>> to !any
  %a = call @parallel_sum(%ones) : (!any) -> i32
  vector.print %a : i32  // OUT: 45
  %b = call @parallel_sum(%tens) : (!any) -> i32
  vector.print %b : i32  // OUT-NEXT: 450
  %c = call @once(%ones, %tens) : (!any, !any) -> i32
  vector.print %c : i32  // OUT-NEXT: 225
  %d = call @running_sum(%ones) : (!any) -> i32  // OUT-NEXT: 3
  vector.print %d : i32  // OUT-NEXT: 45
  %e = call @running_sum(%tens) : (!any) -> i32  // OUT-NEXT: 30
  vector.print %e : i32  // OUT-NEXT: 450
  return
}
