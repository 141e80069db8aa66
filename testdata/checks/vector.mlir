// The number of arguments picks a fault.
// RUN: %memlower --runtime-checks %s -o %t.ll && clang-14 -w %t.ll -o %t
// RUN: for n in $(seq 8); do not %t $(seq 2 $n) || exit; done 2>&1 | FileCheck %s

!rows = memref<2x3xi32>
!gaps = memref<2x2xi32, strided<[3, 1]>>
memref.global @data : !rows = dense<0>

func.func @main(%argc: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %x = arith.constant 1 : i32
  %v = arith.constant dense<[99, -3]> : vector<2xi32>
  %second = arith.constant dense<[false, true]> : vector<2xi1>
  %m = memref.get_global @data : !rows
  %gaps = memref.subview %m[0, 0] [2, 2] [1, 1] : !rows to !gaps
  %which = arith.index_cast %argc : i32 to index
  scf.index_switch %which
  case 1 {
    // CHECK: vector.mlir:[[@LINE+1]]:10: runtime error: vector.transfer_read: index 3 is out of bounds for dimension 1 of size 3
    %r = vector.transfer_read %m[%zero, %two], %x {in_bounds = [false, true]} : !rows, vector<4x2xi32>
    scf.yield
  }
  case 2 {
    // CHECK: vector.mlir:[[@LINE+1]]:5: runtime error: vector.transfer_write: index 2 is out of bounds for dimension 0 of size 2
    vector.transfer_write %v, %m[%two, %zero] : vector<2xi32>, !rows
    scf.yield
  }
  case 3 {
    // CHECK: vector.mlir:[[@LINE+1]]:10: runtime error: vector.load: index 3 is out of bounds for dimension 1 of size 3
    %r = vector.load %m[%one, %two] : !rows, vector<2xi32>
    scf.yield
  }
  case 4 {
    // CHECK: vector.mlir:[[@LINE+1]]:5: runtime error: vector.store: index 2 is out of bounds for dimension 1 of size 2
    vector.store %v, %gaps[%zero, %one] : !gaps, vector<2xi32>
    scf.yield
  }
  case 5 {
    // CHECK: vector.mlir:[[@LINE+1]]:5: runtime error: vector.maskedstore: index 3 is out of bounds for dimension 1 of size 3
    vector.maskedstore %m[%one, %two], %second, %v : !rows, vector<2xi1>, vector<2xi32>
    scf.yield
  }
  case 6 {
    // CHECK: vector.mlir:[[@LINE+1]]:5: runtime error: vector.scatter: index -1 is out of bounds for dimension 1 of size 3
    vector.scatter %m[%zero, %two][%v], %second, %v : !rows, vector<2xi32>, vector<2xi1>, vector<2xi32>
    scf.yield
  }
  case 7 {
    // CHECK: vector.mlir:[[@LINE+1]]:10: runtime error: vector.expandload: index 2 is out of bounds for dimension 0 of size 2
    %r = vector.expandload %m[%two, %zero], %second, %v : !rows, vector<2xi1>, vector<2xi32> into vector<2xi32>
    scf.yield
  }
  case 8 {
    // CHECK: vector.mlir:[[@LINE+1]]:10: runtime error: affine.vector_load: index 6 is out of bounds for dimension 1 of size 3
    %r = affine.vector_load %m[0, 0] : !rows, vector<300xi32>
    scf.yield
  }
  default {
    scf.yield
  }
  return
}
