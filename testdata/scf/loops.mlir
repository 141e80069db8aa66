// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @count(%from: i8, %to: i8, %step: i8) -> (i32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %signed = scf.for %i = %from to %to step %step iter_args(%n = %c0) -> i32 : i8 {
    %next = arith.addi %n, %c1 : i32
    scf.yield %next : i32
  }
  %unsigned = scf.for unsigned %i = %from to %to step %step iter_args(%n = %c0) -> i32 : i8 {
    %next = arith.addi %n, %c1 : i32
    scf.yield %next : i32
  }
  return %signed, %unsigned : i32, i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  // The carried values change places, so they must be updated all at once.
  %fibonacci:2 = scf.for %i = %c0 to %c10 step %c1 iter_args(%a = %c0, %b = %c1) -> (index, index) {
    %sum = arith.addi %a, %b : index
    scf.yield %b, %sum : index, index
  }
  vector.print %fibonacci#0 : index  // CHECK: 55

  %b0 = arith.constant 0 : i8
  %b100 = arith.constant 100 : i8
  %b127 = arith.constant 127 : i8
  %b255 = arith.constant 255 : i8
  %near:2 = call @count(%b0, %b127, %b100) : (i8, i8, i8) -> (i32, i32)
  vector.print %near#0 : i32  // CHECK-NEXT: 2
  vector.print %near#1 : i32  // CHECK-NEXT: 2
  %far:2 = call @count(%b0, %b255, %b100) : (i8, i8, i8) -> (i32, i32)
  vector.print %far#0 : i32  // CHECK-NEXT: 0
  vector.print %far#1 : i32  // CHECK-NEXT: 3

  // The loop carries an index and gives a float as well. 10 halves to 5, 2, 1 and 0.
  %last:2 = scf.while (%n = %c10) : (index) -> (index, f32) {
    %more = arith.cmpi ne, %n, %c1 : index
    %wide = arith.index_cast %n : index to i32
    %real = arith.sitofp %wide : i32 to f32
    scf.condition(%more) %n, %real : index, f32
  } do {
  ^bb0(%n: index, %real: f32):
    vector.print %real : f32
    %half = arith.shrui %n, %c1 : index
    scf.yield %half : index
  }
  // CHECK-NEXT: 10
  // CHECK-NEXT: 5
  // CHECK-NEXT: 2
  vector.print %last#1 : f32  // CHECK-NEXT: 1
  return
}
