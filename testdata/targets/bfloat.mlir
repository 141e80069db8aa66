// A bf16 travels where C's __bf16 does, also on the stack, and takes two bytes among the results of a wrapper.
// RUN: clang-22 -O2 -c %S/Inputs/bfloat.c -o %t.o
// RUN: %run %s %t.o | FileCheck %s --match-full-lines
// RUN: %cross aarch64-linux-gnu %s -O2 %S/Inputs/bfloat.c | FileCheck %s --match-full-lines
// RUN: %cross riscv64-linux-gnu %s -O2 %S/Inputs/bfloat.c | FileCheck %s --match-full-lines

// On i386 only LLVM 15 and later return a float of 16 bits where C does.
// RUN: %memlower --target i386-linux-gnu %s -o %t.ll
// RUN: clang-22 --target=i386-linux-gnu -msse2 -O2 -static -fuse-ld=lld %t.ll %S/Inputs/bfloat.c -o %t
// RUN: %t | FileCheck %s --match-full-lines

// CHECK: fc01
func.func @last(%a: bf16, %f: f32, %n: i32, %b: bf16, %c: bf16, %d: bf16, %e: bf16, %g: bf16, %h: bf16, %i: bf16,
                %j: bf16, %k: bf16) -> bf16 {
  return %k : bf16
}

func.func private @second(bf16, bf16) -> bf16

// CHECK-NEXT: 7c01
func.func @through_c(%a: bf16, %b: bf16) -> bf16 attributes {llvm.emit_c_interface} {
  %r = call @second(%a, %b) : (bf16, bf16) -> bf16
  return %r : bf16
}

func.func private @from_c(bf16, bf16) -> (bf16, i64, complex<bf16>) attributes {llvm.emit_c_interface}

// CHECK-NEXT: 7c03 100000002 c040 3f80
func.func @several(%a: bf16, %z: complex<bf16>) -> (bf16, i64, complex<bf16>) attributes {llvm.emit_c_interface} {
  %im = complex.im %z : complex<bf16>
  %r:3 = call @from_c(%a, %im) : (bf16, bf16) -> (bf16, i64, complex<bf16>)
  return %r#0, %r#1, %r#2 : bf16, i64, complex<bf16>
}
