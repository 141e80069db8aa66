func.func @identity(%m: memref<f32>) -> memref<f32> {
  return %m : memref<f32>
}
