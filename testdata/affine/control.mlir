// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
#band = affine_set<(i)[n] : (i >= 2, i <= n, i mod 2 == 0)>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %table = memref.alloca() : memref<3x4xindex>
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %c4 {
      %n = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %n, %table[%i, symbol(%c4) - 1 - %j] : memref<3x4xindex>
    }
  }
  affine.prefetch %table[2, 0], read, locality<3>, data : memref<3x4xindex>
  %corner = affine.load %table[2, %c0] : memref<3x4xindex>
  vector.print %corner : index  // CHECK: 23

  // From max(-3, 1) to min(12, 9): 1 + 4 + 7.
  %sum = affine.for %i = max affine_map<()[s] -> (-3, s - 3)>()[%c4] to min affine_map<(d) -> (d * 3, 9)>(%c4) step 3 iter_args(%s = %c0) -> index {
    %next = arith.addi %s, %i : index
    affine.yield %next : index
  }
  vector.print %sum : index  // CHECK-NEXT: 12

  affine.for %i = 9223372036854775800 to 9223372036854775807 step 5 {
    vector.print %i : index
  }
  // CHECK-NEXT: 9223372036854775800
  // CHECK-NEXT: 9223372036854775805

  affine.for %i = -2 to 7 {
    affine.if #band(%i)[%c4] {
      vector.print %i : index
    }
  }
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  %chosen = affine.if #band(%c0)[%c4] -> index {
    affine.yield %sum : index
  } else {
    affine.yield %corner : index
  }
  vector.print %chosen : index  // CHECK-NEXT: 23

  // The elements 13, 11, 23 and 21.
  %r:4 = affine.parallel (%i, %j) = (max(1, %c0), 0) to (3, min(9, symbol(%c4))) step (1, 2) reduce ("addi", "muli", "maximumf", "andi") -> (i32, i32, f32, i32) {
    %element = affine.load %table[%i, %j] : memref<3x4xindex>
    %n = arith.index_cast %element : index to i32
    %x = arith.sitofp %n : i32 to f32
    %negated = arith.negf %x : f32
    affine.yield %n, %n, %negated, %n : i32, i32, f32, i32
  }
  vector.print %r#0 : i32  // CHECK-NEXT: 68
  vector.print %r#1 : i32  // CHECK-NEXT: 69069
  vector.print %r#2 : f32  // CHECK-NEXT: -11
  vector.print %r#3 : i32  // CHECK-NEXT: 1
  return
}
