// Every kind of argument and result, between C and each target.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %memlower header --c-interface %s -o types.h 2>&1 | count 0
// RUN: %run %s --c-interface -I. %S/Inputs/types.c -Wall -Wextra -Werror | FileCheck %s
// RUN: for triple in i386-linux-gnu aarch64-linux-gnu riscv64-linux-gnu wasm32-wasi; do \
// RUN:   %cross $triple %s --c-interface -I. %S/Inputs/types.c -O2 -Wall -Wextra -Werror | FileCheck %s || exit; \
// RUN: done
// CHECK: all agree

// The header stands alone, in C and in C++.
// RUN: for compiler in clang gcc; do for language in c c++; do \
// RUN:   $compiler -x$language -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror types.h || exit; \
// RUN: done; done
// RUN: not grep hidden types.h

func.func private @hidden() {
  return
}

// C's optimiser relies on each of these being widened.
func.func @low_bit(%x: i64) -> i1 {
  %0 = arith.trunci %x : i64 to i1
  return %0 : i1
}

func.func @low_byte(%x: i64) -> i8 {
  %0 = arith.trunci %x : i64 to i8
  return %0 : i8
}

func.func @low_word(%x: i64) -> i32 {
  %0 = arith.trunci %x : i64 to i32
  return %0 : i32
}

func.func private @widened(i1, i8, ui16, i32) -> i64 attributes {llvm.emit_c_interface}

func.func @narrow_and_call(%x: i64, %unsigned: ui16) -> i64 {
  %bit = arith.trunci %x : i64 to i1
  %byte = arith.trunci %x : i64 to i8
  %word = arith.trunci %x : i64 to i32
  %0 = call @widened(%bit, %byte, %unsigned, %word) : (i1, i8, ui16, i32) -> i64
  return %0 : i64
}

// The names of arguments are no concern of C's.
func.func @several(%int: i8, %class: f64, %I: complex<f32>, %NULL: index, %0: !llvm.ptr) -> (i8, f64, complex<f32>, index, i1, !llvm.ptr) {
  %true = arith.constant true
  return %int, %class, %I, %NULL, %true, %0 : i8, f64, complex<f32>, index, i1, !llvm.ptr
}

func.func @square(%z: memref<complex<f64>>) -> complex<f64> {
  %0 = memref.load %z[] : memref<complex<f64>>
  %1 = complex.mul %0, %0 : complex<f64>
  return %1 : complex<f64>
}

func.func @column(%a: memref<?x3xi64>) -> memref<?xi64, strided<[3], offset: 2>> {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?x3xi64>
  %0 = memref.subview %a[0, 2] [%n, 1] [1, 1] : memref<?x3xi64> to memref<?xi64, strided<[3], offset: 2>>
  return %0 : memref<?xi64, strided<[3], offset: 2>>
}

func.func @pass_on(%a: memref<*xf32>) -> (index, memref<*xf32>) {
  %c2 = arith.constant 2 : index
  %n = memref.dim %a, %c2 : memref<*xf32>
  return %n, %a : index, memref<*xf32>
}

func.func @nested(%rows: memref<?xmemref<?xf16>>, %i: index, %odd: memref<?xi4>) -> memref<?xf16> {
  %0 = memref.load %rows[%i] : memref<?xmemref<?xf16>>
  return %0 : memref<?xf16>
}
