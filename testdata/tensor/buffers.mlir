// Tensors beside memrefs and globals, with old values read afterwards.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s -o %t.mlir && mlir-opt-22 %t.mlir -o /dev/null && %memlower %t.mlir -o /dev/null
// RUN: FileCheck %s --check-prefix=FORM < %t.mlir

func.func private @show(%t: tensor<3xi32>) {
  affine.for %i = 0 to 3 {
    %e = tensor.extract %t[%i] : tensor<3xi32>
    vector.print %e : i32 punctuation <comma>
  }
  vector.print punctuation <newline>
  return
}

func.func private @show_memory(%m: memref<3xi32>) {
  %t = bufferization.to_tensor %m restrict : memref<3xi32> to tensor<3xi32>
  call @show(%t) : (tensor<3xi32>) -> ()
  return
}

func.func @to_tensor(%a: tensor<3xi32>, %i: index, %x: i32) {
  %m = memref.alloca() : memref<3xi32>
  bufferization.materialize_in_destination %a in writable %m : (tensor<3xi32>, memref<3xi32>) -> ()
  %before = bufferization.to_tensor %m : memref<3xi32> to tensor<3xi32>
  memref.store %x, %m[%i] : memref<3xi32>
  call @show(%before) : (tensor<3xi32>) -> ()  // CHECK: 1, 2, 3,{{ *}}

  %fixed = bufferization.to_tensor %m restrict : memref<3xi32> to tensor<3xi32>
  %doubled = arith.addi %fixed, %fixed : tensor<3xi32>
  call @show(%doubled) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 2, 18, 6,{{ *}}

  %c0 = arith.constant 0 : index
  %open = bufferization.to_tensor %m restrict writable : memref<3xi32> to tensor<3xi32>
  %copy = bufferization.alloc_tensor() copy(%open) : tensor<3xi32>
  %apart = tensor.insert %x into %copy[%c0] : tensor<3xi32>
  bufferization.dealloc_tensor %apart : tensor<3xi32>
  call @show_memory(%m) : (memref<3xi32>) -> ()  // CHECK-NEXT: 1, 9, 3,{{ *}}
  %inside = bufferization.materialize_in_destination %doubled in %open : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  call @show_memory(%m) : (memref<3xi32>) -> ()  // CHECK-NEXT: 2, 18, 6,{{ *}}

  // The source overlaps the destination.
  %head = tensor.extract_slice %inside[0] [2] [1] : tensor<3xi32> to tensor<2xi32>
  %tail = memref.subview %m[1] [2] [1] : memref<3xi32> to memref<2xi32, strided<[1], offset: 1>>
  bufferization.materialize_in_destination %head in writable %tail
      : (tensor<2xi32>, memref<2xi32, strided<[1], offset: 1>>) -> ()
  call @show_memory(%m) : (memref<3xi32>) -> ()  // CHECK-NEXT: 2, 2, 18,{{ *}}
  return
}

func.func @to_buffer(%a: tensor<3xi32>, %i: index, %x: i32) {
  %own = arith.addi %a, %a : tensor<3xi32>
  %written = bufferization.to_buffer %own : tensor<3xi32> to memref<3xi32>
  memref.store %x, %written[%i] : memref<3xi32>
  call @show(%own) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 2, 4, 6,{{ *}}
  call @show_memory(%written) : (memref<3xi32>) -> ()  // CHECK-NEXT: 2, 9, 6,{{ *}}

  %read = bufferization.to_buffer %own read_only : tensor<3xi32> to memref<3xi32>
  %later = tensor.insert %x into %own[%i] : tensor<3xi32>
  call @show_memory(%read) : (memref<3xi32>) -> ()  // CHECK-NEXT: 2, 4, 6,{{ *}}

  %spaced = bufferization.to_buffer %later : tensor<3xi32> to memref<3xi32, strided<[2], offset: 5>, 1>
  %back = bufferization.to_tensor %spaced restrict : memref<3xi32, strided<[2], offset: 5>, 1> to tensor<3xi32>
  call @show(%back) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 2, 9, 6,{{ *}}

  %outer, %t = scf.execute_region -> (memref<3xi32>, tensor<3xi32>) {
    %yielded = bufferization.to_buffer %a read_only : tensor<3xi32> to memref<3xi32>
    %local = bufferization.to_buffer %a : tensor<3xi32> to memref<3xi32>
    memref.store %x, %local[%i] : memref<3xi32>
    %t = bufferization.to_tensor %local restrict writable : memref<3xi32> to tensor<3xi32>
    scf.yield %yielded, %t : memref<3xi32>, tensor<3xi32>
  }
  call @show_memory(%outer) : (memref<3xi32>) -> ()  // CHECK-NEXT: 1, 2, 3,{{ *}}
  call @show(%t) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 1, 9, 3,{{ *}}
  memref.dealloc %outer : memref<3xi32>
  return
}

// FORM-LABEL: sym_name = "freed_at_the_end"
// FORM: "memref.alloc"
// FORM-NOT: {{memref.alloc|memref.copy|bufferization.clone}}
// FORM: callee = @show_memory
// FORM-NEXT: "memref.dealloc"
// FORM-NEXT: "func.return"
func.func @freed_at_the_end(%x: i32) {
  %t = tensor.splat %x : tensor<3xi32>
  %m = bufferization.to_buffer %t : tensor<3xi32> to memref<3xi32>
  call @show_memory(%m) : (memref<3xi32>) -> ()
  return
}

ml_program.global private mutable @state(dense<[1, 2, 3]> : tensor<3xi32>) : tensor<3xi32>
ml_program.global private @step(dense<10> : tensor<3xi32>) : tensor<3xi32>
ml_program.global public mutable @zeros : tensor<3xi32>
ml_program.global private mutable @count(5 : i32) : i32

func.func private @count_up() {
  %one = arith.constant 1 : i32
  %old = ml_program.global_load @count : i32
  %new = arith.addi %old, %one : i32
  ml_program.global_store @count = %new : i32
  return
}

func.func private @advance() {
  %old = ml_program.global_load @state : tensor<3xi32>
  %step = ml_program.global_load_const @step : tensor<3xi32>
  %new = arith.addi %step, %old : tensor<3xi32>
  ml_program.global_store @state = %new : tensor<3xi32>
  call @count_up() : () -> ()
  return
}

func.func @globals() {
  %first = ml_program.global_load @state : tensor<3xi32>
  call @advance() : () -> ()
  call @advance() : () -> ()
  %last = ml_program.global_load @state : tensor<3xi32>
  %zeros = ml_program.global_load @zeros : tensor<3xi32>
  call @show(%first) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 1, 2, 3,{{ *}}
  call @show(%last) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 21, 22, 23,{{ *}}
  call @show(%zeros) : (tensor<3xi32>) -> ()  // CHECK-NEXT: 0, 0, 0,{{ *}}
  %count = ml_program.global_load @count : i32
  vector.print %count : i32  // CHECK-NEXT: 7
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  call @to_tensor(%a, %c1, %nine) : (tensor<3xi32>, index, i32) -> ()
  call @to_buffer(%a, %c1, %nine) : (tensor<3xi32>, index, i32) -> ()
  call @globals() : () -> ()
  return
}
