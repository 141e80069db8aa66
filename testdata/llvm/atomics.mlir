// RUN: %run %s | FileCheck %s --match-full-lines

func.func @main() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %three = llvm.mlir.constant(3 : i32) : i32
  %twelve = llvm.mlir.constant(12 : i32) : i32
  %p = llvm.alloca %one x i64 : (i32) -> !llvm.ptr

  // Each update returns what the one before it left.
  llvm.store %twelve, %p : i32, !llvm.ptr
  %0 = llvm.atomicrmw add %p, %three monotonic : !llvm.ptr, i32
  vector.print %0 : i32  // CHECK: 12
  %1 = llvm.atomicrmw sub %p, %one acq_rel : !llvm.ptr, i32
  vector.print %1 : i32  // CHECK-NEXT: 15
  %2 = llvm.atomicrmw _and %p, %three seq_cst : !llvm.ptr, i32
  vector.print %2 : i32  // CHECK-NEXT: 14
  %3 = llvm.atomicrmw _or %p, %twelve monotonic : !llvm.ptr, i32
  vector.print %3 : i32  // CHECK-NEXT: 2
  %4 = llvm.atomicrmw _xor %p, %three acq_rel : !llvm.ptr, i32
  vector.print %4 : i32  // CHECK-NEXT: 14
  %5 = llvm.atomicrmw nand %p, %twelve seq_cst : !llvm.ptr, i32
  vector.print %5 : i32  // CHECK-NEXT: 13
  %6 = llvm.atomicrmw umax %p, %three monotonic : !llvm.ptr, i32
  vector.print %6 : i32  // CHECK-NEXT: -13
  %7 = llvm.atomicrmw min %p, %three acq_rel : !llvm.ptr, i32
  vector.print %7 : i32  // CHECK-NEXT: -13
  %8 = llvm.atomicrmw umin %p, %twelve seq_cst : !llvm.ptr, i32
  vector.print %8 : i32  // CHECK-NEXT: -13
  %9 = llvm.atomicrmw max %p, %three monotonic : !llvm.ptr, i32
  vector.print %9 : i32  // CHECK-NEXT: 12
  %10 = llvm.atomicrmw usub_cond %p, %three acq_rel : !llvm.ptr, i32
  vector.print %10 : i32  // CHECK-NEXT: 12
  %11 = llvm.atomicrmw usub_cond %p, %twelve seq_cst : !llvm.ptr, i32
  vector.print %11 : i32  // CHECK-NEXT: 9
  %12 = llvm.atomicrmw usub_sat %p, %twelve monotonic : !llvm.ptr, i32
  vector.print %12 : i32  // CHECK-NEXT: 9
  %13 = llvm.atomicrmw udec_wrap %p, %three acq_rel : !llvm.ptr, i32
  vector.print %13 : i32  // CHECK-NEXT: 0
  %14 = llvm.atomicrmw udec_wrap %p, %three seq_cst : !llvm.ptr, i32
  vector.print %14 : i32  // CHECK-NEXT: 3
  %15 = llvm.atomicrmw uinc_wrap %p, %three monotonic : !llvm.ptr, i32
  vector.print %15 : i32  // CHECK-NEXT: 2
  %16 = llvm.atomicrmw uinc_wrap %p, %three acq_rel : !llvm.ptr, i32
  vector.print %16 : i32  // CHECK-NEXT: 3
  %17 = llvm.atomicrmw xchg %p, %twelve seq_cst : !llvm.ptr, i32
  vector.print %17 : i32  // CHECK-NEXT: 0
  llvm.fence acquire
  llvm.fence syncscope("singlethread") seq_cst

  %missed = llvm.cmpxchg %p, %one, %three acq_rel monotonic : !llvm.ptr, i32
  %held = llvm.extractvalue %missed[0] : !llvm.struct<(i32, i1)>
  vector.print %held : i32  // CHECK-NEXT: 12
  %hit = llvm.cmpxchg volatile %p, %twelve, %three release acquire {alignment = 4 : i64} : !llvm.ptr, i32
  %stored = llvm.extractvalue %hit[1] : !llvm.struct<(i32, i1)>
  vector.print %stored : i1  // CHECK-NEXT: 1

  %half = llvm.mlir.constant(0.5 : f32) : f32
  %two = llvm.mlir.constant(2.0 : f32) : f32
  %nan = llvm.mlir.constant(0x7FC00000 : f32) : f32
  %f0 = llvm.atomicrmw xchg %p, %half monotonic : !llvm.ptr, f32
  %f1 = llvm.atomicrmw fadd %p, %two monotonic : !llvm.ptr, f32
  %f2 = llvm.atomicrmw fmax %p, %nan monotonic : !llvm.ptr, f32
  %f3 = llvm.atomicrmw fmin %p, %two monotonic : !llvm.ptr, f32
  vector.print %f3 : f32  // CHECK-NEXT: 2.5
  %f4 = llvm.atomicrmw volatile fsub %p, %half monotonic : !llvm.ptr, f32
  %f5 = llvm.atomicrmw fminimum %p, %two monotonic : !llvm.ptr, f32
  %f6 = llvm.atomicrmw fmaximum %p, %nan monotonic : !llvm.ptr, f32
  vector.print %f6 : f32  // CHECK-NEXT: 1.5
  %f7 = llvm.load %p : !llvm.ptr -> f32
  vector.print %f7 : f32  // CHECK-NEXT: {{-?}}nan

  %null = llvm.mlir.zero : !llvm.ptr
  %p0 = llvm.atomicrmw xchg %p, %p seq_cst : !llvm.ptr, !llvm.ptr
  %p1 = llvm.cmpxchg %p, %p, %null seq_cst seq_cst : !llvm.ptr, !llvm.ptr
  %same = llvm.extractvalue %p1[1] : !llvm.struct<(ptr, i1)>
  vector.print %same : i1  // CHECK-NEXT: 1
  return
}
