// RUN: rm -rf %t && cmake -S %S -B %t -DMEMLOWER=%memlower && cmake --build %t && %t/main | FileCheck %s
// CHECK: {{^}}32{{$}}
func.func @dot(%x: memref<?xf32>, %y: memref<?xf32>) -> f32 {
  %zero = arith.constant 0.0 : f32
  %sum = memref.alloca() : memref<f32>
  memref.store %zero, %sum[] : memref<f32>
  linalg.dot ins(%x, %y : memref<?xf32>, memref<?xf32>) outs(%sum : memref<f32>)
  %result = memref.load %sum[] : memref<f32>
  return %result : f32
}
