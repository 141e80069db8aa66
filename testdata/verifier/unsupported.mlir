// RUN: %errors %s
func.func @f() {
  %r = arith.constant dense_resource<__elided__> : tensor<4xf32>  // error: arith.constant: ...__elided__...
  return
}
// -----
func.func @f(%x: f32) {
  %r = vector.splat %x : vector<4xf32>  // error: 'vector.splat' has been removed from MLIR: write 'vector.broadcast'
  return
}
// -----
func.func @f() {
  // error: memref.alloc: vector<[4]xf32> is a scalable vector, which memlower does not lower; give it a fixed length
  %r = memref.alloc() : memref<2xvector<[4]xf32>>
  return
}
// -----
func.func @f() {
  %r = gpu.thread_id x  // error: 'gpu.thread_id' is not supported: ...give it the loops before they are mapped to a GPU
  return
}
// -----
func.func @f() {
  // error: 'async.execute' is not supported: ...give it the program before the async passes run
  %r = async.execute { async.yield }
  return
}
// -----
// error: func.func: memlower writes sequential code for the CPU, which has no !async.value<f32>; ...
func.func private @g(!async.value<f32>)
// -----
func.func @f() {
  omp.parallel { omp.terminator }  // error: omp.parallel: a region with no omp.wsloop is not supported: ...produce the input without OpenMP and OpenACC
  return
}
// -----
func.func @f() {
  llvm.landingpad  // error: 'llvm.landingpad' is not supported: memlower has only a part of the llvm dialect; ...
  return
}
