// RUN: %memlower explain %s | FileCheck %s --match-full-lines --implicit-check-not=scalar

!array = !fir.array<4x3xi64>
!plane = !fir.box<!fir.array<?x?xi64>>
!line = !fir.box<!fir.array<?xi64>>
!pair = !fir.type<pair{tag:i32,n:i64}>

func.func @static(%a: !fir.ref<!array>, %pairs: !fir.ref<!fir.array<3x!pair>>, %x: !fir.ref<i64>) {
  %m2 = arith.constant -2 : index
  %m1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %none = fir.undefined index
  %scalar = fir.embox %x : (!fir.ref<i64>) -> !fir.box<i64>

  // b => a(3:0:-2, :) of a(0:3, -1:1)
  // CHECK:      {{.*}}: %b = fir.embox %a
  // CHECK-NEXT:   sizes    [2, 3]
  // CHECK-NEXT:   strides  [-16, 32] bytes
  // CHECK-NEXT:   offset   24 bytes
  // CHECK-NEXT:   lower    [1, 1]
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  .
  // CHECK-NEXT:     1  3  5
  // CHECK-NEXT:     .  .  .
  // CHECK-NEXT:     0  2  4
  %shape = fir.shape_shift %c0, %c4, %m1, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
  %odd = fir.slice %c3, %c0, %m2, %m1, %c1, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
  %b = fir.embox %a(%shape) [%odd] : (!fir.ref<!array>, !fir.shapeshift<2>, !fir.slice<2>) -> !plane

  // b(2, 3:2:-1)
  // CHECK:      {{.*}}: %row = fir.rebox %b
  // CHECK-NEXT:   sizes    [2]
  // CHECK-NEXT:   strides  [-32] bytes
  // CHECK-NEXT:   offset   48 bytes
  // CHECK-NEXT:   lower    [1]
  // CHECK-NEXT:   in %a:
  // CHECK-NEXT:     .  .  .
  // CHECK-NEXT:     .  1  0
  // CHECK-NEXT:     .  .  .
  // CHECK-NEXT:     .  .  .
  %back = fir.slice %c2, %none, %none, %c3, %c2, %m1 : (index, index, index, index, index, index) -> !fir.slice<2>
  %row = fir.rebox %b [%back] : (!plane, !fir.slice<2>) -> !line

  // pairs(2:3)%n
  // CHECK:      {{.*}}: %parts = fir.embox %pairs
  // CHECK-NEXT:   sizes    [2]
  // CHECK-NEXT:   strides  [16] bytes
  // CHECK-NEXT:   offset   24 bytes
  // CHECK:          .  0  1
  %three = fir.shape %c3 : (index) -> !fir.shape<1>
  %n = fir.field_index n, !pair
  %tail = fir.slice %c2, %c3, %c1 path %n : (index, index, index, !fir.field) -> !fir.slice<1>
  %parts = fir.embox %pairs(%three) [%tail] : (!fir.ref<!fir.array<3x!pair>>, !fir.shape<1>, !fir.slice<1>) -> !line
  return
}

func.func @dynamic(%a: !line, %i: i32, %n: index, %step: index) {
  %c1 = arith.constant 1 : index
  // a(i:n:step)
  // CHECK:      {{.*}}: %s = fir.rebox %a
  // CHECK-NEXT:   sizes    [max((%n - %i + %step) / %step, 0)]
  // CHECK-NEXT:   strides  [%a.stride0 * %step] bytes
  // CHECK-NEXT:   offset   (%i - 1) * %a.stride0 bytes
  %some = fir.slice %i, %n, %step : (i32, index, index) -> !fir.slice<1>
  %s = fir.rebox %a [%some] : (!line, !fir.slice<1>) -> !line
  // s(1:n)
  // CHECK:      {{.*}}: %t = fir.rebox %s
  // CHECK-NEXT:   sizes    [max(%n, 0)]
  // CHECK-NEXT:   strides  [%s.stride0] bytes
  %first = fir.slice %c1, %n, %c1 : (index, index, index) -> !fir.slice<1>
  %t = fir.rebox %s [%first] : (!line, !fir.slice<1>) -> !line
  // p(n:) => s
  // CHECK:      {{.*}}: %p = fir.rebox %s
  // CHECK:        lower    [%s.size0 == 0 ? 1 : %n]
  %shift = fir.shift %n : (index) -> !fir.shift<1>
  %p = fir.rebox %s(%shift) : (!line, !fir.shift<1>) -> !line
  return
}
