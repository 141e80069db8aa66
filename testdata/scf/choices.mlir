// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @price(%n: index) -> i32 {
  %price = scf.index_switch %n -> i32
  case 2 {
    %c = arith.constant 20 : i32
    scf.yield %c : i32
  }
  // This equals 2 in its low 32 bits.
  case 4294967298 {
    %c = arith.constant 30 : i32
    scf.yield %c : i32
  }
  default {
    %c = arith.constant -1 : i32
    scf.yield %c : i32
  }
  return %price : i32
}

func.func @magnitude(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %negative = arith.cmpi slt, %x, %zero : i32
  scf.if %negative {
    vector.print str "negative\n"
  }
  %by_blocks = scf.execute_region -> i32 {
    cf.cond_br %negative, ^flip, ^keep
  ^flip:
    %flipped = arith.subi %zero, %x : i32
    scf.yield %flipped : i32
  ^keep:
    scf.yield %x : i32
  }
  %result = scf.if %negative -> i32 {
    scf.yield %by_blocks : i32
  } else {
    %twice = arith.addi %by_blocks, %x : i32
    scf.yield %twice : i32
  }
  return %result : i32
}

func.func @main() {
  %small = arith.constant 2 : index
  %large = arith.constant 4294967298 : index
  %other = arith.constant 3 : index
  %0 = call @price(%small) : (index) -> i32
  vector.print %0 : i32  // CHECK: 20
  %1 = call @price(%large) : (index) -> i32
  vector.print %1 : i32  // CHECK-NEXT: 30
  %2 = call @price(%other) : (index) -> i32
  vector.print %2 : i32  // CHECK-NEXT: -1

  %3 = call @magnitude(%2) : (i32) -> i32  // CHECK-NEXT: negative
  vector.print %3 : i32  // CHECK-NEXT: 1
  %4 = call @magnitude(%0) : (i32) -> i32
  vector.print %4 : i32  // CHECK-NEXT: 40
  return
}
