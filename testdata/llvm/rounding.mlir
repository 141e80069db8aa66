// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s | %memlower run - | FileCheck %s --match-full-lines

// Around -2049, f16 has only the even integers.
func.func @main() {
  %x = arith.constant -2049.0 : f32
  %0 = llvm.intr.experimental.constrained.fptrunc %x towardzero ignore : f32 to f16
  vector.print %0 : f16  // CHECK: -2048
  %1 = llvm.intr.experimental.constrained.fptrunc %x downward ignore : f32 to f16
  vector.print %1 : f16  // CHECK-NEXT: -2050
  %2 = llvm.intr.experimental.constrained.fptrunc %x tonearestaway ignore : f32 to f16
  vector.print %2 : f16  // CHECK-NEXT: -2050
  %y = arith.constant 2051.0 : f32
  %3 = llvm.intr.experimental.constrained.fptrunc %y towardzero ignore : f32 to f16
  vector.print %3 : f16  // CHECK-NEXT: 2050
  %4 = llvm.intr.experimental.constrained.fptrunc %y tonearest ignore : f32 to f16
  vector.print %4 : f16  // CHECK-NEXT: 2052
  %z = arith.constant 2049.0 : f32
  %5 = llvm.intr.experimental.constrained.fptrunc %z upward ignore : f32 to f16
  vector.print %5 : f16  // CHECK-NEXT: 2050
  return
}
