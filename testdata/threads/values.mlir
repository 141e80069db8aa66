// What a body captures, reduces and allocates. The threads of team.c have 1 MB of stack.
// RUN: %run %s --threads -g %S/Inputs/team.c | FileCheck %s --match-full-lines
// RUN: %memlower --threads --opaque-pointers %s -o %t.ll && %S/Inputs/race-check %t.ll | FileCheck %s

func.func private @teams_started() -> i32
// Nothing is known of it, so a loop that calls it is shared.
func.func private @omp_get_thread_num() -> i32
llvm.mlir.global internal thread_local @mine(0 : i64) : i64

func.func @captures(%any: memref<*xi64>, %z: complex<f32>, %flags: vector<3xi1>, %wide: vector<20x20xi64>) {
  %mine = llvm.mlir.addressof @mine : !llvm.ptr
  %thousand = arith.constant 1000 : i64
  llvm.store %thousand, %mine : i64, !llvm.ptr
  %sum = affine.parallel (%i) = (0) to (3) reduce ("addi") -> i64 {
    func.call @omp_get_thread_num() : () -> i32
    %ranked = memref.cast %any : memref<*xi64> to memref<?xi64>
    %a = memref.load %ranked[%i] : memref<?xi64>
    %im = complex.im %z : complex<f32>
    %b = arith.fptosi %im : f32 to i64
    %flag = vector.extract %flags[%i] : i1 from vector<3xi1>
    %c = vector.extract %wide[%i, 19] : i64 from vector<20x20xi64>
    %d = llvm.load %mine : !llvm.ptr -> i64
    %picked = arith.select %flag, %b, %c : i64
    %some = arith.addi %a, %picked : i64
    %all = arith.addi %some, %d : i64
    affine.yield %all : i64
  }
  vector.print %sum : i64
  return
}

func.func @large_vector(%start: vector<300xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 1000 : index
  %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%start) -> vector<300xi32> {
    %x = arith.index_cast %i : index to i32
    %all = vector.broadcast %x : i32 to vector<300xi32>
    %y = arith.addi %all, %start : vector<300xi32>
    scf.reduce(%y : vector<300xi32>) {
    ^bb0(%a: vector<300xi32>, %b: vector<300xi32>):
      %c = arith.addi %a, %b : vector<300xi32>
      scf.reduce.return %c : vector<300xi32>
    }
  }
  %last = vector.extract %sum[299] : i32 from vector<300xi32>
  vector.print %last : i32
  return
}

func.func @large_allocas(%n: index) {
  %sum = affine.parallel (%i) = (0) to (7) reduce ("addi") -> i64 {
    func.call @omp_get_thread_num() : () -> i32
    %x = arith.index_cast %i : index to i64
    %fixed = memref.alloca() : memref<200000xi64>
    %dynamic = memref.alloca(%n) {alignment = 64} : memref<?xi64>
    linalg.fill ins(%x : i64) outs(%fixed : memref<200000xi64>)
    linalg.copy ins(%fixed : memref<200000xi64>) outs(%dynamic : memref<?xi64>)
    %y = memref.load %dynamic[%i] : memref<?xi64>
    affine.yield %y : i64
  }
  vector.print %sum : i64
  return
}

// Every trip starts from the same two tensors, made outside the loop, and must not write them in place.
func.func @tiles() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i64
  %scratch = tensor.empty() : tensor<64xi64>
  %blank = tensor.empty() : tensor<64xi64>
  %ones = linalg.fill ins(%one : i64) outs(%blank : tensor<64xi64>) -> tensor<64xi64>
  %empty = tensor.empty() : tensor<9x64xi64>
  %table = scf.forall (%i) in (9) shared_outs(%out = %empty) -> tensor<9x64xi64> {
    func.call @omp_get_thread_num() : () -> i32
    %x = arith.index_cast %i : index to i64
    %filled = linalg.fill ins(%x : i64) outs(%scratch : tensor<64xi64>) -> tensor<64xi64>
    %changed = tensor.insert %x into %ones[%i] : tensor<64xi64>
    %place = tensor.extract_slice %out[%i, 0] [1, 64] [1, 1] : tensor<9x64xi64> to tensor<64xi64>
    %row = linalg.add ins(%filled, %changed : tensor<64xi64>, tensor<64xi64>) outs(%place : tensor<64xi64>)
        -> tensor<64xi64>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 64] [1, 1] : tensor<64xi64> into tensor<9x64xi64>
    }
  }
  %read = vector.transfer_read %table[%c0, %c0], %one : tensor<9x64xi64>, vector<9x64xi64>
  %zero = arith.constant 0 : i64
  %sum = vector.multi_reduction <add>, %read, %zero [0, 1] : vector<9x64xi64> to i64
  vector.print %sum : i64
  return
}

// Every trip overwrites a tensor that has a buffer already.
func.func @overwrites() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %zero = arith.constant 0 : i64
  %blank = tensor.empty() : tensor<64xi64>
  %zeros = linalg.fill ins(%zero : i64) outs(%blank : tensor<64xi64>) -> tensor<64xi64>
  %sum = scf.parallel (%i) = (%c0) to (%c9) step (%c1) init (%zero) -> i64 {
    %x = arith.index_cast %i : index to i64
    %filled = linalg.fill ins(%x : i64) outs(%zeros : tensor<64xi64>) -> tensor<64xi64>
    func.call @omp_get_thread_num() : () -> i32
    %y = tensor.extract %filled[%i] : tensor<64xi64>
    scf.reduce(%y : i64) {
    ^bb0(%a: i64, %b: i64):
      %c = arith.addi %a, %b : i64
      scf.reduce.return %c : i64
    }
  }
  vector.print %sum : i64
  return
}

memref.global "private" constant @numbers : memref<3xi64> = dense<[1, 2, 3]>

func.func @main() {
  %numbers = memref.get_global @numbers : memref<3xi64>
  %any = memref.cast %numbers : memref<3xi64> to memref<*xi64>
  %z = complex.constant [0.0 : f32, 10.0 : f32] : complex<f32>
  %flags = arith.constant dense<[true, false, true]> : vector<3xi1>
  %wide = arith.constant dense<100> : vector<20x20xi64>
  // 1 + 2 + 3, 10 + 100 + 10, and 3 * 1000
  // CHECK: 3126
  call @captures(%any, %z, %flags, %wide) : (memref<*xi64>, complex<f32>, vector<3xi1>, vector<20x20xi64>) -> ()
  // 0 + ... + 999, and 1001 * 2
  // CHECK-NEXT: 501502
  %twos = arith.constant dense<2> : vector<300xi32>
  call @large_vector(%twos) : (vector<300xi32>) -> ()
  %n = arith.constant 200000 : index
  call @large_allocas(%n) : (index) -> ()  // CHECK-NEXT: 21
  // Row i sums to 64 * i + 63 + i.
  call @tiles() : () -> ()  // CHECK-NEXT: 2907
  call @overwrites() : () -> ()  // CHECK-NEXT: 36
  %teams = call @teams_started() : () -> i32
  vector.print %teams : i32  // CHECK-NEXT: 5
  return
}
