// RUN: %run %s | FileCheck %s --match-full-lines
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %minus_one = arith.constant -1 : i8
  %minus_three = arith.constant -3 : i8
  %five = arith.constant 5 : i8
  %least = arith.constant -128 : i8
  %index = arith.constant 40 : index
  %wide = arith.constant 3 : i200
  %hundred = arith.constant 100 : i200
  %true = arith.constant true
  %0 = math.absi %minus_three : i8
  vector.print %0 : i8  // CHECK: 3
  %1 = math.absi %least : i8
  vector.print %1 : i8  // CHECK-NEXT: -128
  %2 = math.ctlz %five : i8
  vector.print %2 : i8  // CHECK-NEXT: 5
  %3 = math.ctlz %zero : i8
  vector.print %3 : i8  // CHECK-NEXT: 8
  %4 = math.cttz %zero : i8
  vector.print %4 : i8  // CHECK-NEXT: 8
  %5 = math.cttz %index : index
  vector.print %5 : index  // CHECK-NEXT: 3
  %6 = math.ctpop %minus_three : i8
  vector.print %6 : i8  // CHECK-NEXT: 7
  %7 = math.ctlz %wide : i200
  vector.print %7 : i200  // CHECK-NEXT: 198
  %8 = math.ctpop %hundred : i200
  vector.print %8 : i200  // CHECK-NEXT: 3
  %9 = math.ipowi %minus_three, %five : i8
  vector.print %9 : i8  // CHECK-NEXT: 13
  %10 = math.ipowi %zero, %zero : i8
  vector.print %10 : i8  // CHECK-NEXT: 1
  %11 = math.ipowi %five, %minus_one : i8
  vector.print %11 : i8  // CHECK-NEXT: 0
  %12 = math.ipowi %one, %minus_three : i8
  vector.print %12 : i8  // CHECK-NEXT: 1
  %13 = math.ipowi %minus_one, %minus_three : i8
  vector.print %13 : i8  // CHECK-NEXT: -1
  %14 = math.ipowi %minus_one, %least : i8
  vector.print %14 : i8  // CHECK-NEXT: 1
  %15 = math.ipowi %wide, %hundred : i200
  vector.print %15 : i200  // CHECK-NEXT: 515377520732011331036461129765621272702107522001
  %16 = math.ipowi %true, %true : i1
  vector.print %16 : i1  // CHECK-NEXT: 1
  return
}
