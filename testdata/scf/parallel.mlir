// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  // i is 1 or 2, and j is 0, 2 or 4.
  %r:2 = scf.parallel (%i, %j) = (%c1, %c0) to (%c3, %c6) step (%c1, %c2) init (%c6, %c0) -> (index, index) {
    %product = arith.muli %i, %j : index
    scf.reduce(%product, %product : index, index) {
    ^bb0(%x: index, %y: index):
      %sum = arith.addi %x, %y : index
      scf.reduce.return %sum : index
    }, {
    ^bb0(%x: index, %y: index):
      %most = arith.maxsi %x, %y : index
      scf.reduce.return %most : index
    }
  }
  vector.print %r#0 : index  // CHECK: 24
  vector.print %r#1 : index  // CHECK-NEXT: 8

  scf.parallel (%i, %j) = (%c0, %c3) to (%c6, %c1) step (%c1, %c1) {
    vector.print str "never\n"
  }
  scf.forall (%i, %j) in (2, %c2) {
    vector.print %i : index punctuation <comma>
    vector.print %j : index
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>]}
  // CHECK-NEXT: 0, 0
  // CHECK-NEXT: 0, 1
  // CHECK-NEXT: 1, 0
  // CHECK-NEXT: 1, 1
  scf.forall (%i) = (%c1) to (8) step (%c3) {
    vector.print %i : index
    scf.forall.in_parallel {}
  }
  // CHECK-NEXT: 1
  // CHECK-NEXT: 4
  // CHECK-NEXT: 7
  vector.print str "end\n"  // CHECK-NEXT: end
  return
}
