// Sums over more than the cache holds are made eight rows at a time, and the rows that are left one by one.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower run --cc=clang-22 --cpu=native %s | FileCheck %s --match-full-lines

// Row i has i * j in column j, so it adds i * (0 + ... + 1006) = 506521 * i to the 5 that it starts with.
// CHECK: ( 5, 506526, 1013047, 1519568, 2026089, 2532610, 3039131, 3545652, 4052173 )
// CHECK-NEXT: ( 506014484, 506521005, 507027526, 507534047, 5 )
!matrix = memref<1003x1007xi32>

func.func @main() {
  %five = arith.constant 5 : i32
  %matrix = memref.alloc() : !matrix
  %all = memref.alloca() : memref<1004xi32>
  affine.parallel (%i, %j) = (0, 0) to (1003, 1007) {
    %product = arith.muli %i, %j : index
    %element = arith.index_cast %product : index to i32
    affine.store %element, %matrix[%i, %j] : !matrix
  }
  linalg.fill ins(%five : i32) outs(%all : memref<1004xi32>)
  %sums = memref.subview %all[0] [1003] [1] : memref<1004xi32> to memref<1003xi32, strided<[1]>>
  linalg.reduce { arith.addi } ins(%matrix : !matrix) outs(%sums : memref<1003xi32, strided<[1]>>) dimensions = [1]
  %first = affine.vector_load %all[0] : memref<1004xi32>, vector<9xi32>
  vector.print %first : vector<9xi32>
  %last = affine.vector_load %all[999] : memref<1004xi32>, vector<5xi32>
  vector.print %last : vector<5xi32>
  memref.dealloc %matrix : !matrix
  return
}
