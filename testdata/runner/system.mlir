// The functions that take C pointers or tell the time, called from C.
// RUN: %run %s %S/Inputs/system.c
func.func private @memrefCopy(i64, !llvm.ptr, !llvm.ptr)
func.func private @verifyMemRefI16(i64, !llvm.ptr, !llvm.ptr) -> i64
func.func private @mlirAlloc(i64) -> !llvm.ptr
func.func private @mlirAlignedAlloc(i64, i64) -> !llvm.ptr
func.func private @mlirFree(!llvm.ptr)
func.func private @mlirAlignedFree(!llvm.ptr)
func.func private @rtclock() -> f64
func.func private @nanoTime() -> i64 attributes {llvm.emit_c_interface}

// A runner function is supplied only if the module uses it.
func.func @use() {
  %0 = func.constant @memrefCopy : (i64, !llvm.ptr, !llvm.ptr) -> ()
  %1 = func.constant @mlirAlloc : (i64) -> !llvm.ptr
  %2 = func.constant @mlirAlignedAlloc : (i64, i64) -> !llvm.ptr
  %3 = func.constant @mlirFree : (!llvm.ptr) -> ()
  %4 = func.constant @mlirAlignedFree : (!llvm.ptr) -> ()
  %5 = func.constant @verifyMemRefI16 : (i64, !llvm.ptr, !llvm.ptr) -> i64
  %6 = call @rtclock() : () -> f64
  %7 = call @nanoTime() : () -> i64
  return
}
