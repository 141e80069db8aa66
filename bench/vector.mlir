// Kernels, and the schedule by which upstream's transform dialect tiles and vectorizes them. bench/run applies it.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  func.func @matmul(%a: memref<256x256xf32>, %b: memref<256x256xf32>, %c: memref<256x256xf32>)
      attributes {llvm.emit_c_interface} {
    linalg.matmul {register_tile} ins(%a, %b : memref<256x256xf32>, memref<256x256xf32>) outs(%c : memref<256x256xf32>)
    return
  }

  func.func @matmul_wide_tile(%a: memref<256x256xf32>, %b: memref<256x256xf32>, %c: memref<256x256xf32>)
      attributes {llvm.emit_c_interface} {
    linalg.matmul {wide_tile} ins(%a, %b : memref<256x256xf32>, memref<256x256xf32>) outs(%c : memref<256x256xf32>)
    return
  }

  func.func @matmul_masked(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>)
      attributes {llvm.emit_c_interface} {
    linalg.matmul {masked_tile} ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
    return
  }

  func.func @convolution(%image: memref<4x258x16xf32>, %filter: memref<3x16x32xf32>, %result: memref<4x256x32xf32>)
      attributes {llvm.emit_c_interface} {
    linalg.conv_1d_nwc_wcf ins(%image, %filter : memref<4x258x16xf32>, memref<3x16x32xf32>)
                           outs(%result : memref<4x256x32xf32>)
    return
  }

  func.func @depthwise(%image: memref<4x258x32xf32>, %filter: memref<3x32xf32>, %result: memref<4x256x32xf32>)
      attributes {llvm.emit_c_interface} {
    linalg.depthwise_conv_1d_nwc_wc ins(%image, %filter : memref<4x258x32xf32>, memref<3x32xf32>)
                                    outs(%result : memref<4x256x32xf32>)
    return
  }

  func.func @sum_rows(%a: memref<256x256xf32>, %sums: memref<256xf32>) attributes {llvm.emit_c_interface} {
    linalg.reduce {arith.addf} ins(%a : memref<256x256xf32>) outs(%sums : memref<256xf32>) dimensions = [1] {by_rows}
    return
  }

  func.func @sum_columns(%a: memref<256x256xf32>, %sums: memref<256xf32>) attributes {llvm.emit_c_interface} {
    linalg.reduce {arith.addf} ins(%a : memref<256x256xf32>) outs(%sums : memref<256xf32>) dimensions = [0] {by_columns}
    return
  }

  func.func @sum_integer_rows(%a: memref<256x256xi32>, %sums: memref<256xi32>) attributes {llvm.emit_c_interface} {
    linalg.reduce {arith.addi} ins(%a : memref<256x256xi32>) outs(%sums : memref<256xi32>) dimensions = [1] {by_rows}
    return
  }

  func.func @sum_rows_masked(%a: memref<?x?xf32>, %sums: memref<?xf32>) attributes {llvm.emit_c_interface} {
    linalg.reduce {arith.addf} ins(%a : memref<?x?xf32>) outs(%sums : memref<?xf32>) dimensions = [1] {masked_rows}
    return
  }

  transform.named_sequence @__transform_main(%module: !op) {
    %small = transform.structured.match attributes {register_tile} in %module : (!op) -> !op
    %small_tile, %l0:3 = transform.structured.tile_using_for %small tile_sizes [4, 8, 4] : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %small_tile {create_named_contraction} : !op

    %wide = transform.structured.match attributes {wide_tile} in %module : (!op) -> !op
    %wide_tile, %l1:3 = transform.structured.tile_using_for %wide tile_sizes [8, 16, 32] : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %wide_tile {create_named_contraction} : !op

    %masked = transform.structured.match attributes {masked_tile} in %module : (!op) -> !op
    %masked_tile, %l2:3 = transform.structured.tile_using_for %masked tile_sizes [4, 8, 4] : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %masked_tile vector_sizes [4, 8, 4] : !op

    %conv = transform.structured.match ops {["linalg.conv_1d_nwc_wcf"]} in %module : (!op) -> !op
    %conv_tile, %l3:4 = transform.structured.tile_using_for %conv tile_sizes [1, 4, 8, 0, 4]
        : (!op) -> (!op, !op, !op, !op, !op)
    transform.structured.vectorize %conv_tile : !op

    %depthwise = transform.structured.match ops {["linalg.depthwise_conv_1d_nwc_wc"]} in %module : (!op) -> !op
    %depthwise_tile, %l4:3 = transform.structured.tile_using_for %depthwise tile_sizes [1, 4, 8]
        : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %depthwise_tile : !op

    %rows = transform.structured.match attributes {by_rows} in %module : (!op) -> !op
    %rows_tile, %l5:2 = transform.structured.tile_using_for %rows tile_sizes [4, 16] : (!op) -> (!op, !op, !op)
    transform.structured.vectorize %rows_tile : !op

    %columns = transform.structured.match attributes {by_columns} in %module : (!op) -> !op
    %columns_tile, %l6:2 = transform.structured.tile_using_for %columns tile_sizes [4, 16] interchange = [1, 0]
        : (!op) -> (!op, !op, !op)
    transform.structured.vectorize %columns_tile : !op

    %uneven = transform.structured.match attributes {masked_rows} in %module : (!op) -> !op
    %uneven_tile, %l7:2 = transform.structured.tile_using_for %uneven tile_sizes [4, 16] : (!op) -> (!op, !op, !op)
    transform.structured.vectorize %uneven_tile vector_sizes [4, 16] : !op

    %functions = transform.structured.match ops {["func.func"]} in %module : (!op) -> !op
    transform.apply_patterns to %functions {
      transform.apply_patterns.vector.transfer_permutation_patterns
      transform.apply_patterns.vector.reduction_to_contract
      transform.apply_patterns.memref.fold_memref_alias_ops
      transform.apply_patterns.canonicalization
    } {apply_cse} : !op
    transform.structured.hoist_redundant_vector_transfers %functions : (!op) -> !op
    transform.yield
  }
}
