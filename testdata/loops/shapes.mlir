// What each kind of nest becomes. internal/e2e/looporder tests that the results are right.
// RUN: %memlower --opaque-pointers %s | FileCheck %s
// RUN: %memlower --plain-loops %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not='x float>' --implicit-check-not=memmove
// RUN: %memlower %s | llc-14 -o /dev/null
!rows = memref<?x?xf32, strided<[?, 1], offset: ?>>

// CHECK-LABEL: define void @copy_rows
// CHECK: call void @llvm.memmove
func.func @copy_rows(%a: !rows, %b: !rows) {
  memref.copy %a, %b : !rows to !rows
  return
}

// CHECK-LABEL: define void @transpose
// CHECK: shufflevector <4 x float>
func.func @transpose(%a: !rows, %b: !rows) {
  linalg.transpose ins(%a : !rows) outs(%b : !rows) permutation = [1, 0]
  return
}

// CHECK-LABEL: define void @product
// CHECK-COUNT-4: fmul <8 x float>
// PLAIN-LABEL: define void @product
// PLAIN: fmul float
// PLAIN-NOT: fmul
func.func @product(%a: !rows, %b: !rows, %c: !rows) {
  linalg.matmul ins(%a, %b : !rows, !rows) outs(%c : !rows)
  return
}

// Packed operands need one loop.
// CHECK-LABEL: define void @fill
// CHECK: icmp slt i64 %{{.*}}, 120
// CHECK-NOT: icmp
func.func @fill(%x: i32, %a: memref<4x5x6xi32>) {
  linalg.fill ins(%x : i32) outs(%a : memref<4x5x6xi32>)
  return
}

// A body that prints keeps its order, so it is emitted once.
// CHECK-LABEL: define void @prints
// CHECK-NOT: ptrtoint
// CHECK: ret void
func.func @prints(%a: memref<?x?xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<?x?xi32>) {
  ^bb0(%x: i32):
    vector.print %x : i32
    linalg.yield %x : i32
  }
  return
}

// CHECK-LABEL: define void @fresh
// CHECK: call noalias ptr @malloc
// CHECK: call void @llvm.assume
func.func @fresh() {
  %a = memref.alloc() {alignment = 64} : memref<9xi32>
  return
}
