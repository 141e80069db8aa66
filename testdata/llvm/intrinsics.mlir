// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @integers(%x: i16, %y: i16) {
  %0 = llvm.intr.smax(%x, %y) : (i16, i16) -> i16
  vector.print %0 : i16  // CHECK: 7
  %1 = llvm.intr.smin(%x, %y) : (i16, i16) -> i16
  vector.print %1 : i16  // CHECK-NEXT: -100
  %2 = llvm.intr.umax(%x, %y) : (i16, i16) -> i16
  vector.print %2 : i16  // CHECK-NEXT: -100
  %3 = llvm.intr.umin(%x, %y) : (i16, i16) -> i16
  vector.print %3 : i16  // CHECK-NEXT: 7
  %4 = llvm.intr.ctpop(%x) : (i16) -> i16
  vector.print %4 : i16  // CHECK-NEXT: 12
  %5 = llvm.intr.bswap(%y) : (i16) -> i16
  vector.print %5 : i16  // CHECK-NEXT: 1792
  %6 = llvm.intr.bitreverse(%y) : (i16) -> i16
  vector.print %6 : i16  // CHECK-NEXT: -8192
  %7 = llvm.intr.fshl(%x, %y, %y) : (i16, i16, i16) -> i16
  vector.print %7 : i16  // CHECK-NEXT: -12800
  %8 = llvm.intr.fshr(%y, %x, %y) : (i16, i16, i16) -> i16
  vector.print %8 : i16  // CHECK-NEXT: 4095
  %9 = "llvm.intr.abs"(%x) <{is_int_min_poison = false}> : (i16) -> i16
  vector.print %9 : i16  // CHECK-NEXT: 100
  %10 = "llvm.intr.ctlz"(%y) <{is_zero_poison = false}> : (i16) -> i16
  vector.print %10 : i16  // CHECK-NEXT: 13
  %11 = "llvm.intr.cttz"(%x) <{is_zero_poison = true}> : (i16) -> i16
  vector.print %11 : i16  // CHECK-NEXT: 2
  %12 = llvm.intr.expect %x, %y : i16
  vector.print %12 : i16  // CHECK-NEXT: -100
  %13 = llvm.mlir.constant(32767 : i16) : i16
  %14 = llvm.intr.sadd.sat(%13, %y) : (i16, i16) -> i16
  vector.print %14 : i16  // CHECK-NEXT: 32767
  %15 = llvm.intr.uadd.sat(%x, %x) : (i16, i16) -> i16
  vector.print %15 : i16  // CHECK-NEXT: -1
  %16 = llvm.intr.ssub.sat(%x, %13) : (i16, i16) -> i16
  vector.print %16 : i16  // CHECK-NEXT: -32768
  %17 = llvm.intr.usub.sat(%y, %x) : (i16, i16) -> i16
  vector.print %17 : i16  // CHECK-NEXT: 0
  %18 = "llvm.intr.sadd.with.overflow"(%13, %y) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %19 = llvm.extractvalue %18[1] : !llvm.struct<(i16, i1)>
  vector.print %19 : i1  // CHECK-NEXT: 1
  %20 = "llvm.intr.uadd.with.overflow"(%13, %y) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %21 = llvm.extractvalue %20[1] : !llvm.struct<(i16, i1)>
  vector.print %21 : i1  // CHECK-NEXT: 0
  %22 = "llvm.intr.ssub.with.overflow"(%y, %x) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %23 = llvm.extractvalue %22[1] : !llvm.struct<(i16, i1)>
  vector.print %23 : i1  // CHECK-NEXT: 0
  %24 = "llvm.intr.usub.with.overflow"(%y, %x) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %25 = llvm.extractvalue %24[1] : !llvm.struct<(i16, i1)>
  vector.print %25 : i1  // CHECK-NEXT: 1
  %26 = "llvm.intr.smul.with.overflow"(%x, %y) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %27 = llvm.extractvalue %26[1] : !llvm.struct<(i16, i1)>
  vector.print %27 : i1  // CHECK-NEXT: 0
  %28 = "llvm.intr.umul.with.overflow"(%x, %y) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %29 = llvm.extractvalue %28[1] : !llvm.struct<(i16, i1)>
  vector.print %29 : i1  // CHECK-NEXT: 1
  %signed = llvm.intr.sshl.sat(%13, %y) : (i16, i16) -> i16
  vector.print %signed : i16  // CHECK-NEXT: 32767
  %unsigned = llvm.intr.ushl.sat(%x, %y) : (i16, i16) -> i16
  vector.print %unsigned : i16  // CHECK-NEXT: -1
  return
}

func.func @floats(%p: f64, %q: f64) {
  %0 = llvm.intr.maxnum(%p, %q) : (f64, f64) -> f64
  vector.print %0 : f64  // CHECK-NEXT: 2.5
  %1 = llvm.intr.minnum(%p, %q) : (f64, f64) -> f64
  vector.print %1 : f64  // CHECK-NEXT: -0.75
  %2 = llvm.intr.maximum(%p, %q) : (f64, f64) -> f64
  vector.print %2 : f64  // CHECK-NEXT: 2.5
  %3 = llvm.intr.minimum(%p, %q) : (f64, f64) -> f64
  vector.print %3 : f64  // CHECK-NEXT: -0.75
  %4 = llvm.intr.fabs(%q) : (f64) -> f64
  vector.print %4 : f64  // CHECK-NEXT: 0.75
  %5 = llvm.intr.copysign(%p, %q) : (f64, f64) -> f64
  vector.print %5 : f64  // CHECK-NEXT: -2.5
  %6 = llvm.intr.atan2(%p, %q) : (f64, f64) -> f64
  vector.print %6 : f64  // CHECK-NEXT: 1.86225
  %7 = llvm.intr.pow(%p, %q) : (f64, f64) -> f64
  vector.print %7 : f64  // CHECK-NEXT: 0.502973
  %8 = llvm.intr.fma(%p, %q, %p) : (f64, f64, f64) -> f64
  vector.print %8 : f64  // CHECK-NEXT: 0.625
  %9 = llvm.intr.fmuladd(%p, %q, %q) : (f64, f64, f64) -> f64
  vector.print %9 : f64  // CHECK-NEXT: -2.625
  %10 = llvm.intr.round(%p) : (f64) -> f64
  vector.print %10 : f64  // CHECK-NEXT: 3
  %11 = llvm.intr.roundeven(%p) : (f64) -> f64
  vector.print %11 : f64  // CHECK-NEXT: 2
  %12 = llvm.intr.sqrt(%p) : (f64) -> f64
  vector.print %12 : f64  // CHECK-NEXT: 1.58114
  %13 = llvm.intr.exp(%p) : (f64) -> f64
  vector.print %13 : f64  // CHECK-NEXT: 12.1825
  %14 = llvm.intr.exp2(%p) : (f64) -> f64
  vector.print %14 : f64  // CHECK-NEXT: 5.65685
  %15 = llvm.intr.log(%p) : (f64) -> f64
  vector.print %15 : f64  // CHECK-NEXT: 0.916291
  %16 = llvm.intr.log2(%p) : (f64) -> f64
  vector.print %16 : f64  // CHECK-NEXT: 1.32193
  %17 = llvm.intr.log10(%p) : (f64) -> f64
  vector.print %17 : f64  // CHECK-NEXT: 0.39794
  %18 = llvm.intr.ceil(%p) : (f64) -> f64
  vector.print %18 : f64  // CHECK-NEXT: 3
  %19 = llvm.intr.floor(%p) : (f64) -> f64
  vector.print %19 : f64  // CHECK-NEXT: 2
  %20 = llvm.intr.trunc(%p) : (f64) -> f64
  vector.print %20 : f64  // CHECK-NEXT: 2
  %21 = llvm.intr.sin(%p) : (f64) -> f64
  vector.print %21 : f64  // CHECK-NEXT: 0.598472
  %22 = llvm.intr.cos(%p) : (f64) -> f64
  vector.print %22 : f64  // CHECK-NEXT: -0.801144
  %23 = llvm.intr.tan(%p) : (f64) -> f64
  vector.print %23 : f64  // CHECK-NEXT: -0.747022
  %24 = llvm.intr.atan(%p) : (f64) -> f64
  vector.print %24 : f64  // CHECK-NEXT: 1.19029
  %25 = llvm.intr.sinh(%p) : (f64) -> f64
  vector.print %25 : f64  // CHECK-NEXT: 6.0502
  %26 = llvm.intr.cosh(%p) : (f64) -> f64
  vector.print %26 : f64  // CHECK-NEXT: 6.13229
  %27 = llvm.intr.tanh(%p) : (f64) -> f64
  vector.print %27 : f64  // CHECK-NEXT: 0.986614
  %28 = llvm.intr.asin(%q) : (f64) -> f64
  vector.print %28 : f64  // CHECK-NEXT: -0.848062
  %29 = llvm.intr.acos(%q) : (f64) -> f64
  vector.print %29 : f64  // CHECK-NEXT: 2.41886
  %30 = llvm.mlir.constant(-2 : i32) : i32
  %31 = llvm.intr.powi(%p, %30) : (f64, i32) -> f64
  vector.print %31 : f64  // CHECK-NEXT: 0.16
  %32 = "llvm.intr.is.fpclass"(%q) <{bit = 8 : i32}> : (f64) -> i1
  vector.print %32 : i1  // CHECK-NEXT: 1
  %33 = "llvm.intr.is.fpclass"(%p) <{bit = 8 : i32}> : (f64) -> i1
  vector.print %33 : i1  // CHECK-NEXT: 0
  %34 = "llvm.intr.is.fpclass"(%p) <{bit = 264 : i32}> : (f64) -> i1
  vector.print %34 : i1  // CHECK-NEXT: 1
  %35 = "llvm.intr.is.fpclass"(%p) <{bit = 759 : i32}> : (f64) -> i1
  vector.print %35 : i1  // CHECK-NEXT: 0
  return
}

func.func @main() {
  %x = llvm.mlir.constant(-100 : i16) : i16
  %y = llvm.mlir.constant(7 : i16) : i16
  call @integers(%x, %y) : (i16, i16) -> ()
  %p = llvm.mlir.constant(2.5 : f64) : f64
  %q = llvm.mlir.constant(-0.75 : f64) : f64
  call @floats(%p, %q) : (f64, f64) -> ()
  return
}
