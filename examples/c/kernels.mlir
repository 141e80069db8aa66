// RUN: rm -rf %t && cp -r %S %t && make -s -C %t MEMLOWER=%memlower | FileCheck %s --match-full-lines
// CHECK: 1 20 3
// CHECK-NEXT: 4 50 6
!column = memref<?xf32, strided<[?], offset: ?>>

// Multiplies one column of a matrix, in place.
func.func @scale_column(%matrix: memref<?x?xf32>, %j: index, %factor: f32) {
  %c0 = arith.constant 0 : index
  %rows = memref.dim %matrix, %c0 : memref<?x?xf32>
  %column = memref.subview %matrix[0, %j] [%rows, 1] [1, 1] : memref<?x?xf32> to !column
  affine.for %i = 0 to %rows {
    %x = affine.load %column[%i] : !column
    %y = arith.mulf %x, %factor : f32
    affine.store %y, %column[%i] : !column
  }
  return
}
