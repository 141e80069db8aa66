// RUN: %run %s | FileCheck %s
memref.global "private" constant @a : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
!turned = memref<3x2xi32, strided<[1, 3]>>
!mirrored = memref<3x2xi32, strided<[2, -1], offset: 1>>

func.func private @printMemrefI32(memref<*xi32>)

func.func @copy(%from: memref<*xi32>, %to: memref<*xi32>) {
  memref.copy %from, %to : memref<*xi32> to memref<*xi32>
  return
}

func.func @main() {
  %a = memref.get_global @a : memref<2x3xi32>
  %t = memref.transpose %a (i, j) -> (j, i) : memref<2x3xi32> to !turned
  %t.u = memref.cast %t : !turned to memref<*xi32>
  %b = memref.alloc() : memref<3x2xi32>
  %b.u = memref.cast %b : memref<3x2xi32> to memref<*xi32>

  memref.copy %t.u, %b : memref<*xi32> to memref<3x2xi32>
  call @printMemrefI32(%b.u) : (memref<*xi32>) -> ()
  // CHECK: [1, 4],
  // CHECK-NEXT: [2, 5],
  // CHECK-NEXT: [3, 6]]

  %m = memref.subview %b[0, 1] [3, 2] [1, -1] : memref<3x2xi32> to !mirrored
  %m.u = memref.cast %m : !mirrored to memref<*xi32>
  call @copy(%t.u, %m.u) : (memref<*xi32>, memref<*xi32>) -> ()
  call @printMemrefI32(%b.u) : (memref<*xi32>) -> ()
  // CHECK: [4, 1],
  // CHECK-NEXT: [5, 2],
  // CHECK-NEXT: [6, 3]]

  %right = memref.subview %a[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 1>>
  %bottom = memref.subview %b[1, 0] [2, 2] [1, 1] : memref<3x2xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
  memref.copy %right, %bottom : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<2x2xi32, strided<[2, 1], offset: 2>>
  %from = memref.subview %a[1, 2] [1, 1] [1, 1] : memref<2x3xi32> to memref<i32, strided<[], offset: 5>>
  %to = memref.subview %b[0, 0] [1, 1] [1, 1] : memref<3x2xi32> to memref<i32>
  memref.copy %from, %to : memref<i32, strided<[], offset: 5>> to memref<i32>
  call @printMemrefI32(%b.u) : (memref<*xi32>) -> ()
  // CHECK: [6, 1],
  // CHECK-NEXT: [2, 3],
  // CHECK-NEXT: [5, 6]]
  return
}
