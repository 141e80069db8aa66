// RUN: for triple in i386-linux-gnu aarch64-linux-gnu riscv64-linux-gnu wasm32-wasi; do \
// RUN:   not %cross $triple %s --runtime-checks 2>&1 | FileCheck %s || exit; \
// RUN: done
func.func @main() {
  %a = memref.alloc() : memref<3xf32>
  %i = arith.constant -2 : index
  // CHECK: checks.mlir:[[@LINE+1]]:8: runtime error: memref.load: index -2 is out of bounds for dimension 0 of size 3
  %x = memref.load %a[%i] : memref<3xf32>
  return
}
