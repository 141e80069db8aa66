// RUN: %run %s | FileCheck %s --match-full-lines
// A very wide integer is padded in a record, and comes out as it went in.
!r = !fir.type<r{tag:i8,n:i300}>
fir.global @two : !r {
  %blank = fir.zero_bits !r
  %n = arith.constant 2 : i300
  %r = fir.insert_value %blank, %n, ["n", !r] : (!r, i300) -> !r
  fir.has_value %r : !r
}

func.func @main() {
  %at = fir.address_of(@two) : !fir.ref<!r>
  %r = fir.load %at : !fir.ref<!r>
  %two = fir.extract_value %r, ["n", !r] : (!r) -> i300
  %five = arith.constant 5 : i300
  %less = arith.subi %two, %five : i300
  %changed = fir.insert_value %r, %less, ["n", !r] : (!r, i300) -> !r
  %back = fir.extract_value %changed, ["n", !r] : (!r) -> i300
  vector.print %back : i300  // CHECK: -3
  return
}
