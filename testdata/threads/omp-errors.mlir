// RUN: %errors %s
func.func @f(%x: i32) {
  omp.parallel {  // error: omp.parallel: 'vector.print' outside an omp.wsloop is not supported: ...
    vector.print %x : i32
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%x) to (%x) step (%x) { omp.yield }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%x: i32) {
  omp.wsloop {  // error: omp.wsloop: a loop that is not directly in an omp.parallel is not supported: ...
    omp.loop_nest (%i) : i32 = (%x) to (%x) inclusive step (%x) {  // error: omp.loop_nest: 'inclusive' is not ...
      omp.yield
    }
  }
  return
}
// -----
func.func @f(%x: i32) {
  omp.parallel {
    omp.wsloop schedule(dynamic) {  // error: 'omp.wsloop' is not supported with 'schedule': ...
      omp.loop_nest (%i) : i32 = (%x) to (%x) step (%x) { omp.yield }
    }
    omp.terminator
  }
  return
}
// -----
func.func @f(%x: i32, %c: i1) {
  // error: omp.parallel: the clause 'if' is not supported: ...
  "omp.parallel"(%c) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0>}> ({
    // error: omp.wsloop: 'nowait' is not supported: ...
    "omp.wsloop"() <{nowait, operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
      omp.loop_nest (%i) : i32 = (%x) to (%x) step (%x) { omp.yield }
    }) : () -> ()
    omp.terminator
  }) : (i1) -> ()
  return
}
// -----
func.func @f(%x: i32) {
  omp.parallel {
    omp.wsloop {  // error: omp.wsloop: its region must hold one omp.loop_nest and nothing else
    ^bb0:
    }
    omp.terminator
  }
  return
}
// -----
// error: omp.declare_reduction: ...
omp.declare_reduction @sum : i32 init {
^bb0(%x: i32):
  omp.yield(%x : i32)
} combiner {
^bb0(%x: i32):
  omp.yield(%x : i32)
}
// -----
func.func @f() {
  omp.critical { omp.terminator }  // error: 'omp.critical' is not supported: memlower takes only the loops that ...
  return
}
