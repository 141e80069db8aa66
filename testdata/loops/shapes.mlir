// What each kind of nest becomes. internal/e2e/looporder tests that the results are right.
// RUN: split-file %s %t
// RUN: for part in %t/*.mlir; do %memlower --opaque-pointers $part | FileCheck $part || exit; done
// RUN: for part in %t/*.mlir; do %memlower $part | llc-14 -O0 -o /dev/null || exit; done
// RUN: for part in %t/*.mlir; do %memlower --plain-loops $part | not grep -E 'x float>|memmove|memlower\.' || exit; done

//--- copy.mlir
// CHECK: call void @llvm.memmove
!rows = memref<?x?xf32, strided<[?, 1], offset: ?>>
func.func @copy_rows(%a: !rows, %b: !rows) {
  memref.copy %a, %b : !rows to !rows
  return
}

//--- transpose.mlir
// CHECK: shufflevector <4 x float>
func.func @transpose(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {
  linalg.transpose ins(%a : memref<?x?xf32>) outs(%b : memref<?x?xf32>) permutation = [1, 0]
  return
}

//--- short-rows.mlir
// CHECK: fmul <14 x float>
func.func @scale_rows(%a: memref<500xf32>, %b: memref<500x14xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
                  iterator_types = ["parallel", "parallel"]} ins(%a : memref<500xf32>) outs(%b : memref<500x14xf32>) {
  ^bb0(%x: f32, %old: f32):
    %new = arith.mulf %x, %old : f32
    linalg.yield %new : f32
  }
  return
}

//--- products.mlir
// Equal nests share a kernel, and products of other shapes and layouts the code for a tile.
// CHECK: call void @[[KERNEL:memlower.nest.[0-9a-f]+]](
// CHECK: call void @[[KERNEL]](
// CHECK: define internal void @memlower.tile
// CHECK: fmul <4 x float>
// CHECK-NOT: define internal void @memlower.tile
!m = memref<?x?xf32>
func.func @twice(%a: !m, %b: !m, %c: !m) {
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}
func.func @again(%a: !m, %b: !m, %c: !m, %d: memref<?x?x?xf32>, %e: memref<?x?x?xf32>, %f: memref<?x?x?xf32>) {
  linalg.matmul ins(%c, %b : !m, !m) outs(%a : !m)
  linalg.batch_matmul ins(%d, %e : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%f : memref<?x?x?xf32>)
  return
}

//--- scaled.mlir
// The tile has nothing to do with alpha.
// CHECK: define internal void @memlower.tile
// CHECK-NOT: 1.5
// CHECK: ret void
!m = memref<99x99xf32>
func.func @scaled(%a: !m, %b: !m, %c: !m) {
  %alpha = arith.constant 1.5 : f32
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>,
                                   affine_map<(i, j, k) -> (i, j)>],
                  iterator_types = ["parallel", "parallel", "reduction"]} ins(%a, %b : !m, !m) outs(%c : !m) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %scaled = arith.mulf %alpha, %x : f32
    %product = arith.mulf %scaled, %y : f32
    %new = arith.addf %old, %product : f32
    linalg.yield %new : f32
  }
  return
}

//--- unfused.mlir
// What runs if the arguments overlap takes no loops in the function itself.
// CHECK: br i1 %fusable
// CHECK-NOT: load
// CHECK: ret void
!m = memref<?x?xf32>
func.func @twice(%a: !m, %b: !m, %c: !m) {
  linalg.add ins(%a, %b : !m, !m) outs(%c : !m)
  linalg.mul ins(%a, %c : !m, !m) outs(%c : !m)
  return
}

//--- fill.mlir
// Packed operands need one loop, and a small nest no kernel.
// CHECK: define void @fill
// CHECK: icmp slt i64 %{{.*}}, 120
// CHECK-NOT: {{icmp|call}}
func.func @fill(%x: i32, %a: memref<4x5x6xi32>) {
  linalg.fill ins(%x : i32) outs(%a : memref<4x5x6xi32>)
  return
}

//--- prints.mlir
// A body that prints keeps its order, so it is emitted once.
// CHECK: define void @prints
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

//--- fresh.mlir
// CHECK: call noalias ptr @malloc
// CHECK: call void @llvm.assume
func.func @fresh() {
  %a = memref.alloc() {alignment = 64} : memref<9xi32>
  return
}
