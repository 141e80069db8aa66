// Which constants are the same, and which are still needed once they are packed.
// RUN: python3 %S/Inputs/weights.py | cat - %s | %memlower -o %t.ll
// RUN: llvm-as-14 %t.ll -o /dev/null
// RUN: FileCheck %s < %t.ll
// RUN: grep -c '^@memlower.panels' %t.ll | FileCheck %s --check-prefix=PANELS
// PANELS: {{^}}3{{$}}
!square = memref<24x24xi32>

// A kernel needs the address of this one. The two products share its panels.
// CHECK: @also_read = private constant
func.func @address(%a: !square, %c: !square, %tall: memref<48x24xi32>, %d: memref<48x24xi32>, %to: memref<600xindex>) {
  %w = memref.get_global @also_read : !square
  linalg.matmul ins(%a, %w : !square, !square) outs(%c : !square)
  linalg.matmul ins(%tall, %w : memref<48x24xi32>, !square) outs(%d : memref<48x24xi32>)
  %address = memref.extract_aligned_pointer_as_index %w : !square -> index
  linalg.fill ins(%address : index) outs(%to : memref<600xindex>)
  return
}

// Functions of one name have weights of their own.
module {
  func.func @layer(%a: tensor<4096x2xi32>, %c: tensor<4096x2xi32>) -> tensor<4096x2xi32> {
    %w = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %r = linalg.matmul ins(%a, %w : tensor<4096x2xi32>, tensor<2x2xi32>)
                       outs(%c : tensor<4096x2xi32>) -> tensor<4096x2xi32>
    return %r : tensor<4096x2xi32>
  }
}
module {
  func.func @layer(%a: tensor<4096x2xi32>, %c: tensor<4096x2xi32>) -> tensor<4096x2xi32> {
    %w = arith.constant dense<[[5, 6], [7, 8]]> : tensor<2x2xi32>
    %r = linalg.matmul ins(%a, %w : tensor<4096x2xi32>, tensor<2x2xi32>)
                       outs(%c : tensor<4096x2xi32>) -> tensor<4096x2xi32>
    return %r : tensor<4096x2xi32>
  }
}
