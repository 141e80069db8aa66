// RUN: %memlower %s | llvm-as-14 --disable-output
// RUN: %memlower %s --opaque-pointers --runtime-checks -g | llvm-as --disable-output
// Odd but legal input. LLVM must accept what it becomes.

func.func @callee_in_another_space(%f: !llvm.ptr<1>) {
  llvm.call %f() : !llvm.ptr<1>, () -> ()
  return
}

// RUN: %memlower %s --fortran-interface --runtime-checks | llvm-as --disable-output
// Each wrapper reads a box, and their metadata must not share numbers.
func.func @first(%m: memref<?xf32>) { return }
func.func @second(%m: memref<?xf32>) { return }

fir.global linkonce @"0"(1 : i32) constant : i32
fir.global linkonce_odr @"1st \"\n"(1 : i32) constant : i32
fir.global linkonce @"-\"\n"(1 : i32) constant : i32
