// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s 2>&1 | FileCheck %s --check-prefix=IR
// RUN: %memlower %s --target=arm64-apple-macosx | not grep comdat

// IR: warning: llvm.module_flags: memlower drops "target-abi";
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>,
                   #llvm.mlir.module_flag<error, "target-abi", "lp64d">]

// IR-DAG: $shared = comdat any
// IR-DAG: @shared = weak_odr global i32 5, comdat
// IR-DAG: define linkonce_odr i32 @next(i32 %x) comdat($shared)
llvm.comdat @table {
  llvm.comdat_selector @shared any
}
llvm.mlir.global weak_odr @shared(5 : i32) comdat(@table::@shared) : i32
llvm.func linkonce_odr @next(%x: i32) -> i32 comdat(@table::@shared) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.add %x, %one : i32
  llvm.return %0 : i32
}
llvm.mlir.alias external @successor : !llvm.func<i32 (i32)> {
  %0 = llvm.mlir.addressof @next : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// A constructor of memlower's own fills this, before any of the input's.
llvm.mlir.global internal @sevens(dense<7> : tensor<1000000xi32>) : !llvm.array<1000000 x i32>
llvm.mlir.alias internal @last : i32 {
  %0 = llvm.mlir.addressof @sevens : !llvm.ptr
  %1 = llvm.getelementptr %0[999999] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return %1 : !llvm.ptr
}

llvm.mlir.global_ctors ctors = [@late, @early], priorities = [200 : i32, 101 : i32], data = [#llvm.zero, #llvm.zero]
llvm.mlir.global_dtors dtors = [@finish], priorities = [65535 : i32], data = [@shared]

llvm.func @early() {
  %p = llvm.mlir.addressof @last : !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> i32
  vector.print %0 : i32  // CHECK: 7
  llvm.return
}

llvm.func @late() {
  vector.print str "late\n"  // CHECK-NEXT: late
  llvm.return
}

// Adds the first variadic argument to itself, through two lists.
llvm.func @twice(%one: i32, ...) -> i32 {
  %list = llvm.alloca %one x !llvm.array<4 x i64> : (i32) -> !llvm.ptr
  %copy = llvm.alloca %one x !llvm.array<4 x i64> : (i32) -> !llvm.ptr
  llvm.intr.vastart %list : !llvm.ptr
  llvm.intr.vacopy %list to %copy : !llvm.ptr, !llvm.ptr
  %0 = llvm.va_arg %list : (!llvm.ptr) -> i32
  %1 = llvm.va_arg %copy : (!llvm.ptr) -> i32
  llvm.intr.vaend %list : !llvm.ptr
  llvm.intr.vaend %copy : !llvm.ptr
  %2 = llvm.add %0, %1 : i32
  llvm.return %2 : i32
}

func.func @main() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.mlir.addressof @shared : !llvm.ptr
  llvm.inline_asm has_side_effects operand_attrs = [{elementtype = i32}] "", "*m" %p : (!llvm.ptr) -> ()
  %five = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @successor : !llvm.ptr
  %six = llvm.call %f(%five) : !llvm.ptr, (i32) -> i32
  %same = llvm.inline_asm "", "=r,0" %six : (i32) -> i32
  %0 = llvm.call @twice(%one, %same) vararg(!llvm.func<i32 (i32, ...)>) : (i32, i32) -> i32
  vector.print %0 : i32  // CHECK-NEXT: 12
  return
}

llvm.func @finish() {
  vector.print str "finish\n"  // CHECK-NEXT: finish
  llvm.return
}
