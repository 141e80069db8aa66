// RUN: %run %s | FileCheck %s --match-full-lines
// The forms of fir-opt --cg-rewrite, on an array whose element (i, j) holds 10 i + j, for i in 0:2 and j in 1:2.
!grid = !fir.array<3x2xi32>
!plane = !fir.box<!fir.array<?x?xi32>>
!line = !fir.box<!fir.array<?xi32>>
fir.global @grid(dense<[[1, 11, 21], [2, 12, 22]]> : tensor<2x3xi32>) : !grid

func.func @main() {
  %m1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %none = fir.undefined index
  %storage = fir.address_of(@grid) : !fir.ref<!grid>
  %grid = fircg.ext_declare %storage(%c3, %c2) origin %c0, %c1 {uniq_name = "_QFEgrid"} : (!fir.ref<!grid>, index, index, index, index) -> !fir.ref<!grid>
  // grid(2:0:-1, 1:2)
  %flipped = fircg.ext_embox %grid(%c3, %c2) origin %c0, %c1[%c2, %c0, %m1, %c1, %c2, %c1]
      : (!fir.ref<!grid>, index, index, index, index, index, index, index, index, index, index) -> !plane
  // flipped(1, 1:2)
  %row = fircg.ext_rebox %flipped[%c1, %none, %none, %c1, %c2, %c1] : (!plane, index, index, index, index, index, index) -> !line
  %at = fircg.ext_array_coor %row<%c2> : (!line, index) -> !fir.ref<i32>
  %x = fir.load %at : !fir.ref<i32>
  vector.print %x : i32  // CHECK: 22
  return
}
