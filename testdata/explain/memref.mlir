// RUN: %memlower explain %s | FileCheck %s --match-full-lines
// RUN: %memlower explain %s --runtime-checks -g --opaque-pointers | FileCheck %s --match-full-lines

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
!window = memref<2x2xf32, strided<[8, -1], offset: 3>>

// A chain is drawn in the buffer that it began with, through casts too.
func.func @chain(%a: memref<3x4xf32>) {
  // CHECK:      {{.*}}memref.mlir:[[@LINE+8]]:8: %w = memref.subview %a
  // CHECK-NEXT:   sizes    [2, 2]
  // CHECK-NEXT:   strides  [8, -1]
  // CHECK-NEXT:   offset   3
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  1  0
  // CHECK-NEXT:     .  .  .  .
  // CHECK-NEXT:     .  .  3  2
  %w = memref.subview %a[0, 3] [2, 2] [2, -1] : memref<3x4xf32> to !window
  %open = memref.cast %w : !window to !any
  // CHECK-EMPTY:
  // CHECK-NEXT: {{.*}}: %t = memref.transpose %open
  // CHECK-NEXT:   sizes    [2, 2]
  // CHECK-NEXT:   strides  [-1, 8]
  // CHECK-NEXT:   offset   3
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  2  0
  // CHECK-NEXT:     .  .  .  .
  // CHECK-NEXT:     .  .  3  1
  %t = memref.transpose %open (i, j) -> (j, i) : !any to !any
  return
}

// Elements (0, 1) and (1, 0) are both at place 2, and (1, 1) is past the end.
// CHECK:      {{.*}}: %r = memref.reinterpret_cast %a
// CHECK:        in %a:
// CHECK-NEXT:     .  0  1+
// CHECK-NEXT:   and 1 element outside it
func.func @overlap(%a: memref<3xf32>) {
  %r = memref.reinterpret_cast %a to offset: [1], sizes: [2, 2], strides: [1, 1] : memref<3xf32> to memref<2x2xf32, strided<[1, 1], offset: 1>>
  return
}

// CHECK:      {{.*}}: %v = memref.view %bytes
// CHECK-NEXT:   sizes    [3]
// CHECK-NEXT:   strides  [1]
// CHECK-NEXT:   offset   0
// CHECK-NEXT:   base     12 bytes into %bytes
// CHECK-NEXT:   in %bytes:
// CHECK-NEXT:     .  .  .  .  .  .  .  .  .  .  .  .  0  0  1  1
// CHECK-NEXT:     2  2  .  .
// CHECK:        in %v:
// CHECK-NEXT:     .  0  1
func.func @bytes(%bytes: memref<20xi8>) {
  %twelve = arith.constant 12 : index
  %v = memref.view %bytes[%twelve][] : memref<20xi8> to memref<3xi16>
  %s = memref.subview %v[1] [2] [1] : memref<3xi16> to memref<2xi16, strided<[1], offset: 1>>
  return
}

// CHECK:      {{.*}}: %e = memref.expand_shape %a
// CHECK-NEXT:   sizes    [2, 1, 2]
// CHECK:      {{.*}}: %s = memref.subview %b
// CHECK:        in %b:
// CHECK-NEXT:     .  0
// CHECK-NEXT:     .  1
// CHECK-EMPTY:
// CHECK-NEXT:     .  2
// CHECK-NEXT:     .  3
func.func @planes(%a: memref<2x2xf32>, %b: memref<2x2x2xf32>) {
  %e = memref.expand_shape %a [[0], [1, 2]] output_shape [2, 1, 2] : memref<2x2xf32> into memref<2x1x2xf32>
  %s = memref.subview %b[0, 0, 1] [2, 2, 1] [1, 1, 1] : memref<2x2x2xf32> to memref<2x2xf32, strided<[4, 2], offset: 1>>
  return
}

// A large buffer is not drawn, but a small tile of it is.
// CHECK:      {{.*}}: %tile = memref.subview %a
// CHECK:        offset   102
// CHECK-EMPTY:
// CHECK:        in %tile:
// CHECK-NEXT:     .  .
// CHECK-NEXT:     0  1
func.func @large(%a: memref<100x100xf32>) {
  %tile = memref.subview %a[1, 2] [2, 2] [1, 1] : memref<100x100xf32> to memref<2x2xf32, strided<[100, 1], offset: 102>>
  %row = memref.subview %tile[1, 0] [1, 2] [1, 1] : memref<2x2xf32, strided<[100, 1], offset: 102>> to memref<2xf32, strided<[1], offset: 202>>
  return
}

func.func @formulas(%a: !any, %b: memref<?x8xf32>, %i: index, %n: index, %shape: memref<2xindex>, %any: memref<?xindex>) {
  scf.for %j = %i to %n step %n {
    // An operand is named, not spelled out.
    %k = arith.addi %i, %j : index
    // CHECK:      {{.*}}: %s = memref.subview %a
    // CHECK-NEXT:   sizes    [%n, 4]
    // CHECK-NEXT:   strides  [%a.stride0 * %j, %a.stride1]
    // CHECK-NEXT:   offset   %a.offset + %k * %a.stride0 + 2 * %a.stride1
    // CHECK-EMPTY:
    %s = memref.subview %a[%k, 2] [%n, 4] [%j, 1] : !any to memref<?x4xf32, strided<[?, ?], offset: ?>>
  }
  // CHECK-NEXT: {{.*}}: %c = memref.collapse_shape %a
  // CHECK-NEXT:   sizes    [%a.size0 * %a.size1]
  // CHECK-NEXT:   strides  [%a.size1 == 1 ? %a.stride0 : %a.stride1]
  %c = memref.collapse_shape %a [[0, 1]] : !any into memref<?xf32, strided<[?], offset: ?>>
  // CHECK:      {{.*}}: %r = memref.reshape %b
  // CHECK-NEXT:   sizes    [?, ?]
  // CHECK-NEXT:   strides  [%r.size1, 1]
  %r = memref.reshape %b(%shape) : (memref<?x8xf32>, memref<2xindex>) -> memref<?x?xf32>
  // CHECK:      {{.*}}: %u = memref.reshape %b
  // CHECK-NEXT:   its rank is known only at run time
  %u = memref.reshape %b(%any) : (memref<?x8xf32>, memref<?xindex>) -> memref<*xf32>
  return
}
