// RUN: %run %s | FileCheck %s --match-full-lines
func.func @print(%z: complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  vector.print %re : f32 punctuation <comma>
  vector.print %im : f32
  return
}

func.func @no_needless_overflow() {
  %large = complex.constant [2.4e38 : f32, 1.8e38 : f32] : complex<f32>
  %abs = complex.abs %large fastmath<fast> : complex<f32>
  vector.print %abs : f32  // CHECK: 3e+38
  %conj = complex.conj %large : complex<f32>
  %turn = complex.div %large, %conj : complex<f32>
  call @print(%turn) : (complex<f32>) -> ()  // CHECK-NEXT: 0.28, 0.96
  %small = complex.constant [3.0e-30 : f32, 4.0e-30 : f32] : complex<f32>
  %one = complex.div %small, %small : complex<f32>
  call @print(%one) : (complex<f32>) -> ()  // CHECK-NEXT: 1, 0
  return
}

func.func @bits() {
  %z = complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  vector.print %bits : i64  // CHECK-NEXT: -4611686017362034688
  %double = arith.bitcast %bits : i64 to f64
  %back = complex.bitcast %double : f64 to complex<f32>
  %same = complex.bitcast %back : complex<f32> to complex<f32>
  call @print(%same) : (complex<f32>) -> ()  // CHECK-NEXT: 1, -2
  %bytes = complex.constant [1 : i8, 2 : i8] : complex<i8>
  %short = complex.bitcast %bytes : complex<i8> to i16
  vector.print %short : i16  // CHECK-NEXT: 513
  return
}

func.func @other_types() {
  %half = complex.constant [-700.0 : f16, 2400.0 : f16] : complex<f16>
  %abs = complex.abs %half : complex<f16>
  vector.print %abs : f16  // CHECK-NEXT: 2500
  %brain = complex.constant [3.0 : bf16, 4.0 : bf16] : complex<bf16>
  %root = complex.sqrt %brain : complex<bf16>
  %re = complex.re %root : complex<bf16>
  vector.print %re : bf16  // CHECK-NEXT: 2
  %long = complex.constant [0.0 : f80, 2.0 : f80] : complex<f80>
  %log = complex.log %long : complex<f80>
  %im = complex.im %log : complex<f80>
  vector.print %im : f80  // CHECK-NEXT: 1.5708
  %i = complex.constant [0.0 : f128, 1.0 : f128] : complex<f128>
  %power = complex.pow %i, %i : complex<f128>
  %real = complex.re %power : complex<f128>
  vector.print %real : f128  // CHECK-NEXT: 0.20788
  return
}

func.func @main() {
  call @no_needless_overflow() : () -> ()
  call @bits() : () -> ()
  call @other_types() : () -> ()
  return
}
