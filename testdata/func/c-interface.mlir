// RUN: %run %s %S/Inputs/c-interface.c | FileCheck %s --match-full-lines
// C calls MLIR, which calls C again. The C file also replaces a runner function.
// CHECK: own printI64: 4
// CHECK-NEXT: offset 7, size 2, stride -3, first 7, rank 2
!line = memref<?xi32, strided<[?], offset: ?>>

func.func private @reverse(!line) -> !line attributes {llvm.emit_c_interface}
func.func private @weigh(memref<*xi32>, i64) -> i64 attributes {llvm.emit_c_interface}
func.func private @printI64(i64)

func.func @last_rows(%m: memref<?x3xi32>, %column: index) -> (!line, memref<*xi32>) attributes {llvm.emit_c_interface} {
  %u = memref.cast %m : memref<?x3xi32> to memref<*xi32>
  %two = arith.constant 2 : i64
  %weight = call @weigh(%u, %two) : (memref<*xi32>, i64) -> i64
  call @printI64(%weight) : (i64) -> ()
  %s = memref.subview %m[1, %column] [2, 1] [1, 1] : memref<?x3xi32> to memref<2xi32, strided<[3], offset: ?>>
  %any = memref.cast %s : memref<2xi32, strided<[3], offset: ?>> to !line
  %r = call @reverse(%any) : (!line) -> !line
  return %r, %u : !line, memref<*xi32>
}
