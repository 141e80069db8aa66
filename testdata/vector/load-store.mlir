// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run %s --runtime-checks | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<3x4xf32> = dense<[[1., 2., 3., 4.], [5., 6., 7., 8.], [9., 10., 11., 12.]]> {alignment = 16}
memref.global "private" @nibbles : memref<6xi4> = dense<[1, -2, 3, -4, 5, -6]>
memref.global "private" @wide : memref<4xi128> = dense<[1, 2, 3, 4]>
memref.global "private" @long : memref<300xi16> = dense<7>

!column = memref<3xf32, strided<[-4], offset: 9>>

func.func private @show(%m: memref<3x4xf32>) {
  %all = affine.vector_load %m[0, 0] : memref<3x4xf32>, vector<12xf32>
  vector.print %all : vector<12xf32>
  return
}

func.func private @blocks(%g: memref<3x4xf32>, %c0: index, %c1: index) {
  %square = vector.load %g[%c1, %c0] {alignment = 16, nontemporal = true} : memref<3x4xf32>, vector<2x2xf32>
  vector.print %square : vector<2x2xf32>  // CHECK: ( ( 5, 6 ), ( 9, 10 ) )
  %on = vector.load %g[%c1, %c1] {alignment = 1} : memref<3x4xf32>, vector<5xf32>
  vector.print %on : vector<5xf32>  // CHECK-NEXT: ( 6, 7, 8, 9, 10 )
  %one = vector.load %g[%c1, %c1] : memref<3x4xf32>, vector<f32>
  vector.store %one, %g[%c0, %c0] : memref<3x4xf32>, vector<f32>
  affine.vector_store %square, %g[0, symbol(%c1) + 1] : memref<3x4xf32>, vector<2x2xf32>
  call @show(%g) : (memref<3x4xf32>) -> ()  // CHECK-NEXT: ( 6, 2, 5, 6, 5, 6, 9, 10, 9, 10, 11, 12 )

  // The second row of these would lie past the end.
  %c2 = arith.constant 2 : index
  %mask = arith.constant dense<[[false, true], [false, false]]> : vector<2x2xi1>
  %some = vector.maskedload %g[%c2, %c2], %mask, %square
    : memref<3x4xf32>, vector<2x2xi1>, vector<2x2xf32> into vector<2x2xf32>
  vector.print %some : vector<2x2xf32>  // CHECK-NEXT: ( ( 5, 12 ), ( 9, 10 ) )
  vector.maskedstore %g[%c2, %c0], %mask, %some : memref<3x4xf32>, vector<2x2xi1>, vector<2x2xf32>
  call @show(%g) : (memref<3x4xf32>) -> ()  // CHECK-NEXT: ( 6, 2, 5, 6, 5, 6, 9, 10, 9, 12, 11, 12 )
  return
}

// The view is the second column from the bottom up: 12, 6, 2.
func.func private @gathers(%g: memref<3x4xf32>, %c0: index, %c1: index) {
  %column = memref.reinterpret_cast %g to offset: [9], sizes: [3], strides: [-4] : memref<3x4xf32> to !column
  %up = vector.load %column[%c0] : !column, vector<3xf32>
  vector.print %up : vector<3xf32>  // CHECK-NEXT: ( 12, 6, 2 )
  %at = arith.constant dense<[1, -1, 900000000, 1]> : vector<4xi32>
  %mask = arith.constant dense<[true, true, false, true]> : vector<4xi1>
  %else = arith.constant dense<[-1., -2., -3., -4.]> : vector<4xf32>
  %picked = vector.gather %column[%c1][%at], %mask, %else
    : !column, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %picked : vector<4xf32>  // CHECK-NEXT: ( 2, 12, -3, 2 )
  %spread = vector.expandload %column[%c0], %mask, %else : !column, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %spread : vector<4xf32>  // CHECK-NEXT: ( 12, 6, -3, 2 )

  // Of two lanes with one index, the later is stored.
  vector.scatter %column[%c1][%at], %mask, %else : !column, vector<4xi32>, vector<4xi1>, vector<4xf32>
  call @show(%g) : (memref<3x4xf32>) -> ()  // CHECK-NEXT: ( 6, -4, 5, 6, 5, 6, 9, 10, 9, -2, 11, 12 )
  vector.compressstore %g[%c1, %c1], %mask, %else : memref<3x4xf32>, vector<4xi1>, vector<4xf32>
  call @show(%g) : (memref<3x4xf32>) -> ()  // CHECK-NEXT: ( 6, -4, 5, 6, 5, -1, -2, -4, 9, -2, 11, 12 )

  %anywhere = arith.constant dense<[[11, 0], [8, 99]]> : vector<2x2xindex>
  %own = arith.constant dense<[[true, false], [true, true]]> : vector<2x2xi1>
  %outer = arith.constant dense<[[true, true], [true, false]]> : vector<2x2xi1>
  %zeros = arith.constant dense<0.> : vector<2x2xf32>
  %both = vector.mask %outer {
    vector.gather %g[%c0, %c0][%anywhere], %own, %zeros
      : memref<3x4xf32>, vector<2x2xindex>, vector<2x2xi1>, vector<2x2xf32> into vector<2x2xf32>
  } : vector<2x2xi1> -> vector<2x2xf32>
  vector.print %both : vector<2x2xf32>  // CHECK-NEXT: ( ( 12, 0 ), ( 9, 0 ) )
  return
}

func.func private @elements(%c0: index, %c1: index) {
  %n = memref.get_global @nibbles : memref<6xi4>
  %nibbles = vector.load %n[%c1] : memref<6xi4>, vector<4xi4>
  vector.print %nibbles : vector<4xi4>  // CHECK-NEXT: ( -2, 3, -4, 5 )
  %flags = memref.alloca() : memref<5xi1>
  %mask = arith.constant dense<[false, true, false, true]> : vector<4xi1>
  vector.store %mask, %flags[%c1] : memref<5xi1>, vector<4xi1>
  %flag = affine.load %flags[2] : memref<5xi1>
  vector.print %flag : i1  // CHECK-NEXT: 1

  %w = memref.get_global @wide : memref<4xi128>
  %nines = arith.constant dense<9> : vector<4xi128>
  %wide = vector.expandload %w[%c1], %mask, %nines : memref<4xi128>, vector<4xi1>, vector<4xi128> into vector<4xi128>
  vector.print %wide : vector<4xi128>  // CHECK-NEXT: ( 9, 2, 9, 3 )

  %boxes = memref.alloca() : memref<2xvector<4xi4>>
  vector.store %nibbles, %boxes[%c1] : memref<2xvector<4xi4>>, vector<4xi4>
  %back = vector.load %boxes[%c1] : memref<2xvector<4xi4>>, vector<4xi4>
  vector.print %back : vector<4xi4>  // CHECK-NEXT: ( -2, 3, -4, 5 )
  return
}

// Elements 0 and 299 are 1 and 2, and all others 7. The mask picks those two.
func.func private @large(%c0: index) {
  %l = memref.get_global @long : memref<300xi16>
  %one = arith.constant 1 : i16
  %two = arith.constant 2 : i16
  affine.store %one, %l[0] : memref<300xi16>
  affine.store %two, %l[299] : memref<300xi16>
  %all = vector.load %l[%c0] : memref<300xi16>, vector<300xi16>
  %sevens = arith.constant dense<7> : vector<300xi16>
  %mask = arith.cmpi ne, %all, %sevens : vector<300xi16>
  vector.compressstore %l[%c0], %mask, %all : memref<300xi16>, vector<300xi1>, vector<300xi16>
  %next = vector.gather %l[%c0][%all], %mask, %sevens
    : memref<300xi16>, vector<300xi16>, vector<300xi1>, vector<300xi16> into vector<300xi16>
  vector.maskedstore %l[%c0], %mask, %next : memref<300xi16>, vector<300xi1>, vector<300xi16>
  %head = vector.load %l[%c0] : memref<300xi16>, vector<3xi16>
  vector.print %head : vector<3xi16>  // CHECK-NEXT: ( 2, 2, 7 )
  %tail = affine.load %l[299] : memref<300xi16>
  vector.print %tail : i16  // CHECK-NEXT: 7
  return
}

func.func @main() {
  %g = memref.get_global @grid : memref<3x4xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  call @blocks(%g, %c0, %c1) : (memref<3x4xf32>, index, index) -> ()
  call @gathers(%g, %c0, %c1) : (memref<3x4xf32>, index, index) -> ()
  call @elements(%c0, %c1) : (index, index) -> ()
  call @large(%c0) : (index) -> ()
  return
}
