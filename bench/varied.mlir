// Kernels of other ranks, element types, strides and sizes. varied.c gives each its arrays.
!any1 = memref<?xf32, strided<[?], offset: ?>>
!any2 = memref<?x?xf32, strided<[?, ?], offset: ?>>
!any3 = memref<?x?x?xf64, strided<[?, ?, ?], offset: ?>>
!f1 = memref<?xf32>
!f2 = memref<?x?xf32>
!f3 = memref<?x?x?xf32>
!f4 = memref<?x?x?x?xf32>
!d2 = memref<?x?xf64>
!i2 = memref<?x?xi32>
!b2 = memref<?x?xi8>
#same = affine_map<(i, j) -> (i, j)>

func.func @copy_rank3(%a: !any3, %b: !any3) attributes {llvm.emit_c_interface} {
  %t = memref.transpose %a (i, j, k) -> (k, i, j) : !any3 to !any3
  memref.copy %t, %b : !any3 to !any3
  return
}

func.func @copy_unranked(%a: !any2, %b: !any2) attributes {llvm.emit_c_interface} {
  %from = memref.cast %a : !any2 to memref<*xf32>
  %to = memref.cast %b : !any2 to memref<*xf32>
  memref.copy %from, %to : memref<*xf32> to memref<*xf32>
  return
}

func.func @transpose_bytes(%a: !b2, %b: !b2) attributes {llvm.emit_c_interface} {
  linalg.transpose ins(%a : !b2) outs(%b : !b2) permutation = [1, 0]
  return
}

func.func @transpose_doubles(%a: !d2, %b: !d2) attributes {llvm.emit_c_interface} {
  linalg.transpose ins(%a : !d2) outs(%b : !d2) permutation = [1, 0]
  return
}

func.func @to_channels_last(%a: !f4, %b: !f4) attributes {llvm.emit_c_interface} {
  linalg.transpose ins(%a : !f4) outs(%b : !f4) permutation = [0, 2, 3, 1]
  return
}

func.func @add(%a: !any2, %b: !any2, %c: !any2) attributes {llvm.emit_c_interface} {
  linalg.add ins(%a, %b : !any2, !any2) outs(%c : !any2)
  return
}

func.func @add_packed(%a: !f2, %b: !f2, %c: !f2) attributes {llvm.emit_c_interface} {
  linalg.add ins(%a, %b : !f2, !f2) outs(%c : !f2)
  return
}

func.func @add_bias(%a: !any2, %b: !any1, %c: !any2) attributes {llvm.emit_c_interface} {
  linalg.generic {indexing_maps = [#same, affine_map<(i, j) -> (i)>, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : !any2, !any1) outs(%c : !any2) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  return
}

func.func @sum_rows(%a: !f2, %b: !f1) attributes {llvm.emit_c_interface} {
  linalg.reduce { arith.addf } ins(%a : !f2) outs(%b : !f1) dimensions = [1]
  return
}

func.func @sum_integer_rows(%a: !i2, %b: memref<?xi32>) attributes {llvm.emit_c_interface} {
  linalg.reduce { arith.addi } ins(%a : !i2) outs(%b : memref<?xi32>) dimensions = [1]
  return
}

func.func @matvec(%a: !f2, %b: !f1, %c: !f1) attributes {llvm.emit_c_interface} {
  linalg.matvec ins(%a, %b : !f2, !f1) outs(%c : !f1)
  return
}

func.func @vecmat(%a: !f1, %b: !f2, %c: !f1) attributes {llvm.emit_c_interface} {
  linalg.vecmat ins(%a, %b : !f1, !f2) outs(%c : !f1)
  return
}

func.func @dot(%a: !any1, %b: !any1, %c: memref<f32>) attributes {llvm.emit_c_interface} {
  linalg.dot ins(%a, %b : !any1, !any1) outs(%c : memref<f32>)
  return
}

func.func @matmul_any(%a: !any2, %b: !any2, %c: !any2) attributes {llvm.emit_c_interface} {
  linalg.matmul ins(%a, %b : !any2, !any2) outs(%c : !any2)
  return
}

func.func @matmul_doubles(%a: !d2, %b: !d2, %c: !d2) attributes {llvm.emit_c_interface} {
  linalg.matmul ins(%a, %b : !d2, !d2) outs(%c : !d2)
  return
}

func.func @matmul_bytes(%a: !b2, %b: !b2, %c: !i2) attributes {llvm.emit_c_interface} {
  linalg.matmul ins(%a, %b : !b2, !b2) outs(%c : !i2)
  return
}

func.func @matmul_integers_turned(%a: !i2, %b: !i2, %c: !i2) attributes {llvm.emit_c_interface} {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : !i2, !i2) outs(%c : !i2)
  return
}

func.func @matmul_4x4(%a: memref<4x4xf32>, %b: memref<4x4xf32>, %c: memref<4x4xf32>) attributes {llvm.emit_c_interface} {
  linalg.matmul ins(%a, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  return
}

func.func @batch_matmul(%a: !f3, %b: !f3, %c: !f3) attributes {llvm.emit_c_interface} {
  linalg.batch_matmul ins(%a, %b : !f3, !f3) outs(%c : !f3)
  return
}

func.func @blur(%a: !f2, %b: !f2, %c: !f2) attributes {llvm.emit_c_interface} {
  linalg.conv_2d ins(%a, %b : !f2, !f2) outs(%c : !f2)
  return
}

func.func @conv_channels_last(%a: !f4, %b: !f4, %c: !f4) attributes {llvm.emit_c_interface} {
  linalg.conv_2d_nhwc_hwcf ins(%a, %b : !f4, !f4) outs(%c : !f4)
  return
}

func.func @conv_channels_first(%a: !f4, %b: !f4, %c: !f4) attributes {llvm.emit_c_interface} {
  linalg.conv_2d_nchw_fchw ins(%a, %b : !f4, !f4) outs(%c : !f4)
  return
}

func.func @pool(%a: !f4, %b: !f2, %c: !f4) attributes {llvm.emit_c_interface} {
  linalg.pooling_nchw_sum {strides = dense<2> : vector<2xi64>, dilations = dense<1> : vector<2xi64>} ins(%a, %b : !f4, !f2) outs(%c : !f4)
  return
}

func.func @differences(%a: !any3, %b: !any3) attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %l = memref.dim %a, %c0 : !any3
  %m = memref.dim %a, %c1 : !any3
  %n = memref.dim %a, %c2 : !any3
  affine.for %i = 1 to %l {
    affine.for %j = 0 to %m {
      affine.for %k = 1 to %n {
        %x = affine.load %a[%i - 1, %j, %k] : !any3
        %y = affine.load %a[%i, %j, %k - 1] : !any3
        %d = arith.subf %x, %y : f64
        affine.store %d, %b[%i, %j, %k] : !any3
      }
    }
  }
  return
}
