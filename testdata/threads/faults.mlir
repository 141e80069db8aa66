// Many threads fail at once, and one of them reports it. A debugger sees the lines of the body.
// RUN: env OMP_NUM_THREADS=16 not %memlower run --threads --runtime-checks --entry outside %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BOUNDS --implicit-check-not=error
// RUN: env OMP_NUM_THREADS=16 not %memlower run --threads %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ASSERT --implicit-check-not=never
// RUN: not %memlower run --threads --runtime-checks --entry stands_still %s 2>&1 | FileCheck %s --check-prefix=STEP
// RUN: %memlower --threads -g %s -o %t.ll && clang-22 -w -g -fopenmp %t.ll -o %t
// RUN: env OMP_NUM_THREADS=2 gdb -q -nx -batch -ex run -ex bt %t | FileCheck %s --check-prefix=GDB

func.func @outside() {
  %a = memref.alloc() : memref<4xindex>
  scf.forall (%i) in (1000000) {
    // BOUNDS: faults.mlir:[[# @LINE + 1]]:5: runtime error: memref.store: {{.*}} 4{{$}}
    memref.store %i, %a[%i] : memref<4xindex>
  }
  return
}

func.func @main() {
  %false = arith.constant false
  scf.forall (%i) in (1000000) {
    // ASSERT: {{^}}never true{{$}}
    // GDB: main.parallel{{.*}} at {{.*}}faults.mlir:[[# @LINE + 1]]
    cf.assert %false, "never true"
  }
  return
}

func.func private @count(%step: index) -> index {
  %c0 = arith.constant 0 : index
  %end = arith.constant 1000000 : index
  // STEP: faults.mlir:[[# @LINE + 1]]:{{.*}} scf.parallel: the step must be positive, but is 0
  %r = scf.parallel (%i) = (%c0) to (%end) step (%step) init (%c0) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      scf.reduce.return %y : index
    }
  }
  return %r : index
}

func.func @stands_still() -> index {
  %c0 = arith.constant 0 : index
  %r = call @count(%c0) : (index) -> index
  return %r : index
}
