// Constant weights are packed into panels when they are lowered. The output holds them once, and even the loops that run
// if the other operands overlap read the panels. internal/e2e/contractions has many more layouts.
// RUN: python3 %S/Inputs/weights.py | cat - %s > %t.mlir
// RUN: %run %t.mlir | FileCheck %s --match-full-lines
// RUN: %memlower %t.mlir | FileCheck %s --check-prefix=IR --implicit-check-not=@only_multiplied
// IR-DAG: @also_read = private constant
// IR-DAG: @memlower.panels.{{.*}} = private constant
!square = memref<24x24xi32>

// Both globals hold the matrix that moves column j + 1 to column j.
func.func @multiply(%a: !square, %c: !square) {
  %w = memref.get_global @only_multiplied : !square
  linalg.matmul ins(%a, %w : !square, !square) outs(%c : !square)
  return
}

func.func @show_row(%m: !square) {
  %c0 = arith.constant 0 : index
  %c19 = arith.constant 19 : index
  %row = vector.load %m[%c0, %c19] : !square, vector<5xi32>
  vector.print %row : vector<5xi32>
  return
}

func.func @main() {
  %a = memref.alloca() : !square
  %c = memref.alloca() : !square
  affine.parallel (%i, %j) = (0, 0) to (24, 24) {
    %n = arith.index_cast %j : index to i32
    %zero = arith.constant 0 : i32
    affine.store %n, %a[%i, %j] : !square
    affine.store %zero, %c[%i, %j] : !square
  }
  call @multiply(%a, %c) : (!square, !square) -> ()
  call @show_row(%c) : (!square) -> ()  // CHECK: ( 20, 21, 22, 23, 0 )

  %w = memref.get_global @also_read : !square
  linalg.matmul ins(%a, %w : !square, !square) outs(%c : !square)
  call @show_row(%c) : (!square) -> ()  // CHECK-NEXT: ( 40, 42, 44, 46, 0 )
  call @show_row(%w) : (!square) -> ()  // CHECK-NEXT: ( 0, 0, 0, 0, 1 )

  // In place, column j gains column j + 1, and the last one the first, which is 0 + 1 by then.
  call @multiply(%a, %a) : (!square, !square) -> ()
  call @show_row(%a) : (!square) -> ()  // CHECK-NEXT: ( 39, 41, 43, 45, 24 )
  return
}
