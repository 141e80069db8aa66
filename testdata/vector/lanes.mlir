// The ops that make vectors and move their lanes, on rows in registers.
// RUN: %run %s | FileCheck %s --match-full-lines

func.func @create(%two: index, %far: index, %negative: index, %x: f8E4M3FN, %y: f8E4M3FN) {
  %step = vector.step : vector<5xindex>
  vector.print %step : vector<5xindex>  // CHECK: ( 0, 1, 2, 3, 4 )
  %made = vector.from_elements %x, %y, %y, %y : vector<2x2xf8E4M3FN>
  vector.print %made : vector<2x2xf8E4M3FN>  // CHECK-NEXT: ( ( 1.5, -2 ), ( -2, -2 ) )
  %lanes:4 = vector.to_elements %made : vector<2x2xf8E4M3FN>
  %lone = vector.from_elements %lanes#1 : vector<f8E4M3FN>
  %back = vector.to_elements %lone : vector<f8E4M3FN>
  vector.print %back : f8E4M3FN  // CHECK-NEXT: -2

  %fixed = vector.constant_mask [1, 2] : vector<2x3xi1>
  vector.print %fixed : vector<2x3xi1>  // CHECK-NEXT: ( ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %on = vector.constant_mask [1] : vector<i1>
  vector.print %on : vector<i1>  // CHECK-NEXT: ( 1 )
  %corner = vector.create_mask %two, %two : vector<3x3xi1>
  vector.print %corner : vector<3x3xi1>  // CHECK-NEXT: ( ( 1, 1, 0 ), ( 1, 1, 0 ), ( 0, 0, 0 ) )
  %all = vector.create_mask %far : vector<3xi1>
  vector.print %all : vector<3xi1>  // CHECK-NEXT: ( 1, 1, 1 )
  %none = vector.create_mask %two, %negative : vector<1x2xi1>
  vector.print %none : vector<1x2xi1>  // CHECK-NEXT: ( ( 0, 0 ) )
  %off = vector.create_mask %negative : vector<i1>
  vector.print %off : vector<i1>  // CHECK-NEXT: ( 0 )
  return
}

func.func @positions(%v: vector<2x3xi4>, %one: index, %x: i4) {
  %row = vector.extract %v[1] : vector<3xi4> from vector<2x3xi4>
  vector.print %row : vector<3xi4>  // CHECK-NEXT: ( 4, 5, -6 )
  %chosen = vector.extract %v[%one] : vector<3xi4> from vector<2x3xi4>
  vector.print %chosen : vector<3xi4>  // CHECK-NEXT: ( 4, 5, -6 )
  %a = vector.extract %v[0, %one] : i4 from vector<2x3xi4>
  %b = vector.extract %v[%one, 2] : vector<1xi4> from vector<2x3xi4>
  %c = vector.extract %b[] : i4 from vector<1xi4>
  %unused = vector.extract %v[-1, 0] : i4 from vector<2x3xi4>
  %spoiled = vector.insert %unused, %v[0, -1] : i4 into vector<2x3xi4>
  %1 = vector.insert %row, %spoiled[0] : vector<3xi4> into vector<2x3xi4>
  %2 = vector.insert %row, %1[%one] : vector<3xi4> into vector<2x3xi4>
  %3 = vector.insert %a, %2[0, %one] : i4 into vector<2x3xi4>
  %4 = vector.insert %c, %3[%one, 0] : i4 into vector<2x3xi4>
  vector.print %4 : vector<2x3xi4>  // CHECK-NEXT: ( ( 4, 2, -6 ), ( -6, 5, -6 ) )
  %lone = vector.broadcast %a : i4 to vector<i4>
  %other = vector.insert %x, %lone[] : i4 into vector<i4>
  %d = vector.extract %other[] : i4 from vector<i4>
  vector.print %d : i4  // CHECK-NEXT: 7

  %box = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]}
    : vector<2x3xi4> to vector<2x2xi4>
  vector.print %box : vector<2x2xi4>  // CHECK-NEXT: ( ( 2, 3 ), ( 5, -6 ) )
  %pair = vector.extract %box[0] : vector<2xi4> from vector<2x2xi4>
  %patched = vector.insert_strided_slice %pair, %v {offsets = [1, 1], strides = [1]} : vector<2xi4> into vector<2x3xi4>
  vector.print %patched : vector<2x3xi4>  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 2, 3 ) )
  return
}

func.func @shapes(%v: vector<2x3xf16>, %square: vector<4x4xi32>) {
  %turned = vector.transpose %v, [1, 0] : vector<2x3xf16> to vector<3x2xf16>
  vector.print %turned : vector<3x2xf16>  // CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %columns = vector.transpose %square, [1, 0] : vector<4x4xi32> to vector<4x4xi32>
  // CHECK-NEXT: ( ( 0, 4, 8, 12 ), ( 1, 5, 9, 13 ), ( 2, 6, 10, 14 ), ( 3, 7, 11, 15 ) )
  vector.print %columns : vector<4x4xi32>
  %cast = vector.shape_cast %v : vector<2x3xf16> to vector<3x1x2xf16>
  %rotated = vector.transpose %cast, [2, 0, 1] : vector<3x1x2xf16> to vector<2x3x1xf16>
  %wide = vector.broadcast %rotated : vector<2x3x1xf16> to vector<1x2x3x2xf16>
  // CHECK-NEXT: ( ( ( ( 1, 1 ), ( 3, 3 ), ( 5, 5 ) ), ( ( 2, 2 ), ( 4, 4 ), ( 6, 6 ) ) ) )
  vector.print %wide : vector<1x2x3x2xf16>

  %even, %odd = vector.deinterleave %turned : vector<3x2xf16> -> vector<3x1xf16>
  %swapped = vector.interleave %odd, %even : vector<3x1xf16> -> vector<3x2xf16>
  vector.print %swapped : vector<3x2xf16>  // CHECK-NEXT: ( ( 4, 1 ), ( 5, 2 ), ( 6, 3 ) )
  %picked = vector.shuffle %turned, %swapped [5, 0, -1] : vector<3x2xf16>, vector<3x2xf16>
  %known = vector.extract_strided_slice %picked {offsets = [0], sizes = [2], strides = [1]}
    : vector<3x2xf16> to vector<2x2xf16>
  vector.print %known : vector<2x2xf16>  // CHECK-NEXT: ( ( 6, 3 ), ( 1, 4 ) )
  %x = arith.constant dense<1> : vector<i8>
  %y = arith.constant dense<2> : vector<i8>
  %both = vector.interleave %x, %y : vector<i8> -> vector<2xi8>
  %three = vector.shuffle %x, %y [1, 1, 0] : vector<i8>, vector<i8>
  %mixed = vector.shuffle %both, %three [4, 1, 0, 2] : vector<2xi8>, vector<3xi8>
  vector.print %mixed : vector<4xi8>  // CHECK-NEXT: ( 1, 2, 1, 2 )
  return
}

func.func @bits(%bytes: vector<1x3xi8>, %one: vector<f32>) {
  %nibbles = vector.bitcast %bytes : vector<1x3xi8> to vector<1x6xi4>
  vector.print %nibbles : vector<1x6xi4>  // CHECK-NEXT: ( ( 1, 2, 3, 4, 5, -1 ) )
  %sixes = vector.bitcast %nibbles : vector<1x6xi4> to vector<1x4xi6>
  vector.print %sixes : vector<1x4xi6>  // CHECK-NEXT: ( ( -31, 12, 20, -3 ) )
  %whole = vector.bitcast %sixes : vector<1x4xi6> to vector<1x1xi24>
  vector.print %whole : vector<1x1xi24>  // CHECK-NEXT: ( ( -703711 ) )
  %word = vector.bitcast %one : vector<f32> to vector<i32>
  vector.print %word : vector<i32>  // CHECK-NEXT: ( 1065353216 )
  return
}

memref.global "private" @table : memref<2x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>

func.func @type_casts(%one: index) {
  %table = memref.get_global @table : memref<2x4xi32>
  %whole = vector.type_cast %table : memref<2x4xi32> to memref<vector<2x4xi32>>
  %all = memref.load %whole[] : memref<vector<2x4xi32>>
  vector.print %all : vector<2x4xi32>  // CHECK-NEXT: ( ( 1, 2, 3, 4 ), ( 5, 6, 7, 8 ) )
  %mask = vector.constant_mask [2, 1] : vector<2x3xi1>
  %room = memref.alloca() : memref<vector<2x3xi1>>
  memref.store %mask, %room[] : memref<vector<2x3xi1>>
  %rows = vector.type_cast %room : memref<vector<2x3xi1>> to memref<2xvector<3xi1>>
  %row = memref.load %rows[%one] : memref<2xvector<3xi1>>
  vector.print %row : vector<3xi1>  // CHECK-NEXT: ( 1, 0, 0 )
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %far = arith.constant 0x100000001 : index
  %negative = arith.constant -4294967295 : index
  %x = arith.constant 1.5 : f8E4M3FN
  %y = arith.constant -2.0 : f8E4M3FN
  call @create(%two, %far, %negative, %x, %y) : (index, index, index, f8E4M3FN, f8E4M3FN) -> ()
  %nibbles = arith.constant dense<[[1, 2, 3], [4, 5, -6]]> : vector<2x3xi4>
  %seven = arith.constant 7 : i4
  call @positions(%nibbles, %one, %seven) : (vector<2x3xi4>, index, i4) -> ()
  %halves = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : vector<2x3xf16>
  %square = arith.constant dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]> : vector<4x4xi32>
  call @shapes(%halves, %square) : (vector<2x3xf16>, vector<4x4xi32>) -> ()
  %bytes = arith.constant dense<[[0x21, 0x43, 0xF5]]> : vector<1x3xi8>
  %unit = arith.constant dense<1.0> : vector<f32>
  call @bits(%bytes, %unit) : (vector<1x3xi8>, vector<f32>) -> ()
  call @type_casts(%one) : (index) -> ()
  return
}
