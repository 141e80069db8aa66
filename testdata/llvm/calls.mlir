// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: %memlower --opaque-pointers %s | FileCheck %s --check-prefix=IR
llvm.mlir.global internal constant @format("%s %d %.2f\0A\00")
llvm.mlir.global internal constant @word("word\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @declared_with_braces() {}

// IR: define internal fastcc signext i8 @first(ptr noalias readonly align 8 %bytes)
llvm.func internal fastcc @first(%bytes: !llvm.ptr {llvm.noalias, llvm.readonly, llvm.align = 8}) -> (i8 {llvm.signext}) {
  %byte = llvm.load %bytes : !llvm.ptr -> i8
  llvm.return %byte : i8
}

llvm.func @clobber(%copy: !llvm.ptr {llvm.byval = i64}) {
  %zero = llvm.mlir.zero : i64
  llvm.store %zero, %copy : i64, !llvm.ptr
  llvm.return
}

llvm.func @factorial(%n: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.switch %n : i32, ^loop(%n, %one : i32, i32) [
    0: ^done(%one : i32),
    -1: ^never
  ]
^loop(%i: i32, %product: i32):
  %next = llvm.mul %product, %i : i32
  %less = llvm.sub %i, %one : i32
  %more = llvm.icmp "sgt" %i, %one : i32
  llvm.cond_br %more, ^loop(%less, %next : i32, i32), ^leave
^leave:
  llvm.br ^done(%next : i32)
^never:
  llvm.unreachable
^done(%result: i32):
  llvm.return %result : i32
}

llvm.func @main() {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %word = llvm.mlir.addressof @word : !llvm.ptr
  %five = llvm.mlir.constant(5 : i32) : i32
  %real = llvm.mlir.constant(0.125e2 : f64) : f64
  %factorial = llvm.mlir.addressof @factorial : !llvm.ptr
  %n = llvm.call %factorial(%five) : !llvm.ptr, (i32) -> i32
  %0 = llvm.call @printf(%format, %word, %n, %real) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, !llvm.ptr, i32, f64) -> i32
  // CHECK: word 120 12.50
  %zero = llvm.mlir.zero : i32
  %one = llvm.call @factorial(%zero) : (i32) -> i32
  %printf = llvm.mlir.addressof @printf : !llvm.ptr
  %1 = llvm.call %printf(%format, %word, %one, %real) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i32, f64) -> i32
  // CHECK-NEXT: word 1 12.50

  %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %ones = llvm.mlir.constant(-1) : i64
  llvm.store %ones, %slot : i64, !llvm.ptr
  llvm.call @clobber(%slot) : (!llvm.ptr {llvm.byval = i64}) -> ()
  %byte = llvm.call fastcc @first(%slot) : (!llvm.ptr) -> i8
  vector.print %byte : i8  // CHECK-NEXT: -1
  llvm.return
}

// IR: define fastcc i32 @again(i32 %n)
// IR: call fastcc i32 @again(i32 %n)
llvm.func fastcc @again(%n: i32) -> i32 {
  %result = llvm.call fastcc @again(%n) : (i32) -> i32
  llvm.return %result : i32
}
