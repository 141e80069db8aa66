// RUN: %memlower --fast-math %s | FileCheck %s --check-prefixes=CHECK,FAST --implicit-check-not='{{nnan|ninf|nsz}}'
// RUN: %memlower %s | FileCheck %s --check-prefixes=CHECK,STRICT --implicit-check-not='{{reassoc|contract}}'

// CHECK-LABEL: @arithmetic(
// FAST-NEXT: entry:
// FAST-NEXT: fmul contract float
// FAST-NEXT: fadd reassoc contract float
// FAST-NEXT: fsub reassoc contract float
// FAST-NEXT: fdiv float
func.func @arithmetic(%x: f32, %y: f32) -> f32 {
  %a = arith.mulf %x, %y : f32
  %b = arith.addf %a, %y : f32
  %c = arith.subf %b, %x : f32
  %d = arith.divf %c, %x : f32
  return %d : f32
}

// CHECK-LABEL: @parentheses(
// FAST: fadd contract double
// FAST: fadd reassoc contract double
func.func @parentheses(%x: f64, %y: f64) -> f64 {
  %a = arith.addf %x, %y : f64
  %b = fir.no_reassoc %a : f64
  %c = arith.addf %b, %y : f64
  return %c : f64
}

// The lanes are added in halves, not one by one.
// CHECK-LABEL: @reduction(
// FAST: fadd reassoc contract <4 x float>
// STRICT-NOT: fadd <4
func.func @reduction(%x: vector<8xf32>) -> f32 {
  %sum = vector.reduction <add>, %x : vector<8xf32> into f32
  return %sum : f32
}

// This finds what its own sum lost, so none of its steps may be relaxed.
// CHECK-LABEL: @narrow_fma(
// CHECK-NOT: contract
// CHECK: ret
func.func @narrow_fma(%x: bf16) -> bf16 {
  %y = math.fma %x, %x, %x : bf16
  return %y : bf16
}

// CHECK-LABEL: @plain(
// STRICT: @llvm.exp.f32
// FAST-NOT: @llvm.exp
func.func @plain(%x: f32) -> f32 {
  %y = math.exp %x : f32
  return %y : f32
}

// CHECK-LABEL: @own_flag(
// CHECK-NOT: {{@tanh|afn}}
// CHECK: ret
func.func @own_flag(%x: f64) -> f64 {
  %y = math.tanh %x fastmath<afn> : f64
  return %y : f64
}
