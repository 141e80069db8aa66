// RUN: %run %s | FileCheck %s --match-full-lines
// Ops and conversions that flang seldom prints.
fir.type_info @_QTt : !fir.type<_QTt{n:i32}> dispatch_table {
  fir.dt_entry "go", @main
  "fir.end"() : () -> ()
}

fir.local {type = local_init} @own : i32 copy {
^bb0(%original: !fir.ref<i32>, %copy: !fir.ref<i32>):
  %x = fir.load %original : !fir.ref<i32>
  fir.store %x to %copy : !fir.ref<i32>
  fir.yield(%copy : !fir.ref<i32>)
} dealloc {
^bb0(%copy: !fir.ref<i32>):
  %x = fir.load %copy : !fir.ref<i32>
  vector.print %x : i32
  fir.yield
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %text = fir.alloca !fir.char<1,2>
  %string = fir.emboxchar %text, %c2 : (!fir.ref<!fir.char<1,2>>, index) -> !fir.boxchar<1>
  %length = fir.boxchar_len %string : (!fir.boxchar<1>) -> i32
  vector.print %length : i32  // CHECK: 2

  %a = complex.constant [-2.0, 14.0] : complex<f64>
  %b = complex.constant [1.0, 1.0] : complex<f64>
  %q = fir.divc %a, %b : complex<f64>
  %re = fir.extract_value %q, [0 : index] : (complex<f64>) -> f64
  %im = fir.extract_value %q, [1 : index] : (complex<f64>) -> f64
  vector.print %re : f64  // CHECK-NEXT: 6
  vector.print %im : f64  // CHECK-NEXT: 8

  %ones = arith.constant -1 : i8
  %unsigned = fir.convert %ones : (i8) -> ui8
  %real = fir.convert %unsigned : (ui8) -> f32
  vector.print %real : f32  // CHECK-NEXT: 255
  %saturated = fir.convert %real : (f32) -> i8
  vector.print %saturated : i8  // CHECK-NEXT: 127

  %nothing = fir.absent (i32) -> i32
  %present = fir.is_present %nothing : ((i32) -> i32) -> i1
  vector.print %present : i1  // CHECK-NEXT: 0

  // Each trip doubles a copy of its own, which is printed as it is freed.
  %shared = fir.alloca i32
  fir.store %length to %shared : !fir.ref<i32>
  fir.do_concurrent {
    fir.do_concurrent.loop (%i) = (%c1) to (%c2) step (%c1) local(@own %shared -> %mine : !fir.ref<i32>) {
      %x = fir.load %mine : !fir.ref<i32>
      %y = arith.addi %x, %x : i32
      fir.store %y to %mine : !fir.ref<i32>  // CHECK-COUNT-2: 4
    }
  }
  return
}
