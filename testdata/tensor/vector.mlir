// Transfers, gathers and scatters on tensors, with old values read afterwards.
// RUN: %run %s --runtime-checks | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s | FileCheck %s --check-prefix=BUFFERS

!matrix = tensor<2x3xi32>

func.func private @show(%t: !matrix) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0, %c0], %zero : !matrix, vector<2x3xi32>
  vector.print %v : vector<2x3xi32>
  return
}

// The first write needs nothing of the argument, and the loops stay in its result.
// BUFFERS-LABEL: sym_name = "tiled"
// BUFFERS: "memref.alloc"
// BUFFERS-NOT: {{"memref.(alloc|copy)"}}
func.func @tiled(%t: !matrix, %initial: vector<2x3xi32>) -> !matrix {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %start = vector.transfer_write %initial, %t[%c0, %c0] : vector<2x3xi32>, !matrix
  %doubled = scf.for %j = %c0 to %c3 step %c2 iter_args(%whole = %start) -> !matrix {
    %width = affine.min affine_map<(j) -> (2, 3 - j)>(%j)
    %mask = vector.create_mask %width : vector<2xi1>
    %tile = tensor.extract_slice %whole[0, %j] [2, %width] [1, 1] : !matrix to tensor<2x?xi32>
    %done = scf.for %i = %c0 to %c2 step %c1 iter_args(%rows = %tile) -> tensor<2x?xi32> {
      %v = vector.mask %mask { vector.transfer_read %rows[%i, %c0], %zero : tensor<2x?xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
      %w = arith.addi %v, %v : vector<2xi32>
      %next = vector.mask %mask { vector.transfer_write %w, %rows[%i, %c0] : vector<2xi32>, tensor<2x?xi32> } : vector<2xi1> -> tensor<2x?xi32>
      scf.yield %next : tensor<2x?xi32>
    }
    %next = tensor.insert_slice %done into %whole[0, %j] [2, %width] [1, 1] : tensor<2x?xi32> into !matrix
    scf.yield %next : !matrix
  }
  return %doubled : !matrix
}

// BUFFERS-LABEL: sym_name = "main"
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %counting = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %empty = tensor.empty() : !matrix
  %even = call @tiled(%empty, %counting) : (!matrix, vector<2x3xi32>) -> !matrix

  // These writes are as large as the tensor, but leave some of it.
  %shifted = vector.transfer_write %counting, %even[%c0, %c1] : vector<2x3xi32>, !matrix
  // CHECK: ( ( 2, 1, 2 ), ( 8, 4, 5 ) )
  call @show(%shifted) : (!matrix) -> ()
  %turned = vector.transfer_write %counting, %even[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xi32>, !matrix
  // CHECK-NEXT: ( ( 1, 4, 6 ), ( 2, 5, 12 ) )
  call @show(%turned) : (!matrix) -> ()
  %corner = vector.constant_mask [1, 2] : vector<2x3xi1>
  %masked = vector.mask %corner { vector.transfer_write %counting, %even[%c0, %c0] : vector<2x3xi32>, !matrix } : vector<2x3xi1> -> !matrix
  %same = vector.mask %corner { vector.yield %masked : !matrix } : vector<2x3xi1> -> !matrix
  // CHECK-NEXT: ( ( 1, 2, 6 ), ( 8, 10, 12 ) )
  call @show(%same) : (!matrix) -> ()

  // A distance runs on into the next row of the slice, and not into the rest of its buffer.
  %right = tensor.extract_slice %even[0, 1] [2, 2] [1, 1] : !matrix to tensor<2x2xi32>
  %distances = arith.constant dense<[2, 1, 0]> : vector<3xi32>
  %two = vector.constant_mask [2] : vector<3xi1>
  %nines = arith.constant dense<9> : vector<3xi32>
  %gathered = vector.gather %right[%c0, %c1] [%distances], %two, %nines : tensor<2x2xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  // CHECK-NEXT: ( 12, 10, 9 )
  vector.print %gathered : vector<3xi32>
  %kept = vector.scatter %even[%c1, %c0] [%distances], %two, %nines : !matrix, vector<3xi32>, vector<3xi1>, vector<3xi32> -> !matrix
  // CHECK-NEXT: ( ( 2, 4, 6 ), ( 8, 9, 9 ) )
  call @show(%kept) : (!matrix) -> ()
  %scattered = vector.scatter %right[%c0, %c0] [%distances], %two, %nines : tensor<2x2xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> -> tensor<2x2xi32>
  %joined = tensor.insert_slice %scattered into %even[0, 1] [2, 2] [1, 1] : tensor<2x2xi32> into !matrix
  // CHECK-NEXT: ( ( 2, 4, 9 ), ( 8, 9, 12 ) )
  call @show(%joined) : (!matrix) -> ()
  return
}
