// RUN: %run %s %S/Inputs/threads.c -pthread | FileCheck %s --match-full-lines
// Each update returns the old element, so each line shows the effect of the update before it.
memref.global "private" @count : memref<i32> = dense<0>
memref.global "private" @total : memref<f64> = dense<0.0>
func.func private @run_four_threads()

func.func @bump() {
  %count = memref.get_global @count : memref<i32>
  %total = memref.get_global @total : memref<f64>
  %one = arith.constant 1 : i32
  %half = arith.constant 0.5 : f64
  %0 = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
  %1 = memref.generic_atomic_rmw %total[] : memref<f64> {
  ^bb0(%old: f64):
    %new = arith.addf %old, %half : f64
    memref.atomic_yield %new : f64
  }
  return
}

func.func @main() {
  call @run_four_threads() : () -> ()
  %count = memref.get_global @count : memref<i32>
  %total = memref.get_global @total : memref<f64>
  %n = memref.load %count[] : memref<i32>
  %sum = memref.load %total[] : memref<f64>
  vector.print %n : i32  // CHECK: 200000
  vector.print %sum : f64  // CHECK-NEXT: 100000

  %i32 = memref.alloca() : memref<i32>
  %i32.start = arith.constant 7 : i32
  memref.store %i32.start, %i32[] : memref<i32>
  %i32.x0 = arith.constant 5 : i32
  %i32.old0 = memref.atomic_rmw addi %i32.x0, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old0 : i32  // CHECK-NEXT: 7
  %i32.x1 = arith.constant -2 : i32
  %i32.old1 = memref.atomic_rmw muli %i32.x1, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old1 : i32  // CHECK-NEXT: 12
  %i32.x2 = arith.constant 3 : i32
  %i32.old2 = memref.atomic_rmw maxu %i32.x2, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old2 : i32  // CHECK-NEXT: -24
  %i32.x3 = arith.constant -30 : i32
  %i32.old3 = memref.atomic_rmw mins %i32.x3, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old3 : i32  // CHECK-NEXT: -24
  %i32.x4 = arith.constant 6 : i32
  %i32.old4 = memref.atomic_rmw minu %i32.x4, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old4 : i32  // CHECK-NEXT: -30
  %i32.x5 = arith.constant -1 : i32
  %i32.old5 = memref.atomic_rmw maxs %i32.x5, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old5 : i32  // CHECK-NEXT: 6
  %i32.x6 = arith.constant 9 : i32
  %i32.old6 = memref.atomic_rmw ori %i32.x6, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old6 : i32  // CHECK-NEXT: 6
  %i32.x7 = arith.constant 10 : i32
  %i32.old7 = memref.atomic_rmw andi %i32.x7, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old7 : i32  // CHECK-NEXT: 15
  %i32.x8 = arith.constant 3 : i32
  %i32.old8 = memref.atomic_rmw xori %i32.x8, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old8 : i32  // CHECK-NEXT: 10
  %i32.x9 = arith.constant 0 : i32
  %i32.old9 = memref.atomic_rmw assign %i32.x9, %i32[] : (i32, memref<i32>) -> i32
  vector.print %i32.old9 : i32  // CHECK-NEXT: 9

  %i24 = memref.alloca() : memref<i24>
  %i24.start = arith.constant 7 : i24
  memref.store %i24.start, %i24[] : memref<i24>
  %i24.x0 = arith.constant 5 : i24
  %i24.old0 = memref.atomic_rmw addi %i24.x0, %i24[] : (i24, memref<i24>) -> i24
  vector.print %i24.old0 : i24  // CHECK-NEXT: 7
  %i24.x1 = arith.constant -2 : i24
  %i24.old1 = memref.atomic_rmw muli %i24.x1, %i24[] : (i24, memref<i24>) -> i24
  vector.print %i24.old1 : i24  // CHECK-NEXT: 12
  %i24.x2 = arith.constant 3 : i24
  %i24.old2 = memref.atomic_rmw maxu %i24.x2, %i24[] : (i24, memref<i24>) -> i24
  vector.print %i24.old2 : i24  // CHECK-NEXT: -24
  %i24.x3 = arith.constant -30 : i24
  %i24.old3 = memref.atomic_rmw mins %i24.x3, %i24[] : (i24, memref<i24>) -> i24
  vector.print %i24.old3 : i24  // CHECK-NEXT: -24

  %f32 = memref.alloca() : memref<f32>
  %f32.start = arith.constant 7.0 : f32
  memref.store %f32.start, %f32[] : memref<f32>
  %f32.x0 = arith.constant 1.0 : f32
  %f32.old0 = memref.atomic_rmw addf %f32.x0, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old0 : f32  // CHECK-NEXT: 7
  %f32.x1 = arith.constant 0.5 : f32
  %f32.old1 = memref.atomic_rmw mulf %f32.x1, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old1 : f32  // CHECK-NEXT: 8
  %f32.x2 = arith.constant 6.0 : f32
  %f32.old2 = memref.atomic_rmw maximumf %f32.x2, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old2 : f32  // CHECK-NEXT: 4
  %f32.x3 = arith.constant 5.0 : f32
  %f32.old3 = memref.atomic_rmw minimumf %f32.x3, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old3 : f32  // CHECK-NEXT: 6
  %f32.x4 = arith.constant 9.0 : f32
  %f32.old4 = memref.atomic_rmw maxnumf %f32.x4, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old4 : f32  // CHECK-NEXT: 5
  %f32.x5 = arith.constant 2.0 : f32
  %f32.old5 = memref.atomic_rmw minnumf %f32.x5, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old5 : f32  // CHECK-NEXT: 9
  %f32.x6 = arith.constant 3.0 : f32
  %f32.old6 = memref.atomic_rmw assign %f32.x6, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old6 : f32  // CHECK-NEXT: 2
  %f32.x7 = arith.constant 0.0 : f32
  %f32.old7 = memref.atomic_rmw addf %f32.x7, %f32[] : (f32, memref<f32>) -> f32
  vector.print %f32.old7 : f32  // CHECK-NEXT: 3
  return
}
