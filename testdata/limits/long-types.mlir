// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %memlower %s | FileCheck %s --check-prefix=NAMED
// A struct with a long spelling gets a name, and keeps its layout. !d has 8^4 bytes, and !e an i64 after them and a byte.
// NAMED: %struct.{{[0-9a-f]+}} = type {
!a = !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8)>
!b = !llvm.struct<(!a, !a, !a, !a, !a, !a, !a, !a)>
!c = !llvm.struct<(!b, !b, !b, !b, !b, !b, !b, !b)>
!d = !llvm.struct<(!c, !c, !c, !c, !c, !c, !c, !c)>
!e = !llvm.struct<(!d, i8, i64)>
// This differs from !e only after the part that messages show.
!f = !llvm.struct<(!d, i8, i16)>

func.func @marked(%x: i8) -> (!b, i8) {
  %zeros = llvm.mlir.zero : !b
  %b = llvm.insertvalue %x, %zeros[7, 6] : !b
  return %b, %x : !b, i8
}

func.func @main() {
  %null = llvm.mlir.zero : !llvm.ptr
  %e = llvm.getelementptr %null[1, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(!llvm.array<1 x !e>)>
  %0 = llvm.ptrtoint %e : !llvm.ptr to i64
  vector.print %0 : i64  // CHECK: 4112
  %f = llvm.getelementptr %null[1, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(!llvm.array<1 x !f>)>
  %1 = llvm.ptrtoint %f : !llvm.ptr to i64
  vector.print %1 : i64  // CHECK-NEXT: 4100

  %x = arith.constant 42 : i8
  %b, %same = call @marked(%x) : (i8) -> (!b, i8)
  %2 = llvm.extractvalue %b[7, 6] : !b
  vector.print %2 : i8  // CHECK-NEXT: 42
  return
}
