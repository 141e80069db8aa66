// A transform script is passed over with one warning, wherever it stands and in either syntax.
// RUN: %memlower %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=WARN --implicit-check-not=warning
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 %s --mlir-print-op-generic -o %t.mlir && %run22 %t.mlir | FileCheck %s --match-full-lines

module attributes {transform.with_named_sequence} {
  // WARN: script.mlir:[[@LINE+1]]:3: warning: the transform script is passed over; to apply it, run
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.print %root : !transform.any_op
}

!number = i32

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @declared(!transform.any_op {transform.readonly}) -> !transform.op<"func.func">
  func.func @main() {
    %x = arith.constant 7 : !number
    vector.print %x : i32  // CHECK: 7
    return
  }
}
