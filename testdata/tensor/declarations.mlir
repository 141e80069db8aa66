// What the attributes of a function in another object ask of its callers, and unranked tensors across that boundary.
// RUN: %run %s %S/Inputs/declarations.c | FileCheck %s

func.func private @printMemrefI32(tensor<*xi32>)
func.func private @printMemrefF32(tensor<*xf32>) attributes {llvm.emit_c_interface}
func.func private @print_memory(tensor<2x2xi32> {bufferization.buffer_layout = affine_map<(i, j) -> (i + 2 * j)>})
    attributes {llvm.emit_c_interface}
func.func private @clear(tensor<2x2xi32> {bufferization.access = "write"}) attributes {llvm.emit_c_interface}

func.func @main() {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  call @print_memory(%a) : (tensor<2x2xi32>) -> ()  // CHECK: 1 3 2 4
  %b = arith.addi %a, %a : tensor<2x2xi32>
  call @clear(%b) : (tensor<2x2xi32>) -> ()
  %column = tensor.extract_slice %b[0, 0] [2, 1] [1, 1] : tensor<2x2xi32> to tensor<2xi32>
  %integers = tensor.cast %column : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%integers) : (tensor<*xi32>) -> ()  // CHECK: [2,  6]
  %floats = arith.sitofp %integers : tensor<*xi32> to tensor<*xf32>
  call @printMemrefF32(%floats) : (tensor<*xf32>) -> ()  // CHECK: [2,  6]
  return
}
