// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | wc -c | FileCheck %s --check-prefix=SHORT
// A global that mostly repeats itself is filled at start, in each dialect.
// SHORT: {{^[0-9]{4,5}$}}
memref.global constant @plane : memref<1000x1000xi24> = dense<-3>
llvm.mlir.global internal constant @nested(dense<7> : tensor<1000x1000xi16>) : !llvm.array<1000 x array<1000 x i16>>
fir.global @flat(dense<5> : tensor<1000000xi32>) : !fir.array<1000000xi32>

!pair = !fir.type<pair<{tag:i8,value:i64}>>
!pairs = !fir.array<1000x1000x!pair>
fir.global @pairs : !pairs {
  %nine = arith.constant 9 : i64
  %four = arith.constant 4 : i64
  %blank = fir.zero_bits !pair
  %usual = fir.insert_value %blank, %nine, ["value", !pair] : (!pair, i64) -> !pair
  %odd = fir.insert_value %blank, %four, ["value", !pair] : (!pair, i64) -> !pair
  %zeros = fir.zero_bits !pairs
  %most = fir.insert_on_range %zeros, %usual from (3, 1) to (5, 998) : (!pairs, !pair) -> !pairs
  %all = fir.insert_value %most, %odd, [7 : index, 500 : index] : (!pairs, !pair) -> !pairs
  fir.has_value %all : !pairs
}

// Prints the place and value of each element that differs from the one before.
func.func @changes() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = arith.constant 1000000 : index
  %none = arith.constant -1 : i64
  %pairs = fir.address_of(@pairs) : !fir.ref<!pairs>
  %line = fir.convert %pairs : (!fir.ref<!pairs>) -> !fir.ref<!fir.array<1000000x!pair>>
  scf.for %i = %c0 to %count step %c1 iter_args(%before = %none) -> i64 {
    %at = fir.coordinate_of %line, %i, value : (!fir.ref<!fir.array<1000000x!pair>>, index) -> !fir.ref<i64>
    %value = fir.load %at : !fir.ref<i64>
    %differs = arith.cmpi ne, %value, %before : i64
    scf.if %differs {
      vector.print %i : index punctuation <comma>
      vector.print %value : i64
    }
    scf.yield %value : i64
  }
  return
}

func.func @main() {
  %last = arith.constant 999 : index
  %plane = memref.get_global @plane : memref<1000x1000xi24>
  %0 = memref.load %plane[%last, %last] : memref<1000x1000xi24>
  vector.print %0 : i24  // CHECK: -3

  %nested = llvm.mlir.addressof @nested : !llvm.ptr
  %corner = llvm.getelementptr %nested[999999] : (!llvm.ptr) -> !llvm.ptr, i16
  %1 = llvm.load %corner : !llvm.ptr -> i16
  vector.print %1 : i16  // CHECK-NEXT: 7

  %end = arith.constant 999999 : index
  %flat = fir.address_of(@flat) : !fir.ref<!fir.array<1000000xi32>>
  %at = fir.coordinate_of %flat, %end : (!fir.ref<!fir.array<1000000xi32>>, index) -> !fir.ref<i32>
  %2 = fir.load %at : !fir.ref<i32>
  vector.print %2 : i32  // CHECK-NEXT: 5

  // CHECK-NEXT: 0, 0
  // CHECK-NEXT: 1003, 9
  // CHECK-NEXT: 500007, 4
  // CHECK-NEXT: 500008, 9
  // CHECK-NEXT: 998006, 0
  // CHECK-NOT: {{.}}
  call @changes() : () -> ()
  return
}
