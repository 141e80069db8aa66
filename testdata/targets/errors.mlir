// RUN: %errors %s
// error: builtin.module: the data layout "E-p:64:64" is big-endian, which memlower does not support
module attributes {llvm.data_layout = "E-p:64:64"} {}
// -----
// error: builtin.module: the data layout "e-p:16:16" must have pointers of 32 or 64 bits
module attributes {llvm.data_layout = "e-p:16:16"} {}
// -----
// error: builtin.module: "e--\"" is no LLVM data layout
module attributes {llvm.data_layout = "e--\""} {}
// -----
// error: builtin.module: the data layout has pointers of 32 bits, but those of x86_64-linux-gnu have 64
module attributes {llvm.data_layout = "e-p:32:32", llvm.target_triple = "x86_64-linux-gnu"} {}
// -----
// error: builtin.module: dlti.dl_spec must give index 32 or 64 bits, not 16
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16 : i32>} {}
// -----
module attributes {llvm.target_triple = "aarch64-linux-gnu"} {
  func.func private @f(f80)  // error: func.func: f80 exists only on x86
  func.func private @g(!fir.ref<i32>)  // error: ...FIR can be lowered only for x86-64 Linux with a 64-bit index, not for aarch64-linux-gnu...
  func.func private @_QPh()  // error: ...FIR can be lowered only for x86-64 Linux...
  func.func @i() {
    %0 = fir.alloca i32  // error: ...FIR can be lowered only for x86-64 Linux...
    return
  }
}
// -----
module attributes {llvm.target_triple = "i386-linux-gnu"} {
  func.func private @f(memref<536870912xf32>)  // error: ...is too large: its size in bytes overflows 31 bits
  func.func private @g(memref<?xf32, strided<[2147483648]>>)  // error: ...has a size, stride or offset of 2147483648, but an index has 32 bits
}
// -----
// error: builtin.module: the data layout "e-P1" puts the stack or the code outside address space 0, ...
module attributes {llvm.data_layout = "e-P1"} {}
