// LLVM 14's optimiser must not look for the lanes of a packed row where an array would have them.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | opt-14 -O2 -S | FileCheck %s --check-prefix=WHOLE

// WHOLE-LABEL: define {{.*}} @last(
// WHOLE-NOT: load i24
// WHOLE: ret i24
func.func @last(%m: memref<vector<4xi24>>) -> i24 {
  %row = memref.load %m[] : memref<vector<4xi24>>
  %lane = vector.extract %row[3] : i24 from vector<4xi24>
  return %lane : i24
}

func.func @main() {
  %row = arith.constant dense<[1, 2, 3, 4]> : vector<4xi24>
  %m = memref.alloca() : memref<vector<4xi24>>
  memref.store %row, %m[] : memref<vector<4xi24>>
  %lane = call @last(%m) : (memref<vector<4xi24>>) -> i24
  vector.print %lane : i24  // CHECK: 4
  return
}
