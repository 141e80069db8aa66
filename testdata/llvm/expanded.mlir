// Intrinsics that LLVM 14 lacks, and hints.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 %s --mlir-print-op-generic -o %t.mlir
// RUN: %memlower --emit=mlir %t.mlir | mlir-opt-22 -o /dev/null

#file = #llvm.di_file<"a.c" in "">
#variable = #llvm.di_local_variable<scope = #file, name = "x">
#label = #llvm.di_label<scope = #file, name = "here">
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>

llvm.mlir.global thread_local @mine(7 : i32) : i32

func.func @floats(%x: f64, %two: f32) {
  %0 = llvm.intr.rint(%x) : (f64) -> f64
  vector.print %0 : f64  // CHECK: -2
  %1 = llvm.intr.nearbyint(%x) : (f64) -> f64
  vector.print %1 : f64  // CHECK-NEXT: -2
  %2 = llvm.intr.lrint(%x) : (f64) -> i32
  vector.print %2 : i32  // CHECK-NEXT: -2
  %3 = llvm.intr.llrint(%x) : (f64) -> i64
  vector.print %3 : i64  // CHECK-NEXT: -2
  %4 = llvm.intr.lround(%x) : (f64) -> i32
  vector.print %4 : i32  // CHECK-NEXT: -3
  %5 = llvm.intr.llround(%x) : (f64) -> i64
  vector.print %5 : i64  // CHECK-NEXT: -3
  %6 = llvm.intr.exp10(%two) : (f32) -> f32
  vector.print %6 : f32  // CHECK-NEXT: 100
  %7 = llvm.intr.ldexp(%x, %3) : (f64, i64) -> f64
  vector.print %7 : f64  // CHECK-NEXT: -0.625
  %narrow = llvm.fptrunc %x : f64 to f16
  %8 = llvm.intr.frexp(%narrow) : (f16) -> !llvm.struct<(f16, i32)>
  %fraction = llvm.extractvalue %8[0] : !llvm.struct<(f16, i32)>
  %exponent = llvm.extractvalue %8[1] : !llvm.struct<(f16, i32)>
  vector.print %fraction : f16  // CHECK-NEXT: -0.625
  vector.print %exponent : i32  // CHECK-NEXT: 2
  %9 = llvm.intr.sincos(%two) : (f32) -> !llvm.struct<(f32, f32)>
  %sine = llvm.extractvalue %9[0] : !llvm.struct<(f32, f32)>
  %cosine = llvm.extractvalue %9[1] : !llvm.struct<(f32, f32)>
  vector.print %sine : f32  // CHECK-NEXT: 0.909297
  vector.print %cosine : f32  // CHECK-NEXT: -0.416147
  %10 = llvm.call_intrinsic "llvm.modf.f64"(%x) : (f64) -> !llvm.struct<(f64, f64)>
  %rest = llvm.extractvalue %10[0] : !llvm.struct<(f64, f64)>
  vector.print %rest : f64  // CHECK-NEXT: -0.5
  %11 = llvm.call_intrinsic "llvm.floor"(%x) : (f64) -> f64
  vector.print %11 : f64  // CHECK-NEXT: -3
  return
}

func.func @integers(%negative: i32, %one: i32) {
  %0 = llvm.intr.scmp(%negative, %one) : (i32, i32) -> i8
  vector.print %0 : i8  // CHECK-NEXT: -1
  %1 = llvm.intr.ucmp(%negative, %one) : (i32, i32) -> i8
  vector.print %1 : i8  // CHECK-NEXT: 1
  %2 = llvm.intr.ucmp(%one, %one) : (i32, i32) -> i64
  vector.print %2 : i64  // CHECK-NEXT: 0
  %3 = llvm.intr.expect.with.probability %negative, %one, 0.5 : i32
  vector.print %3 : i32  // CHECK-NEXT: -4
  %five = llvm.mlir.constant(5 : i32) : i32
  %4 = "llvm.intr.is.constant"(%five) : (i32) -> i1
  vector.print %4 : i1  // CHECK-NEXT: 1
  return
}

func.func @pointers(%one: i32) {
  %p = llvm.alloca %one x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
  %byte = llvm.mlir.constant(1 : i8) : i8
  %eight = llvm.mlir.constant(8 : i64) : i64
  %mask = llvm.mlir.constant(-8 : i64) : i64
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %eight : !llvm.ptr, i64)] : i1
  llvm.intr.dbg.declare #variable = %p : !llvm.ptr
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_stack_value]> = %one : i32
  llvm.intr.dbg.label #label
  llvm.intr.experimental.noalias.scope.decl #scope
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.var.annotation"(%p, %p, %p, %one, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  %q = "llvm.intr.ptr.annotation"(%p, %p, %p, %one, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.memset.inline"(%q, %byte) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
  %global = llvm.mlir.addressof @mine : !llvm.ptr
  %mine = "llvm.intr.threadlocal.address"(%global) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%p, %mine) <{isVolatile = false, len = 2 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %inside = llvm.getelementptr %p[5] : (!llvm.ptr) -> !llvm.ptr, i8
  %start = llvm.intr.ptrmask %inside, %mask : (!llvm.ptr, i64) -> !llvm.ptr
  %0 = llvm.load %start : !llvm.ptr -> i32
  %1 = "llvm.intr.annotation"(%0, %p, %p, %one) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  vector.print %1 : i32  // CHECK-NEXT: 16842759
  return
}

func.func @main() {
  %x = arith.constant -2.5 : f64
  %two = arith.constant 2.0 : f32
  %negative = arith.constant -4 : i32
  %one = arith.constant 1 : i32
  call @floats(%x, %two) : (f64, f32) -> ()
  call @integers(%negative, %one) : (i32, i32) -> ()
  call @pointers(%one) : (i32) -> ()
  return
}
