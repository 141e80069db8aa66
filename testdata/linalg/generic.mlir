// RUN: %run %s | FileCheck %s
// RUN: mlir-opt --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s

#rows = affine_map<(i, j) -> (i)>
#all = affine_map<(i, j) -> (i, j)>
#row_sums = {indexing_maps = [#all, #rows, #rows], iterator_types = ["parallel", "reduction"], doc = "two outputs"}

func.func private @printMemrefF32(memref<*xf32>)
func.func @show(%m: memref<2x3xf32>) {
  %any = memref.cast %m : memref<2x3xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}
func.func @list(%m: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    vector.print %x : f32
    linalg.yield
  }
  return
}

func.func @main() {
  %zero = arith.constant 0.0 : f32
  %ten = arith.constant 10 : index
  %a = memref.alloca() : memref<2x3xf32>
  %b = memref.alloca() : memref<2x3xf32>
  %u = memref.alloca() : memref<2xf32>
  %v = memref.alloca() : memref<2xf32>

  linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, #all], iterator_types = ["parallel", "parallel"]}
      ins(%ten : index) outs(%a : memref<2x3xf32>) attrs = {unused} {
  ^bb0(%base: index, %old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %row = arith.muli %i, %base : index
    %n = arith.addi %row, %j : index
    %int = arith.index_cast %n : index to i32
    %x = arith.sitofp %int : i32 to f32
    linalg.yield %x : f32
  }
  // CHECK: [0, 1, 2]
  // CHECK-NEXT: [10, 11, 12]
  call @show(%a) : (memref<2x3xf32>) -> ()

  linalg.fill ins(%zero : f32) outs(%u : memref<2xf32>)
  linalg.generic #row_sums ins(%a : memref<2x3xf32>) outs(%u, %v : memref<2xf32>, memref<2xf32>) {
  ^bb0(%x: f32, %sum: f32, %last: f32):
    %next = arith.addf %sum, %x : f32
    linalg.yield %next, %x : f32, f32
  }
  // CHECK-NEXT: {{^}}3{{$}}
  // CHECK-NEXT: {{^}}33{{$}}
  // CHECK-NEXT: {{^}}2{{$}}
  // CHECK-NEXT: {{^}}12{{$}}
  call @list(%u) : (memref<2xf32>) -> ()
  call @list(%v) : (memref<2xf32>) -> ()

  // The short form takes the output first.
  linalg.reduce { arith.subf } ins(%a : memref<2x3xf32>) outs(%v : memref<2xf32>) dimensions = [1]
  // CHECK-NEXT: {{^}}-1{{$}}
  // CHECK-NEXT: {{^}}-21{{$}}
  call @list(%v) : (memref<2xf32>) -> ()

  linalg.reduce ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%u, %v : memref<2xf32>, memref<2xf32>) dimensions = [1]
    (%x: f32, %y: f32, %sum: f32, %most: f32) {
      %s = arith.addf %x, %sum : f32
      %m = arith.maximumf %y, %most : f32
      linalg.yield %s, %m : f32, f32
    }
  linalg.broadcast ins(%u : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [1]
  linalg.map { arith.subf {fastmath = #arith.fastmath<nnan>} } ins(%b, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  // CHECK: [6, 5, 4]
  // CHECK-NEXT: [56, 55, 54]
  call @show(%b) : (memref<2x3xf32>) -> ()

  linalg.map ins(%u : memref<2xf32>) outs(%v : memref<2xf32>) (%x: f32, %old: f32) {
    %y = arith.mulf %x, %old : f32
    linalg.yield %y : f32
  }
  // CHECK-NEXT: {{^}}12{{$}}
  // CHECK-NEXT: {{^}}792{{$}}
  call @list(%v) : (memref<2xf32>) -> ()

  // A cycle of three tells a permutation from its inverse.
  %cube = memref.expand_shape %a [[0, 1], [2]] output_shape [1, 2, 3] : memref<2x3xf32> into memref<1x2x3xf32>
  %turned = memref.alloca() : memref<3x1x2xf32>
  linalg.transpose ins(%cube : memref<1x2x3xf32>) outs(%turned : memref<3x1x2xf32>) permutation = [2, 0, 1]
  %flat = memref.reinterpret_cast %turned to offset: [0], sizes: [2, 3], strides: [3, 1] : memref<3x1x2xf32> to memref<2x3xf32>
  // CHECK: [0, 10, 1]
  // CHECK-NEXT: [11, 2, 12]
  call @show(%flat) : (memref<2x3xf32>) -> ()

  linalg.generic {indexing_maps = [affine_map<(i, j) -> (1 - i, (j + 1) mod 3)>, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>) {
  ^bb0(%x: f32, %old: f32):
    linalg.yield %x : f32
  }
  // CHECK: [11, 12, 10]
  // CHECK-NEXT: [1, 2, 0]
  call @show(%b) : (memref<2x3xf32>) -> ()

  // Each column differs by 10, and 1 / (1 + e^10) is 4.53979e-05.
  linalg.softmax dimension(0) ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  // CHECK: [4.53979e-05, 4.53979e-05, 4.53979e-05]
  // CHECK-NEXT: [0.999955, 0.999955, 0.999955]
  call @show(%b) : (memref<2x3xf32>) -> ()

  // In place, and with powers that overflow unless the maximum is taken off.
  %big = arith.constant 1000.0 : f32
  linalg.add ins(%a, %big : memref<2x3xf32>, f32) outs(%a : memref<2x3xf32>)
  linalg.softmax dimension(1) ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  // CHECK-COUNT-2: [0.0900306, 0.244728, 0.665241]
  call @show(%a) : (memref<2x3xf32>) -> ()
  return
}
