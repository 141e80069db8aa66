// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @gcd(%a: i32, %b: i32) -> i32 {
  %zero = arith.constant 0 : i32
  cf.br ^test(%a, %b : i32, i32)
^done:
  return %x : i32
^test(%x: i32, %y: i32):
  %finished = arith.cmpi eq, %y, %zero : i32
  cf.cond_br %finished weights([1, 9]), ^done, ^step
^step:
  %rest = arith.remui %x, %y : i32
  cf.br ^test(%y, %rest : i32, i32)
}

// Both edges reach one block, with different values.
func.func @pick(%first: i1, %a: memref<?xi32>, %b: memref<?xi32>) -> index {
  cf.cond_br %first, ^join(%a : memref<?xi32>), ^join(%b : memref<?xi32>)
^join(%picked: memref<?xi32>):
  %c0 = arith.constant 0 : index
  %size = memref.dim %picked, %c0 : memref<?xi32>
  return %size : index
}

func.func @classify(%flag: i8) -> i32 {
  %c10 = arith.constant 10 : i32
  %c20 = arith.constant 20 : i32
  %c30 = arith.constant 30 : i32
  cf.switch %flag : i8, [
    default: ^give(%c10 : i32),
    -1: ^give(%c20 : i32),
    5: ^onward,
    5: ^give(%c20 : i32)
  ]
^onward:
  cf.switch %flag : i8, [default: ^give(%c30 : i32)]
^unreached(%never: i32):
  cf.br ^give(%never : i32)
^give(%result: i32):
  return %result : i32
}

func.func @main() {
  %a = arith.constant 84 : i32
  %b = arith.constant 30 : i32
  %gcd = call @gcd(%a, %b) : (i32, i32) -> i32
  vector.print %gcd : i32  // CHECK: 6

  %true = arith.constant true
  %false = arith.constant false
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %three = memref.alloca(%c3) : memref<?xi32>
  %four = memref.alloca(%c4) : memref<?xi32>
  %first = call @pick(%true, %three, %four) : (i1, memref<?xi32>, memref<?xi32>) -> index
  vector.print %first : index  // CHECK-NEXT: 3
  %second = call @pick(%false, %three, %four) : (i1, memref<?xi32>, memref<?xi32>) -> index
  vector.print %second : index  // CHECK-NEXT: 4

  %none = arith.constant 1 : i8
  %negative = arith.constant 255 : i8
  %twice = arith.constant 5 : i8
  %0 = call @classify(%none) : (i8) -> i32
  vector.print %0 : i32  // CHECK-NEXT: 10
  %1 = call @classify(%negative) : (i8) -> i32
  vector.print %1 : i32  // CHECK-NEXT: 20
  %2 = call @classify(%twice) : (i8) -> i32
  vector.print %2 : i32  // CHECK-NEXT: 30
  return
}
