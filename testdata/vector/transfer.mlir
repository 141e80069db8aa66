// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run %s --runtime-checks | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<3x4xi32> = dense<[[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 34]]>
memref.global "private" @pairs : memref<3xvector<2x3xi4>> = uninitialized

func.func private @show(%m: memref<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0, %c0] : memref<3x4xi32>, vector<3x4xi32>
  vector.print %v : vector<3x4xi32>
  return
}

func.func private @reads(%g: memref<3x4xi32>, %c1: index, %minus: index) {
  %pad = arith.constant -1 : i32
  %c2 = arith.constant 2 : index
  %edge = vector.transfer_read %g[%c2, %minus], %pad : memref<3x4xi32>, vector<2x3xi32>
  vector.print %edge : vector<2x3xi32>  // CHECK: ( ( -1, 31, 32 ), ( -1, -1, -1 ) )

  // The mask is in the order of the memref, and lacks the dimension that is broadcast.
  %mask = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
  %turned = vector.transfer_read %g[%c1, %c1], %pad, %mask {permutation_map = affine_map<(i, j) -> (j, 0, i)>}
    : memref<3x4xi32>, vector<3x1x2xi32>
  vector.print %turned : vector<3x1x2xi32>  // CHECK-NEXT: ( ( ( 22, 32 ) ), ( ( -1, 33 ) ), ( ( 24, -1 ) ) )

  %one = vector.transfer_read %g[%c1, %c2], %pad : memref<3x4xi32>, vector<i32>
  vector.print %one : vector<i32>  // CHECK-NEXT: ( 23 )

  %off = arith.constant dense<false> : vector<1xi1>
  %none = vector.transfer_read %g[%minus, %minus], %pad, %off {permutation_map = affine_map<(i, j) -> (0)>}
    : memref<3x4xi32>, vector<2xi32>
  vector.print %none : vector<2xi32>  // CHECK-NEXT: ( -1, -1 )

  // No index overflows.
  %least = arith.constant -9223372036854775808 : index
  %most = arith.constant 9223372036854775807 : index
  %far = vector.transfer_read %g[%least, %most], %pad : memref<3x4xi32>, vector<2x2xi32>
  vector.print %far : vector<2x2xi32>  // CHECK-NEXT: ( ( -1, -1 ), ( -1, -1 ) )

  // A lane that is masked off takes the passthru, and one that is out of bounds the padding.
  %else = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : vector<3x2xi32>
  %through = vector.mask %mask, %else {
    vector.transfer_read %g[%c1, %c2], %pad {permutation_map = affine_map<(i, j) -> (j, i)>}
      : memref<3x4xi32>, vector<3x2xi32>
  } : vector<2x3xi1> -> vector<3x2xi32>
  vector.print %through : vector<3x2xi32>  // CHECK-NEXT: ( ( 23, 33 ), ( 3, 34 ), ( -1, 6 ) )

  %chosen = vector.mask %off, %off { vector.yield %off : vector<1xi1> } : vector<1xi1> -> vector<1xi1>
  vector.print %chosen : vector<1xi1>  // CHECK-NEXT: ( 0 )
  %zeros = arith.constant dense<0> : vector<2x3xi32>
  %blend = vector.mask %mask, %zeros { vector.yield %edge : vector<2x3xi32> } : vector<2x3xi1> -> vector<2x3xi32>
  vector.print %blend : vector<2x3xi32>  // CHECK-NEXT: ( ( -1, 0, 32 ), ( -1, -1, 0 ) )
  return
}

func.func private @writes(%g: memref<3x4xi32>, %c1: index, %minus: index) {
  %c0 = arith.constant 0 : index
  %new = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : vector<3x2xi32>
  %mask = arith.constant dense<[[true, false, true], [true, true, false]]> : vector<2x3xi1>
  vector.mask %mask {
    vector.transfer_write %new, %g[%c1, %minus] {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<3x2xi32>, memref<3x4xi32>
  } : vector<2x3xi1>
  call @show(%g) : (memref<3x4xi32>) -> ()  // CHECK-NEXT: ( ( 11, 12, 13, 14 ), ( 21, 5, 23, 24 ), ( 4, 32, 33, 34 ) )

  // A vector that is too large for registers turns the grid about its diagonal.
  %pad = arith.constant 0 : i32
  %large = vector.transfer_read %g[%c0, %c0], %pad : memref<3x4xi32>, vector<128x128xi32>
  vector.transfer_write %large, %g[%c0, %c0] {permutation_map = affine_map<(i, j) -> (j, i)>}
    : vector<128x128xi32>, memref<3x4xi32>
  call @show(%g) : (memref<3x4xi32>) -> ()  // CHECK-NEXT: ( ( 11, 21, 4, 0 ), ( 12, 5, 32, 0 ), ( 13, 23, 33, 0 ) )
  return
}

func.func private @vectors(%c1: index, %minus: index) {
  %p = memref.get_global @pairs : memref<3xvector<2x3xi4>>
  %two = arith.constant dense<[[[1, 2, 3], [4, 5, 6]], [[7, -8, -7], [-6, -5, -4]]]> : vector<2x2x3xi4>
  %c2 = arith.constant 2 : index
  vector.transfer_write %two, %p[%minus] : vector<2x2x3xi4>, memref<3xvector<2x3xi4>>
  vector.transfer_write %two, %p[%c2] : vector<2x2x3xi4>, memref<3xvector<2x3xi4>>
  %c0 = arith.constant 0 : index
  %first = memref.load %p[%c0] : memref<3xvector<2x3xi4>>
  vector.print %first : vector<2x3xi4>  // CHECK-NEXT: ( ( 7, -8, -7 ), ( -6, -5, -4 ) )
  %last = vector.transfer_read %p[%c2], %first : memref<3xvector<2x3xi4>>, vector<2x2x3xi4>
  // CHECK-NEXT: ( ( ( 1, 2, 3 ), ( 4, 5, 6 ) ), ( ( 7, -8, -7 ), ( -6, -5, -4 ) ) )
  vector.print %last : vector<2x2x3xi4>
  %alone = vector.transfer_read %p[%c2], %first : memref<3xvector<2x3xi4>>, vector<2x3xi4>
  vector.print %alone : vector<2x3xi4>  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 6 ) )
  return
}

func.func @main() {
  %g = memref.get_global @grid : memref<3x4xi32>
  %c1 = arith.constant 1 : index
  %minus = arith.constant -1 : index
  call @reads(%g, %c1, %minus) : (memref<3x4xi32>, index, index) -> ()
  call @writes(%g, %c1, %minus) : (memref<3x4xi32>, index, index) -> ()
  call @vectors(%c1, %minus) : (index, index) -> ()
  return
}
