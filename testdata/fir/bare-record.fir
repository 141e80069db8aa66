// RUN: %run %s | FileCheck %s --match-full-lines
// A bare name means the record that is spelled out in another body, and not this: !fir.type<pair{b:i8}>
func.func @main() {
  %start = arith.constant 0 : i64
  %r = fir.convert %start : (i64) -> !fir.ref<!fir.type<pair>>
  %b = fir.coordinate_of %r, b : (!fir.ref<!fir.type<pair>>) -> !fir.ref<i32>
  %offset = fir.convert %b : (!fir.ref<i32>) -> i64
  vector.print %offset : i64  // CHECK: 8
  return
}

func.func @later() {
  %r = fir.alloca !fir.type<pair{a:f64,b:i32}>
  return
}
