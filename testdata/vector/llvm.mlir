// The llvm dialect on vectors. The second run makes the aliased types too long for registers, and prints the same.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: sed '/^!/s/<8x/<264x/' %s > %t.mlir && %run %t.mlir --runtime-checks | FileCheck %s --match-full-lines
// RUN: %memlower --emit=mlir %s | mlir-opt-22 -o /dev/null
!i = vector<8xi32>
!f = vector<8xf32>
!m = vector<8xi1>
!p = vector<8x!llvm.ptr>

llvm.mlir.global internal @table(dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
llvm.mlir.global internal @sevens() : !llvm.struct<(i8, !i)> {
  %zero = llvm.mlir.zero : !llvm.struct<(i8, !i)>
  %sevens = llvm.mlir.constant(dense<7> : !i) : !i
  %both = llvm.insertvalue %sevens, %zero[1] : !llvm.struct<(i8, !i)>
  llvm.return %both : !llvm.struct<(i8, !i)>
}

llvm.func @show(%v: !i) {
  %first = llvm.intr.vector.extract %v[0] : vector<8xi32> from !i
  vector.print %first : vector<8xi32>
  llvm.return
}

llvm.func @splat(%x: i32) -> !i {
  %c0 = llvm.mlir.constant(0 : i64) : i64
  %c1 = llvm.mlir.constant(1 : i64) : i64
  %c8 = llvm.mlir.constant(8 : i64) : i64
  %zero = llvm.mlir.zero : !i
  llvm.br ^next(%c0, %zero : i64, !i)
^next(%n: i64, %v: !i):
  %more = llvm.insertelement %x, %v[%n : i64] : !i
  %after = llvm.add %n, %c1 : i64
  %goes_on = llvm.icmp "ult" %after, %c8 : i64
  llvm.cond_br %goes_on, ^next(%after, %more : i64, !i), ^done
^done:
  llvm.return %more : !i
}

llvm.func @arithmetic(%step: !i, %five: !m) {
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %twos = llvm.call @splat(%c2) : (i32) -> !i
  %x = llvm.sitofp %step : !i to !f
  %cube = llvm.intr.fmuladd(%x, %x, %x) : (!f, !f, !f) -> !f
  %square = llvm.intr.powi(%cube, %c2) : (!f, i32) -> !f
  %n = llvm.fptosi %square : !f to !i
  %chosen = llvm.select %five, %n, %twos : !m, !i
  %frozen = llvm.freeze %chosen : !i
  llvm.call @show(%frozen) : (!i) -> ()  // CHECK: ( 0, 4, 36, 144, 400, 2, 2, 2 )
  %pair = "llvm.intr.usub.with.overflow"(%step, %twos) : (!i, !i) -> !llvm.struct<(!i, !m)>
  %borrow = llvm.extractvalue %pair[1] : !llvm.struct<(!i, !m)>
  %borrowed = llvm.sext %borrow : !m to !i
  llvm.call @show(%borrowed) : (!i) -> ()  // CHECK-NEXT: ( -1, -1, 0, 0, 0, 0, 0, 0 )
  %sum = "llvm.intr.vector.reduce.add"(%twos) : (!i) -> i32
  vector.print %sum : i32  // CHECK-NEXT: 16
  %y = llvm.sitofp %twos : !i to !f
  %half = llvm.mlir.constant(0.5 : f32) : f32
  %total = "llvm.intr.vector.reduce.fadd"(%half, %y) : (f32, !f) -> f32
  vector.print %total : f32  // CHECK-NEXT: 16.5
  %most = llvm.intr.vector.reduce.fmaximum(%y) : (!f) -> f32
  vector.print %most : f32  // CHECK-NEXT: 2
  llvm.return
}

llvm.func @memory(%step: !i, %five: !m) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %global = llvm.mlir.addressof @sevens : !llvm.ptr
  %p = llvm.getelementptr %global[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, !i)>
  %sevens = llvm.load %p : !llvm.ptr -> !i
  %loaded = llvm.intr.masked.load %p, %five, %step {alignment = 4 : i32} : (!llvm.ptr, !m, !i) -> !i
  llvm.call @show(%loaded) : (!i) -> ()  // CHECK-NEXT: ( 7, 7, 7, 7, 7, 5, 6, 7 )
  llvm.intr.masked.store %step, %p, %five {alignment = 4 : i32} : !i, !m into !llvm.ptr
  %down = llvm.sub %sevens, %step : !i
  %each = llvm.getelementptr %p[%down] : (!llvm.ptr, !i) -> !p, i32
  %gathered = llvm.intr.masked.gather %each, %five, %down {alignment = 4 : i32} : (!p, !m, !i) -> !i
  llvm.call @show(%gathered) : (!i) -> ()  // CHECK-NEXT: ( 7, 7, 7, 4, 3, 2, 1, 0 )
  %before = llvm.getelementptr %each[-1] : (!p) -> !p, i32
  llvm.intr.masked.scatter %step, %before, %five {alignment = 4 : i32} : !i, !m into !p
  %scattered = llvm.load volatile %p : !llvm.ptr -> !i
  llvm.call @show(%scattered) : (!i) -> ()  // CHECK-NEXT: ( 0, 1, 4, 3, 2, 1, 0, 7 )
  %odd = llvm.trunc %step : !i to !m
  %q = llvm.alloca %c1 x !i : (i32) -> !llvm.ptr
  llvm.store %sevens, %q : !i, !llvm.ptr
  %two = llvm.and %odd, %five : !m
  "llvm.intr.masked.compressstore"(%step, %q, %two) : (!i, !llvm.ptr, !m) -> ()
  %expanded = "llvm.intr.masked.expandload"(%q, %odd, %down) : (!llvm.ptr, !m, !i) -> !i
  llvm.call @show(%expanded) : (!i) -> ()  // CHECK-NEXT: ( 7, 1, 5, 3, 3, 7, 1, 7 )
  llvm.return
}

// Lane 0 is masked off and would divide by zero, as would those from 3 on, which are past the length.
llvm.func @predicated(%step: !i, %five: !m) {
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c12 = llvm.mlir.constant(12 : i32) : i32
  %twelves = llvm.call @splat(%c12) : (i32) -> !i
  %threes = llvm.mlir.constant(dense<3> : !i) : !i
  %zero = llvm.mlir.zero : !i
  %mask = llvm.icmp "ne" %step, %zero : !i
  %divisor = llvm.urem %step, %threes : !i
  %quotient = "llvm.intr.vp.sdiv"(%twelves, %divisor, %mask, %c3) : (!i, !i, !m, i32) -> !i
  %sum = "llvm.intr.vp.add"(%quotient, %divisor, %mask, %c3) : (!i, !i, !m, i32) -> !i
  %merged = "llvm.intr.vp.merge"(%mask, %sum, %divisor, %c3) : (!m, !i, !i, i32) -> !i
  llvm.call @show(%merged) : (!i) -> ()  // CHECK-NEXT: ( 0, 13, 8, 0, 1, 2, 0, 1 )
  %product = "llvm.intr.vp.reduce.mul"(%c12, %step, %mask, %c3) : (i32, !i, !m, i32) -> i32
  vector.print %product : i32  // CHECK-NEXT: 24
  %p = llvm.alloca %c3 x !i : (i32) -> !llvm.ptr
  llvm.store %step, %p : !i, !llvm.ptr
  "llvm.intr.vp.store"(%twelves, %p, %mask, %c3) : (!i, !llvm.ptr, !m, i32) -> ()
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %loaded = "llvm.intr.vp.load"(%p, %five, %c5) : (!llvm.ptr, !m, i32) -> !i
  %shown = llvm.select %five, %loaded, %zero : !m, !i
  llvm.call @show(%shown) : (!i) -> ()  // CHECK-NEXT: ( 0, 12, 12, 3, 4, 0, 0, 0 )
  llvm.return
}

llvm.func @moves(%step: !i) {
  %global = llvm.mlir.addressof @table : !llvm.ptr
  %rows = llvm.load %global : !llvm.ptr -> !llvm.array<2 x vector<3xi32>>
  %matrix = builtin.unrealized_conversion_cast %rows : !llvm.array<2 x vector<3xi32>> to vector<2x3xi32>
  vector.print %matrix : vector<2x3xi32>  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 5, 6 ) )
  %top = llvm.extractvalue %rows[0] : !llvm.array<2 x vector<3xi32>>
  %bottom = llvm.extractvalue %rows[1] : !llvm.array<2 x vector<3xi32>>
  %mixed = "llvm.intr.vector.interleave2"(%top, %bottom) : (vector<3xi32>, vector<3xi32>) -> vector<6xi32>
  %flipped = llvm.intr.matrix.transpose %mixed {rows = 2 : i32, columns = 3 : i32} : vector<6xi32> into vector<6xi32>
  vector.print %flipped : vector<6xi32>  // CHECK-NEXT: ( 1, 2, 3, 4, 5, 6 )
  %product = llvm.intr.matrix.multiply %mixed, %top {lhs_rows = 2 : i32, lhs_columns = 3 : i32, rhs_columns = 1 : i32}
    : (vector<6xi32>, vector<3xi32>) -> vector<2xi32>
  %patched = llvm.intr.vector.insert %product, %step[2] : vector<2xi32> into !i
  llvm.call @show(%patched) : (!i) -> ()  // CHECK-NEXT: ( 0, 1, 14, 32, 4, 5, 6, 7 )
  %halves = "llvm.intr.vector.deinterleave2"(%flipped) : (vector<6xi32>) -> !llvm.struct<(vector<3xi32>, vector<3xi32>)>
  %odd = llvm.extractvalue %halves[1] : !llvm.struct<(vector<3xi32>, vector<3xi32>)>
  vector.print %odd : vector<3xi32>  // CHECK-NEXT: ( 2, 4, 6 )
  %picked = llvm.shufflevector %patched, %step [3, -1, 1, 0] : !i
  %bytes = llvm.bitcast %picked : vector<4xi32> to vector<16xi8>
  %c0 = llvm.mlir.constant(0 : i8) : i8
  %byte = llvm.extractelement %bytes[%c0 : i8] : vector<16xi8>
  %bits = llvm.bitcast %byte : i8 to vector<8xi1>
  vector.print %bits : vector<8xi1>  // CHECK-NEXT: ( 0, 0, 0, 0, 0, 1, 0, 0 )
  %wide = llvm.bitcast %product : vector<2xi32> to i64
  vector.print %wide : i64  // CHECK-NEXT: 137438953486
  llvm.return
}

func.func @main() {
  %step = llvm.intr.stepvector : !i
  %c2 = llvm.mlir.constant(2 : i16) : i16
  %c7 = llvm.mlir.constant(7 : i16) : i16
  %five = llvm.intr.get.active.lane.mask %c2, %c7 : i16, i16 to !m
  llvm.call @arithmetic(%step, %five) : (!i, !m) -> ()
  llvm.call @memory(%step, %five) : (!i, !m) -> ()
  llvm.call @predicated(%step, %five) : (!i, !m) -> ()
  llvm.call @moves(%step) : (!i) -> ()
  return
}
