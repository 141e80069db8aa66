// LLVM's vectoriser finds the twins of sin, in a loop that memlower leaves alone.
// RUN: %memlower --fast-math --plain-loops --cpu=x86-64-v3 %s -o %t.ll
// RUN: clang-14 -w -O2 -S %t.ll -o - | FileCheck %s
// RUN: clang-22 -w -O2 -S %t.ll -o - | FileCheck %s

// CHECK-LABEL: sines:
// CHECK: callq memlower.sin.v8f32
func.func @sines(%x: memref<1024xf32>) {
  linalg.map { math.sin } ins(%x : memref<1024xf32>) outs(%x : memref<1024xf32>)
  return
}

// Beyond some number of uses in one function, exp is called, and gives the same.
// RUN: { echo 'func.func @main() -> f32 { %%x0 = arith.constant 0.0 : f32'; for i in $(seq 100); do \
// RUN:   echo "%%n$i = arith.negf %%x$((i - 1)) : f32 %%x$i = math.exp %%n$i : f32"; done; \
// RUN:   echo 'return %%x100 : f32 }'; } > %t.mlir
// RUN: %memlower --fast-math %t.mlir | grep -q 'call float @memlower.exp.f32'
// RUN: %memlower run --fast-math %t.mlir | FileCheck %s --check-prefix=OMEGA
// OMEGA: 0.567143
