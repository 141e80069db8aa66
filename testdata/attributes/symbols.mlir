// What attributes say of modules, functions and globals reaches the output, and the user's strings stay text.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s 2>&1 | FileCheck %s --check-prefix=IR --implicit-check-not=warning

// IR: module asm "seven: movl $7, %eax; ret # \22\5C"
module attributes {llvm.module_asm = [".globl seven", "seven: movl $7, %eax; ret # \"\\"], llvm.ident = "x", my.mark} {
  // IR: @g = externally_initialized global i32 1
  llvm.mlir.global @g(1 : i32) {externally_initialized, dso_local} : i32

  func.func private @seven() -> i32

  // IR: define hidden void @placed() noinline "a\22{\0A"="b\22" "flag" alignstack(32)
  // IR-SAME: "target-features"="+sse2,-avx" section "my_code" align 64 {
  func.func @placed() attributes {
    section = "my_code", visibility_ = 1, alignment = 64, llvm.readnone, mark,
    passthrough = ["noinline", ["a\"{\n", "b\""], "flag", "nocallback", ["alignstack", "32"]],
    target_features = #llvm.target_features<["+sse2", "-avx"]>
  } {
    return
  }

  // IR: define void @tuned() "target-cpu"="x86-64" "frame-pointer"="all" uwtable {
  llvm.func @tuned() attributes {
    target_cpu = "x86-64", frame_pointer = #llvm.framePointerKind<all>, uwtable_kind = #llvm.uwtableKind<async>, no_unwind
  } {
    llvm.return
  }

  func.func @main() {
    %r = call @seven() {mark} : () -> i32
    vector.print %r : i32  // CHECK: 7
    return
  }
}
