// RUN: %run %s | FileCheck %s --match-full-lines
func.func @"1st \"odd\" name\n"(%x: i32) -> (i32, i32) {
  %twice = arith.addi %x, %x : i32
  return %twice, %x : i32, i32
}

func.func @apply(%f: (i32) -> (i32, i32), %x: i32) -> i32 {
  %r:2 = call_indirect %f(%x) : (i32) -> (i32, i32)
  %sum = arith.addi %r#0, %r#1 : i32
  return %sum : i32
}

// The descriptor is made in this frame, and has to outlive it.
func.func @forget(%n: index) -> (memref<*xf32>, index) {
  %m = memref.alloc(%n) : memref<3x?xf32>
  %u = memref.cast %m : memref<3x?xf32> to memref<*xf32>
  return %u, %n : memref<*xf32>, index
}

module @inner {
  func.func @apply() { return }
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %five = arith.constant 5 : i32
  %f = func.constant @"1st \"odd\" name\n" : (i32) -> (i32, i32)
  %r = call @apply(%f, %five) : ((i32) -> (i32, i32), i32) -> i32
  vector.print %r : i32  // CHECK: 15
  %a:2 = call @forget(%c7) : (index) -> (memref<*xf32>, index)
  %b:2 = call @forget(%c1) : (index) -> (memref<*xf32>, index)
  %n = memref.dim %a#0, %c1 : memref<*xf32>
  vector.print %n : index  // CHECK-NEXT: 7
  return
}
