// Reductions that must not meet a NaN or an infinity which the loop as written would not.
// RUN: %run %s --fast-math | FileCheck %s --match-full-lines
!row = memref<300xf32>
!cell = memref<f32>

func.func @main() {
  %row = memref.alloca() : !row
  affine.for %i = 0 to 300 {
    %n = affine.apply affine_map<(i) -> (i * 7 mod 300 - 100)>(%i)
    %int = arith.index_cast %n : index to i32
    %x = arith.sitofp %int : i32 to f32
    affine.store %x, %row[%i] : !row
  }
  %zero = arith.constant 0.0 : f32
  %cell = memref.alloca() : !cell
  memref.store %zero, %cell[] : !cell

  // `fast` rules both out, so partial results cannot start from one.
  linalg.reduce ins(%row : !row) outs(%cell : !cell) dimensions = [0] (%x: f32, %most: f32) {
    %next = arith.maxnumf %x, %most fastmath<fast> : f32
    linalg.yield %next : f32
  }
  %greatest = memref.load %cell[] : !cell
  vector.print %greatest : f32  // CHECK: 199

  linalg.reduce ins(%row : !row) outs(%cell : !cell) dimensions = [0] (%x: f32, %least: f32) {
    %next = arith.minnumf %x, %least fastmath<fast> : f32
    linalg.yield %next : f32
  }
  %smallest = memref.load %cell[] : !cell
  vector.print %smallest : f32  // CHECK-NEXT: -100

  // Large and small factors take turns. The product of every other one would overflow.
  %large = arith.constant 1048576.0 : f32
  %small = arith.constant 9.5367431640625e-7 : f32
  affine.for %i = 0 to 300 step 2 {
    affine.store %large, %row[%i] : !row
    affine.store %small, %row[%i + 1] : !row
  }
  linalg.reduce { arith.mulf } ins(%row : !row) outs(%cell : !cell) dimensions = [0]
  %product = memref.load %cell[] : !cell
  vector.print %product : f32  // CHECK-NEXT: -100
  return
}
