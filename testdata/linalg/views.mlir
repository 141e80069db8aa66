// RUN: %run %s | FileCheck %s --match-full-lines
// Ranges as values, the layout spelling of 2019, and result types that promise what cannot be known.
memref.global "private" constant @a : memref<2x5xi32> = dense<[[0, 1, 2, 3, 4], [10, 11, 12, 13, 14]]>

func.func @odd() -> !linalg.range {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %largest = arith.constant 9223372036854775807 : index
  %r = linalg.range %c1:%largest:%c2 : !linalg.range
  return %r : !linalg.range
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.get_global @a : memref<2x5xi32>
  %same = linalg.transpose %a (i, j) -> (i, j) : memref<2x5xi32>
  %t = linalg.transpose %same (i, j) -> (j, i) : memref<2x5xi32>
  %odd = call @odd() : () -> !linalg.range
  %s = linalg.slice %t[%odd, %c1] : memref<5x2xi32, strided<[1, 5]>>, !linalg.range, index, memref<?xi32, offset: ?, strides: [2]>
  %n = memref.dim %s, %c0 : memref<?xi32, strided<[2], offset: ?>>
  vector.print %n : index  // CHECK: 2
  %x = memref.load %s[%c1] : memref<?xi32, strided<[2], offset: ?>>
  vector.print %x : i32  // CHECK-NEXT: 13
  return
}
