// Which temporaries vanish or shrink. internal/e2e/fusion tests the results.
// RUN: %memlower --cpu=x86-64 --target=x86_64-linux-gnu %s | FileCheck %s --implicit-check-not='@malloc(i64 4194304)'
// RUN: %memlower -g %s | FileCheck %s --check-prefix=LINES
// RUN: %memlower --runtime-checks %s | FileCheck %s --check-prefix=CHECKED

!t = tensor<1024x1024xf32>
!m = memref<1024x1024xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

// Only the result is allocated.
// CHECK-LABEL: define {{.*}} @chain(
// CHECK: @malloc(i64 4194304)
// CHECK-NOT: @free
// CHECK: {{^}}}
// CHECKED-LABEL: define {{.*}} @chain(
// CHECKED: @malloc(i64 4194304)
// CHECKED-NOT: @malloc
// CHECKED: {{^}}}
func.func @chain(%a: !t, %b: !t) -> tensor<1048576xf32> {
  %empty = tensor.empty() : !t
  // LINES-DAG: !DILocation(line: [[#@LINE+1]],
  %sum = linalg.add ins(%a, %b : !t, !t) outs(%empty : !t) -> !t
  %turned = linalg.transpose ins(%sum : !t) outs(%empty : !t) permutation = [1, 0]
  %flat = tensor.collapse_shape %turned [[0, 1]] : !t into tensor<1048576xf32>
  %line = tensor.empty() : tensor<1048576xf32>
  // LINES-DAG: !DILocation(line: [[#@LINE+1]],
  %root = linalg.sqrt ins(%flat : tensor<1048576xf32>) outs(%line : tensor<1048576xf32>) -> tensor<1048576xf32>
  return %root : tensor<1048576xf32>
}

// CHECK-LABEL: define {{.*}} @dynamic(
// CHECK: @malloc(
// CHECK-NOT: @malloc
// CHECK-NOT: fusable
// CHECK: {{^}}}
func.func @dynamic(%a: tensor<?x?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %a, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %a, %c1 : tensor<?x?xf32>
  %empty = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %squares = linalg.square ins(%a : tensor<?x?xf32>) outs(%empty : tensor<?x?xf32>) -> tensor<?x?xf32>
  %count = tensor.dim %squares, %c0 : tensor<?x?xf32>
  %zeros = tensor.splat %zero[%count] : tensor<?xf32>
  %sums = linalg.reduce { arith.addf } ins(%squares : tensor<?x?xf32>) outs(%zeros : tensor<?xf32>) dimensions = [1]
  return %sums : tensor<?xf32>
}

// The temporary is left only for arguments that overlap.
// CHECK-LABEL: define {{.*}} @guarded(
// CHECK: br i1 %fusable
// CHECK: @malloc(i64 4194304)
// CHECK: {{^}}}
func.func @guarded(%a: !m, %b: !m) {
  %t = memref.alloc() : !m
  linalg.exp ins(%a : !m) outs(%t : !m)
  linalg.negf ins(%t : !m) outs(%b : !m)
  memref.dealloc %t : !m
  return
}

// CHECK-LABEL: define {{.*}} @in_place(
// CHECK-NOT: fusable
// CHECK: {{^}}}
func.func @in_place(%a: !m) {
  %t = memref.alloc() : !m
  linalg.exp ins(%a : !m) outs(%t : !m)
  linalg.add ins(%t, %a : !m, !m) outs(%a : !m)
  memref.dealloc %t : !m
  return
}

// The product reads its transposed operand where it is, and accumulates in the result.
// CHECK-LABEL: define {{.*}} @product(
// CHECK: @malloc(i64 4194304)
// CHECK: {{^}}}
func.func @product(%a: !m, %b: !m) -> !m {
  %zero = arith.constant 0.0 : f32
  %turned = memref.alloc() : !m
  %product = memref.alloc() : !m
  %result = memref.alloc() : !m
  linalg.transpose ins(%b : !m) outs(%turned : !m) permutation = [1, 0]
  linalg.fill ins(%zero : f32) outs(%product : !m)
  linalg.matmul ins(%a, %turned : !m, !m) outs(%product : !m)
  linalg.abs ins(%product : !m) outs(%result : !m)
  memref.dealloc %turned : !m
  memref.dealloc %product : !m
  return %result : !m
}

// The powers are read twice, so they are kept: 16 rows at a time, which with the argument is half of the cache.
// CHECK-LABEL: define {{.*}} @by_rows(
// CHECK: %blockstart = phi
// CHECK: @malloc(i64 65536)
// CHECK: {{^}}}
func.func @by_rows(%a: !m) {
  %zero = arith.constant 0.0 : f32
  %powers = memref.alloc() : !m
  %sums = memref.alloc() : memref<1024xf32>
  linalg.exp ins(%a : !m) outs(%powers : !m)
  linalg.fill ins(%zero : f32) outs(%sums : memref<1024xf32>)
  linalg.reduce { arith.addf } ins(%powers : !m) outs(%sums : memref<1024xf32>) dimensions = [1]
  linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%powers, %sums : !m, memref<1024xf32>) outs(%a : !m) {
  ^bb0(%power: f32, %sum: f32, %old: f32):
    %share = arith.divf %power, %sum : f32
    %next = arith.addf %share, %old : f32
    linalg.yield %next : f32
  }
  memref.dealloc %powers : !m
  memref.dealloc %sums : memref<1024xf32>
  return
}

// CHECK-LABEL: define {{.*}} @softmax(
// CHECK: %blockstart = phi
// CHECK: {{^}}}
func.func @softmax(%a: !m) {
  linalg.softmax dimension(1) ins(%a : !m) outs(%a : !m)
  return
}

// What fits the cache runs whole.
// CHECK-LABEL: define {{.*}} @small_softmax(
// CHECK-NOT: blockstart
// CHECK: {{^}}}
func.func @small_softmax(%a: memref<64x64xf32>) {
  linalg.softmax dimension(1) ins(%a : memref<64x64xf32>) outs(%a : memref<64x64xf32>)
  return
}
