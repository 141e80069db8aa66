// The indices of regular loops are tested once. If one is bad, the loops as written find it, after the same stores.
// RUN: split-file --leading-lines %s %t
// RUN: cat %t/kernels.mlir %t/good.mlir > %t/good-all.mlir && %run %t/good-all.mlir --runtime-checks | FileCheck %s --check-prefix=GOOD
// RUN: cat %t/kernels.mlir %t/last.mlir > %t/last-all.mlir && not %run %t/last-all.mlir --runtime-checks 2>&1 | FileCheck %s --check-prefix=LAST
// RUN: cat %t/kernels.mlir %t/unused.mlir > %t/unused-all.mlir && not %run %t/unused-all.mlir --runtime-checks 2>&1 | FileCheck %s --check-prefix=UNUSED
// RUN: cat %t/kernels.mlir %t/wraps.mlir > %t/wraps-all.mlir && not %run %t/wraps-all.mlir --runtime-checks 2>&1 | FileCheck %s --check-prefix=WRAPS
// RUN: cat %t/kernels.mlir %t/narrow.mlir > %t/narrow-all.mlir && not %run %t/narrow-all.mlir --runtime-checks 2>&1 | FileCheck %s --check-prefix=NARROW
// RUN: not %run %t/power.mlir --runtime-checks 2>&1 | FileCheck %s --check-prefix=POWER
// RUN: %memlower --runtime-checks %t/divisions.mlir | FileCheck %s --check-prefix=DIVISIONS
// RUN: %memlower --runtime-checks %t/known.mlir | FileCheck %s --check-prefix=KNOWN

//--- kernels.mlir
memref.global @data : memref<200x200xi32> = dense<3>

func.func @sum_of_steps(%rows: index, %reach: index) -> i32 {
  %a = memref.get_global @data : memref<200x200xi32>
  %zero = arith.constant 0 : i32
  %total = affine.for %i = 0 to %rows iter_args(%outer = %zero) -> i32 {
    %row = affine.for %j = 0 to affine_map<(i) -> (i + 1)>(%i) iter_args(%inner = %outer) -> i32 {
      // LAST: .mlir:[[@LINE+1]]:12: runtime error: affine.load: index 200 is out of bounds for dimension 0 of size 200
      %x = affine.load %a[%i + 1, %j] : memref<200x200xi32>
      // UNUSED: .mlir:[[@LINE+1]]:17: runtime error: affine.load: index -1 is out of bounds for dimension 1 of size 200
      %unused = affine.load %a[0, symbol(%reach) - %j] : memref<200x200xi32>
      %next = arith.addi %inner, %x : i32
      affine.yield %next : i32
    }
    affine.yield %row : i32
  }
  return %total : i32
}

func.func @clear(%first: index, %count: index) {
  %a = memref.get_global @data : memref<200x200xi32>
  %zero = arith.constant 0 : i32
  affine.for %j = 0 to %count {
    // WRAPS: .mlir:[[@LINE+1]]:5: runtime error: affine.store: index 200 is out of bounds for dimension 1 of size 200
    affine.store %zero, %a[0, %j * 4 + symbol(%first)] : memref<200x200xi32>
  }
  return
}

func.func @clear_by_bytes(%count: index) {
  %a = memref.get_global @data : memref<200x200xi32>
  %zero = arith.constant 0 : i32
  affine.for %j = 0 to %count {
    %byte = arith.index_cast %j : index to i8
    %column = arith.index_cast %byte : i8 to index
    // NARROW: .mlir:[[@LINE+1]]:5: runtime error: memref.store: index -128 is out of bounds for dimension 1 of size 200
    memref.store %zero, %a[%j, %column] : memref<200x200xi32>
  }
  return
}

//--- good.mlir
func.func @main() {
  %rows = arith.constant 199 : index
  %total = call @sum_of_steps(%rows, %rows) : (index, index) -> i32
  vector.print %total : i32  // GOOD: 59700
  return
}

//--- last.mlir
func.func @main() {
  %rows = arith.constant 200 : index
  %reach = arith.constant 199 : index
  %total = call @sum_of_steps(%rows, %reach) : (index, index) -> i32
  return
}

//--- unused.mlir
func.func @main() {
  %rows = arith.constant 200 : index
  %reach = arith.constant 150 : index
  %total = call @sum_of_steps(%rows, %reach) : (index, index) -> i32
  return
}

//--- wraps.mlir
func.func @main() {
  %first = arith.constant 0 : index
  %count = arith.constant 0x4000000000000001 : index  // so that the last index is 0 again
  call @clear(%first, %count) : (index, index) -> ()
  return
}

//--- narrow.mlir
func.func @main() {
  %count = arith.constant 129 : index
  call @clear_by_bytes(%count) : (index) -> ()
  return
}

//--- power.mlir
memref.global @bases : memref<100xi32> = dense<0>
func.func @main() {
  %a = memref.get_global @bases : memref<100xi32>
  %exponent = arith.constant -1 : i32
  affine.for %i = 0 to 100 {
    %x = affine.load %a[%i] : memref<100xi32>
    %y = math.ipowi %x, %exponent : i32  // POWER: runtime error: math.ipowi: division by zero
    affine.store %y, %a[%i] : memref<100xi32>
  }
  return
}

//--- divisions.mlir
func.func @divide(%a: memref<100xindex>, %b: memref<100xi32>, %n: index, %m: i32) {
  affine.for %i = 0 to 100 {
    %x = arith.divsi %i, %n : index  // DIVISIONS-DAG: arith.divsi: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  affine.for %i = 0 to 100 {
    %x = arith.remui %i, %n : index  // DIVISIONS-DAG: arith.remui: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  affine.for %i = 0 to 100 {
    %x = index.ceildivs %i, %n  // DIVISIONS-DAG: index.ceildivs: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  affine.for %i = 0 to 100 {
    %x = llvm.srem %m, %m : i32  // DIVISIONS-DAG: llvm.srem: division by zero
    affine.store %x, %b[%i] : memref<100xi32>
  }
  affine.for %i = 0 to 100 {
    %x = affine.apply affine_map<(i)[n] -> (i mod n + 1)>(%i)[%n]  // DIVISIONS-DAG: affine.apply: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  affine.for %i = 0 to 100 {
    %x = affine.min affine_map<(i)[n] -> (5, i floordiv n)>(%i)[%n]  // DIVISIONS-DAG: affine.min: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  affine.for %i = 0 to 100 {
    %x, %y = affine.delinearize_index %i into (%n) : index, index  // DIVISIONS-DAG: affine.delinearize_index: division by zero
    affine.store %x, %a[%i] : memref<100xindex>
  }
  return
}

//--- known.mlir
// KNOWN: define void @shift
// KNOWN-NOT: call
// KNOWN: ret void
func.func @shift(%a: memref<100xi32>) {
  affine.for %i = 0 to 99 {
    %x = affine.load %a[%i + 1] : memref<100xi32>
    affine.store %x, %a[%i] : memref<100xi32>
  }
  return
}

// The result of the inner loop must remain an affine symbol.
func.func @symbol(%a: memref<100xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 100 {
    %last = scf.for %k = %c0 to %n step %c1 iter_args(%x = %c0) -> index {
      %y = memref.load %a[%k] : memref<100xindex>
      scf.yield %y : index
    }
    affine.store %i, %a[symbol(%last)] : memref<100xindex>
  }
  return
}
