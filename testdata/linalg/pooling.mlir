// Each function must give, bit for bit, what LLVM's own lowering gives, in both syntaxes.
// RUN: %differential --exact %s | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic %s -o %t.mlir && %differential --exact %t.mlir | FileCheck %s
// RUN: %memlower %s | llvm-as-14 -o /dev/null
// CHECK: {{^}}17 compared, 0 different, 0 not compared

#strides1 = dense<[2]> : tensor<1xi64>
#dilations1 = dense<[1]> : tensor<1xi64>
#strides2 = dense<[2, 1]> : tensor<2xi64>
#dilations2 = dense<[1, 3]> : tensor<2xi64>
#strides3 = dense<[2, 1, 3]> : tensor<3xi64>
#dilations3 = dense<[1, 3, 2]> : tensor<3xi64>

func.func @pooling_nhwc_sum(%a: memref<2x7x5x4xf32>, %b: memref<3x2xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.pooling_nhwc_sum {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xf32>, memref<3x2xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @pooling_nchw_sum(%a: memref<2x3x5x7xf32>, %b: memref<3x2xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.pooling_nchw_sum {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x3x5x7xf32>, memref<3x2xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @pooling_nhwc_max(%a: memref<2x7x5x4xf32>, %b: memref<3x2xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.pooling_nhwc_max {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xf32>, memref<3x2xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @pooling_nhwc_max_unsigned(%a: memref<2x7x5x4xi8>, %b: memref<3x2xi8>, %out: memref<2x3x2x4xi32>) {
  linalg.pooling_nhwc_max_unsigned {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xi8>, memref<3x2xi8>) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @pooling_nchw_max(%a: memref<2x3x5x7xf32>, %b: memref<3x2xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.pooling_nchw_max {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x3x5x7xf32>, memref<3x2xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @pooling_nhwc_min(%a: memref<2x7x5x4xf32>, %b: memref<3x2xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.pooling_nhwc_min {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xf32>, memref<3x2xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @pooling_nhwc_min_unsigned(%a: memref<2x7x5x4xi8>, %b: memref<3x2xi8>, %out: memref<2x3x2x4xi32>) {
  linalg.pooling_nhwc_min_unsigned {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xi8>, memref<3x2xi8>) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @pooling_nwc_sum(%a: memref<2x8x2xf32>, %b: memref<4xf32>, %out: memref<2x3x2xf32>) {
  linalg.pooling_nwc_sum {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xf32>, memref<4xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @pooling_ncw_sum(%a: memref<2x3x6xf32>, %b: memref<4xf32>, %out: memref<2x3x2xf32>) {
  linalg.pooling_ncw_sum {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x3x6xf32>, memref<4xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @pooling_nwc_max(%a: memref<2x8x2xf32>, %b: memref<4xf32>, %out: memref<2x3x2xf32>) {
  linalg.pooling_nwc_max {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xf32>, memref<4xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @pooling_nwc_max_unsigned(%a: memref<2x8x2xi8>, %b: memref<4xi8>, %out: memref<2x3x2xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xi8>, memref<4xi8>) outs(%out : memref<2x3x2xi32>)
  return
}
func.func @pooling_ncw_max(%a: memref<2x3x6xf32>, %b: memref<4xf32>, %out: memref<2x3x2xf32>) {
  linalg.pooling_ncw_max {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x3x6xf32>, memref<4xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @pooling_nwc_min(%a: memref<2x8x2xf32>, %b: memref<4xf32>, %out: memref<2x3x2xf32>) {
  linalg.pooling_nwc_min {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xf32>, memref<4xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @pooling_nwc_min_unsigned(%a: memref<2x8x2xi8>, %b: memref<4xi8>, %out: memref<2x3x2xi32>) {
  linalg.pooling_nwc_min_unsigned {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xi8>, memref<4xi8>) outs(%out : memref<2x3x2xi32>)
  return
}
func.func @pooling_ndhwc_sum(%a: memref<2x6x8x12x3xf32>, %b: memref<2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.pooling_ndhwc_sum {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x6x8x12x3xf32>, memref<2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @pooling_ndhwc_max(%a: memref<2x6x8x12x3xf32>, %b: memref<2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.pooling_ndhwc_max {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x6x8x12x3xf32>, memref<2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @pooling_ndhwc_min(%a: memref<2x6x8x12x3xf32>, %b: memref<2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.pooling_ndhwc_min {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x6x8x12x3xf32>, memref<2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
