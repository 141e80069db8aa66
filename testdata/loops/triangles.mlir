// A product whose depth depends on its row or its column runs in bands, and updates each element in the order written.
// The hashes are those of the same loops in Python.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower run --cc=clang-22 --cpu=native --runtime-checks -g %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | FileCheck %s --check-prefix=IR

// IR: define internal void @memlower.tile
!m = memref<?x?xi32>
!kernel = (!m, !m, !m, index) -> ()

func.func @up_to_row(%a: !m, %b: !m, %c: !m, %n: index) {
  %three = arith.constant 3 : i32
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.for %k = 0 to affine_map<(i) -> (i + 1)>(%i) {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %old = affine.load %c[%i, %j] : !m
        %product = arith.muli %x, %y : i32
        %scaled = arith.muli %old, %three : i32
        %new = arith.addi %scaled, %product : i32
        affine.store %new, %c[%i, %j] : !m
      }
    }
  }
  return
}

func.func @from_column(%a: !m, %b: !m, %c: !m, %n: index) {
  %three = arith.constant 3 : i32
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.for %k = affine_map<(j) -> (j)>(%j) to %n {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %old = affine.load %c[%i, %j] : !m
        %product = arith.muli %x, %y : i32
        %scaled = arith.muli %old, %three : i32
        %new = arith.addi %scaled, %product : i32
        affine.store %new, %c[%i, %j] : !m
      }
    }
  }
  return
}

func.func @steep(%a: !m, %b: !m, %c: !m, %n: index) {
  %three = arith.constant 3 : i32
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.for %k = 0 to affine_map<(i)[n] -> (n - 2 * i)>(%i)[%n] {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %old = affine.load %c[%i, %j] : !m
        %product = arith.muli %x, %y : i32
        %scaled = arith.muli %old, %three : i32
        %new = arith.addi %scaled, %product : i32
        affine.store %new, %c[%i, %j] : !m
      }
    }
  }
  return
}

func.func @matrix(%n: index, %step: index) -> !m {
  %m = memref.alloc(%n, %n) : !m
  affine.parallel (%i, %j) = (0, 0) to (symbol(%n), symbol(%n)) {
    %number = affine.apply affine_map<(i, j)[step] -> (7 * i + step * j + 1)>(%i, %j)[%step]
    %element = arith.index_cast %number : index to i32
    affine.store %element, %m[%i, %j] : !m
  }
  return %m : !m
}

func.func @print_hash(%m: !m, %n: index) {
  %zero = arith.constant 0 : i32
  %prime = arith.constant 31 : i32
  %all = affine.for %i = 0 to %n iter_args(%before = %zero) -> i32 {
    %row = affine.for %j = 0 to %n iter_args(%hash = %before) -> i32 {
      %element = affine.load %m[%i, %j] : !m
      %shifted = arith.muli %hash, %prime : i32
      %next = arith.xori %shifted, %element : i32
      affine.yield %next : i32
    }
    affine.yield %row : i32
  }
  vector.print %all : i32
  return
}

// Prints the hash of a product, and then that of one whose output is also an input.
func.func @try(%kernel: !kernel, %n: index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %a = call @matrix(%n, %one) : (index, index) -> !m
  %b = call @matrix(%n, %two) : (index, index) -> !m
  %c = call @matrix(%n, %three) : (index, index) -> !m
  %both = call @matrix(%n, %three) : (index, index) -> !m
  call_indirect %kernel(%a, %b, %c, %n) : !kernel
  call @print_hash(%c, %n) : (!m, index) -> ()
  call_indirect %kernel(%a, %both, %both, %n) : !kernel
  call @print_hash(%both, %n) : (!m, index) -> ()
  return
}

func.func @main() {
  %few = arith.constant 9 : index
  %many = arith.constant 101 : index
  %up_to_row = func.constant @up_to_row : !kernel
  // CHECK: -428861056
  // CHECK-NEXT: 713690180
  call @try(%up_to_row, %few) : (!kernel, index) -> ()
  // CHECK-NEXT: 1909174955
  // CHECK-NEXT: -116091740
  call @try(%up_to_row, %many) : (!kernel, index) -> ()
  %from_column = func.constant @from_column : !kernel
  // CHECK-NEXT: 110812276
  // CHECK-NEXT: 345642552
  call @try(%from_column, %few) : (!kernel, index) -> ()
  // CHECK-NEXT: -623245880
  // CHECK-NEXT: 707771056
  call @try(%from_column, %many) : (!kernel, index) -> ()
  %steep = func.constant @steep : !kernel
  // CHECK-NEXT: 127427492
  // CHECK-NEXT: 1868226078
  call @try(%steep, %few) : (!kernel, index) -> ()
  // CHECK-NEXT: -167753049
  // CHECK-NEXT: -1056720704
  call @try(%steep, %many) : (!kernel, index) -> ()
  return
}
