// Vectors in control flow, in memrefs and globals, in linalg bodies and in casts.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower run --entry answer %s | FileCheck %s --match-full-lines --check-prefix=ENTRY

!large = vector<2x150xi16>
!odd = vector<3xi4>

func.func @show(%v: !large) {
  %lane = vector.extract %v[1, 149] : i16 from !large
  vector.print %lane : i16
  return
}

func.func @control(%yes: i1) {
  %one = arith.constant dense<1> : !large
  %limit = arith.constant 20 : i16
  %a, %b = scf.while (%x = %one, %y = %one) : (!large, !large) -> (!large, !large) {
    %sum = arith.addi %x, %y : !large
    %lane = vector.extract %sum[0, 0] : i16 from !large
    %more = arith.cmpi slt, %lane, %limit : i16
    scf.condition(%more) %sum, %y : !large, !large
  } do {
  ^bb0(%sum: !large, %y: !large):
    scf.yield %y, %sum : !large, !large
  }
  call @show(%a) : (!large) -> ()  // CHECK: 21
  %unknown = ub.poison : !large
  %chosen = arith.select %yes, %b, %unknown : !large
  %doubled = affine.for %i = 0 to 3 iter_args(%x = %chosen) -> !large {
    %next = scf.if %yes -> !large {
      %twice = arith.addi %x, %x : !large
      scf.yield %twice : !large
    } else {
      scf.yield %x : !large
    }
    affine.yield %next : !large
  }
  call @show(%doubled) : (!large) -> ()  // CHECK-NEXT: 104
  cf.br ^again(%one, %one : !large, !large)
^again(%before: !large, %now: !large):
  %after = arith.addi %now, %now : !large
  %lane = vector.extract %after[0, 0] : i16 from !large
  %more = arith.cmpi slt, %lane, %limit : i16
  cf.cond_br %more, ^again(%now, %after : !large, !large), ^done
^done:
  call @show(%before) : (!large) -> ()  // CHECK-NEXT: 8
  return
}

memref.global "private" @blank : memref<2x!odd> = uninitialized

func.func @memory() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %v = arith.constant dense<[1, 2, -3]> : !odd
  %global = memref.get_global @blank : memref<2x!odd>
  %local = memref.alloca() : memref<4x!odd>
  linalg.fill ins(%v : !odd) outs(%local : memref<4x!odd>)
  %alternate = memref.subview %local[0][2][2] : memref<4x!odd> to memref<2x!odd, strided<[2]>>
  linalg.map outs(%alternate : memref<2x!odd, strided<[2]>>) (%old: !odd) {
    %square = arith.muli %old, %old : !odd
    linalg.yield %square : !odd
  }
  %middle = memref.subview %local[1][2][1] : memref<4x!odd> to memref<2x!odd, strided<[1], offset: 1>>
  %unranked = memref.cast %middle : memref<2x!odd, strided<[1], offset: 1>> to memref<*x!odd>
  memref.copy %unranked, %global : memref<*x!odd> to memref<2x!odd>
  %first = memref.load %global[%c0] : memref<2x!odd>
  %second = affine.load %global[1] : memref<2x!odd>
  vector.print %first : !odd  // CHECK-NEXT: ( 1, 2, -3 )
  vector.print %second : !odd  // CHECK-NEXT: ( 1, 4, -7 )

  %five = arith.constant dense<5> : !large
  %all = memref.alloc(%c2) : memref<?x!large>
  %total = memref.alloca() : memref<!large>
  linalg.fill ins(%five : !large) outs(%all : memref<?x!large>)
  memref.store %five, %total[] : memref<!large>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%all : memref<?x!large>) outs(%total : memref<!large>) {
  ^bb0(%x: !large, %sofar: !large):
    %product = arith.muli %x, %sofar : !large
    linalg.yield %product : !large
  }
  %product = memref.load %total[] : memref<!large>
  call @show(%product) : (!large) -> ()  // CHECK-NEXT: 125
  %sum = scf.parallel (%i) = (%c0) to (%c2) step (%c1) init (%product) -> !large {
    %x = memref.load %all[%i] : memref<?x!large>
    scf.reduce(%x : !large) {
    ^bb0(%p: !large, %q: !large):
      %r = arith.addi %p, %q : !large
      scf.reduce.return %r : !large
    }
  }
  call @show(%sum) : (!large) -> ()  // CHECK-NEXT: 135
  memref.dealloc %all : memref<?x!large>
  return
}

func.func @answer() -> vector<2x2xindex> {
  %v = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi64>
  %rows = builtin.unrealized_conversion_cast %v : vector<2x2xi64> to !llvm.array<2 x vector<2xi64>>
  %indices = builtin.unrealized_conversion_cast %rows : !llvm.array<2 x vector<2xi64>> to vector<2x2xindex>
  return %indices : vector<2x2xindex>  // ENTRY: ( ( 1, 2 ), ( 3, 4 ) )
}

func.func @main() {
  %yes = arith.constant true
  call @control(%yes) : (i1) -> ()
  call @memory() : () -> ()
  return
}
