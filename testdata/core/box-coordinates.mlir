// RUN: %run %s | diff -u %S/box-coordinates.out -
// Fortran descriptors by hand: a(0:3, -1:1) with a(i, j) = 10j + i, its sections, and the addresses of their elements.
!array = !fir.array<4x3xi64>
!plane = !fir.box<!fir.array<?x?xi64>>
!line = !fir.box<!fir.array<?xi64>>
!pair = !fir.type<pair{tag:i8,z:complex<f64>,n:!fir.array<2xi64>}>

func.func private @printI64(i64)
func.func private @printNewline()

func.func @say(%p: !fir.ref<i64>) {
  %x = fir.load %p : !fir.ref<i64>
  fir.call @printI64(%x) : (i64) -> ()
  fir.call @printNewline() : () -> ()
  return
}

func.func @show(%v: !line) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %slot = fir.alloca i64
  %dims:3 = fir.box_dims %v, %c0 : (!line, index) -> (index, index, index)
  %bytes = fir.convert %dims#2 : (index) -> i64
  fir.store %bytes to %slot : !fir.ref<i64>
  fir.call @say(%slot) : (!fir.ref<i64>) -> ()
  fir.do_loop %i = %c1 to %dims#1 step %c1 {
    %p = fir.array_coor %v %i : (!line, index) -> !fir.ref<i64>
    fir.call @say(%p) : (!fir.ref<i64>) -> ()
  }
  return
}

func.func @main() -> i32 {
  %m2 = arith.constant -2 : index
  %m1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  %none = fir.undefined index
  %a = fir.allocmem !array
  %shape = fir.shape_shift %c0, %c4, %m1, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
  fir.do_loop %j = %m1 to %c1 step %c1 {
    fir.do_loop %i = %c0 to %c3 step %c1 {
      %tens = arith.muli %j, %c10 : index
      %sum = arith.addi %tens, %i : index
      %x = fir.convert %sum : (index) -> i64
      %p = fir.array_coor %a(%shape) %i, %j : (!fir.heap<!array>, !fir.shapeshift<2>, index, index) -> !fir.ref<i64>
      fir.store %x to %p : !fir.ref<i64>
    }
  }

  // b => a(3:0:-2, :)
  %every_other = fir.slice %c3, %c0, %m2, %m1, %c1, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
  %b = fir.embox %a(%shape) [%every_other] : (!fir.heap<!array>, !fir.shapeshift<2>, !fir.slice<2>) -> !plane
  // b(2, 3), named from zero
  %last = fir.coordinate_of %b, %c1, %c2 : (!plane, index, index) -> !fir.ref<i64>
  fir.call @say(%last) : (!fir.ref<i64>) -> ()
  // b(1, 3:1:-1)
  %backwards = fir.slice %c1, %none, %none, %c3, %c1, %m1 : (index, index, index, index, index, index) -> !fir.slice<2>
  %row = fir.rebox %b [%backwards] : (!plane, !fir.slice<2>) -> !line
  fir.call @show(%row) : (!line) -> ()
  // a(1, 0), through a slice and with no descriptor
  %direct = fir.array_coor %a(%shape) [%every_other] %c1, %c0 : (!fir.heap<!array>, !fir.shapeshift<2>, !fir.slice<2>, index, index) -> !fir.ref<i64>
  fir.call @say(%direct) : (!fir.ref<i64>) -> ()

  // r%n(2), inside a record
  %r = fir.alloca !pair
  %n = fir.coordinate_of %r, n : (!fir.ref<!pair>) -> !fir.ref<!fir.array<2xi64>>
  %second = fir.coordinate_of %n, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
  %at = fir.convert %second : (!fir.ref<i64>) -> i64
  %start = fir.convert %r : (!fir.ref<!pair>) -> i64
  %distance = arith.subi %at, %start : i64
  fir.store %distance to %second : !fir.ref<i64>
  fir.call @say(%second) : (!fir.ref<i64>) -> ()
  fir.freemem %a : !fir.heap<!array>
  %ok = arith.constant 0 : i32
  return %ok : i32
}
