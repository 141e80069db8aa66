// RUN: %run %s | FileCheck %s --match-full-lines
func.func @main() {
  %nan = arith.constant 0x7FC00000 : f32
  %infinity = arith.constant 0xFF80 : bf16
  %subnormal = arith.constant 0x03FF : f16
  %normal = arith.constant 0x0400 : f16
  %zero = arith.constant 0.0 : f80
  %tiny = arith.constant 0x00010000000000000000000000000000 : f128
  %byte = arith.constant 4.0 : f8E4M3FN
  %minus_one = arith.constant -1.0 : f32
  %least = arith.constant -9223372036854775808 : i64
  %none = arith.constant 0 : i8
  %two = arith.constant 2.0 : f128
  %minus_two = arith.constant -2.0 : f128
  %near_one = arith.constant 0x3FFF0000000000000000000000000001 : f128
  %0 = math.isnan %nan : f32
  vector.print %0 : i1  // CHECK: 1
  %1 = math.isnan %infinity : bf16
  vector.print %1 : i1  // CHECK-NEXT: 0
  %2 = math.isinf %infinity : bf16
  vector.print %2 : i1  // CHECK-NEXT: 1
  %3 = math.isinf %nan : f32
  vector.print %3 : i1  // CHECK-NEXT: 0
  %4 = math.isfinite %nan : f32
  vector.print %4 : i1  // CHECK-NEXT: 0
  %5 = math.isfinite %infinity : bf16
  vector.print %5 : i1  // CHECK-NEXT: 0
  %6 = math.isfinite %zero : f80
  vector.print %6 : i1  // CHECK-NEXT: 1
  %7 = math.isnormal %zero : f80
  vector.print %7 : i1  // CHECK-NEXT: 0
  %8 = math.isnormal %subnormal : f16
  vector.print %8 : i1  // CHECK-NEXT: 0
  %9 = math.isnormal %normal : f16
  vector.print %9 : i1  // CHECK-NEXT: 1
  %10 = math.isnormal %tiny : f128
  vector.print %10 : i1  // CHECK-NEXT: 1
  %11 = math.isnormal %infinity : bf16
  vector.print %11 : i1  // CHECK-NEXT: 0
  %12 = math.sqrt %byte : f8E4M3FN
  vector.print %12 : f8E4M3FN  // CHECK-NEXT: 2
  %13 = math.fpowi %minus_one, %least : f32, i64
  vector.print %13 : f32  // CHECK-NEXT: 1
  %14 = math.fpowi %nan, %none : f32, i8
  vector.print %14 : f32  // CHECK-NEXT: 1
  %15 = math.clampf %nan to [%minus_one, %minus_one] : f32
  vector.print %15 : f32  // CHECK-NEXT: nan
  %16 = math.log %near_one : f128
  vector.print %16 : f128  // CHECK-NEXT: 1.92593e-34
  %17 = math.fma %near_one, %two, %minus_two : f128
  vector.print %17 : f128  // CHECK-NEXT: 3.85186e-34
  return
}
