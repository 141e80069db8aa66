// Vectors as constants, arguments, results, carried values and elements of memrefs, small and large.
// RUN: %run %s | FileCheck %s --match-full-lines

func.func @twice(%x: vector<2x3xf32>) -> vector<2x3xf32> {
  %y = arith.addf %x, %x : vector<2x3xf32>
  return %y : vector<2x3xf32>
}

func.func @flip(%x: vector<3x100xi1>, %y: vector<2xi128>) -> (vector<3x100xi1>, vector<2xi128>) {
  %ones = arith.constant dense<true> : vector<3x100xi1>
  %flipped = arith.xori %x, %ones : vector<3x100xi1>
  %square = arith.muli %y, %y : vector<2xi128>
  return %flipped, %square : vector<3x100xi1>, vector<2xi128>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %small = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.5]]> : vector<2x3xf32>
  %doubled = call @twice(%small) : (vector<2x3xf32>) -> vector<2x3xf32>
  vector.print %doubled : vector<2x3xf32>  // CHECK: ( ( 2, 4, 6 ), ( 8, 10, 13 ) )
  %lone = arith.constant dense<-7> : vector<i8>
  vector.print %lone : vector<i8>  // CHECK-NEXT: ( -7 )

  %none = arith.constant dense<false> : vector<3x100xi1>
  %wide = arith.constant dense<[3, 10000000000]> : vector<2xi128>
  %all, %square = call @flip(%none, %wide) : (vector<3x100xi1>, vector<2xi128>) -> (vector<3x100xi1>, vector<2xi128>)
  vector.print %all : vector<3x100xi1>  // CHECK-NEXT: ( ( 1{{(, 1){99}[ ]}}), ( 1{{(, 1){99}[ ]}}), ( 1{{(, 1){99}[ ]}}) )
  vector.print %square : vector<2xi128>  // CHECK-NEXT: ( 9, 100000000000000000000 )

  // Fibonacci numbers: each trip's sum must not overwrite the one before.
  %zero = arith.constant dense<0> : vector<2x129xi32>
  %one = arith.constant dense<1> : vector<2x129xi32>
  %a, %b = scf.for %i = %c0 to %c10 step %c1 iter_args(%x = %zero, %y = %one) -> (vector<2x129xi32>, vector<2x129xi32>) {
    %sum = arith.addi %x, %y : vector<2x129xi32>
    scf.yield %y, %sum : vector<2x129xi32>, vector<2x129xi32>
  }
  %large = memref.alloc() : memref<2xvector<2x129xi32>>
  memref.store %a, %large[%c0] : memref<2xvector<2x129xi32>>
  memref.store %b, %large[%c1] : memref<2xvector<2x129xi32>>
  %back = memref.load %large[%c0] : memref<2xvector<2x129xi32>>
  vector.print %back : vector<2x129xi32>  // CHECK-NEXT: ( ( 55{{(, 55){128}[ ]}}), ( 55{{(, 55){128}[ ]}}) )
  memref.dealloc %large : memref<2xvector<2x129xi32>>
  return
}
