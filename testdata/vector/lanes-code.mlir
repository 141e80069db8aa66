// Moving whole rows costs nothing, and one lane costs one instruction.
// RUN: %memlower %s | FileCheck %s
// RUN: not %run %s --runtime-checks 2>&1 | FileCheck %s --check-prefix=FAULT

// CHECK-LABEL: define <4 x float> @rows(
// CHECK-NEXT: :
// CHECK-NEXT: ret <4 x float> %row
func.func @rows(%row: vector<4xf32>) -> vector<4xf32> {
  %none = ub.poison : vector<2x3x4xf32>
  %some = vector.insert %row, %none[1, 2] : vector<4xf32> into vector<2x3x4xf32>
  %plane = vector.extract %some[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %back = vector.extract %plane[2] : vector<4xf32> from vector<3x4xf32>
  return %back : vector<4xf32>
}

// CHECK-LABEL: define <4 x float> @lane(
// CHECK-NEXT: :
// CHECK-NEXT: insertelement <4 x float> %row, float %x, i64 %i
// CHECK-NEXT: ret
func.func @lane(%row: vector<4xf32>, %x: f32, %i: index) -> vector<4xf32> {
  // FAULT: :[[@LINE+1]]:{{[0-9]+}}: runtime error: vector.insert: index 4 is out of bounds for dimension 0 of size 4
  %changed = vector.insert %x, %row[%i] : f32 into vector<4xf32>
  return %changed : vector<4xf32>
}

// An ordered sum costs one instruction for each row.
// CHECK-LABEL: define float @sum(
// CHECK: call float @llvm.vector.reduce.fadd.v128f32(float %{{.*}}, <128 x float> %row)
// CHECK-NOT: fadd
// CHECK: ret
func.func @sum(%row: vector<128xf32>, %x: f32) -> f32 {
  %sum = vector.reduction <add>, %row, %x : vector<128xf32> into f32
  return %sum : f32
}

func.func @main() {
  %row = arith.constant dense<0.0> : vector<4xf32>
  %x = arith.constant 1.0 : f32
  %four = arith.constant 4 : index
  call @lane(%row, %x, %four) : (vector<4xf32>, f32, index) -> vector<4xf32>
  return
}
