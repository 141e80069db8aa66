// Empty views at any bound and negative steps raise no alarm, and a check that folds leaves no trace.
// RUN: %run %s --runtime-checks | FileCheck %s --check-prefix=OUT
// RUN: %memlower --runtime-checks %s | FileCheck %s
// RUN: %memlower %s | not grep fault
!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
memref.global @a : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

// CHECK-LABEL: define i32 @folded
// CHECK-NOT: br
// CHECK: ret i32
func.func @folded(%a: memref<2x3xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %s = memref.subview %a[1, 2] [1, 2] [1, -2] : memref<2x3xi32> to memref<2xi32, strided<[-2], offset: 5>>
  %x = memref.load %s[%c1] : memref<2xi32, strided<[-2], offset: 5>>
  return %x : i32
}

// CHECK-LABEL: define void @empty
// CHECK: call void @memlower.fault({{.*}}) cold noinline noreturn
func.func @empty(%a: memref<2x3xi32>, %start: index, %none: index, %step: index) {
  %s = memref.subview %a[%start, %start] [%none, %start] [%step, %step] : memref<2x3xi32> to !any
  %packed = memref.cast %s : !any to memref<?x?xi32>
  memref.copy %s, %packed : !any to memref<?x?xi32>
  memref.prefetch %a[%start, %start], read, locality<0>, data : memref<2x3xi32>
  %nothing = memref.alloc(%none) : memref<?xi32>
  memref.dealloc %nothing : memref<?xi32>
  %backward = memref.alloc(%start)[%step] : memref<?x2xi32, strided<[-20, ?], offset: -3>>
  memref.dealloc %backward : memref<?x2xi32, strided<[-20, ?], offset: -3>>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %a = memref.get_global @a : memref<2x3xi32>
  call @empty(%a, %c9, %c0, %c9) : (memref<2x3xi32>, index, index, index) -> ()
  %x = call @folded(%a) : (memref<2x3xi32>) -> i32
  vector.print %x : i32  // OUT: {{^4$}}
  return
}
