// Reductions and scans of every kind, on rows and in memory. rounding.test compares the order of sums with upstream's.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %cross riscv64-linux-gnu %s | FileCheck %s --match-full-lines

func.func @integers() {
  %v = arith.constant dense<[6, -3, 7, 14, 22]> : vector<5xi32>
  %ten = arith.constant 10 : i32
  %odd = arith.constant dense<[true, false, true, false, true]> : vector<5xi1>
  %add = vector.reduction <add>, %v, %ten : vector<5xi32> into i32
  vector.print %add : i32  // CHECK: 56
  %mul = vector.reduction <mul>, %v : vector<5xi32> into i32
  vector.print %mul : i32  // CHECK-NEXT: -38808
  %and = vector.reduction <and>, %v : vector<5xi32> into i32
  vector.print %and : i32  // CHECK-NEXT: 4
  %or = vector.mask %odd { vector.reduction <or>, %v : vector<5xi32> into i32 } : vector<5xi1> -> i32
  vector.print %or : i32  // CHECK-NEXT: 23
  %xor = vector.reduction #vector.kind<xor>, %v : vector<5xi32> into i32
  vector.print %xor : i32  // CHECK-NEXT: -28
  %minsi = vector.mask %odd { vector.reduction <minsi>, %v : vector<5xi32> into i32 } : vector<5xi1> -> i32
  vector.print %minsi : i32  // CHECK-NEXT: 6
  %maxsi = vector.reduction <maxsi>, %v : vector<5xi32> into i32
  vector.print %maxsi : i32  // CHECK-NEXT: 22
  %minui = vector.reduction <minui>, %v : vector<5xi32> into i32
  vector.print %minui : i32  // CHECK-NEXT: 6
  %maxui = vector.reduction <maxui>, %v : vector<5xi32> into i32
  vector.print %maxui : i32  // CHECK-NEXT: -3
  %parity = vector.reduction <add>, %odd : vector<5xi1> into i1
  vector.print %parity : i1  // CHECK-NEXT: 1
  %nibbles = arith.constant dense<[-8, -2, -5, -7, -3, -6, -1]> : vector<7xi4>
  %nibble = vector.reduction <maxsi>, %nibbles : vector<7xi4> into i4
  vector.print %nibble : i4  // CHECK-NEXT: -1
  %wide = arith.constant dense<10000000000> : vector<3xi128>
  %cube = vector.reduction <mul>, %wide : vector<3xi128> into i128
  vector.print %cube : i128  // CHECK-NEXT: 1000000000000000000000000000000
  %many = arith.constant dense<3> : vector<1000xindex>
  %total = vector.reduction <add>, %many : vector<1000xindex> into index
  vector.print %total : index  // CHECK-NEXT: 3000
  %lone = arith.constant dense<5> : vector<i32>
  %fifty = vector.reduction <mul>, %lone, %ten : vector<i32> into i32
  vector.print %fifty : i32  // CHECK-NEXT: 50
  return
}

func.func @floats() {
  %v = arith.constant dense<[-2.0, 0x7FC00000, -0.5]> : vector<3xf32>
  %numbers = arith.constant dense<[true, false, true]> : vector<3xi1>
  %none = arith.constant dense<false> : vector<3xi1>
  %maxnum = vector.reduction <maxnumf>, %v : vector<3xf32> into f32
  vector.print %maxnum : f32  // CHECK-NEXT: -0.5
  %minnum = vector.reduction <minnumf>, %v : vector<3xf32> into f32
  vector.print %minnum : f32  // CHECK-NEXT: -2
  %nan = vector.reduction <minimumf>, %v : vector<3xf32> into f32
  vector.print %nan : f32  // CHECK-NEXT: nan
  %maximum = vector.mask %numbers { vector.reduction <maximumf>, %v : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.print %maximum : f32  // CHECK-NEXT: -0.5
  %empty = vector.mask %none { vector.reduction <maximumf>, %v : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.print %empty : f32  // CHECK-NEXT: -inf

  %zeros = arith.constant dense<[0.0, -0.0]> : vector<2xf64>
  %negative = arith.constant dense<-0.0> : vector<3xf64>
  %least = vector.reduction <minimumf>, %zeros : vector<2xf64> into f64
  vector.print %least : f64  // CHECK-NEXT: -0
  %from_zero = vector.reduction <add>, %negative : vector<3xf64> into f64
  vector.print %from_zero : f64  // CHECK-NEXT: 0
  %from_acc = vector.reduction <add>, %negative, %least fastmath<reassoc> : vector<3xf64> into f64
  vector.print %from_acc : f64  // CHECK-NEXT: -0
  %small = arith.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]> : vector<7xf32>
  %factorial = vector.reduction <mul>, %small fastmath<fast> : vector<7xf32> into f32
  vector.print %factorial : f32  // CHECK-NEXT: 5040
  // The promise that there is no NaN is about the lanes, and not about the value that the search starts from.
  %greatest = vector.reduction <maxnumf>, %small fastmath<fast> : vector<7xf32> into f32
  vector.print %greatest : f32  // CHECK-NEXT: 7

  // Each step rounds: 2048 + 1 is no f16, nor 256 + 1 a bf16, nor 16 + 1 an f8E4M3FN.
  %halves = arith.constant dense<[2048.0, 1.0, 1.0]> : vector<3xf16>
  %half = vector.reduction <add>, %halves : vector<3xf16> into f16
  vector.print %half : f16  // CHECK-NEXT: 2048
  %brains = arith.constant dense<1.0> : vector<300xbf16>
  %brain = vector.reduction <add>, %brains : vector<300xbf16> into bf16
  vector.print %brain : bf16  // CHECK-NEXT: 256
  %bytes = arith.constant dense<1.0> : vector<20xf8E4M3FN>
  %byte = vector.reduction <add>, %bytes : vector<20xf8E4M3FN> into f8E4M3FN
  vector.print %byte : f8E4M3FN  // CHECK-NEXT: 16
  return
}

func.func @dimensions() {
  %v = arith.constant dense<[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]]> : vector<2x2x3xi16>
  %pair = arith.constant dense<[100, 200]> : vector<2xi16>
  %outer = vector.multi_reduction <add>, %v, %pair [2, 0] : vector<2x2x3xi16> to vector<2xi16>
  vector.print %outer : vector<2xi16>  // CHECK-NEXT: ( 130, 248 )
  %twos = arith.constant dense<2> : vector<2x3xi16>
  %mask = arith.constant dense<[[[1, 0, 1], [1, 0, 0]], [[0, 1, 1], [1, 1, 1]]]> : vector<2x2x3xi1>
  %middle = vector.mask %mask { vector.multi_reduction <mul>, %v, %twos [1] : vector<2x2x3xi16> to vector<2x3xi16> }
      : vector<2x2x3xi1> -> vector<2x3xi16>
  vector.print %middle : vector<2x3xi16>  // CHECK-NEXT: ( ( 8, 2, 6 ), ( 20, 176, 216 ) )
  %same = vector.multi_reduction <add>, %pair, %outer [] : vector<2xi16> to vector<2xi16>
  vector.print %same : vector<2xi16>  // CHECK-NEXT: ( 100, 200 )
  %large = arith.constant dense<1.5> : vector<128x128xf32>
  %one = arith.constant 1.0 : f32
  %all = vector.multi_reduction <add>, %large, %one [0, 1] : vector<128x128xf32> to f32
  vector.print %all : f32  // CHECK-NEXT: 24577
  return
}

func.func @scans() {
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %pair = arith.constant dense<[10, 20]> : vector<2xi32>
  %triple = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %a:2 = vector.scan <add>, %v, %pair {inclusive = true, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %a#0 : vector<2x3xi32>  // CHECK-NEXT: ( ( 1, 3, 6 ), ( 4, 9, 15 ) )
  vector.print %a#1 : vector<2xi32>  // CHECK-NEXT: ( 6, 15 )
  %b:2 = vector.scan <mul>, %v, %triple {inclusive = false, reduction_dim = 0} : vector<2x3xi32>, vector<3xi32>
  vector.print %b#0 : vector<2x3xi32>  // CHECK-NEXT: ( ( 7, 8, 9 ), ( 7, 16, 27 ) )
  vector.print %b#1 : vector<3xi32>  // CHECK-NEXT: ( 7, 16, 27 )
  %halves = arith.constant dense<0.5> : vector<300xf16>
  %start = arith.constant dense<3.0> : vector<f16>
  %c:2 = vector.scan <add>, %halves, %start {inclusive = false, reduction_dim = 0} : vector<300xf16>, vector<f16>
  vector.print %c#0 : vector<300xf16>  // CHECK-NEXT: ( 3, 3.5, 4, {{.*}}, 152, 152.5 )
  vector.print %c#1 : vector<f16>  // CHECK-NEXT: ( 152.5 )
  return
}

func.func @main() {
  call @integers() : () -> ()
  call @floats() : () -> ()
  call @dimensions() : () -> ()
  call @scans() : () -> ()
  return
}
