// RUN: %run %s | FileCheck %s --match-full-lines
!three = !fir.array<3xi32>
!strings = !fir.array<2x?x!fir.char<4,?>>

func.func @memory(%c2: index, %c3: index) {
  fir.use_stmt "m" only_symbols[[@_QMmEu]] renames[[#fir.use_rename<"w", @_QMmEv>]]
  %scope = fir.dummy_scope : !fir.dscope
  %stack = fir.alloca !three
  %shape = fir.shape %c3 : (index) -> !fir.shape<1>
  %a = fir.declare %stack(%shape) dummy_scope %scope arg 1 {uniq_name = "_QEa"} : (!fir.ref<!three>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!three>
  %last = fir.coordinate_of %a, %c2 : (!fir.ref<!three>, index) -> !fir.ref<i32>
  %x = arith.constant 7 : i32
  fir.store %x to %last : !fir.ref<i32>
  %heap = fir.allocmem !three
  fir.copy %a to %heap no_overlap : !fir.ref<!three>, !fir.heap<!three>
  fir.copy %heap to %heap : !fir.heap<!three>, !fir.heap<!three>
  %copied = fir.coordinate_of %heap, %c2 : (!fir.heap<!three>, index) -> !fir.ref<i32>
  fir.prefetch %copied {read, data, localityHint = 3 : i32} : !fir.ref<i32>
  %volatile = fir.volatile_cast %copied : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
  %y = fir.load %volatile : !fir.ref<i32, volatile>
  fir.store %y to %volatile : !fir.ref<i32, volatile>
  %z = fir.no_reassoc %y : i32
  vector.print %z : i32  // CHECK: 7
  fir.freemem %heap : !fir.heap<!three>
  return
}

// RUN: %memlower %s | FileCheck %s --check-prefix=IR
// IR: load volatile i32
// IR: store volatile i32
// IR-LABEL: define {{.*}}sizes
// IR: alloca [30 x i32]
// IR: @malloc(i64 120)
// IR: @malloc(i64 1)
func.func @sizes() {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : i32
  cf.br ^loop
^loop:
  %stack = fir.alloca !strings(%c5 : i32), %c3
  %first = fir.convert %stack : (!fir.ref<!strings>) -> !fir.ref<i32>
  %heap = fir.allocmem !strings(%c5 : i32), %c3
  fir.store %c5 to %first : !fir.ref<i32>
  %empty = fir.allocmem !fir.array<0xf64>
  cf.br ^loop
}

func.func @convert(%m1: i8, %two: i32, %huge: f64, %z: complex<f64>) {
  %signed = fir.convert %m1 : (i8) -> i32
  vector.print %signed : i32  // CHECK-NEXT: -1
  %byte = fir.convert %m1 : (i8) -> ui8
  %unsigned = fir.convert %byte : (ui8) -> f32
  vector.print %unsigned : f32  // CHECK-NEXT: 255
  %bit = fir.convert %two : (i32) -> i1
  vector.print %bit : i1  // CHECK-NEXT: 0
  %logical = fir.convert %two : (i32) -> !fir.logical<8>
  %one = fir.convert %logical : (!fir.logical<8>) -> i16
  vector.print %one : i16  // CHECK-NEXT: 1
  %true = fir.convert %logical : (!fir.logical<8>) -> i1
  %widened = fir.convert %true : (i1) -> i64
  vector.print %widened : i64  // CHECK-NEXT: 1
  %saturated = fir.convert %huge : (f64) -> i16
  vector.print %saturated : i16  // CHECK-NEXT: 32767
  %top = fir.convert %huge : (f64) -> ui8
  vector.print %top : ui8  // CHECK-NEXT: 255
  %narrow = fir.convert %z : (complex<f64>) -> complex<f32>
  %imaginary = complex.im %narrow : complex<f32>
  vector.print %imaginary : f32  // CHECK-NEXT: -2.5
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  call @memory(%c2, %c3) : (index, index) -> ()
  %m1 = arith.constant -1 : i8
  %two = arith.constant 2 : i32
  %huge = arith.constant 1.0e20 : f64
  %z = complex.constant [1.0, -2.5] : complex<f64>
  call @convert(%m1, %two, %huge, %z) : (i8, i32, f64, complex<f64>) -> ()
  return
}
