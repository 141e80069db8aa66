// The ops of the tensor dialect that build, measure, reshape and join. @show prints the sizes, and then the elements.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s -o %t.mlir && mlir-opt-22 %t.mlir -o /dev/null && %memlower %t.mlir -o /dev/null

func.func private @show(%t: tensor<*xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = tensor.rank %t : tensor<*xi32>
  vector.print punctuation <open>
  %count = scf.for %d = %c0 to %rank step %c1 iter_args(%product = %c1) -> index {
    %size = tensor.dim %t, %d : tensor<*xi32>
    vector.print %size : index punctuation <comma>
    %next = arith.muli %product, %size : index
    scf.yield %next : index
  }
  vector.print punctuation <close>
  %shape = tensor.from_elements %count : tensor<1xindex>
  %row = tensor.reshape %t(%shape) : (tensor<*xi32>, tensor<1xindex>) -> tensor<?xi32>
  scf.for %i = %c0 to %count step %c1 {
    %e = tensor.extract %row[%i] : tensor<?xi32>
    vector.print %e : i32 punctuation <comma>
  }
  vector.print punctuation <newline>
  return
}

func.func private @show2(%t: tensor<?x?xi32>) {
  %u = tensor.cast %t : tensor<?x?xi32> to tensor<*xi32>
  call @show(%u) : (tensor<*xi32>) -> ()
  return
}

// Element (i, j) is 10 i + j.
func.func private @grid(%rows: index, %columns: index) -> tensor<?x?xi32> {
  %t = tensor.generate %rows, %columns {
  ^bb0(%i: index, %j: index):
    %ten = arith.constant 10 : index
    %tens = arith.muli %i, %ten : index
    %sum = arith.addi %tens, %j : index
    %e = arith.index_cast %sum : index to i32
    tensor.yield %e : i32
  } : tensor<?x?xi32>
  return %t : tensor<?x?xi32>
}

func.func @reshapes(%g: tensor<?x?xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %gaps = tensor.extract_slice %g[0, 1] [2, 2] [1, 1] : tensor<?x?xi32> to tensor<2x2xi32>
  %row = tensor.collapse_shape %gaps [[0, 1]] : tensor<2x2xi32> into tensor<4xi32>
  %0 = tensor.cast %row : tensor<4xi32> to tensor<*xi32>
  call @show(%0) : (tensor<*xi32>) -> ()  // CHECK: ( 4,  )1, 2, 11, 12,{{ *}}

  // An update of a view leaves the whole as it was.
  %own = arith.addi %g, %g : tensor<?x?xi32>
  %flat = tensor.collapse_shape %own [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %set = tensor.insert %seven into %flat[%c1] : tensor<?xi32>
  %tall = tensor.expand_shape %set [[0, 1]] output_shape [%c3, %c2] : tensor<?xi32> into tensor<?x?xi32>
  call @show2(%tall) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 3, 2,  )0, 7, 4, 20, 22, 24,{{ *}}
  call @show2(%own) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 2, 3,  )0, 2, 4, 20, 22, 24,{{ *}}

  %column = tensor.extract_slice %g[0, 2] [2, 1] [1, 1] : tensor<?x?xi32> to tensor<2x1xi32>
  %strided = tensor.collapse_shape %column [[0, 1]] : tensor<2x1xi32> into tensor<2xi32>
  %deep = tensor.expand_shape %strided [[0, 1, 2]] output_shape [1, 2, 1] : tensor<2xi32> into tensor<1x2x1xi32>
  %1 = tensor.cast %deep : tensor<1x2x1xi32> to tensor<*xi32>
  call @show(%1) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 1, 2, 1,  )2, 12,{{ *}}

  %last = tensor.extract_slice %g[1, 2] [1, 1] [1, 1] : tensor<?x?xi32> to tensor<1x1xi32>
  %point = tensor.collapse_shape %last [] : tensor<1x1xi32> into tensor<i32>
  %one = tensor.expand_shape %point [] output_shape [1] : tensor<i32> into tensor<1xi32>
  %2 = tensor.cast %one : tensor<1xi32> to tensor<*xi32>
  call @show(%2) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 1,  )12,{{ *}}

  %sizes = arith.constant dense<[3, 1, 2]> : tensor<3xi8>
  %shape = tensor.cast %sizes : tensor<3xi8> to tensor<?xi8>
  %3 = tensor.reshape %g(%shape) : (tensor<?x?xi32>, tensor<?xi8>) -> tensor<*xi32>
  call @show(%3) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 3, 1, 2,  )0, 1, 2, 10, 11, 12,{{ *}}
  return
}

func.func @empties(%n: index, %dim: index) {
  %e = tensor.empty(%n) : tensor<?x4xi32>
  %open = tensor.cast %e : tensor<?x4xi32> to tensor<?x?xi32>
  %size = tensor.dim %open, %dim : tensor<?x?xi32>
  vector.print %size : index  // CHECK-NEXT: 4
  %flat = tensor.collapse_shape %open [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %c6 = arith.constant 6 : index
  %pairs = tensor.expand_shape %flat [[0, 1]] output_shape [2, %c6] : tensor<?xi32> into tensor<2x?xi32>
  %c0 = arith.constant 0 : index
  %length = tensor.dim %flat, %c0 : tensor<?xi32>
  vector.print %length : index  // CHECK-NEXT: 12
  %half = tensor.dim %pairs, %dim : tensor<2x?xi32>
  vector.print %half : index  // CHECK-NEXT: 6
  return
}

func.func @joins(%g: tensor<?x?xi32>, %c1: index) {
  %nine = arith.constant 9 : i32
  %nines = tensor.splat %nine[%c1] : tensor<2x?xi32>
  %none = tensor.empty() : tensor<2x0xi32>
  %wide = tensor.concat dim(1) %nines, %g, %none : (tensor<2x?xi32>, tensor<?x?xi32>, tensor<2x0xi32>) -> tensor<?x?xi32>
  call @show2(%wide) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 2, 4,  )9, 0, 1, 2, 9, 10, 11, 12,{{ *}}

  %framed = tensor.pad %g nofold low[%c1, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  call @show2(%framed) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 3, 4,  )9, 9, 9, 9, 0, 1, 2, 9, 10, 11, 12, 9,{{ *}}

  // The region reads the source, and runs for the border alone.
  %repeated = tensor.pad %g low[0, 0] high[0, %c1] {
  ^bb0(%i: index, %j: index):
    %left = arith.subi %j, %c1 : index
    vector.print %left : index punctuation <comma>
    %e = tensor.extract %g[%i, %left] : tensor<?x?xi32>
    tensor.yield %e : i32
  } : tensor<?x?xi32> to tensor<?x?xi32>
  call @show2(%repeated) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: 2, 2, ( 2, 4,  )0, 1, 2, 2, 10, 11, 12, 12,{{ *}}
  return
}

func.func @coordinates(%g: tensor<?x?xi32>) {
  %columns = arith.constant dense<[[2], [0]]> : tensor<2x1xi16>
  %picked = tensor.gather %g[%columns] gather_dims([1]) : (tensor<?x?xi32>, tensor<2x1xi16>) -> tensor<2x?xi32>
  %0 = tensor.cast %picked : tensor<2x?xi32> to tensor<*xi32>
  call @show(%0) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 2, 2,  )2, 12, 0, 10,{{ *}}

  %points = arith.constant dense<[[1, 2], [0, 1]]> : tensor<2x2xindex>
  %kept = tensor.gather %g[%points] gather_dims([0, 1]) unique : (tensor<?x?xi32>, tensor<2x2xindex>) -> tensor<2x1x1xi32>
  %1 = tensor.cast %kept : tensor<2x1x1xi32> to tensor<*xi32>
  call @show(%1) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 2, 1, 1,  )12, 1,{{ *}}

  %others = arith.constant dense<[[0], [1]]> : tensor<2x1xindex>
  %put = tensor.scatter %picked into %g[%others] scatter_dims([1]) unique
      : (tensor<2x?xi32>, tensor<?x?xi32>, tensor<2x1xindex>) -> tensor<?x?xi32>
  call @show2(%put) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 2, 3,  )2, 0, 2, 12, 10, 12,{{ *}}
  call @show2(%g) : (tensor<?x?xi32>) -> ()  // CHECK-NEXT: ( 2, 3,  )0, 1, 2, 10, 11, 12,{{ *}}
  return
}

func.func private @twice(%t: tensor<*xi32>) -> tensor<*xi32> {
  %sum = arith.addi %t, %t : tensor<*xi32>
  return %sum : tensor<*xi32>
}

func.func @unranked(%g: tensor<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %column = tensor.extract_slice %g[0, 1] [2, 1] [1, 1] : tensor<?x?xi32> to tensor<2xi32>
  %a = tensor.cast %column : tensor<2xi32> to tensor<*xi32>
  %b = tensor.cast %g : tensor<?x?xi32> to tensor<*xi32>
  %x, %y = scf.for %i = %c0 to %c3 step %c1 iter_args(%p = %a, %q = %b) -> (tensor<*xi32>, tensor<*xi32>) {
    %more = func.call @twice(%p) : (tensor<*xi32>) -> tensor<*xi32>
    scf.yield %q, %more : tensor<*xi32>, tensor<*xi32>
  }
  call @show(%x) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 2, 3,  )0, 2, 4, 20, 22, 24,{{ *}}
  call @show(%y) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 2,  )4, 44,{{ *}}
  %back = tensor.cast %a : tensor<*xi32> to tensor<2xi32>
  %second = tensor.extract %back[%c1] : tensor<2xi32>
  vector.print %second : i32  // CHECK-NEXT: 11

  %floats = arith.constant dense<[1.0, -2.0]> : tensor<2xf32>
  %unsigned = tensor.bitcast %floats : tensor<2xf32> to tensor<*xui32>
  %bits = tensor.bitcast %unsigned : tensor<*xui32> to tensor<*xi32>
  call @show(%bits) : (tensor<*xi32>) -> ()  // CHECK-NEXT: ( 2,  )1065353216, -1073741824,{{ *}}
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %g = call @grid(%c2, %c3) : (index, index) -> tensor<?x?xi32>
  call @reshapes(%g) : (tensor<?x?xi32>) -> ()
  call @empties(%c3, %c1) : (index, index) -> ()
  call @joins(%g, %c1) : (tensor<?x?xi32>, index) -> ()
  call @coordinates(%g) : (tensor<?x?xi32>) -> ()
  call @unranked(%g) : (tensor<?x?xi32>) -> ()
  return
}
