// The trips of a small reduction see each other's stores.
// RUN: %run %s | FileCheck %s --match-full-lines
!rows = memref<?x?xf32, strided<[?, ?], offset: ?>>
!column = memref<?xf32, strided<[?], offset: ?>>

func.func @sum_rows(%a: !rows, %sums: !column) {
  linalg.reduce { arith.addf } ins(%a : !rows) outs(%sums : !column) dimensions = [1]
  return
}

memref.global constant @powers : memref<5xf32> = dense<[1.0, 10.0, 100.0, 1000.0, 10000.0]>

// Sums the first n powers into the second of them. That step doubles the sum so far, 11.
func.func @sum_into_second(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %all = memref.alloca() : memref<5xf32>
  %powers = memref.get_global @powers : memref<5xf32>
  memref.copy %powers, %all : memref<5xf32> to memref<5xf32>
  %a = memref.reinterpret_cast %all to offset: [%c0], sizes: [%c1, %n], strides: [%n, %c1] : memref<5xf32> to !rows
  %sums = memref.reinterpret_cast %all to offset: [%c1], sizes: [%c1], strides: [%c1] : memref<5xf32> to !column
  call @sum_rows(%a, %sums) : (!rows, !column) -> ()
  %sum = memref.load %all[%c1] : memref<5xf32>
  vector.print %sum : f32
  return
}

// CHECK: 10
// CHECK-NEXT: 11
// CHECK-NEXT: 22
// CHECK-NEXT: 122
// CHECK-NEXT: 1122
// CHECK-NEXT: 11122
func.func @main() {
  affine.for %n = 0 to 6 {
    func.call @sum_into_second(%n) : (index) -> ()
  }
  return
}
