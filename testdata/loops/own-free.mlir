// Nothing that only makes code faster calls malloc or free, if the input has taken one of the names.
// RUN: %memlower %s | FileCheck %s --implicit-check-not=malloc
!m = memref<512x512xf32>

// CHECK: define {{.*}} @free(i32
func.func @free(%x: i32) -> i32 { return %x : i32 }

// CHECK: define {{.*}} @softmax(
func.func @softmax(%a: !m) {
  linalg.softmax dimension(1) ins(%a : !m) outs(%a : !m)
  return
}

// As nests, the sums would need a temporary, since the old element is read at the end.
// CHECK: define {{.*}} @product(
func.func @product(%a: !m, %b: !m, %c: !m) {
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to 512 {
    affine.for %j = 0 to 512 {
      %sum = affine.for %k = 0 to 512 iter_args(%sofar = %zero) -> f32 {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %term = arith.mulf %x, %y : f32
        %next = arith.addf %sofar, %term : f32
        affine.yield %next : f32
      }
      %old = affine.load %c[%i, %j] : !m
      %new = arith.addf %old, %sum : f32
      affine.store %new, %c[%i, %j] : !m
    }
  }
  return
}
