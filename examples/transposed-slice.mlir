// Every other column of a matrix, transposed. No element is copied.
// RUN: %run %s | FileCheck %s
// CHECK: sizes = [2, 2] strides = [2, 4]
// CHECK-NEXT: [2, 6],
// CHECK-NEXT: [4, 8]]

memref.global constant @m : memref<2x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>
!columns = memref<2x2xi32, strided<[4, 2], offset: 1>>
!turned = memref<2x2xi32, strided<[2, 4], offset: 1>>
func.func private @printMemrefI32(memref<*xi32>)

func.func @main() {
  %m = memref.get_global @m : memref<2x4xi32>
  %s = memref.subview %m[0, 1] [2, 2] [1, 2] : memref<2x4xi32> to !columns
  %t = memref.transpose %s (i, j) -> (j, i) : !columns to !turned
  %u = memref.cast %t : !turned to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  return
}
