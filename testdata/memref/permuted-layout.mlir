// A map that permutes dimensions leads into a row-major array of the permuted shape. Here that is 5x2x3, and element
// [a, b, c] lies at c * 6 + a * 3 + b.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run22 %s --runtime-checks | FileCheck %s --match-full-lines
#rotated = affine_map<(a, b, c) -> (c, a, b)>
!fixed = memref<2x3x5xindex, #rotated>
!open = memref<?x?x?xindex, #rotated>

// Gives element [a, b, c] the value 100a + 10b + c.
func.func @number(%m: !open) {
  linalg.generic {indexing_maps = [affine_map<(a, b, c) -> (a, b, c)>],
                  iterator_types = ["parallel", "parallel", "parallel"]} outs(%m : !open) {
  ^bb0(%old: index):
    %a = linalg.index 0 : index
    %b = linalg.index 1 : index
    %c = linalg.index 2 : index
    %n = affine.apply affine_map<(a, b, c) -> (a * 100 + b * 10 + c)>(%a, %b, %c)
    linalg.yield %n : index
  }
  return
}

func.func @place22(%m: !open) {
  %flat = memref.reinterpret_cast %m to offset: [0], sizes: [30], strides: [1] : !open to memref<30xindex>
  %n = affine.load %flat[22] : memref<30xindex>
  vector.print %n : index
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %fixed = memref.alloca() : !fixed
  %opened = memref.cast %fixed : !fixed to !open
  call @number(%opened) : (!open) -> ()
  call @place22(%opened) : (!open) -> ()  // CHECK: 113

  %open = memref.alloc(%c2, %c3, %c5) : !open
  call @number(%open) : (!open) -> ()
  call @place22(%open) : (!open) -> ()  // CHECK-NEXT: 113
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %open
    : !open -> memref<index>, index, index, index, index, index, index, index
  vector.print %strides#0 : index  // CHECK-NEXT: 3
  vector.print %strides#1 : index  // CHECK-NEXT: 1
  vector.print %strides#2 : index  // CHECK-NEXT: 6

  %unranked = memref.cast %open : !open to memref<*xindex>
  %ranked = memref.cast %unranked : memref<*xindex> to !open
  %plain = memref.alloca() : memref<2x3x5xindex>
  memref.copy %ranked, %plain : !open to memref<2x3x5xindex>
  %copied = affine.load %plain[1, 0, 4] : memref<2x3x5xindex>
  vector.print %copied : index  // CHECK-NEXT: 104

  %row = memref.subview %fixed[1, 2, 1] [1, 1, 2] [1, 1, 2] : !fixed to memref<2xindex, strided<[12], offset: 11>>
  %sliced = affine.load %row[1] : memref<2xindex, strided<[12], offset: 11>>
  vector.print %sliced : index  // CHECK-NEXT: 123

  %stored = memref.transpose %fixed (a, b, c) -> (c, a, b) : !fixed to memref<5x2x3xindex, strided<[6, 3, 1]>>
  %transposed = affine.load %stored[4, 1, 0] : memref<5x2x3xindex, strided<[6, 3, 1]>>
  vector.print %transposed : index  // CHECK-NEXT: 104

  %merged = memref.collapse_shape %fixed [[0, 1], [2]] : !fixed into memref<6x5xindex, strided<[1, 6]>>
  %collapsed = affine.load %merged[5, 1] : memref<6x5xindex, strided<[1, 6]>>
  vector.print %collapsed : index  // CHECK-NEXT: 121

  %split = memref.expand_shape %fixed [[0], [1], [2, 3]] output_shape [2, 3, 1, 5]
    : !fixed into memref<2x3x1x5xindex, strided<[3, 1, 30, 6]>>
  %expanded = affine.load %split[0, 2, 0, 3] : memref<2x3x1x5xindex, strided<[3, 1, 30, 6]>>
  vector.print %expanded : index  // CHECK-NEXT: 23
  memref.dealloc %open : !open
  return
}
