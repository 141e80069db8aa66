// Which loops get a team. Each line shows how many were started since the one before.
// RUN: %run %s --threads --plain-loops %S/Inputs/team.c | FileCheck %s --match-full-lines
// RUN: %memlower --threads %s | FileCheck %s --check-prefix=IR
// RUN: %memlower %s | not grep -E 'GOMP|omp_in_parallel'

func.func private @teams_started() -> i32
func.func private @omp_get_thread_num() -> i32
func.func private @sinf(f32) -> f32
memref.global "private" @reported : memref<i32> = dense<0>

func.func private @report() {
  %reported = memref.get_global @reported : memref<i32>
  %before = memref.load %reported[] : memref<i32>
  %now = call @teams_started() : () -> i32
  memref.store %now, %reported[] : memref<i32>
  %new = arith.subi %now, %before : i32
  vector.print %new : i32
  return
}

// IR-LABEL: define void @known_small(
// IR-NOT: call
// IR: ret void
func.func @known_small(%a: memref<?xf32>, %x: f32) {
  scf.forall (%i) in (100) {
    memref.store %x, %a[%i] : memref<?xf32>
  }
  return
}

// The inner bounds depend on the trip.
func.func private @chunks(%a: memref<?xf32>, %trips: index, %size: index) {
  %x = arith.constant 1.0 : f32
  scf.forall (%chunk) in (%trips) {
    %start = arith.muli %chunk, %size : index
    %end = affine.min affine_map<(d)[s] -> (d + s, 400000)>(%start)[%size]
    %c1 = arith.constant 1 : index
    scf.for %i = %start to %end step %c1 {
      memref.store %x, %a[%i] : memref<?xf32>
    }
  }
  call @report() : () -> ()
  return
}

// With no trips, the division is not reached.
func.func private @divides(%a: memref<?xf32>, %trips: index, %divisor: index) {
  %x = arith.constant 1.0 : f32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.forall (%trip) in (%trips) {
    %end = arith.divui %trips, %divisor : index
    scf.for %i = %c0 to %end step %c1 {
      memref.store %x, %a[%trip] : memref<?xf32>
    }
  }
  call @report() : () -> ()
  return
}

func.func private @cheap(%x: f32) -> f32 {
  %y = call @sinf(%x) : (f32) -> f32
  return %y : f32
}

func.func private @shout(%i: index) {
  vector.print %i : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %half = arith.constant 200000 : index
  %all = arith.constant 400000 : index
  %x = arith.constant 1.0 : f32
  %a = memref.alloc(%all) : memref<?xf32>

  call @chunks(%a, %c2, %c9) : (memref<?xf32>, index, index) -> ()  // CHECK: 0
  call @chunks(%a, %c2, %half) : (memref<?xf32>, index, index) -> ()  // CHECK-NEXT: 1
  call @chunks(%a, %c1, %all) : (memref<?xf32>, index, index) -> ()  // CHECK-NEXT: 0
  call @divides(%a, %c0, %c0) : (memref<?xf32>, index, index) -> ()  // CHECK-NEXT: 0

  scf.forall (%i) in (%c9) {
    %y = func.call @cheap(%x) : (f32) -> f32
    memref.store %y, %a[%i] : memref<?xf32>
  }
  call @report() : () -> ()  // CHECK-NEXT: 0

  // A short first dimension does not limit the threads, and each gets one run of the points.
  %who = memref.alloca() : memref<1x7xi32>
  scf.forall (%i, %j) in (1, 7) {
    %me = func.call @omp_get_thread_num() : () -> i32
    memref.store %me, %who[%i, %j] : memref<1x7xi32>
  }
  %row = vector.load %who[%c0, %c0] : memref<1x7xi32>, vector<7xi32>
  vector.print %row : vector<7xi32>  // CHECK-NEXT: ( 0, 0, 0, 1, 1, 2, 2 )
  call @report() : () -> ()  // CHECK-NEXT: 1

  // What would show the order of the trips keeps them on one thread.
  scf.forall (%i) in (2) {
    func.call @omp_get_thread_num() : () -> i32
    func.call @shout(%i) : (index) -> ()  // CHECK-NEXT: 0
  }                                       // CHECK-NEXT: 1
  %one = arith.constant 1 : i32
  scf.forall (%i) in (%all) {
    memref.atomic_rmw addf %x, %a[%c0] : (f32, memref<?xf32>) -> f32
  }
  scf.forall (%i) in (%all) {
    %ticket = memref.atomic_rmw addi %one, %who[%c0, %c0] : (i32, memref<1x7xi32>) -> i32
    %y = arith.sitofp %ticket : i32 to f32
    memref.store %y, %a[%i] : memref<?xf32>
  }
  call @report() : () -> ()  // CHECK-NEXT: 0
  scf.forall (%i) in (%all) {
    memref.atomic_rmw addi %one, %who[%c0, %c1] : (i32, memref<1x7xi32>) -> i32
  }
  call @report() : () -> ()  // CHECK-NEXT: 1
  %count = memref.load %who[%c0, %c1] : memref<1x7xi32>
  vector.print %count : i32  // CHECK-NEXT: 400000
  return
}
