// The number of arguments picks a fault. Each run prints that number, then stops with status 1.
// RUN: %memlower --runtime-checks %s -o %t.ll && clang-14 -w %t.ll -lm -o %t
// RUN: for n in $(seq 49); do not %t $(seq 2 $n) || exit; done 2>&1 | FileCheck %s
memref.global @shape : memref<2xindex> = dense<[2, 4]>
memref.global @negative : memref<2xindex> = dense<[-2, -3]>
memref.global @wrapping : memref<2xindex> = dense<[4, 0x4000000000000002]>

func.func @fault(%which: index, %minus: index, %zero: index, %one: index, %two: index, %six: index, %huge: index) {
  %x = arith.constant 1 : i32
  %v = memref.alloc(%six) : memref<?xi32>
  %u = memref.cast %v : memref<?xi32> to memref<*xi32>
  %short = memref.alloc(%two) : memref<?xi32>
  %bytes = memref.alloc() : memref<8xi8>
  %shape = memref.get_global @shape : memref<2xindex>
  %window = memref.reinterpret_cast %v to offset: [0], sizes: [2, 2], strides: [3, 1] : memref<?xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  scf.index_switch %which
  case 1 {  // CHECK: {{^1$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.load: index 6 is out of bounds for dimension 0 of size 6
    %r = memref.load %v[%six] : memref<?xi32>
    scf.yield
  }
  case 2 {  // CHECK: {{^2$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.load: index 2 is out of bounds for dimension 1 of size 2
    %r = memref.load %window[%one, %two] : memref<?x?xi32, strided<[?, ?], offset: ?>>
    scf.yield
  }
  case 3 {  // CHECK: {{^3$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: memref.store: index -1 is out of bounds for dimension 0 of size 6
    memref.store %x, %v[%minus] : memref<?xi32>
    scf.yield
  }
  case 4 {  // CHECK: {{^4$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.atomic_rmw: index 6 is out of bounds for dimension 0 of size 6
    %r = memref.atomic_rmw addi %x, %v[%six] : (i32, memref<?xi32>) -> i32
    scf.yield
  }
  case 5 {  // CHECK: {{^5$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: affine.load: index 7 is out of bounds for dimension 0 of size 6
    %r = affine.load %v[symbol(%six) + 1] : memref<?xi32>
    scf.yield
  }
  case 6 {  // CHECK: {{^6$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: first index 6 is out of bounds for dimension 0 of size 6
    %r = memref.subview %v[%six] [%two] [%one] : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 7 {  // CHECK: {{^7$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: last index 6 is out of bounds for dimension 0 of size 6
    %r = memref.subview %v[%two] [3] [%two] : memref<?xi32> to memref<3xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 8 {  // CHECK: {{^8$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: last index -4 is out of bounds for dimension 0 of size 6
    %r = memref.subview %v[%one] [%six] [%minus] : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 9 {  // CHECK: {{^9$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: the step of dimension 0 is zero
    %r = memref.subview %v[%one] [%two] [%zero] : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 10 {  // CHECK: {{^10$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: dimension 0 has the negative size -1
    %r = memref.subview %v[%one] [%minus] [%one] : memref<?xi32> to memref<?xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 11 {  // CHECK: {{^11$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.subview: 5 elements with step 4611686018427387904 overflow the range of an index
    %r = memref.subview %v[%one] [5] [%huge] : memref<?xi32> to memref<5xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 12 {  // CHECK: {{^12$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: linalg.range: the step must be positive, but is 0
    %r = linalg.range %zero:%six:%zero : !linalg.range
    scf.yield
  }
  case 13 {  // CHECK: {{^13$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: linalg.slice: index 6 is out of bounds for dimension 0 of size 6
    %r = linalg.slice %v[%six] : memref<?xi32>, index, memref<i32, strided<[], offset: ?>>
    scf.yield
  }
  case 14 {  // CHECK: {{^14$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.view: last index 9 is out of bounds for dimension 0 of size 8
    %r = memref.view %bytes[%two][%two] : memref<8xi8> to memref<?xi32>
    scf.yield
  }
  case 15 {  // CHECK: {{^15$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the size of dimension 0 is 6, but the result type says 5
    %r = memref.cast %v : memref<?xi32> to memref<5xi32>
    scf.yield
  }
  case 16 {  // CHECK: {{^16$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the stride of dimension 0 is 3, but the result type says 2
    %r = memref.cast %window : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32, strided<[2, 1], offset: ?>>
    scf.yield
  }
  case 17 {  // CHECK: {{^17$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the offset is 0, but the result type says 4
    %r = memref.cast %window : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32, strided<[?, ?], offset: 4>>
    scf.yield
  }
  case 18 {  // CHECK: {{^18$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the stride of dimension 0 is 3, but the identity layout needs 2
    %r = memref.cast %window : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32>
    scf.yield
  }
  case 19 {  // CHECK: {{^19$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the rank is 1, but must be 2
    %r = memref.cast %u : memref<*xi32> to memref<?x?xi32>
    scf.yield
  }
  case 20 {  // CHECK: {{^20$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the size of dimension 0 is 6, but the result type says 7
    %r = memref.cast %u : memref<*xi32> to memref<7xi32>
    scf.yield
  }
  case 21 {  // CHECK: {{^21$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.dim: there is no dimension 1 in a memref of rank 1
    %r = memref.dim %u, %one : memref<*xi32>
    scf.yield
  }
  case 22 {  // CHECK: {{^22$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.expand_shape: dimension 0 has size 6, but its parts multiply to 4
    %r = memref.expand_shape %v [[0, 1]] output_shape [%two, %two] : memref<?xi32> into memref<?x?xi32>
    scf.yield
  }
  case 23 {  // CHECK: {{^23$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.collapse_shape: the stride of dimension 0 is 3, but merging it with the next needs 2
    %r = memref.collapse_shape %window [[0, 1]] : memref<?x?xi32, strided<[?, ?], offset: ?>> into memref<?xi32, strided<[?], offset: ?>>
    scf.yield
  }
  case 24 {  // CHECK: {{^24$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.reshape: the source has 6 elements, but the new shape has 8
    %r = memref.reshape %v(%shape) : (memref<?xi32>, memref<2xindex>) -> memref<?x?xi32>
    scf.yield
  }
  case 25 {  // CHECK: {{^25$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.reshape: the source has 6 elements, but the new shape has 8
    %r = memref.reshape %u(%shape) : (memref<*xi32>, memref<2xindex>) -> memref<*xi32>
    scf.yield
  }
  case 26 {  // CHECK: {{^26$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: memref.copy: dimension 0 has size 6 in the source, but 2 in the target
    memref.copy %v, %short : memref<?xi32> to memref<?xi32>
    scf.yield
  }
  case 27 {  // CHECK: {{^27$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: memref.copy: the source has rank 1, but the target has rank 2
    memref.copy %u, %window : memref<*xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
    scf.yield
  }
  case 28 {  // CHECK: {{^28$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: linalg.copy: dimension 0 of operand 2 has size 2, but an earlier one gives its loop the extent 6
    linalg.copy ins(%v : memref<?xi32>) outs(%short : memref<?xi32>)
    scf.yield
  }
  case 29 {  // CHECK: {{^29$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: linalg.conv_1d: index 6 is out of bounds for dimension 0 of size 6
    linalg.conv_1d ins(%v, %short : memref<?xi32>, memref<?xi32>) outs(%v : memref<?xi32>)
    scf.yield
  }
  case 30 {  // CHECK: {{^30$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.alloca: the size -1 is negative
    %r = memref.alloca(%minus) : memref<?xi32>
    scf.yield
  }
  case 31 {  // CHECK: {{^31$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.alloc: the size in bytes overflows
    %r = memref.alloc(%huge) : memref<?xi32>
    scf.yield
  }
  case 32 {  // CHECK: {{^32$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.alloc: there is no memory for 4611686018427387904 bytes
    %r = memref.alloc(%huge) : memref<?xi8>
    scf.yield
  }
  case 33 {  // CHECK: {{^33$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: arith.divsi: division by zero
    %r = arith.divsi %six, %zero : index
    scf.yield
  }
  case 34 {  // CHECK: {{^34$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: arith.remui: division by zero
    %r = arith.remui %six, %zero : index
    scf.yield
  }
  case 35 {  // CHECK: {{^35$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: scf.for: the step must be positive, but is 0
    scf.for %i = %zero to %six step %zero { scf.yield }
    scf.yield
  }
  case 36 {
    // CHECK: {{^}}100%s "odd".py:12:3: runtime error: memref.load: index 6
    %r = memref.load %v[%six] : memref<?xi32> loc("100%s \"odd\".py":12:3)
    scf.yield
  }
  case 37 {  // CHECK: {{^37$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: affine.apply: division by zero
    %r = affine.apply affine_map<()[a, b] -> (a mod b)>()[%six, %zero]
    scf.yield
  }
  case 38 {  // CHECK: {{^38$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: index.ceildivu: division by zero
    %r = index.ceildivu %six, %zero
    scf.yield
  }
  case 39 {  // CHECK: {{^39$}}
    %none = arith.index_cast %zero : index to i32
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: llvm.sdiv: division by zero
    %r = llvm.sdiv %x, %none : i32
    scf.yield
  }
  case 40 {  // CHECK: {{^40$}}
    %odd = memref.view %bytes[%one][%two] : memref<8xi8> to memref<?xi8>
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.assume_alignment: the address is 1 more than a multiple of 8
    %r = memref.assume_alignment %odd, 8 : memref<?xi8>
    scf.yield
  }
  case 41 {  // CHECK: {{^41$}}
    %in = memref.alloc(%two) : memref<?xf32>
    %out = memref.alloc(%six) : memref<?xf32>
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: linalg.softmax: dimension 0 of operand 2 has size 6, but an earlier one gives its loop the extent 2
    linalg.softmax dimension(0) ins(%in : memref<?xf32>) outs(%out : memref<?xf32>)
    scf.yield
  }
  case 42 {  // CHECK: {{^42$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:5: runtime error: scf.parallel: the step must be positive, but is -1
    scf.parallel (%i) = (%zero) to (%six) step (%minus) { scf.reduce }
    scf.yield
  }
  case 43 {  // CHECK: {{^43$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.realloc: the size -1 is negative
    %r = memref.realloc %v(%minus) : memref<?xi32> to memref<?xi32>
    scf.yield
  }
  case 44 {  // CHECK: {{^44$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.alloc: the size in bytes overflows
    %r = memref.alloc(%two)[%huge] : memref<?xi32, strided<[?]>>
    scf.yield
  }
  case 45 {  // CHECK: {{^45$}}
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.alloc: the size in bytes overflows
    %r = memref.alloc()[%huge] : memref<5xi8, strided<[?]>>
    scf.yield
  }
  case 46 {  // CHECK: {{^46$}}
    %sizes = memref.get_global @negative : memref<2xindex>
    %open = memref.cast %sizes : memref<2xindex> to memref<?xindex>
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.reshape: the size -2 is negative
    %r = memref.reshape %v(%open) : (memref<?xi32>, memref<?xindex>) -> memref<*xi32>
    scf.yield
  }
  case 47 {  // CHECK: {{^47$}}
    %sizes = memref.get_global @wrapping : memref<2xindex>
    %open = memref.cast %sizes : memref<2xindex> to memref<?xindex>
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.reshape: the size in bytes overflows
    %r = memref.reshape %bytes(%open) : (memref<8xi8>, memref<?xindex>) -> memref<*xi8>
    scf.yield
  }
  case 48 {  // CHECK: {{^48$}}
    %gaps = memref.reinterpret_cast %v to offset: [0], sizes: [%two, %two], strides: [1, 3] : memref<?xi32> to memref<?x?xi32, strided<[1, ?]>>
    // CHECK-NEXT: memref.mlir:[[@LINE+1]]:10: runtime error: memref.cast: the stride of dimension 1 is 3, but the layout map needs 2
    %r = memref.cast %gaps : memref<?x?xi32, strided<[1, ?]>> to memref<?x?xi32, affine_map<(i, j) -> (j, i)>>
    scf.yield
  }
  default {
    // CHECK: {{^}}inner.py:7:9: runtime error: memref.load: index 6
    %r = memref.load %v[%six] : memref<?xi32> loc(#call)
  }
  return
}

func.func @main(%argc: i32) {
  %which = arith.index_cast %argc : i32 to index
  vector.print %which : index
  %m1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %huge = arith.constant 0x4000000000000000 : index
  call @fault(%which, %m1, %c0, %c1, %c2, %c6, %huge) : (index, index, index, index, index, index, index) -> ()
  return
}
#inner = loc("name"("inner.py":7:9))
#call = loc(callsite(#inner at fused["outer.py":1:1, unknown]))
