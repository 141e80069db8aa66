// Each spelling of a tensor constant, and tensors of other elements than plain numbers.
// RUN: %run %s | FileCheck %s --match-full-lines
// The large constants are filled in at run time, so the output stays small.
// RUN: %memlower %s -o %t.ll && test $(wc -c < %t.ll) -lt 100000
// RUN: %memlower --emit=mlir %s -o %t.mlir && mlir-opt-22 %t.mlir -o /dev/null && %memlower %t.mlir -o /dev/null

func.func @large(%far: i1) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %c999 = arith.constant 999 : index
  %splat = arith.constant dense<1.5> : tensor<1000x1000xf32>
  %sparse = arith.constant sparse<[[7, 999], [999, 0]], [3, 4]> : tensor<1000x1000xi16>
  %vast = arith.constant sparse<[[7, 999]], [5]> : tensor<9000x1000xi64>
  %unused = arith.constant dense<1> : tensor<100000x100000xi64>
  %zero = arith.constant 0.0 : f32
  %changed = tensor.insert %zero into %splat[%c7, %c7] : tensor<1000x1000xf32>
  %0 = tensor.extract %changed[%c999, %c999] : tensor<1000x1000xf32>
  vector.print %0 : f32  // CHECK: 1.5
  %1 = tensor.extract %vast[%c7, %c999] : tensor<9000x1000xi64>
  vector.print %1 : i64  // CHECK-NEXT: 5
  cf.cond_br %far, ^far, ^end
^far:
  %2 = tensor.extract %splat[%c7, %c7] : tensor<1000x1000xf32>
  vector.print %2 : f32  // CHECK-NEXT: 1.5
  %3 = tensor.extract %sparse[%c999, %c0] : tensor<1000x1000xi16>
  vector.print %3 : i16  // CHECK-NEXT: 4
  %4 = tensor.extract %sparse[%c999, %c7] : tensor<1000x1000xi16>
  vector.print %4 : i16  // CHECK-NEXT: 0
  cf.br ^end
^end:
  return
}

func.func @main() {
  %true = arith.constant true
  call @large(%true) : (i1) -> ()
  %c1 = arith.constant 1 : index

  %hex = arith.constant dense<"0x01000200"> : tensor<2xi16, "tagged">
  %sum = arith.addi %hex, %hex : tensor<2xi16, "tagged">
  %0 = tensor.extract %sum[%c1] : tensor<2xi16, "tagged">
  vector.print %0 : i16  // CHECK-NEXT: 4
  %resource = arith.constant dense_resource<weights> : tensor<2xf32>
  %1 = tensor.extract %resource[%c1] : tensor<2xf32>
  vector.print %1 : f32  // CHECK-NEXT: 2
  %sparse = arith.constant sparse<[1], [true]> : tensor<3xi1>
  %2 = tensor.extract %sparse[%c1] : tensor<3xi1>
  vector.print %2 : i1  // CHECK-NEXT: 1

  %z = arith.constant dense<[(0.0, 1.0), (1.0, 2.0)]> : tensor<2xcomplex<f32>>
  %square = complex.mul %z, %z : tensor<2xcomplex<f32>>
  %re = complex.re %square : tensor<2xcomplex<f32>>
  %im = complex.im %square : tensor<2xcomplex<f32>>
  %swapped = complex.create %im, %re : tensor<2xcomplex<f32>>
  %same = complex.eq %swapped, %z : tensor<2xcomplex<f32>>
  %3 = tensor.extract %swapped[%c1] : tensor<2xcomplex<f32>>
  %4 = complex.im %3 : complex<f32>
  vector.print %4 : f32  // CHECK-NEXT: -3
  %5 = tensor.extract %same[%c1] : tensor<2xi1>
  vector.print %5 : i1  // CHECK-NEXT: 0

  %lanes = arith.constant dense<[1, 2]> : vector<2xi32>
  %vectors = tensor.splat %lanes : tensor<2xvector<2xi32>>
  %6 = tensor.extract %vectors[%c1] : tensor<2xvector<2xi32>>
  vector.print %6 : vector<2xi32>  // CHECK-NEXT: ( 1, 2 )
  return
}

{-# dialect_resources: {builtin: {weights: "0x040000000000803F00000040"}} #-}
