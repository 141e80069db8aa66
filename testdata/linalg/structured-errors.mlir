// RUN: %errors %s
func.func @f(%a: memref<4xf32>) {
  // error: linalg.generic: it has 1 operand, but 2 indexing maps
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  // error: linalg.generic: 'iterator_types' must be a list of "parallel" and "reduction", not ...
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["window"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  // error: linalg.generic: an indexing map cannot have symbols, but ... does
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  // error: linalg.generic: it has 2 loops, but ... has 1 dimension
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4x4xf32>) {
  // error: linalg.generic: %a must have rank 1 to be indexed by ..., but is memref<4x4xf32>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4x4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  // error: linalg.generic: the extent of loop d0 is unknown, because no indexing map has d0 alone as a result
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  // error: linalg.generic: dimension 0 of %a has size 4, but its index d0 + 1 runs from 1 to 4
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf64>) {
  // error: linalg.generic: the operands' elements are (f64), but the region takes (f32)
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf64>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield  // error: linalg.yield: linalg.generic needs (f32), but this gives ()
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    %i = linalg.index 1 : index  // error: linalg.index: there is no loop 1, since the linalg.generic has 1 loop
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<2x3xf32>, %b: memref<4x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.matmul: dimension 0 of %b has size 4, but an earlier dimension gives its loop d2 the extent 3
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<4x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  // error: linalg.matmul: expected 2 inputs and 1 output, found 1 and 1
  linalg.matmul ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.matmul: with the loops called mnk, %a must be indexed by mk or km or k, not 'kn'; linalg.contract allows more
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.matmul: it has 3 loops, but ... has 2
  linalg.matmul indexing_maps = [affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.contract: the results of ... must be distinct dimensions
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.contract: loop d2 must index the output, or else both inputs
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>, %c: memref<2x2xf32>) {
  // error: linalg.contract: nothing is contracted: some loop must index both inputs but not the output
  linalg.contract indexing_maps = [affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>] ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a: memref<?x?x?xf32>, %b: memref<?x?x?xf32>, %c: memref<?x?x?xf32>) {
  // error: linalg.conv_1d_nwc_wcf: 'strides' must be dense<...> : tensor<1xi64> without zeros, not ...
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%a, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}
// -----
func.func @f(%a: memref<?xf32>, %b: memref<4xf32>) {
  // error: linalg.map: to match %b, the shape of %a must be [4], not [?]
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%b : memref<4xf32>)
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<f32>) {
  // error: linalg.reduce: 'dimensions' must be in increasing order, but is [1, 0]
  linalg.reduce { arith.addf } ins(%a : memref<2x2xf32>) outs(%b : memref<f32>) dimensions = [1, 0]
  return
}
// -----
func.func @f(%a: memref<f32>, %b: memref<f32>, %c: memref<f32>) {
  // error: linalg.reduce: it needs as many outputs as inputs
  linalg.reduce ins(%a, %b : memref<f32>, memref<f32>) outs(%c : memref<f32>) dimensions = [] (%x: f32) {
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: memref<2xf32>, %b: memref<2x2xf32>) {
  // error: linalg.broadcast: 'dimensions' names dimension 2, but the rank is 2
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x2xf32>) dimensions = [2]
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  // error: linalg.transpose: 'permutation' names dimension 0 twice
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [0, 0]
  return
}
// -----
func.func @f(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  // error: linalg.transpose: 'permutation' must name all 2 dimensions, but is [0]
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [0]
  return
}
// -----
func.func @f(%a: memref<f32>, %b: memref<4xf32>) {
  // error: linalg.fill: the input must be a scalar, not memref<f32>
  linalg.fill ins(%a : memref<f32>) outs(%b : memref<4xf32>)
  return
}
// -----
func.func @f(%a: f32, %b: memref<4xf64>) {
  // error: linalg.fill: it gives f32, but the output holds f64
  linalg.fill ins(%a : f32) outs(%b : memref<4xf64>)
  return
}
// -----
func.func @f(%a: memref<4xf16>, %b: memref<4xbf16>) {
  // error: linalg.copy: it cannot convert f16 to bf16
  linalg.copy ins(%a : memref<4xf16>) outs(%b : memref<4xbf16>)
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf64>, %c: memref<4xf64>) {
  // error: linalg.add: add needs two numbers of one type, not f32 and f64
  linalg.add ins(%a, %b : memref<4xf32>, memref<4xf64>) outs(%c : memref<4xf64>)
  return
}
// -----
func.func @f(%a: memref<4xi1>, %b: memref<4xi1>, %c: memref<4xi1>) {
  // error: linalg.sub: sub is not defined on i1
  linalg.sub ins(%a, %b : memref<4xi1>, memref<4xi1>) outs(%c : memref<4xi1>)
  return
}
// -----
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>) {
  // error: linalg.abs: abs needs a float, not i32
  linalg.abs ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}
// -----
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>, %d: memref<4xi32>) {
  // error: linalg.select: the condition must be i1, not i32
  linalg.select ins(%a, %b, %c : memref<4xi32>, memref<4xi32>, memref<4xi32>) outs(%d : memref<4xi32>)
  return
}
// -----
func.func @f(%a: memref<4xi1>, %b: memref<4xi8>, %c: memref<4xi32>, %d: memref<4xi32>) {
  // error: linalg.select: select needs two values of one type, not i8 and i32
  linalg.select ins(%a, %b, %c : memref<4xi1>, memref<4xi8>, memref<4xi32>) outs(%d : memref<4xi32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  // error: linalg.elementwise: 'kind' must be #linalg.elementwise_kind<abs | ...>, not #linalg.elementwise_kind<sin>
  linalg.elementwise kind=#linalg.elementwise_kind<sin> ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // error: linalg.softmax: memref<4xf32> and memref<5xf32> must have the same shape and element type
  linalg.softmax dimension(0) ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}
// -----
func.func @f(%a: memref<4xi32>, %b: memref<4xi32>) {
  // error: linalg.softmax: the elements must be floats, not i32
  linalg.softmax dimension(0) ins(%a : memref<4xi32>) outs(%b : memref<4xi32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  // error: linalg.softmax: there is no dimension 1, since the rank is 1
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}
// -----
func.func @f() {
  %i = linalg.index 0 : index  // error: linalg.index: this op belongs directly in linalg.generic or another structured op
  return
}
// -----
func.func @f() {
  linalg.generic [] attrs = {} {}  // error: 'linalg.generic' starts with a dictionary of 'indexing_maps' and 'iterator_types'
  return
}
// -----
func.func @f() {
  linalg.map { math.exp }  // error: 'linalg.map' needs an output, written outs(%name : type)
  return
}
// -----
func.func @f() {
  linalg.winograd_input_transform  // error: 'linalg.winograd_input_transform' is not supported: decompose it first, with the transform op 'transform.structured.decompose_winograd_op'
  return
}
