// Each point runs once and reductions have the same bits on any number of threads, under both runtimes, with no race.
// RUN: %memlower --threads --opaque-pointers %s -o %t.ll
// RUN: clang-22 -w -O2 -fopenmp %t.ll %S/Inputs/ranges.c -o %t.libomp
// RUN: env OMP_WAIT_POLICY=passive %t.libomp | FileCheck %s
// RUN: %memlower --threads -g --runtime-checks %s | llc-14 -O0 -relocation-model=pic -filetype=obj -o %t.o
// RUN: gcc -O1 -fopenmp %t.o %S/Inputs/ranges.c -o %t.libgomp
// RUN: env OMP_WAIT_POLICY=passive %t.libgomp | FileCheck %s
// RUN: %S/Inputs/race-check %t.ll %S/Inputs/ranges.c | FileCheck %s
// CHECK: 40 rounds agree

func.func private @visit(index, index, index) -> i64
func.func private @results(i64, f32)

func.func private @term(%n: i64) -> f32 {
  %one = arith.constant 1.0 : f32
  %x = arith.sitofp %n : i64 to f32
  %next = arith.addf %x, %one : f32
  %term = arith.divf %one, %next : f32
  return %term : f32
}

func.func @parallel(%l0: index, %u0: index, %s0: index, %l1: index, %u1: index, %s1: index,
                    %l2: index, %u2: index, %s2: index) {
  %first = arith.constant 0x500000007 : i64
  %triple = arith.constant 0x300000000 : i64
  %hundred = arith.constant 100.0 : f32
  %half = arith.constant 32 : i64
  %low = arith.constant 0xffffffff : i64
  %r:2 = scf.parallel (%i, %j, %k) = (%l0, %l1, %l2) to (%u0, %u1, %u2) step (%s0, %s1, %s2)
      init (%first, %hundred) -> (i64, f32) {
    %n = func.call @visit(%i, %j, %k) : (index, index, index) -> i64
    %map = arith.addi %triple, %n : i64
    %term = func.call @term(%n) : (i64) -> f32
    scf.reduce(%map, %term : i64, f32) {
    ^bb0(%f: i64, %g: i64):
      %fa = arith.shrui %f, %half : i64
      %ga = arith.shrui %g, %half : i64
      %a = arith.muli %fa, %ga : i64
      %upper = arith.shli %a, %half : i64
      %scaled = arith.muli %ga, %f : i64
      %b = arith.addi %scaled, %g : i64
      %lower = arith.andi %b, %low : i64
      %composed = arith.ori %upper, %lower : i64
      scf.reduce.return %composed : i64
    }, {
    ^bb0(%x: f32, %y: f32):
      %sum = arith.addf %x, %y : f32
      scf.reduce.return %sum : f32
    }
  }
  call @results(%r#0, %r#1) : (i64, f32) -> ()
  return
}

// The inner loop gets the threads if the outer one has a single trip.
func.func @forall(%l0: index, %u0: index, %s0: index, %l1: index, %u1: index, %s1: index,
                  %l2: index, %u2: index, %s2: index) {
  scf.forall (%i) = (%l0) to (%u0) step (%s0) {
    scf.forall (%j, %k) = (%l1, %l2) to (%u1, %u2) step (%s1, %s2) {
      func.call @visit(%i, %j, %k) : (index, index, index) -> i64
    }
  }
  return
}

func.func @affine_parallel(%l0: index, %u0: index, %l1: index, %u1: index) {
  %c0 = arith.constant 0 : index
  %r:2 = affine.parallel (%i, %j) = (symbol(%l0), symbol(%l1)) to (symbol(%u0), symbol(%u1)) step (3, 1)
      reduce ("addi", "addf") -> (i64, f32) {
    %n = func.call @visit(%i, %j, %c0) : (index, index, index) -> i64
    %term = func.call @term(%n) : (i64) -> f32
    affine.yield %n, %term : i64, f32
  }
  call @results(%r#0, %r#1) : (i64, f32) -> ()
  return
}

// Its work is known, and lies on either side of what is worth sharing.
func.func @light(%start: index, %end: index) {
  %r:2 = affine.parallel (%i) = (symbol(%start)) to (symbol(%end)) reduce ("addi", "addf") -> (i64, f32) {
    %place = arith.subi %i, %start : index
    %n = arith.index_cast %place : index to i64
    %term = func.call @term(%n) : (i64) -> f32
    affine.yield %n, %term : i64, f32
  }
  call @results(%r#0, %r#1) : (i64, f32) -> ()
  return
}
