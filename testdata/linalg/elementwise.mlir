// Each function must give, bit for bit, what LLVM's own lowering gives, in both syntaxes.
// RUN: %differential --exact %s | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic %s -o %t.mlir && %differential --exact %t.mlir | FileCheck %s
// RUN: %memlower %s | llvm-as-14 -o /dev/null
// CHECK: {{^}}42 compared, 0 different, 0 not compared

func.func @copy_f32(%a: memref<3x5xi8>, %out: memref<3x5xf32>) {
  linalg.copy ins(%a : memref<3x5xi8>) outs(%out : memref<3x5xf32>)
  return
}
func.func @exp_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.exp ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @log_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.log ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @abs_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.abs ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @ceil_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.ceil ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @floor_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.floor ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @negf_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.negf ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @reciprocal_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.reciprocal ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @round_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.round ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @sqrt_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.sqrt ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @rsqrt_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.rsqrt ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @square_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.square ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @tanh_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.tanh ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @erf_f32(%a: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.erf ins(%a : memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @add_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.add ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @sub_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.sub ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @mul_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.mul ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @div_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.div ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @div_unsigned_i32(%a: memref<3x5xi32>, %b: memref<3x5xi32>, %out: memref<3x5xi32>) {
  linalg.div_unsigned ins(%a, %b : memref<3x5xi32>, memref<3x5xi32>) outs(%out : memref<3x5xi32>)
  return
}
func.func @max_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.max ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @min_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.min ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @powf_f32(%a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.powf ins(%a, %b : memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @select_f32(%if: memref<3x5xi1>, %a: memref<3x5xf32>, %b: memref<3x5xf32>, %out: memref<3x5xf32>) {
  linalg.select ins(%if, %a, %b : memref<3x5xi1>, memref<3x5xf32>, memref<3x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @add_i8(%a: memref<16xi8>, %b: memref<16xi8>, %out: memref<16xi8>) {
  linalg.add ins(%a, %b : memref<16xi8>, memref<16xi8>) outs(%out : memref<16xi8>)
  return
}
func.func @sub_i8(%a: memref<16xi8>, %b: memref<16xi8>, %out: memref<16xi8>) {
  linalg.sub ins(%a, %b : memref<16xi8>, memref<16xi8>) outs(%out : memref<16xi8>)
  return
}
func.func @mul_i8(%a: memref<16xi8>, %b: memref<16xi8>, %out: memref<16xi8>) {
  linalg.mul ins(%a, %b : memref<16xi8>, memref<16xi8>) outs(%out : memref<16xi8>)
  return
}
func.func @max_i8(%a: memref<16xi8>, %b: memref<16xi8>, %out: memref<16xi8>) {
  linalg.max ins(%a, %b : memref<16xi8>, memref<16xi8>) outs(%out : memref<16xi8>)
  return
}
func.func @min_i8(%a: memref<16xi8>, %b: memref<16xi8>, %out: memref<16xi8>) {
  linalg.min ins(%a, %b : memref<16xi8>, memref<16xi8>) outs(%out : memref<16xi8>)
  return
}
func.func @div_i8(%a: memref<3xi8>, %b: i8, %out: memref<3xi8>) {
  linalg.div ins(%a, %b : memref<3xi8>, i8) outs(%out : memref<3xi8>)
  return
}
func.func @add_scalars(%a: f32, %b: memref<f32>, %out: memref<2x2xf32>) {
  linalg.add ins(%a, %b : f32, memref<f32>) outs(%out : memref<2x2xf32>)
  return
}
func.func @copy_unsigned(%a: memref<9xi8>, %out: memref<9xi32>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<9xi8>) outs(%out : memref<9xi32>)
  return
}
func.func @copy_to_integer(%a: memref<9xf64>, %out: memref<9xi16>) {
  linalg.copy ins(%a : memref<9xf64>) outs(%out : memref<9xi16>)
  return
}
func.func @copy_index(%a: memref<9xindex>, %out: memref<9xi8>) {
  linalg.copy ins(%a : memref<9xindex>) outs(%out : memref<9xi8>)
  return
}
func.func @copy_rank0(%a: memref<f64>, %out: memref<f32>) {
  linalg.copy ins(%a : memref<f64>) outs(%out : memref<f32>)
  return
}
func.func @fill(%a: f32, %out: memref<?x3xf32, strided<[?, 2], offset: ?>>) {
  linalg.fill ins(%a : f32) outs(%out : memref<?x3xf32, strided<[?, 2], offset: ?>>)
  return
}
func.func @fill_rng_2d(%a: f64, %b: f64, %y: i32, %out: memref<3x4xf64>) {
  linalg.fill_rng_2d ins(%a, %b, %y : f64, f64, i32) outs(%out : memref<3x4xf64>)
  return
}
func.func @kind_unary(%a: memref<?xf64>, %out: memref<?xf64>) {
  linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a : memref<?xf64>) outs(%out : memref<?xf64>)
  return
}
func.func @kind_unsigned(%a: memref<9xi8>, %b: memref<9xi8>, %out: memref<9xi8>) {
  linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> ins(%a, %b : memref<9xi8>, memref<9xi8>) outs(%out : memref<9xi8>)
  return
}
func.func @kind_select(%a: memref<9xi1>, %b: memref<9xi64>, %y: memref<9xi64>, %out: memref<9xi64>) {
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%a, %b, %y : memref<9xi1>, memref<9xi64>, memref<9xi64>) outs(%out : memref<9xi64>)
  return
}
func.func @kind_mapped(%a: memref<3x2xf32>, %b: memref<3xf32>, %out: memref<2x3xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %b : memref<3x2xf32>, memref<3xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @copy_real(%a: memref<4xi8>, %out: memref<4xcomplex<f64>>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%out : memref<4xcomplex<f64>>)
  return
}
func.func @copy_complex(%a: memref<4xcomplex<f32>>, %out: memref<4xcomplex<f64>>) {
  linalg.copy ins(%a : memref<4xcomplex<f32>>) outs(%out : memref<4xcomplex<f64>>)
  return
}
