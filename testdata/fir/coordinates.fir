// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: fir-opt --cg-rewrite %s -o %t.fir
// RUN: %run %t.fir | FileCheck %s --match-full-lines
// Every array starts at address 0, so an address is an offset in bytes.
!open = !fir.ref<!fir.array<?x?xf32>>
!plane = !fir.box<!fir.array<?x?xf32>>
!words = !fir.ref<!fir.array<?x!fir.char<2,?>>>
!wide = !fir.type<wide{a:i8,b:i128,c:i8}>
!outer = !fir.type<outer{a:i8,w:!fir.array<2x3x!wide>,z:complex<f80>,next:!fir.box<!fir.ptr<!fir.type<outer>>>,last:i8}>
!tight = !fir.type<tight<{a:i8,b:i64}>>

func.func @at(%start: i64, %m1: i32, %c1: index, %c2: index, %c5: index) {
  %a = fir.convert %start : (i64) -> !open
  %none = fir.undefined index
  %bounds = fir.shape_shift %m1, %c5, %c2, %c5 : (i32, index, index, index) -> !fir.shapeshift<2>
  %0 = fir.array_coor %a(%bounds) %c1, %c5 : (!open, !fir.shapeshift<2>, index, index) -> !fir.ref<f32>
  %n0 = fir.convert %0 : (!fir.ref<f32>) -> i64
  vector.print %n0 : i64  // CHECK: 68

  // Counted from the lower bound -1, element 1 of 2:-1:-1 is 0.
  %slice = fir.slice %c2, %m1, %m1, %c5, %none, %none : (index, i32, i32, index, index, index) -> !fir.slice<2>
  %1 = fir.array_coor %a(%bounds) [%slice] %c1, %c5 : (!open, !fir.shapeshift<2>, !fir.slice<2>, index, index) -> !fir.ref<f32>
  %n1 = fir.convert %1 : (!fir.ref<f32>) -> i64
  vector.print %n1 : i64  // CHECK-NEXT: 64

  %box = fir.embox %a(%bounds) : (!open, !fir.shapeshift<2>) -> !plane
  %2 = fir.array_coor %box %c2, %c2 : (!plane, index, index) -> !fir.ref<f32>
  %n2 = fir.convert %2 : (!fir.ref<f32>) -> i64
  vector.print %n2 : i64  // CHECK-NEXT: 24
  %3 = fir.coordinate_of %box, %c1, %c2 : (!plane, index, index) -> !fir.ref<f32>
  %n3 = fir.convert %3 : (!fir.ref<f32>) -> i64
  vector.print %n3 : i64  // CHECK-NEXT: 44

  %w = fir.convert %start : (i64) -> !words
  %shape = fir.shape %c5 : (index) -> !fir.shape<1>
  %4 = fir.array_coor %w(%shape) %c2 typeparams %c5 : (!words, !fir.shape<1>, index, index) -> !fir.ref<!fir.char<2,?>>
  %n4 = fir.convert %4 : (!fir.ref<!fir.char<2,?>>) -> i64
  vector.print %n4 : i64  // CHECK-NEXT: 10

  %r = fir.convert %start : (i64) -> !fir.ref<!outer>
  %5 = fir.coordinate_of %r, w, %c1, %c2, c : (!fir.ref<!outer>, index, index) -> !fir.ref<i8>
  %n5 = fir.convert %5 : (!fir.ref<i8>) -> i64
  vector.print %n5 : i64  // CHECK-NEXT: 288
  %z = fir.field_index z, !outer
  %6 = fir.coordinate_of %r, %z, %c1 : (!fir.ref<!outer>, !fir.field, index) -> !fir.ref<f80>
  %n6 = fir.convert %6 : (!fir.ref<f80>) -> i64
  vector.print %n6 : i64  // CHECK-NEXT: 320
  %7 = fir.coordinate_of %r, last : (!fir.ref<!outer>) -> !fir.ref<i8>
  %n7 = fir.convert %7 : (!fir.ref<i8>) -> i64
  vector.print %n7 : i64  // CHECK-NEXT: 376

  %t = fir.convert %start : (i64) -> !fir.ref<tuple<i16, !tight>>
  %second = arith.constant 1 : i32
  %b = fir.field_index b, !tight
  %8 = fir.coordinate_of %t, %second, %b : (!fir.ref<tuple<i16, !tight>>, i32, !fir.field) -> !fir.ref<i64>
  %n8 = fir.convert %8 : (!fir.ref<i64>) -> i64
  vector.print %n8 : i64  // CHECK-NEXT: 3
  return
}

func.func @main() {
  %start = arith.constant 0 : i64
  %m1 = arith.constant -1 : i32
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  call @at(%start, %m1, %c1, %c2, %c5) : (i64, i32, index, index, index) -> ()
  return
}
