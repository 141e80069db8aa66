// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @show(%x: index) {
  %signed = arith.index_cast %x : index to i64
  vector.print %signed : i64 punctuation <comma>
  return
}

func.func @divide(%x: index, %y: index) {
  %floor = affine.apply affine_map<(d)[s] -> (d floordiv s)>(%x)[%y]
  %ceil = affine.apply affine_map<(d)[s] -> (d ceildiv s)>(%x)[%y]
  %mod = affine.apply affine_map<(d)[s] -> (d mod s)>(%x)[%y]
  call @show(%floor) : (index) -> ()
  call @show(%ceil) : (index) -> ()
  vector.print %mod : index
  return
}

// Dividing by zero is undefined only where it runs.
func.func @never_called(%x: index) -> index {
  %0 = affine.apply affine_map<(d)[s] -> (d mod (s - s) + 4 floordiv 0)>(%x)[%x]
  return %0 : index
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %minus6 = arith.constant -6 : index
  %minus7 = arith.constant -7 : index
  %least = arith.constant -9223372036854775808 : index
  %most = arith.constant 9223372036854775807 : index
  call @divide(%c7, %c3) : (index, index) -> ()      // CHECK: 2, 3, 1
  call @divide(%minus7, %c3) : (index, index) -> ()  // CHECK-NEXT: -3, -2, 2
  call @divide(%minus6, %c3) : (index, index) -> ()  // CHECK-NEXT: -2, -2, 0
  call @divide(%least, %c3) : (index, index) -> ()   // CHECK-NEXT: -3074457345618258603, -3074457345618258602, 1
  call @divide(%most, %c3) : (index, index) -> ()    // CHECK-NEXT: 3074457345618258602, 3074457345618258603, 1

  // Negation binds tightest, and the other operators group from the left: 4 + 14 - 3 - 1.
  %mixed = affine.apply affine_map<(d0, d1) -> (-d0 mod 11 + d0 * 2 - d1 - d0 floordiv 2 mod 2)>(%c7, %c3)
  vector.print %mixed : index  // CHECK-NEXT: 14
  %min = affine.min affine_map<(d)[s] -> (d, s + 10, 5)>(%c7)[%minus6]
  vector.print %min : index  // CHECK-NEXT: 4
  %max = affine.max affine_map<(d)[s] -> (d, s, 5)>(%c7, %minus6)
  vector.print %max : index  // CHECK-NEXT: 7

  // 1 * 12 + 2 * 4 + 3
  %c23 = arith.constant 23 : index
  %at:3 = affine.delinearize_index %c23 into (2, %c3, 4) : index, index, index
  call @show(%at#0) : (index) -> ()
  call @show(%at#1) : (index) -> ()
  vector.print %at#2 : index  // CHECK-NEXT: 1, 2, 3
  %before:2 = affine.delinearize_index %minus7 into (3) : index, index
  call @show(%before#0) : (index) -> ()
  vector.print %before#1 : index  // CHECK-NEXT: -3, 2
  %back = affine.linearize_index disjoint [%at#0, %at#1, %at#2] by (2, %c3, 4) : index
  vector.print %back : index  // CHECK-NEXT: 23
  %other = affine.linearize_index [%at#2, %at#1] by (%c7) : index
  vector.print %other : index  // CHECK-NEXT: 23
  return
}
