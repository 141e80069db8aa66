// Sums that need a temporary are made a block of rows at a time, and the ops of a body keep their lines.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower -g %s | FileCheck %s --check-prefix=LINES

// LINES: call {{.*}}@malloc
func.func @update(%c: memref<?x?xi32>, %a: memref<16xi32>, %rows: index, %columns: index) {
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      %row = arith.index_cast %i : index to i32
      %sum = affine.for %k = 0 to 16 iter_args(%partial = %row) -> i32 {
        %x = affine.load %a[%k] : memref<16xi32>
        %next = arith.addi %partial, %x : i32  // LINES-DAG: !DILocation(line: [[@LINE]],
        affine.yield %next : i32
      }
      %old = affine.load %c[%i, %j] : memref<?x?xi32>
      %new = arith.muli %old, %sum : i32  // LINES-DAG: !DILocation(line: [[@LINE]],
      affine.store %new, %c[%i, %j] : memref<?x?xi32>
    }
  }
  return
}

// The value that goes round the inner loop is never used, and must not be kept in the element that the loop reads.
func.func @unused(%c: memref<?x?xi32>, %a: memref<16xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 16 {
    %last = affine.for %j = 0 to 32 iter_args(%previous = %zero) -> i32 {
      %x = affine.load %a[%i] : memref<16xi32>
      %old = affine.load %c[%j, %i] : memref<?x?xi32>
      %new = arith.addi %old, %x : i32
      affine.store %new, %c[%j, %i] : memref<?x?xi32>
      affine.yield %new : i32
    }
    affine.store %zero, %a[%i] : memref<16xi32>
  }
  return
}

func.func @main() {
  %rows = arith.constant 300 : index
  %columns = arith.constant 8000 : index
  %two = arith.constant 2 : i32
  %a = memref.alloca() : memref<16xi32>
  %c = memref.alloc(%rows, %columns) : memref<?x?xi32>
  linalg.fill ins(%two : i32) outs(%a : memref<16xi32>)
  linalg.fill ins(%two : i32) outs(%c : memref<?x?xi32>)
  call @update(%c, %a, %rows, %columns) : (memref<?x?xi32>, memref<16xi32>, index, index) -> ()
  // Each element is 2 * (its row + 32).
  // CHECK: 64
  // CHECK-NEXT: 262
  // CHECK-NEXT: 460
  // CHECK-NEXT: 658
  affine.for %i = 0 to 300 step 99 {
    %x = affine.load %c[%i, 7999] : memref<?x?xi32>
    vector.print %x : i32
  }
  call @unused(%c, %a) : (memref<?x?xi32>, memref<16xi32>) -> ()
  %x = affine.load %c[31, 15] : memref<?x?xi32>
  vector.print %x : i32  // CHECK-NEXT: 128
  memref.dealloc %c : memref<?x?xi32>
  return
}
