// Products of other kinds and types than upstream lowers, and large ones. rounding.test has the rest.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s | mlir-opt -o /dev/null

#matmul = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
#sum = {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"]}
#max = {indexing_maps = #matmul, iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>}
#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}

func.func @outer() {
  %x = arith.constant dense<[2, -3]> : vector<2xi8>
  %y = arith.constant dense<[1, 5, 50]> : vector<3xi8>
  %plain = vector.outerproduct %x, %y : vector<2xi8>, vector<3xi8>
  vector.print %plain : vector<2x3xi8>  // CHECK: ( ( 2, 10, 100 ), ( -3, -15, 106 ) )
  %acc = arith.constant dense<7> : vector<2x3xi8>
  %mask = arith.constant dense<[[1, 1, 0], [0, 1, 1]]> : vector<2x3xi1>
  %least = vector.mask %mask { vector.outerproduct %x, %y, %acc {kind = #vector.kind<minsi>} : vector<2xi8>, vector<3xi8> }
      : vector<2x3xi1> -> vector<2x3xi8>
  vector.print %least : vector<2x3xi8>  // CHECK-NEXT: ( ( 2, 7, 7 ), ( 7, -15, 7 ) )
  %long = arith.constant dense<1.5> : vector<300xbf16>
  %four = arith.constant 4.0 : bf16
  %axpy = vector.outerproduct %long, %four, %long : vector<300xbf16>, bf16
  %fma = vector.fma %axpy, %long, %long : vector<300xbf16>
  vector.print %fma : vector<300xbf16>  // CHECK-NEXT: ( 12.75{{(, 12.75){200}(, 12.75){99}[ ]}})
  %lone = arith.constant dense<3.0> : vector<f64>
  %twelve = vector.fma %lone, %lone, %lone : vector<f64>
  vector.print %twelve : vector<f64>  // CHECK-NEXT: ( 12 )
  return
}

func.func @contractions() {
  %a = arith.constant dense<[[100, -128], [3, 4]]> : vector<2x2xi8>
  %acc = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
  %widened = vector.contract #sum %a, %a, %acc : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  vector.print %widened : vector<2x2xi32>  // CHECK-NEXT: ( ( 9617, -13310 ), ( 315, -364 ) )
  %greatest = vector.contract #max %a, %a, %acc : vector<2x2xi8>, vector<2x2xi8> into vector<2x2xi32>
  vector.print %greatest : vector<2x2xi32>  // CHECK-NEXT: ( ( 10000, 2 ), ( 300, 16 ) )

  %halves = arith.constant dense<[300.0, 0.5]> : vector<2xf16>
  %one = arith.constant 1.0 : f32
  %beyond_f16 = vector.contract #dot %halves, %halves, %one : vector<2xf16>, vector<2xf16> into f32
  vector.print %beyond_f16 : f32  // CHECK-NEXT: 90001.2
  %words = arith.constant dense<[10000000000, -3]> : vector<2xi64>
  %zero = arith.constant 0 : i128
  %beyond_i64 = vector.contract #dot %words, %words, %zero : vector<2xi64>, vector<2xi64> into i128
  vector.print %beyond_i64 : i128  // CHECK-NEXT: 100000000000000000009

  %large = arith.constant dense<0.5> : vector<128x128xf32>
  %square = vector.contract #sum %large, %large, %large : vector<128x128xf32>, vector<128x128xf32> into vector<128x128xf32>
  %total = vector.multi_reduction <add>, %square, %one [0, 1] : vector<128x128xf32> to f32
  vector.print %total : f32  // CHECK-NEXT: 532481
  return
}

// 2^24 + 1 is no f32, so the ones count only if they are added to each other first.
func.func @order() {
  %row = arith.constant dense<1.0> : vector<1x2xf32>
  %column = arith.constant dense<1.0> : vector<2x1xf32>
  %acc = arith.constant dense<16777216.0> : vector<1x1xf32>
  %full = vector.constant_mask [1, 1, 2] : vector<1x1x2xi1>
  %last = vector.mask %full { vector.contract #sum %row, %column, %acc : vector<1x2xf32>, vector<2x1xf32> into vector<1x1xf32> }
      : vector<1x1x2xi1> -> vector<1x1xf32>
  %gained = arith.subf %last, %acc : vector<1x1xf32>
  vector.print %gained : vector<1x1xf32>  // CHECK-NEXT: ( ( 2 ) )
  %two = arith.constant 2 : index
  %made = vector.create_mask %two, %two, %two : vector<1x1x2xi1>
  %first = vector.mask %made { vector.contract #sum %row, %column, %acc : vector<1x2xf32>, vector<2x1xf32> into vector<1x1xf32> }
      : vector<1x1x2xi1> -> vector<1x1xf32>
  %lost = arith.subf %first, %acc : vector<1x1xf32>
  vector.print %lost : vector<1x1xf32>  // CHECK-NEXT: ( ( 0 ) )
  return
}

func.func @main() {
  call @outer() : () -> ()
  call @contractions() : () -> ()
  call @order() : () -> ()
  return
}
