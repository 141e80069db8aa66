// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
func.func @main() {
  %x = index.constant -7
  %y = index.constant 5
  %true = index.bool.constant true
  vector.print %true : i1  // CHECK: 1
  %0 = index.add %x, %y
  vector.print %0 : index  // CHECK-NEXT: 18446744073709551614
  %1 = index.sub %x, %y
  vector.print %1 : index  // CHECK-NEXT: 18446744073709551604
  %2 = index.mul %x, %y
  vector.print %2 : index  // CHECK-NEXT: 18446744073709551581
  %3 = index.divs %x, %y
  vector.print %3 : index  // CHECK-NEXT: 18446744073709551615
  %4 = index.divu %x, %y
  vector.print %4 : index  // CHECK-NEXT: 3689348814741910321
  %5 = index.ceildivs %x, %y
  vector.print %5 : index  // CHECK-NEXT: 18446744073709551615
  %6 = index.ceildivu %x, %y
  vector.print %6 : index  // CHECK-NEXT: 3689348814741910322
  %7 = index.floordivs %x, %y
  vector.print %7 : index  // CHECK-NEXT: 18446744073709551614
  %8 = index.rems %x, %y
  vector.print %8 : index  // CHECK-NEXT: 18446744073709551614
  %9 = index.remu %x, %y
  vector.print %9 : index  // CHECK-NEXT: 4
  %10 = index.maxs %x, %y
  vector.print %10 : index  // CHECK-NEXT: 5
  %11 = index.maxu %x, %y
  vector.print %11 : index  // CHECK-NEXT: 18446744073709551609
  %12 = index.mins %x, %y
  vector.print %12 : index  // CHECK-NEXT: 18446744073709551609
  %13 = index.minu %x, %y
  vector.print %13 : index  // CHECK-NEXT: 5
  %14 = index.shl %x, %y
  vector.print %14 : index  // CHECK-NEXT: 18446744073709551392
  %15 = index.shrs %x, %y
  vector.print %15 : index  // CHECK-NEXT: 18446744073709551615
  %16 = index.shru %x, %y
  vector.print %16 : index  // CHECK-NEXT: 576460752303423487
  %17 = index.and %x, %y
  vector.print %17 : index  // CHECK-NEXT: 1
  %18 = index.or %x, %y
  vector.print %18 : index  // CHECK-NEXT: 18446744073709551613
  %19 = index.xor %x, %y
  vector.print %19 : index  // CHECK-NEXT: 18446744073709551612
  %20 = index.sizeof
  vector.print %20 : index  // CHECK-NEXT: 64
  %21 = index.cmp ult(%x, %y)
  vector.print %21 : i1  // CHECK-NEXT: 0
  %22 = index.casts %x : index to i128
  vector.print %22 : i128  // CHECK-NEXT: -7
  %23 = index.castu %x : index to i128
  vector.print %23 : i128  // CHECK-NEXT: 18446744073709551609
  return
}
