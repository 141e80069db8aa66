// RUN: %run %s | FileCheck %s --match-full-lines
func.func @main() {
  %0 = arith.constant true
  vector.print %0 : i1  // CHECK: 1
  %1 = arith.constant -128 : i8
  vector.print %1 : i8  // CHECK-NEXT: -128
  %2 = arith.constant -1 : i64
  vector.print %2 : i64  // CHECK-NEXT: -1
  %3 = arith.constant -1 : index
  vector.print %3 : index  // CHECK-NEXT: 18446744073709551615
  %4 = arith.constant -18446744073709551616 : i65
  vector.print %4 : i65  // CHECK-NEXT: -18446744073709551616
  %5 = arith.constant 0 : i128
  vector.print %5 : i128  // CHECK-NEXT: 0
  %6 = arith.constant 1000000000000000000000000005 : i128
  vector.print %6 : i128  // CHECK-NEXT: 1000000000000000000000000005
  %7 = arith.constant -9999999999999999999999999999999999999999999999999999999999999999999999 : i300
  vector.print %7 : i300  // CHECK-NEXT: -9999999999999999999999999999999999999999999999999999999999999999999999
  %8 = arith.constant 0.1 : f16
  vector.print %8 : f16  // CHECK-NEXT: 0.0999756
  %9 = arith.constant 0.1 : bf16
  vector.print %9 : bf16  // CHECK-NEXT: 0.100098
  %10 = arith.constant 1.0e10 : f32
  vector.print %10 : f32  // CHECK-NEXT: 1e+10
  %11 = arith.constant 0xFFC00000 : f32
  vector.print %11 : f32  // CHECK-NEXT: -nan
  %12 = arith.constant -0.0 : f64
  vector.print %12 : f64  // CHECK-NEXT: -0
  %13 = arith.constant 0x7FFE8000000000000000 : f80
  vector.print %13 : f80  // CHECK-NEXT: 5.94866e+4931
  %14 = arith.constant 0x7FFE0000000000000000000000000000 : f128
  vector.print %14 : f128  // CHECK-NEXT: 5.94866e+4931
  %15 = arith.constant -448.0 : f8E4M3FN
  vector.print %15 : f8E4M3FN  // CHECK-NEXT: -448
  %16 = arith.constant 1.5 : f4E2M1FN
  vector.print %16 : f4E2M1FN  // CHECK-NEXT: 1.5
  %17 = arith.constant 0.25 : tf32
  vector.print %17 : tf32  // CHECK-NEXT: 0.25
  %byte = builtin.unrealized_conversion_cast %1 : i8 to ui8
  vector.print %byte : ui8  // CHECK-NEXT: 128
  %wide = builtin.unrealized_conversion_cast %4 : i65 to ui65
  vector.print %wide : ui65  // CHECK-NEXT: 18446744073709551616

  // CHECK-NEXT: ( 1, 100%d %s-128 )
  vector.print punctuation <open>
  vector.print %0 : i1 punctuation <comma>
  vector.print str "100%d %s"
  vector.print %1 : i8 punctuation <no_punctuation>
  vector.print punctuation <close>
  vector.print
  return
}
