// RUN: %run %s | FileCheck %s
// Views of a 3x4 array whose element (i, j) is 10i + j.
memref.global "private" constant @a : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>
memref.global "private" constant @shape : memref<3xi16> = dense<[2, 1, 6]>
memref.global "private" @bytes : memref<8xi8> = dense<[9, 9, 9, 9, 1, 0, 2, 1]> {alignment = 4}
!plane = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func private @printMemrefI32(memref<*xi32>)

func.func @show(%m: !plane) {
  %u = memref.cast %m : !plane to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  return
}

func.func @window(%a: memref<3x4xi32>, %start: index, %size: index, %step: index) {
  %s = memref.subview %a[1, %start] [2, %size] [1, %step] : memref<3x4xi32> to memref<2x?xi32, strided<[4, ?], offset: ?>>
  %p = memref.cast %s : memref<2x?xi32, strided<[4, ?], offset: ?>> to !plane
  %t = memref.transpose %p (i, j) -> (j, i) : !plane to !plane
  call @show(%t) : (!plane) -> ()
  return
}

func.func @size(%m: memref<2x?x6xi32>, %dim: index) {
  %n = memref.dim %m, %dim : memref<2x?x6xi32>
  vector.print %n : index
  return
}

func.func @main() {
  %m2 = arith.constant -2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %a = memref.get_global @a : memref<3x4xi32>

  // CHECK: offset = 7 sizes = [2, 2] strides = [-2, 4]
  // CHECK-NEXT: [13, 23],
  // CHECK-NEXT: [11, 21]]
  call @window(%a, %c3, %c2, %m2) : (memref<3x4xi32>, index, index, index) -> ()
  // CHECK: sizes = [0, 2]
  call @window(%a, %c4, %c0, %c1) : (memref<3x4xi32>, index, index, index) -> ()

  %past = memref.subview %a[3, 0] [0, 4] [1, 1] : memref<3x4xi32> to memref<0x4xi32, strided<[4, 1], offset: 12>>
  %none = memref.dim %past, %c0 : memref<0x4xi32, strided<[4, 1], offset: 12>>
  vector.print %none : index  // CHECK: {{^0$}}

  %cell = memref.subview %a[2, 1] [1, 1] [1, 1] : memref<3x4xi32> to memref<i32, strided<[], offset: 9>>
  %x = memref.load %cell[] : memref<i32, strided<[], offset: 9>>
  vector.print %x : i32  // CHECK-NEXT: {{^21$}}

  // The offset of reinterpret_cast counts from the buffer, not from the view.
  %diagonal = memref.reinterpret_cast %cell to offset: [%c1], sizes: [1, %c3], strides: [0, 5] : memref<i32, strided<[], offset: 9>> to !plane
  call @show(%diagonal) : (!plane) -> ()
  // CHECK: [1, 12, 23]]

  %row = memref.subview %a[1, 0] [1, 4] [1, 1] : memref<3x4xi32> to memref<1x4xi32, strided<[4, 1], offset: 4>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %row : memref<1x4xi32, strided<[4, 1], offset: 4>> -> memref<i32>, index, index, index, index, index
  %origin = memref.load %base[] : memref<i32>
  vector.print %origin : i32  // CHECK-NEXT: {{^0$}}
  vector.print %offset : index  // CHECK-NEXT: {{^4$}}
  vector.print %sizes#0 : index  // CHECK-NEXT: {{^1$}}
  vector.print %strides#1 : index  // CHECK-NEXT: {{^1$}}

  %flat = memref.collapse_shape %row [[0, 1]] : memref<1x4xi32, strided<[4, 1], offset: 4>> into memref<4xi32, strided<[1], offset: 4>>
  %square = memref.expand_shape %flat [[0, 1]] output_shape [2, 2] : memref<4xi32, strided<[1], offset: 4>> into memref<2x2xi32, strided<[2, 1], offset: 4>>
  %square.any = memref.cast %square : memref<2x2xi32, strided<[2, 1], offset: 4>> to !plane
  call @show(%square.any) : (!plane) -> ()
  // CHECK: [10, 11],
  // CHECK-NEXT: [12, 13]]

  %shape = memref.get_global @shape : memref<3xi16>
  %cube = memref.reshape %a(%shape) : (memref<3x4xi32>, memref<3xi16>) -> memref<2x?x6xi32>
  call @size(%cube, %c2) : (memref<2x?x6xi32>, index) -> ()  // CHECK-NEXT: {{^6$}}
  call @size(%cube, %c1) : (memref<2x?x6xi32>, index) -> ()  // CHECK-NEXT: {{^1$}}
  %open = memref.cast %shape : memref<3xi16> to memref<?xi16>
  %u = memref.reshape %a(%open) : (memref<3x4xi32>, memref<?xi16>) -> memref<*xi32>
  %rank = memref.rank %u : memref<*xi32>
  vector.print %rank : index  // CHECK-NEXT: {{^3$}}
  %last = memref.dim %u, %c2 : memref<*xi32>
  vector.print %last : index  // CHECK-NEXT: {{^6$}}
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  // CHECK: sizes = [2, 1, 6] strides = [6, 6, 1]
  // CHECK: [12, 13, 20, 21, 22, 23]]]

  %bytes = memref.get_global @bytes : memref<8xi8>
  %halves = memref.view %bytes[%c4][%c2] : memref<8xi8> to memref<?xi16>
  %half = memref.load %halves[%c1] : memref<?xi16>
  vector.print %half : i16  // CHECK-NEXT: {{^258$}}

  %far = memref.memory_space_cast %a : memref<3x4xi32> to memref<3x4xi32, 1>
  %far.u = memref.cast %far : memref<3x4xi32, 1> to memref<*xi32, 1>
  %near.u = memref.memory_space_cast %far.u : memref<*xi32, 1> to memref<*xi32>
  %near = memref.cast %near.u : memref<*xi32> to memref<3x4xi32>
  %aligned = memref.assume_alignment %near, 4 : memref<3x4xi32>
  %same, %other = memref.distinct_objects %aligned, %bytes : memref<3x4xi32>, memref<8xi8>
  memref.prefetch %same[%c2, %c3], read, locality<3>, data : memref<3x4xi32>
  %y = memref.load %same[%c2, %c3] : memref<3x4xi32>
  vector.print %y : i32  // CHECK-NEXT: {{^23$}}
  return
}
