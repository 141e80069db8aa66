// MLIR refuses the result of a loop that reads memory as a symbol. memlower warns, and reads it anew on each trip.
// RUN: %memlower --verify-diagnostics %s -o /dev/null
// RUN: %run %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %place = memref.alloca() : memref<index>
  %marks = memref.alloca() : memref<40xindex>
  memref.store %c0, %place[] : memref<index>
  linalg.fill ins(%c0 : index) outs(%marks : memref<40xindex>)
  affine.for %i = 0 to 20 {
    %read = scf.for %once = %c0 to %c1 step %c1 iter_args(%unused = %c0) -> index {
      %now = memref.load %place[] : memref<index>
      scf.yield %now : index
    }
    // expected-warning @+1 {{affine.store: %read is not an affine symbol, because it depends on a region that holds a memref.load}}
    affine.store %i, %marks[%i + symbol(%read)] : memref<40xindex>
    %next = arith.addi %read, %c1 : index
    memref.store %next, %place[] : memref<index>
  }
  // Trip i marks element 2i.
  affine.for %i = 36 to 40 {
    %mark = affine.load %marks[%i] : memref<40xindex>
    vector.print %mark : index
  }
  // CHECK: 18
  // CHECK-NEXT: 0
  // CHECK-NEXT: 19
  // CHECK-NEXT: 0
  return
}
