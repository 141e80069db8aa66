// RUN: %errors %s
// What flang can print, and memlower leaves to flang.
// error: ... this FIR is for aarch64-unknown-linux-gnu, but memlower knows flang's conventions only for x86-64 Linux
module attributes {fir.kindmap = "", llvm.target_triple = "aarch64-unknown-linux-gnu"} {}
// -----
module attributes {fir.kindmap = "i4:64"} {}  // error: ... this FIR has the kind map "i4:64", but memlower knows only flang's default kinds
// -----
fir.global @_QMmEd {data_attr = #cuf.cuda<device>} : i32  // error: fir.global: ... without CUDA Fortran
func.func @_QPkernel() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {  // error: func.func: ... without CUDA Fortran
  return
}
func.func @_QPhost(%a: !fir.ref<i32>) {
  // error: fir.declare: ... without CUDA Fortran
  %0 = fir.declare %a {data_attr = #cuf.cuda<device>, uniq_name = "_QFhostEa"} : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}
// -----
func.func @_QQmain() {
  %0 = mif.this_image : () -> i32  // error: 'mif.this_image' is not supported: ... without coarrays
  return
}
// -----
func.func @_QPold(%a: !fir.ref<!fir.array<9xf32>>) {
  // error: 'fir.array_load' is not supported: ... 'fir-opt-22 --array-value-copy'
  %0 = fir.array_load %a : (!fir.ref<!fir.array<9xf32>>) -> !fir.array<9xf32>
  return
}
