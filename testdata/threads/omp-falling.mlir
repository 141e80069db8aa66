// A step may be negative, and a dimension that is not collapsed keeps its order.
// RUN: %run %s %S/Inputs/team.c | FileCheck %s --match-full-lines -DTEAMS=0
// RUN: %run %s --threads %S/Inputs/team.c | FileCheck %s --match-full-lines -DTEAMS=1

func.func private @teams_started() -> i32
func.func private @omp_get_thread_num() -> i32

omp.declare_reduction @product : i32 init {
^bb0(%original: i32):
  %one = arith.constant 1 : i32
  omp.yield(%one : i32)
} combiner {
^bb0(%x: i32, %y: i32):
  %z = arith.muli %x, %y : i32
  omp.yield(%z : i32)
}

func.func @main() {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c7 = arith.constant 7 : i32
  %down = arith.constant -4 : i32
  %total = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c3, %total : i32, !llvm.ptr
  %last = memref.alloca() : memref<8xi32>
  omp.parallel {
    omp.wsloop reduction(@product %total -> %own : !llvm.ptr) {
      omp.loop_nest (%i, %j) : i32 = (%c7, %c0) to (%c0, %c3) step (%down, %c1) {
        func.call @omp_get_thread_num() : () -> i32
        %x = llvm.load %own : !llvm.ptr -> i32
        %y = arith.muli %x, %i : i32
        llvm.store %y, %own : i32, !llvm.ptr
        %place = arith.index_cast %i : i32 to index
        memref.store %j, %last[%place] : memref<8xi32>
        omp.yield
      }
    }
    omp.terminator
  }
  // 3 * 7^3 * 3^3
  %result = llvm.load %total : !llvm.ptr -> i32
  vector.print %result : i32  // CHECK: 27783
  %seventh = arith.constant 7 : index
  %j = memref.load %last[%seventh] : memref<8xi32>
  vector.print %j : i32  // CHECK-NEXT: 2
  %teams = call @teams_started() : () -> i32
  vector.print %teams : i32  // CHECK-NEXT: [[TEAMS]]
  return
}
