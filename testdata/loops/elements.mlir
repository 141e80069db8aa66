// Elements and bodies that vectors cannot hold as they lie in memory, or cannot hold at all, in nests large enough to
// be reordered.
// RUN: %differential %s
func.func @booleans(%a: memref<9x10xi1>, %b: memref<10x19xi1>, %c: memref<9x19xi1>) {
  linalg.matmul ins(%a, %b : memref<9x10xi1>, memref<10x19xi1>) outs(%c : memref<9x19xi1>)
  return
}

func.func @odd_widths(%a: memref<40x30xi24>, %b: memref<30x40xi24>) {
  linalg.transpose ins(%a : memref<40x30xi24>) outs(%b : memref<30x40xi24>) permutation = [1, 0]
  return
}

func.func @widening(%a: memref<9x300xi8>, %b: memref<300x11xi16>, %c: memref<9x11xf64>) {
  linalg.matmul ins(%a, %b : memref<9x300xi8>, memref<300x11xi16>) outs(%c : memref<9x11xf64>)
  return
}

func.func @quantized(%a: memref<9x10xi8>, %b: memref<10x11xi8>, %p: i32, %q: i32, %c: memref<9x11xi32>) {
  linalg.quantized_matmul ins(%a, %b, %p, %q : memref<9x10xi8>, memref<10x11xi8>, i32, i32) outs(%c : memref<9x11xi32>)
  return
}

func.func @largest(%a: memref<11x10xf32>, %b: memref<11xf32>) {
  linalg.reduce { arith.maximumf } ins(%a : memref<11x10xf32>) outs(%b : memref<11xf32>) dimensions = [1]
  return
}

func.func @strided_largest(%a: memref<1x2x9x21xi16>, %w: memref<2x2xi16>, %b: memref<1x2x4x10xi16>) {
  linalg.pooling_nchw_max {strides = dense<2> : vector<2xi64>, dilations = dense<1> : vector<2xi64>}
      ins(%a, %w : memref<1x2x9x21xi16>, memref<2x2xi16>) outs(%b : memref<1x2x4x10xi16>)
  return
}

func.func @branches(%a: memref<11x10xi32>, %b: memref<11xf32>) {
  linalg.reduce ins(%a : memref<11x10xi32>) outs(%b : memref<11xf32>) dimensions = [1]
    (%n: i32, %sum: f32) {
      %odd = arith.trunci %n : i32 to i1
      %next = scf.if %odd -> f32 {
        %twice = arith.addf %sum, %sum : f32
        scf.yield %twice : f32
      } else {
        scf.yield %sum : f32
      }
      linalg.yield %next : f32
    }
  return
}

func.func @wrapped(%a: memref<5x40xi32>, %b: memref<40x40xi32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j mod 5, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<5x40xi32>) outs(%b : memref<40x40xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  }
  return
}
