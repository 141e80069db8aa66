// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @integers(%x: i16, %y: i16) {
  %0 = llvm.add %x, %y overflow<nsw> : i16
  vector.print %0 : i16  // CHECK: -93
  %1 = llvm.sub %x, %y : i16
  vector.print %1 : i16  // CHECK-NEXT: -107
  %2 = llvm.mul %x, %y : i16
  vector.print %2 : i16  // CHECK-NEXT: -700
  %3 = llvm.sdiv %x, %y : i16
  vector.print %3 : i16  // CHECK-NEXT: -14
  %4 = llvm.udiv %x, %y : i16
  vector.print %4 : i16  // CHECK-NEXT: 9348
  %5 = llvm.srem %x, %y : i16
  vector.print %5 : i16  // CHECK-NEXT: -2
  %6 = llvm.urem %x, %y : i16
  vector.print %6 : i16  // CHECK-NEXT: 0
  %7 = llvm.and %x, %y : i16
  vector.print %7 : i16  // CHECK-NEXT: 4
  %8 = llvm.or %x, %y : i16
  vector.print %8 : i16  // CHECK-NEXT: -97
  %9 = llvm.xor %x, %y : i16
  vector.print %9 : i16  // CHECK-NEXT: -101
  %10 = llvm.shl %x, %y : i16
  vector.print %10 : i16  // CHECK-NEXT: -12800
  %11 = llvm.lshr %x, %y : i16
  vector.print %11 : i16  // CHECK-NEXT: 511
  %12 = llvm.ashr %x, %y : i16
  vector.print %12 : i16  // CHECK-NEXT: -1
  %13 = llvm.icmp "slt" %x, %y : i16
  vector.print %13 : i1  // CHECK-NEXT: 1
  %14 = llvm.icmp "ult" %x, %y : i16
  vector.print %14 : i1  // CHECK-NEXT: 0
  %15 = llvm.select %14, %x, %y : i1, i16
  vector.print %15 : i16  // CHECK-NEXT: 7
  %16 = llvm.freeze %x : i16
  vector.print %16 : i16  // CHECK-NEXT: -100
  %17 = llvm.trunc %12 : i16 to i8
  vector.print %17 : i8  // CHECK-NEXT: -1
  %18 = llvm.sext %x : i16 to i32
  vector.print %18 : i32  // CHECK-NEXT: -100
  %19 = llvm.zext %x : i16 to i32
  vector.print %19 : i32  // CHECK-NEXT: 65436
  %20 = llvm.sitofp %x : i16 to f32
  vector.print %20 : f32  // CHECK-NEXT: -100
  %21 = llvm.uitofp %x : i16 to f32
  vector.print %21 : f32  // CHECK-NEXT: 65436
  return
}

func.func @floats(%p: f64, %q: f64) {
  %0 = llvm.fadd %p, %q : f64
  vector.print %0 : f64  // CHECK-NEXT: 1.75
  %1 = llvm.fsub %p, %q : f64
  vector.print %1 : f64  // CHECK-NEXT: 3.25
  %2 = llvm.fmul %p, %q {fastmathFlags = #llvm.fastmath<nnan, contract>} : f64
  vector.print %2 : f64  // CHECK-NEXT: -1.875
  %3 = llvm.fdiv %p, %q : f64
  vector.print %3 : f64  // CHECK-NEXT: -3.33333
  %4 = llvm.frem %p, %q : f64
  vector.print %4 : f64  // CHECK-NEXT: 0.25
  %5 = llvm.fneg %p : f64
  vector.print %5 : f64  // CHECK-NEXT: -2.5
  %6 = llvm.fcmp "ogt" %p, %q : f64
  vector.print %6 : i1  // CHECK-NEXT: 1
  %7 = llvm.fcmp "_false" %p, %q : f64
  vector.print %7 : i1  // CHECK-NEXT: 0
  %8 = llvm.fptrunc %p : f64 to f32
  vector.print %8 : f32  // CHECK-NEXT: 2.5
  %9 = llvm.fpext %8 : f32 to f64
  vector.print %9 : f64  // CHECK-NEXT: 2.5
  %10 = llvm.fptosi %5 : f64 to i8
  vector.print %10 : i8  // CHECK-NEXT: -2
  %11 = llvm.fptoui %p : f64 to i8
  vector.print %11 : i8  // CHECK-NEXT: 2
  %12 = llvm.bitcast %8 : f32 to i32
  vector.print %12 : i32  // CHECK-NEXT: 1075838976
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
