// LLVM is kept from vectorising a loop only where the vector loop would not run, or only for a few points.
// RUN: %memlower %s | FileCheck %s
// RUN: %memlower --plain-loops %s | not grep llvm.loop
// RUN: %memlower -g %s | clang-22 -O2 -Wno-override-module -Rpass=loop-vectorize -S -x ir - -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LLVM
!any = memref<?x?xf32, strided<[?, ?], offset: ?>>

// CHECK-LABEL: define void @own_loop
// CHECK-NOT: !llvm.loop
// CHECK: strided:
// CHECK: !llvm.loop
func.func @own_loop(%a: !any, %b: !any, %i: index, %n: index) {
  // LLVM: vectorised.mlir:[[@LINE+2]]:3: vectorized loop
  // LLVM-NOT: vectorised.mlir:[[@LINE+1]]:
  affine.for %j = 0 to %n {
    %x = memref.load %a[%i, %j] : !any
    %y = arith.negf %x : f32
    memref.store %y, %b[%i, %j] : !any
  }
  return
}
