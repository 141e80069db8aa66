// On wasm an index has 32 bits, and the stack 64 KiB.
// RUN: %memlower --target wasm32-wasi --split-input-file %s | FileCheck %s

// This has 2 ** 33 points.
// CHECK-LABEL: define void @large
// CHECK: call void @memlower.tile
!large = memref<2048x2048xf32>
func.func @large(%a: !large, %b: !large, %c: !large) {
  linalg.matmul ins(%a, %b : !large, !large) outs(%c : !large)
  return
}

// -----

// Panels of 32 KiB come from the heap.
// CHECK-LABEL: define void @small
// CHECK: call {{.*}} @malloc
!small = memref<64x64xf64>
func.func @small(%a: !small, %b: !small, %c: !small) {
  linalg.matmul ins(%a, %b : !small, !small) outs(%c : !small)
  return
}
