// RUN: %run %s --fast-math | sed s/-nan/nan/g | FileCheck %s --match-full-lines

func.func @both(%x: vector<8xf32>, %y: vector<8xf32>) {
  %most = arith.maximumf %x, %y : vector<8xf32>
  vector.print %most : vector<8xf32>
  %least = arith.minimumf %x, %y : vector<8xf32>
  vector.print %least : vector<8xf32>
  return
}

func.func @rectify(%x: f64) {
  %zero = arith.constant 0.0 : f64
  %y = arith.maximumf %x, %zero : f64
  vector.print %y : f64
  return
}

func.func @main() {
  %x = arith.constant dense<[0.0, -0.0, -0.0, 0x7FC00000, -3.0, -1.0, 5.0, 0xFF800000]> : vector<8xf32>
  %y = arith.constant dense<[-0.0, 0.0, -0.0, 2.0, 0xFFC00000, -2.0, -6.0, 0x7F800000]> : vector<8xf32>
  // CHECK: ( 0, 0, -0, nan, nan, -1, 5, inf )
  // CHECK: ( -0, -0, -0, nan, nan, -2, -6, -inf )
  call @both(%x, %y) : (vector<8xf32>, vector<8xf32>) -> ()

  %minus_zero = arith.constant -0.0 : f64
  %nan = arith.constant 0x7FF8000000000000 : f64
  %two = arith.constant 2.0 : f64
  call @rectify(%minus_zero) : (f64) -> ()  // CHECK-NEXT: 0
  call @rectify(%nan) : (f64) -> ()         // CHECK-NEXT: nan
  call @rectify(%two) : (f64) -> ()         // CHECK-NEXT: 2
  return
}
