// Each function must give, bit for bit, what LLVM's own lowering gives, in both syntaxes.
// RUN: %differential --exact %s | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic %s -o %t.mlir && %differential --exact %t.mlir | FileCheck %s
// RUN: %memlower %s | llvm-as-14 -o /dev/null
// CHECK: {{^}}19 compared, 0 different, 0 not compared

func.func @quantized_matmul(%a: memref<2x2xi8>, %b: memref<2x3xi8>, %y: i32, %z: i32, %out: memref<2x3xi32>) {
  linalg.quantized_matmul ins(%a, %b, %y, %z : memref<2x2xi8>, memref<2x3xi8>, i32, i32) outs(%out : memref<2x3xi32>)
  return
}
func.func @mmt4d(%a: memref<2x2x4x2xf32>, %b: memref<3x2x3x2xf32>, %out: memref<2x3x4x3xf32>) {
  linalg.mmt4d ins(%a, %b : memref<2x2x4x2xf32>, memref<3x2x3x2xf32>) outs(%out : memref<2x3x4x3xf32>)
  return
}
func.func @batch_mmt4d(%a: memref<2x3x4x3x3xf32>, %b: memref<2x2x4x2x3xf32>, %out: memref<2x3x2x3x2xf32>) {
  linalg.batch_mmt4d ins(%a, %b : memref<2x3x4x3x3xf32>, memref<2x2x4x2x3xf32>) outs(%out : memref<2x3x2x3x2xf32>)
  return
}
func.func @quantized_batch_matmul(%a: memref<2x3x4xi8>, %b: memref<2x4x2xi8>, %y: i32, %z: i32, %out: memref<2x3x2xi32>) {
  linalg.quantized_batch_matmul ins(%a, %b, %y, %z : memref<2x3x4xi8>, memref<2x4x2xi8>, i32, i32) outs(%out : memref<2x3x2xi32>)
  return
}
func.func @matvec(%a: memref<2x3xf32>, %b: memref<3xf32>, %out: memref<2xf32>) {
  linalg.matvec ins(%a, %b : memref<2x3xf32>, memref<3xf32>) outs(%out : memref<2xf32>)
  return
}
func.func @vecmat(%a: memref<3xf32>, %b: memref<3x2xf32>, %out: memref<2xf32>) {
  linalg.vecmat ins(%a, %b : memref<3xf32>, memref<3x2xf32>) outs(%out : memref<2xf32>)
  return
}
func.func @batch_matvec(%a: memref<2x3x2xf32>, %b: memref<2x2xf32>, %out: memref<2x3xf32>) {
  linalg.batch_matvec ins(%a, %b : memref<2x3x2xf32>, memref<2x2xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @batch_vecmat(%a: memref<2x2xf32>, %b: memref<2x2x3xf32>, %out: memref<2x3xf32>) {
  linalg.batch_vecmat ins(%a, %b : memref<2x2xf32>, memref<2x2x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @dot(%a: memref<2xf32>, %b: memref<2xf32>, %out: memref<f32>) {
  linalg.dot ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%out : memref<f32>)
  return
}
func.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32, strided<[?, ?], offset: ?>>, %out: memref<?x?xf64>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32, strided<[?, ?], offset: ?>>) outs(%out : memref<?x?xf64>)
  return
}
func.func @matmul_transposed(%a: memref<4x2xf32>, %b: memref<3x4xf32>, %out: memref<2x3xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<4x2xf32>, memref<3x4xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @matmul_broadcast(%a: memref<4xf32>, %b: memref<4x3xf32>, %out: memref<2x3xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<4xf32>, memref<4x3xf32>) outs(%out : memref<2x3xf32>)
  return
}
func.func @matmul_unsigned(%a: memref<2x4xi8>, %b: memref<4x3xi16>, %out: memref<2x3xf32>) {
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<2x4xi8>, memref<4x3xi16>) outs(%out : memref<2x3xf32>)
  return
}
func.func @matmul_boolean(%a: memref<5x2xi1>, %b: memref<2x5xi1>, %out: memref<5x5xi1>) {
  linalg.matmul ins(%a, %b : memref<5x2xi1>, memref<2x5xi1>) outs(%out : memref<5x5xi1>)
  return
}
func.func @matmul_complex(%a: memref<2x4xcomplex<f32>>, %b: memref<4x3xcomplex<f32>>, %out: memref<2x3xcomplex<f32>>) {
  linalg.matmul ins(%a, %b : memref<2x4xcomplex<f32>>, memref<4x3xcomplex<f32>>) outs(%out : memref<2x3xcomplex<f32>>)
  return
}
func.func @batch_matmul(%a: memref<2x3x4xf32>, %b: memref<2x4x5xf32>, %out: memref<2x3x5xf32>) {
  linalg.batch_matmul ins(%a, %b : memref<2x3x4xf32>, memref<2x4x5xf32>) outs(%out : memref<2x3x5xf32>)
  return
}
func.func @batch_matmul_shared(%a: memref<3x4xi8>, %b: memref<2x5x4xi8>, %out: memref<2x3x5xi32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : memref<3x4xi8>, memref<2x5x4xi8>) outs(%out : memref<2x3x5xi32>)
  return
}
func.func @batch_reduce_matmul(%a: memref<2x3x4xf32>, %b: memref<2x4x5xf32>, %out: memref<3x5xf32>) {
  linalg.batch_reduce_matmul ins(%a, %b : memref<2x3x4xf32>, memref<2x4x5xf32>) outs(%out : memref<3x5xf32>)
  return
}
func.func @contract(%a: memref<2x3x4xf32>, %b: memref<4x5x2xf32>, %out: memref<5x3xf32>) {
  linalg.contract indexing_maps = [affine_map<(i, j, k, l) -> (k, i, l)>, affine_map<(i, j, k, l) -> (l, j, k)>, affine_map<(i, j, k, l) -> (j, i)>] ins(%a, %b : memref<2x3x4xf32>, memref<4x5x2xf32>) outs(%out : memref<5x3xf32>)
  return
}
