// Large temporaries whose lifetimes overlap share one allocation, and no two that are in use share a byte.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run22 %s -fsanitize=address | FileCheck %s --match-full-lines
// RUN: %memlower %s | FileCheck %s --check-prefix=IR --implicit-check-not='call {{.*}}@malloc'
// RUN: %memlower --runtime-checks %s | not grep '%%pool'
// RUN: %memlower --plain-loops %s | not grep '%%pool'

!small = memref<100000xi8>
!large = memref<25000xi64>

// The third goes where the first was, and the fourth after the second: 200,000 + 100,032 + 200,000 bytes, and 63 to align.
// IR-LABEL: define void @staggered
// IR: call {{.*}}@malloc(i64 500095)
// IR: call void @free
// IR-NEXT: ret void
func.func @staggered(%end: index, %smallEnd: index) {
  %start = arith.constant 0 : index
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i8
  %three = arith.constant 3 : i64
  %four = arith.constant 4 : i64
  %first = memref.alloc() : !large
  %second = memref.alloc() {alignment = 64} : !small
  linalg.fill ins(%one : i64) outs(%first : !large)
  linalg.fill ins(%two : i8) outs(%second : !small)
  // CHECK: 1
  %a = memref.load %first[%end] : !large
  vector.print %a : i64
  memref.dealloc %first : !large
  %third = memref.alloc() : !large
  %fourth = memref.alloc() : !large
  linalg.fill ins(%three : i64) outs(%third : !large)
  linalg.fill ins(%four : i64) outs(%fourth : !large)
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  %b = memref.load %second[%start] : !small
  vector.print %b : i8
  %c = memref.load %second[%smallEnd] : !small
  vector.print %c : i8
  memref.dealloc %second : !small
  // CHECK-NEXT: 3
  // CHECK-NEXT: 4
  %d = memref.load %third[%end] : !large
  vector.print %d : i64
  %e = memref.load %fourth[%end] : !large
  vector.print %e : i64
  memref.dealloc %fourth : !large
  memref.dealloc %third : !large
  return
}

// One that is returned, and one that lives through a call, keep their own.
// IR-LABEL: define {{.*}} @alone
// IR-COUNT-3: call {{.*}}@malloc(i64 200000)
func.func @alone(%end: index, %smallEnd: index) -> !large {
  %returned = memref.alloc() : !large
  %across = memref.alloc() : !large
  %before = memref.alloc() : !large
  memref.dealloc %before : !large
  call @staggered(%end, %smallEnd) : (index, index) -> ()
  memref.dealloc %across : !large
  return %returned : !large
}

// IR-LABEL: define {{.*}} @main
func.func @main() {
  %end = arith.constant 24999 : index
  %smallEnd = arith.constant 99999 : index
  %result = call @alone(%end, %smallEnd) : (index, index) -> !large
  memref.dealloc %result : !large
  return
}
