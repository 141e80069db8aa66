// RUN: for compiler in flang gfortran; do \
// RUN:   rm -rf %t && cp -r %S %t && make -s -C %t MEMLOWER=%memlower FC=$compiler | FileCheck %s --match-full-lines || exit; \
// RUN: done
// CHECK: 6 0 5 0
// CHECK-NEXT: 0 0 0 0
// CHECK-NEXT: 12 0 11 0
!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

// Adds one matrix to another. With every stride open, any section is used where it lies.
func.func @accumulate(%from: !any, %to: !any) {
  linalg.add ins(%from, %to : !any, !any) outs(%to : !any)
  return
}
