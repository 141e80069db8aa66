// RUN: not %run %s 2>&1 | FileCheck %s --implicit-check-not=holds --implicit-check-not=after
func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  vector.print str "before\n"  // CHECK: before
  cf.assert %false, "100%s \"größer\""  // CHECK-NEXT: 100%s "größer"
  vector.print str "after\n"
  return
}
