// Vectors through calls, loops and transfers, on every target.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: for triple in aarch64-linux-gnu riscv64-linux-gnu i386-linux-gnu wasm32-wasi; do \
// RUN:   %cross $triple %s | FileCheck %s --match-full-lines || exit; \
// RUN: done

// Arguments and results have upstream's types, but that a bf16 is held as its bits.
// RUN: %memlower --opaque-pointers %s | FileCheck %s --check-prefix ABI
// ABI: define { <3 x half>, <3 x i16>, <3 x i1>, <3 x i64> } @narrow(<3 x half> {{.*}}, <3 x i16> {{.*}}, <3 x i1> {{.*}})
// ABI: define [2 x <3 x float>] @scale([2 x <3 x float>] {{.*}}, <1 x float> {{.*}})
// ABI: define [2 x <3 x float>] @_mlir_ciface_scale([2 x <3 x float>] {{.*}}, <1 x float> {{.*}})
memref.global "private" @numbers : memref<2x5xf32> = dense<[[1., 2., 3., 4., 5.], [6., 7., 8., 9., 10.]]>

func.func @narrow(%h: vector<3xf16>, %b: vector<3xbf16>, %m: vector<3xi1>)
    -> (vector<3xf16>, vector<3xbf16>, vector<3xi1>, vector<3xindex>) {
  %twice = arith.addf %h, %h : vector<3xf16>
  %square = arith.mulf %b, %b : vector<3xbf16>
  %chosen = arith.select %m, %square, %b : vector<3xi1>, vector<3xbf16>
  %above = arith.cmpf ogt, %twice, %h : vector<3xf16>
  %step = vector.step : vector<3xindex>
  return %twice, %chosen, %above, %step : vector<3xf16>, vector<3xbf16>, vector<3xi1>, vector<3xindex>
}

func.func @scale(%v: vector<2x3xf32>, %by: vector<f32>) -> vector<2x3xf32> attributes {llvm.emit_c_interface} {
  %all = vector.broadcast %by : vector<f32> to vector<2x3xf32>
  %scaled = vector.fma %v, %all, %v : vector<2x3xf32>
  return %scaled : vector<2x3xf32>
}

func.func @halve(%v: vector<300xi64>) -> vector<300xi64> {
  %two = arith.constant dense<2> : vector<300xi64>
  %half = arith.divsi %v, %two : vector<300xi64>
  return %half : vector<300xi64>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %h = arith.constant dense<[1.5, -2., 3.]> : vector<3xf16>
  %b = arith.constant dense<[1.5, -2., 3.]> : vector<3xbf16>
  %m = arith.constant dense<[true, false, true]> : vector<3xi1>
  %r:4 = call @narrow(%h, %b, %m) : (vector<3xf16>, vector<3xbf16>, vector<3xi1>)
    -> (vector<3xf16>, vector<3xbf16>, vector<3xi1>, vector<3xindex>)
  vector.print %r#0 : vector<3xf16>    // CHECK: ( 3, -4, 6 )
  vector.print %r#1 : vector<3xbf16>   // CHECK-NEXT: ( 2.25, -2, 9 )
  vector.print %r#2 : vector<3xi1>     // CHECK-NEXT: ( 1, 0, 1 )
  vector.print %r#3 : vector<3xindex>  // CHECK-NEXT: ( 0, 1, 2 )

  %numbers = memref.get_global @numbers : memref<2x5xf32>
  %pad = arith.constant 0.5 : f32
  %by = arith.constant dense<1.> : vector<f32>
  %zero = arith.constant dense<0.> : vector<2x3xf32>
  %sum = scf.for %j = %c0 to %c5 step %c3 iter_args(%acc = %zero) -> vector<2x3xf32> {
    %tile = vector.transfer_read %numbers[%c0, %j], %pad : memref<2x5xf32>, vector<2x3xf32>
    %scaled = func.call @scale(%tile, %by) : (vector<2x3xf32>, vector<f32>) -> vector<2x3xf32>
    vector.transfer_write %scaled, %numbers[%c0, %j] : vector<2x3xf32>, memref<2x5xf32>
    %next = arith.addf %acc, %scaled : vector<2x3xf32>
    scf.yield %next : vector<2x3xf32>
  }
  vector.print %sum : vector<2x3xf32>  // CHECK-NEXT: ( ( 10, 14, 7 ), ( 30, 34, 17 ) )
  %column = vector.transfer_read %numbers[%c0, %c3], %pad {permutation_map = affine_map<(i, j) -> (i)>}
    : memref<2x5xf32>, vector<4xf32>
  vector.print %column : vector<4xf32>  // CHECK-NEXT: ( 8, 18, 0.5, 0.5 )
  %most = vector.reduction <maximumf>, %column : vector<4xf32> into f32
  vector.print %most : f32  // CHECK-NEXT: 18

  %step = vector.step : vector<300xindex>
  %long = arith.index_cast %step : vector<300xindex> to vector<300xi64>
  %eighth = scf.for %i = %c0 to %c3 step %c1 iter_args(%v = %long) -> vector<300xi64> {
    %half = func.call @halve(%v) : (vector<300xi64>) -> vector<300xi64>
    scf.yield %half : vector<300xi64>
  }
  %total = vector.reduction <add>, %eighth : vector<300xi64> into i64
  vector.print %total : i64  // CHECK-NEXT: 5476
  return
}
