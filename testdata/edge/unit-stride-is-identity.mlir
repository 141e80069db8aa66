// RUN: mlir-opt %s -o /dev/null
// RUN: %run %s | FileCheck %s --match-full-lines
// strided<[1]> is the identity layout wherever an op asks for that.
!line = memref<4xi32, strided<[1]>>
memref.global "private" @a : memref<6xi32> = dense<[11, 22, 33, 44, 55, 66]>
memref.global "private" @shape : memref<2xindex> = dense<[2, 2]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.get_global @a : memref<6xi32>
  %line = memref.subview %a[0] [4] [1] : memref<6xi32> to !line

  %expanded = memref.expand_shape %line [[0, 1]] output_shape [2, 2] : !line into memref<2x2xi32>
  %x = memref.load %expanded[%c1, %c0] : memref<2x2xi32>
  vector.print %x : i32  // CHECK: 33

  %shape = memref.get_global @shape : memref<2xindex>
  %reshaped = memref.reshape %line(%shape) : (!line, memref<2xindex>) -> memref<2x2xi32>
  %y = memref.load %reshaped[%c1, %c1] : memref<2x2xi32>
  vector.print %y : i32  // CHECK-NEXT: 44
  return
}
