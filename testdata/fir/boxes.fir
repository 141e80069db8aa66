// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: fir-opt --cg-rewrite=preserve-declare %s -o %t.fir
// RUN: %run %t.fir | FileCheck %s --match-full-lines
!any = !fir.box<!fir.array<*:none>>
!grid = !fir.array<4x3xi32>
!plane = !fir.box<!fir.array<?x?xi32>>
!line = !fir.box<!fir.array<?xi32>>
!rec = !fir.type<_QTrec{tag:i8,z:complex<f64>,m:!fir.array<2x3xi16>,s:!fir.char<2,5>}>
!recs = !fir.ref<!fir.array<4x!rec>>
!words = !fir.array<?x!fir.char<4,?>>
fir.global @_QE.dt.rec(0 : i8) constant : i8

func.func private @printI64(i64)
func.func private @printComma()
func.func private @printNewline()

func.func @put(%n: index) {
  %wide = fir.convert %n : (index) -> i64
  call @printComma() : () -> ()
  call @printI64(%wide) : (i64) -> ()
  return
}

// Prints the bytes from the start of the array to the box's address, the element size, the type code, and then the
// lower bound, extent and stride of each dimension.
func.func @show(%box: !any, %start: i64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %address = fir.box_addr %box : (!any) -> !fir.ref<!fir.array<*:none>>
  %at = fir.convert %address : (!fir.ref<!fir.array<*:none>>) -> i64
  %offset = arith.subi %at, %start : i64
  call @printI64(%offset) : (i64) -> ()
  %size = fir.box_elesize %box : (!any) -> index
  call @put(%size) : (index) -> ()
  %code = fir.box_typecode %box : (!any) -> i32
  %wide = fir.convert %code : (i32) -> index
  call @put(%wide) : (index) -> ()
  %rank = fir.box_rank %box : (!any) -> index
  scf.for %d = %c0 to %rank step %c1 {
    %dim:3 = fir.box_dims %box, %d : (!any, index) -> (index, index, index)
    func.call @put(%dim#0) : (index) -> ()
    func.call @put(%dim#1) : (index) -> ()
    func.call @put(%dim#2) : (index) -> ()
  }
  call @printNewline() : () -> ()
  return
}

func.func @arrays(%m2: index, %c0: index, %c1: index, %c2: index, %c3: index, %c4: index) {
  %a = fir.alloca !grid
  %start = fir.convert %a : (!fir.ref<!grid>) -> i64
  %none = fir.undefined index
  %bounds = fir.shape_shift %c0, %c4, %m2, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
  %declared = fir.declare %a(%bounds) {uniq_name = "_QEa"} : (!fir.ref<!grid>, !fir.shapeshift<2>) -> !fir.ref<!grid>

  // CHECK: 0, 4, 9, 1, 4, 4, 1, 3, 16
  %static = fir.embox %declared : (!fir.ref<!grid>) -> !fir.box<!grid>
  %0 = fir.convert %static : (!fir.box<!grid>) -> !any
  call @show(%0, %start) : (!any, i64) -> ()

  // CHECK-NEXT: 0, 4, 9, 0, 4, 4, -2, 3, 16
  %whole = fir.embox %a(%bounds) : (!fir.ref<!grid>, !fir.shapeshift<2>) -> !plane
  %1 = fir.convert %whole : (!plane) -> !any
  call @show(%1, %start) : (!any, i64) -> ()

  // a(3:0:-2, 0:-2) is empty in its second dimension.
  // CHECK-NEXT: 44, 4, 9, 1, 2, -8, 1, 0, 16
  %back = fir.slice %c3, %c0, %m2, %c0, %m2, %c1 : (index, index, index, index, index, index) -> !fir.slice<2>
  %empty = fir.embox %a(%bounds) [%back] : (!fir.ref<!grid>, !fir.shapeshift<2>, !fir.slice<2>) -> !plane
  %2 = fir.convert %empty : (!plane) -> !any
  call @show(%2, %start) : (!any, i64) -> ()

  // An empty dimension starts at 1, whatever the shift.
  // CHECK-NEXT: 44, 4, 9, 4, 2, -8, 1, 0, 16
  %shift = fir.shift %c4, %c4 : (index, index) -> !fir.shift<2>
  %shifted = fir.rebox %empty(%shift) : (!plane, !fir.shift<2>) -> !plane
  %3 = fir.convert %shifted : (!plane) -> !any
  call @show(%3, %start) : (!any, i64) -> ()

  // A slice counts from 1, not from the bounds in the box: whole(2, 1:3:2).
  // CHECK-NEXT: 4, 4, 9, 1, 2, 32
  %cut = fir.slice %c2, %none, %none, %c1, %c3, %c2 : (index, index, index, index, index, index) -> !fir.slice<2>
  %row = fir.rebox %whole [%cut] : (!plane, !fir.slice<2>) -> !line
  %4 = fir.convert %row : (!line) -> !any
  call @show(%4, %start) : (!any, i64) -> ()

  // CHECK-NEXT: 4, 4, 9, 3, 1, 32, 0, 2, 32
  %square = fir.shape_shift %c3, %c1, %c0, %c2 : (index, index, index, index) -> !fir.shapeshift<2>
  %reshaped = fir.rebox %row(%square) : (!line, !fir.shapeshift<2>) -> !plane
  %5 = fir.convert %reshaped : (!plane) -> !any
  call @show(%5, %start) : (!any, i64) -> ()

  // A loaded box is a copy, which a later store leaves alone.
  // CHECK-NEXT: 0, 4, 9, 0, 4, 4, -2, 3, 16
  %variable = fir.alloca !plane
  fir.store %whole to %variable : !fir.ref<!plane>
  %loaded = fir.load %variable : !fir.ref<!plane>
  fir.store %empty to %variable : !fir.ref<!plane>
  %6 = fir.convert %loaded : (!plane) -> !any
  call @show(%6, %start) : (!any, i64) -> ()
  return
}

func.func @parts(%c1: index, %c2: index, %c3: index, %c4: index) {
  %r = fir.alloca !fir.array<4x!rec>
  %start = fir.convert %r : (!recs) -> i64
  %shape = fir.shape %c4 : (index) -> !fir.shape<1>

  // r(2:4:2)%m(2, 3)
  // CHECK-NEXT: 82, 2, 8, 1, 2, 96
  %m = fir.field_index m, !rec
  %path = fir.slice %c2, %c4, %c2 path %m, %c1, %c2 : (index, index, index, !fir.field, index, index) -> !fir.slice<1>
  %shorts = fir.embox %r(%shape) [%path] : (!recs, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xi16>>
  %0 = fir.convert %shorts : (!fir.box<!fir.array<?xi16>>) -> !any
  call @show(%0, %start) : (!any, i64) -> ()

  // r(1:3)%s(2:4)
  // CHECK-NEXT: 38, 6, 43, 1, 3, 48
  %all = fir.embox %r(%shape) : (!recs, !fir.shape<1>) -> !fir.class<!fir.array<?x!rec>>
  %s = fir.field_index s, !rec
  %middle = fir.slice %c1, %c3, %c1 path %s substr %c1, %c3 : (index, index, index, !fir.field, index, index) -> !fir.slice<1>
  %strings = fir.rebox %all [%middle] : (!fir.class<!fir.array<?x!rec>>, !fir.slice<1>) -> !fir.box<!fir.array<?x!fir.char<2,?>>>
  %1 = fir.convert %strings : (!fir.box<!fir.array<?x!fir.char<2,?>>>) -> !any
  call @show(%1, %start) : (!any, i64) -> ()

  // The dynamic type comes from the source box.
  // CHECK-NEXT: 0, 48, 42
  %untyped = fir.convert %r : (!recs) -> !fir.ref<none>
  %first = fir.embox %untyped source_box %all : (!fir.ref<none>, !fir.class<!fir.array<?x!rec>>) -> !fir.class<none>
  %2 = fir.convert %first : (!fir.class<none>) -> !any
  call @show(%2, %start) : (!any, i64) -> ()

  // Four strings of three wide characters, and then w(2:4)(3:3).
  // CHECK-NEXT: 0, 12, 44, 1, 4, 12
  // CHECK-NEXT: 20, 4, 44, 1, 3, 12
  %w = fir.convert %r : (!recs) -> !fir.ref<!words>
  %wide = fir.embox %w(%shape) typeparams %c3 : (!fir.ref<!words>, !fir.shape<1>, index) -> !fir.box<!words>
  %again = fir.rebox %wide : (!fir.box<!words>) -> !fir.box<!words>
  %3 = fir.convert %again : (!fir.box<!words>) -> !any
  call @show(%3, %start) : (!any, i64) -> ()
  %last = fir.slice %c2, %c4, %c1 substr %c2, %c1 : (index, index, index, index, index) -> !fir.slice<1>
  %ends = fir.embox %w(%shape) [%last] typeparams %c3 : (!fir.ref<!words>, !fir.shape<1>, !fir.slice<1>, index) -> !fir.box<!words>
  %4 = fir.convert %ends : (!fir.box<!words>) -> !any
  call @show(%4, %start) : (!any, i64) -> ()
  return
}

// The box that the loop carries is that of the trip before, although the same op has made another since.
// CHECK-NEXT: 0, 4, 9, 1, 2, 4
func.func @carried(%c1: index, %c4: index) {
  %a = fir.alloca !fir.array<4xi32>
  %start = fir.convert %a : (!fir.ref<!fir.array<4xi32>>) -> i64
  %absent = fir.absent !line
  %boxes:2 = scf.for %n = %c1 to %c4 step %c1 iter_args(%older = %absent, %old = %absent) -> (!line, !line) {
    %shape = fir.shape %n : (index) -> !fir.shape<1>
    %new = fir.embox %a(%shape) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !line
    scf.yield %old, %new : !line, !line
  }
  %0 = fir.convert %boxes#0 : (!line) -> !any
  call @show(%0, %start) : (!any, i64) -> ()
  return
}

func.func @main() {
  %m2 = arith.constant -2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  call @arrays(%m2, %c0, %c1, %c2, %c3, %c4) : (index, index, index, index, index, index) -> ()
  call @parts(%c1, %c2, %c3, %c4) : (index, index, index, index) -> ()
  call @carried(%c1, %c4) : (index, index) -> ()
  return
}
