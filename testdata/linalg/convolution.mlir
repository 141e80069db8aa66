// Each function must give, bit for bit, what LLVM's own lowering gives, in both syntaxes.
// RUN: %differential --exact %s | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic %s -o %t.mlir && %differential --exact %t.mlir | FileCheck %s
// RUN: %memlower %s | llvm-as-14 -o /dev/null
// CHECK: {{^}}31 compared, 0 different, 0 not compared

#strides1 = dense<[2]> : tensor<1xi64>
#dilations1 = dense<[1]> : tensor<1xi64>
#strides2 = dense<[2, 1]> : tensor<2xi64>
#dilations2 = dense<[1, 3]> : tensor<2xi64>
#strides3 = dense<[2, 1, 3]> : tensor<3xi64>
#dilations3 = dense<[1, 3, 2]> : tensor<3xi64>

func.func @conv_1d(%a: memref<4xf32>, %b: memref<3xf32>, %out: memref<2xf32>) {
  linalg.conv_1d ins(%a, %b : memref<4xf32>, memref<3xf32>) outs(%out : memref<2xf32>)
  return
}
func.func @conv_2d(%a: memref<3x6xf32>, %b: memref<2x4xf32>, %out: memref<2x3xf32>) {
  linalg.conv_2d ins(%a, %b : memref<3x6xf32>, memref<2x4xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @conv_3d(%a: memref<5x5x3xf32>, %b: memref<4x3x2xf32>, %out: memref<2x3x2xf32>) {
  linalg.conv_3d ins(%a, %b : memref<5x5x3xf32>, memref<4x3x2xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @conv_1d_nwc_wcf(%a: memref<2x8x3xf32>, %b: memref<4x3x2xf32>, %out: memref<2x3x2xf32>) {
  linalg.conv_1d_nwc_wcf {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x3xf32>, memref<4x3x2xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @conv_1d_ncw_fcw(%a: memref<2x4x5xf32>, %b: memref<3x4x3xf32>, %out: memref<2x3x2xf32>) {
  linalg.conv_1d_ncw_fcw {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x4x5xf32>, memref<3x4x3xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @conv_2d_nhwc_hwcf(%a: memref<2x7x5x3xf32>, %b: memref<3x2x3x4xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x3xf32>, memref<3x2x3x4xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @conv_2d_nhwc_fhwc(%a: memref<2x7x5x3xf32>, %b: memref<4x3x2x3xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.conv_2d_nhwc_fhwc {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x3xf32>, memref<4x3x2x3xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @conv_2d_nhwc_hwcf_q(%a: memref<2x7x5x3xi8>, %b: memref<3x2x3x4xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4xi32>) {
  linalg.conv_2d_nhwc_hwcf_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x7x5x3xi8>, memref<3x2x3x4xi8>, i32, i32) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @conv_2d_nhwc_fhwc_q(%a: memref<2x7x5x3xi8>, %b: memref<4x3x2x3xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x7x5x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @conv_2d_nchw_fchw_q(%a: memref<2x3x4x10xi8>, %b: memref<3x3x2x3xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4xi32>) {
  linalg.conv_2d_nchw_fchw_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x3x4x10xi8>, memref<3x3x2x3xi8>, i32, i32) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @conv_2d_nchw_fchw(%a: memref<2x3x4x10xf32>, %b: memref<3x3x2x3xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.conv_2d_nchw_fchw {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x3x4x10xf32>, memref<3x3x2x3xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @conv_2d_ngchw_fgchw(%a: memref<2x3x2x9x6xf32>, %b: memref<2x3x2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x3x2x9x6xf32>, memref<2x3x2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @conv_2d_ngchw_gfchw(%a: memref<2x3x2x9x6xf32>, %b: memref<3x2x2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.conv_2d_ngchw_gfchw {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x3x2x9x6xf32>, memref<3x2x2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @conv_2d_nhwgc_gfhwc(%a: memref<2x6x8x4x2xf32>, %b: memref<4x3x2x3x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x6x8x4x2xf32>, memref<4x3x2x3x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @conv_2d_nhwgc_gfhwc_q(%a: memref<2x6x8x4x2xi8>, %b: memref<4x3x2x3x2xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4x3xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x6x8x4x2xi8>, memref<4x3x2x3x2xi8>, i32, i32) outs(%out : memref<2x3x2x4x3xi32>)
  return
}
func.func @conv_2d_ngchw_gfchw_q(%a: memref<2x3x2x9x6xi8>, %b: memref<3x2x2x3x2xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4x3xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x3x2x9x6xi8>, memref<3x2x2x3x2xi8>, i32, i32) outs(%out : memref<2x3x2x4x3xi32>)
  return
}
func.func @conv_3d_ndhwc_dhwcf(%a: memref<2x6x8x12x2xf32>, %b: memref<2x3x2x2x3xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.conv_3d_ndhwc_dhwcf {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x6x8x12x2xf32>, memref<2x3x2x2x3xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @conv_3d_ndhwc_dhwcf_q(%a: memref<2x6x8x12x2xi8>, %b: memref<2x3x2x2x3xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4x3xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = #strides3, dilations = #dilations3} ins(%a, %b, %y, %z : memref<2x6x8x12x2xi8>, memref<2x3x2x2x3xi8>, i32, i32) outs(%out : memref<2x3x2x4x3xi32>)
  return
}
func.func @conv_3d_ncdhw_fcdhw(%a: memref<2x2x5x7x9xf32>, %b: memref<3x2x3x2x2xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.conv_3d_ncdhw_fcdhw {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x2x5x7x9xf32>, memref<3x2x3x2x2xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @depthwise_conv_1d_nwc_wc(%a: memref<2x8x2xf32>, %b: memref<4x2xf32>, %out: memref<2x3x2xf32>) {
  linalg.depthwise_conv_1d_nwc_wc {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x8x2xf32>, memref<4x2xf32>) outs(%out : memref<2x3x2xf32>)
  return
}
func.func @depthwise_conv_1d_ncw_cw(%a: memref<2x2x8xf32>, %b: memref<2x4xf32>, %out: memref<2x2x3xf32>) {
  linalg.depthwise_conv_1d_ncw_cw {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x2x8xf32>, memref<2x4xf32>) outs(%out : memref<2x2x3xf32>)
  return
}
func.func @depthwise_conv_1d_nwc_wcm(%a: memref<2x7x2xf32>, %b: memref<3x2x4xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = #strides1, dilations = #dilations1} ins(%a, %b : memref<2x7x2xf32>, memref<3x2x4xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @depthwise_conv_2d_nhwc_hwc(%a: memref<2x7x5x4xf32>, %b: memref<3x2x4xf32>, %out: memref<2x3x2x4xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x7x5x4xf32>, memref<3x2x4xf32>) outs(%out : memref<2x3x2x4xf32>)
  return
}
func.func @depthwise_conv_2d_nchw_chw(%a: memref<2x4x7x5xf32>, %b: memref<4x3x2xf32>, %out: memref<2x4x3x2xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x4x7x5xf32>, memref<4x3x2xf32>) outs(%out : memref<2x4x3x2xf32>)
  return
}
func.func @depthwise_conv_2d_nhwc_hwc_q(%a: memref<2x7x5x4xi8>, %b: memref<3x2x4xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x7x5x4xi8>, memref<3x2x4xi8>, i32, i32) outs(%out : memref<2x3x2x4xi32>)
  return
}
func.func @depthwise_conv_2d_nhwc_hwcm(%a: memref<2x6x8x4xf32>, %b: memref<2x3x4x3xf32>, %out: memref<2x3x2x4x3xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = #strides2, dilations = #dilations2} ins(%a, %b : memref<2x6x8x4xf32>, memref<2x3x4x3xf32>) outs(%out : memref<2x3x2x4x3xf32>)
  return
}
func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: memref<2x6x8x4xi8>, %b: memref<2x3x4x3xi8>, %y: i32, %z: i32, %out: memref<2x3x2x4x3xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = #strides2, dilations = #dilations2} ins(%a, %b, %y, %z : memref<2x6x8x4xi8>, memref<2x3x4x3xi8>, i32, i32) outs(%out : memref<2x3x2x4x3xi32>)
  return
}
func.func @depthwise_conv_3d_ndhwc_dhwc(%a: memref<2x7x5x14x2xf32>, %b: memref<3x2x3x2xf32>, %out: memref<2x3x2x4x2xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x7x5x14x2xf32>, memref<3x2x3x2xf32>) outs(%out : memref<2x3x2x4x2xf32>)
  return
}
func.func @depthwise_conv_3d_ncdhw_cdhw(%a: memref<2x2x7x5x14xf32>, %b: memref<2x3x2x3xf32>, %out: memref<2x2x3x2x4xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x2x7x5x14xf32>, memref<2x3x2x3xf32>) outs(%out : memref<2x2x3x2x4xf32>)
  return
}
func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: memref<2x6x8x12x2xf32>, %b: memref<2x3x2x2x3xf32>, %out: memref<2x3x2x4x2x3xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = #strides3, dilations = #dilations3} ins(%a, %b : memref<2x6x8x12x2xf32>, memref<2x3x2x2x3xf32>) outs(%out : memref<2x3x2x4x2x3xf32>)
  return
}
func.func @unit_steps(%a: memref<1x5x2xi8>, %b: memref<2x2x3xi16>, %out: memref<1x4x3xi64>) {
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<1x5x2xi8>, memref<2x2x3xi16>) outs(%out : memref<1x4x3xi64>)
  return
}
