// f128 is C's long double on these.
// RUN: for triple in aarch64-linux-gnu riscv64-linux-gnu wasm32-wasi; do %cross $triple %s | FileCheck %s || exit; done
func.func @main() {
  %x = arith.constant 2.0 : f128
  %root = math.sqrt %x : f128
  %rest = arith.remf %x, %root : f128
  vector.print %rest : f128  // CHECK: 0.585786
  return
}
