// The ops that make vectors and move their lanes, on vectors that lie in memory.
// RUN: %run %s | FileCheck %s --match-full-lines

func.func @many_lanes(%three: index, %far: index) {
  %step = vector.step : vector<400xindex>
  %flat = arith.index_cast %step : vector<400xindex> to vector<400xi32>
  %grid = vector.shape_cast %flat : vector<400xi32> to vector<20x20xi32>
  %turned = vector.transpose %grid, [1, 0] : vector<20x20xi32> to vector<20x20xi32>
  %box = vector.extract_strided_slice %turned {offsets = [18, 1], sizes = [2, 2], strides = [1, 1]}
    : vector<20x20xi32> to vector<2x2xi32>
  vector.print %box : vector<2x2xi32>  // CHECK: ( ( 38, 58 ), ( 39, 59 ) )

  // Only a value that nothing else needs may be overwritten.
  %row = vector.extract %grid[%three] : vector<20xi32> from vector<20x20xi32>
  %lane = vector.extract %grid[19, %three] : i32 from vector<20x20xi32>
  %1 = vector.insert %row, %grid[0] : vector<20xi32> into vector<20x20xi32>
  %2 = vector.insert %lane, %1[0, 1] : i32 into vector<20x20xi32>
  %3 = vector.insert %lane, %2[0, %three] : i32 into vector<20x20xi32>
  %4 = vector.insert_strided_slice %box, %3 {offsets = [1, 2], strides = [1, 1]} : vector<2x2xi32> into vector<20x20xi32>
  %both = vector.shuffle %2, %4 [0, 20, 21, -1] : vector<20x20xi32>, vector<20x20xi32>
  %left = vector.extract_strided_slice %both {offsets = [0, 0], sizes = [3, 4], strides = [1, 1]}
    : vector<4x20xi32> to vector<3x4xi32>
  vector.print %left : vector<3x4xi32>  // CHECK-NEXT: ( ( 60, 383, 62, 63 ), ( 60, 383, 62, 383 ), ( 20, 21, 38, 58 ) )

  // These give poison, and would fault if they used the index.
  %lost = vector.extract %grid[%far, %far] : i32 from vector<20x20xi32>
  %spoiled = vector.insert %lost, %grid[%far, 0] : i32 into vector<20x20xi32>
  %small = vector.insert %lost, %box[%far, 0] : i32 into vector<2x2xi32>

  %mask = vector.create_mask %three, %far : vector<20x20xi1>
  %fixed = vector.constant_mask [4, 1] : vector<20x20xi1>
  %mixed = vector.interleave %mask, %fixed : vector<20x20xi1> -> vector<20x40xi1>
  %bytes = vector.bitcast %mixed : vector<20x40xi1> to vector<20x5xi8>
  %edge = vector.extract_strided_slice %bytes {offsets = [2, 0], sizes = [3, 2], strides = [1, 1]}
    : vector<20x5xi8> to vector<3x2xi8>
  vector.print %edge : vector<3x2xi8>  // CHECK-NEXT: ( ( 87, 85 ), ( 2, 0 ), ( 0, 0 ) )
  %halves = vector.bitcast %flat : vector<400xi32> to vector<800xi16>
  %low, %high = vector.deinterleave %halves : vector<800xi16> -> vector<400xi16>
  %stack = vector.broadcast %low : vector<400xi16> to vector<3x400xi16>
  %last = vector.extract %stack[2, 399] : i16 from vector<3x400xi16>
  vector.print %last : i16  // CHECK-NEXT: 399
  return
}

func.func @wide_lanes(%x: f80, %y: f80, %n: i128) {
  %pair = vector.from_elements %x, %y : vector<2x1xf80>
  %wide = vector.broadcast %pair : vector<2x1xf80> to vector<2x2xf80>
  %lanes:4 = vector.to_elements %wide : vector<2x2xf80>
  %patched = vector.insert %lanes#3, %wide[0, 1] : f80 into vector<2x2xf80>
  vector.print %patched : vector<2x2xf80>  // CHECK-NEXT: ( ( 1, -2 ), ( -2, -2 ) )
  %words = vector.bitcast %pair : vector<2x1xf80> to vector<2x5xi16>
  vector.print %words : vector<2x5xi16>  // CHECK-NEXT: ( ( 0, 0, 0, -32768, 16383 ), ( 0, 0, 0, -32768, -16384 ) )
  %lone = vector.broadcast %n : i128 to vector<i128>
  %twice = vector.shuffle %lone, %lone [1, 0] : vector<i128>, vector<i128>
  %quarters = vector.bitcast %twice : vector<2xi128> to vector<4xi64>
  vector.print %quarters : vector<4xi64>  // CHECK-NEXT: ( 2, 1, 2, 1 )
  return
}

func.func @main() {
  %three = arith.constant 3 : index
  %far = arith.constant 0x10000000000 : index
  call @many_lanes(%three, %far) : (index, index) -> ()
  %x = arith.constant 1.0 : f80
  %y = arith.constant -2.0 : f80
  %n = arith.constant 0x10000000000000002 : i128
  call @wide_lanes(%x, %y, %n) : (f80, f80, i128) -> ()
  return
}
