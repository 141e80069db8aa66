// What --convert-scf-to-openmp makes means the same as its input, with threads and without.
// RUN: mlir-opt-22 --convert-scf-to-openmp %s -o %t.mlir
// RUN: %run %t.mlir %S/Inputs/team.c | FileCheck %s --match-full-lines -DLAST=0
// RUN: %run %t.mlir --threads %S/Inputs/team.c | FileCheck %s --match-full-lines -DLAST=2
// RUN: mlir-opt-22 --convert-scf-to-openmp=num-threads=2 --mlir-print-op-generic %s -o %t.mlir
// RUN: %memlower --threads --opaque-pointers %t.mlir -o %t.ll
// RUN: %S/Inputs/race-check %t.ll | FileCheck %s --match-full-lines -DLAST=1
// RUN: %memlower --emit=mlir %t.mlir | mlir-opt-22 | FileCheck %s --check-prefix=OPS
// OPS-DAG: omp.declare_reduction
// OPS-DAG: omp.parallel num_threads
// OPS-DAG: omp.wsloop reduction
// OPS-DAG: omp.loop_nest
// OPS-DAG: omp.yield
// OPS-DAG: omp.terminator

func.func private @omp_get_thread_num() -> i32

func.func @main() {
  %from = arith.constant -9 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c100 = arith.constant 100 : index
  %seven = arith.constant 7 : i64
  %none = arith.constant -1 : i32
  %ones = arith.constant dense<1.0> : vector<2xf32>
  %r:3 = scf.parallel (%i, %j) = (%from, %c0) to (%c4, %c100) step (%c2, %c1)
      init (%seven, %none, %ones) -> (i64, i32, vector<2xf32>) {
    %me = func.call @omp_get_thread_num() : () -> i32
    %x = arith.index_cast %i : index to i64
    %inner = scf.parallel (%k) = (%c0) to (%c2) step (%c1) init (%seven) -> i64 {
      scf.reduce(%x : i64) {
      ^bb0(%a: i64, %b: i64):
        %c = arith.addi %a, %b : i64
        scf.reduce.return %c : i64
      }
    }
    scf.reduce(%inner, %me, %ones : i64, i32, vector<2xf32>) {
    ^bb0(%a: i64, %b: i64):
      %c = arith.addi %a, %b : i64
      scf.reduce.return %c : i64
    }, {
    ^bb0(%a: i32, %b: i32):
      %greater = arith.cmpi sgt, %a, %b : i32
      %c = arith.select %greater, %a, %b : i32
      scf.reduce.return %c : i32
    }, {
    ^bb0(%a: vector<2xf32>, %b: vector<2xf32>):
      %c = arith.addf %a, %b : vector<2xf32>
      scf.reduce.return %c : vector<2xf32>
    }
  }
  // 7 + 100 * (7 * 7 + 2 * (-9 - 7 - 5 - 3 - 1 + 1 + 3))
  vector.print %r#0 : i64  // CHECK: 707
  vector.print %r#1 : i32  // CHECK-NEXT: [[LAST]]
  vector.print %r#2 : vector<2xf32>  // CHECK-NEXT: ( 701, 701 )
  return
}
