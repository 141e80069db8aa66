// An input that moves with the rows is not shared by them, even if it would stand still with the likeliest strides.
// RUN: %run %s | FileCheck %s --match-full-lines
!any = memref<?x?x?x?xindex, strided<[?, ?, ?, ?], offset: ?>>

func.func @sums(%b: !any, %c: memref<3x8xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (k, i, 4 - 2 * i, j)>, affine_map<(i, j, k) -> (i, j)>],
                  iterator_types = ["parallel", "parallel", "reduction"]} ins(%b : !any) outs(%c : memref<3x8xindex>) {
  ^bb0(%x: index, %old: index):
    %sum = arith.addi %x, %old : index
    linalg.yield %sum : index
  }
  return
}

func.func @main() {
  %zero = arith.constant 0 : index
  %b = memref.alloc() : memref<40x3x5x8xindex>
  %c = memref.alloc() : memref<3x8xindex>
  linalg.fill ins(%zero : index) outs(%c : memref<3x8xindex>)
  affine.parallel (%k, %i, %n, %j) = (0, 0, 0, 0) to (40, 3, 5, 8) {
    affine.store %n, %b[%k, %i, %n, %j] : memref<40x3x5x8xindex>
  }
  %open = memref.cast %b : memref<40x3x5x8xindex> to !any
  call @sums(%open, %c) : (!any, memref<3x8xindex>) -> ()
  // Row i adds 4 - 2i forty times.
  // CHECK: 160
  // CHECK-NEXT: 80
  // CHECK-NEXT: 0
  affine.for %i = 0 to 3 {
    %sum = affine.load %c[%i, 0] : memref<3x8xindex>
    vector.print %sum : index
  }
  return
}
