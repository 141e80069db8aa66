// An attribute with a meaning that has no effect gets a warning, and the input still lowers.
// RUN: %memlower --split-input-file --verify-diagnostics %s -o /dev/null

// expected-warning @+5 {{builtin.module: 'llvm.dependent_libraries' is ignored: memlower does not lower it}}
// expected-warning @+4 {{'llvm.module_asm' is ignored: it must be a list of strings}}
// expected-warning @+3 {{"dlti.endianness" in 'dlti.dl_spec' is ignored: every target of memlower is little-endian}}
// expected-warning @+2 {{!llvm.ptr in 'dlti.dl_spec' is ignored: the target's pointers have 64 bits}}
// expected-warning @+1 {{i64 in 'dlti.dl_spec' is ignored: the target aligns it to 64 bits}}
module attributes {llvm.dependent_libraries = ["z"], llvm.module_asm = "nop", dlti.dl_spec = #dlti.dl_spec<
  "dlti.endianness" = "big", !llvm.ptr = dense<32> : vector<4xi64>, i64 = dense<[32, 64]> : vector<2xi64>,
  i32 = dense<32> : vector<2xi64>, "dlti.stack_alignment" = 128 : i64, index = 32 : i32>} {
  // expected-warning @+2 {{'llvm.target_triple' is ignored: only a module that holds the whole file}}
  // expected-warning @+1 {{"dlti.alloca_memory_space" in 'dlti.dl_spec' is ignored}}
  module attributes {llvm.target_triple = "wasm32-wasi",
    dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<"dlti.alloca_memory_space", 5 : ui32>>} {}
}

// -----

// expected-warning @+1 {{func.func: 'llvm.bareptr' is ignored: one pointer cannot describe memref<?xf32>}}
func.func private @dynamic(memref<?xf32>) attributes {llvm.bareptr}
// expected-warning @+2 {{'CConv' is ignored: it must be ccc, fastcc or coldcc}}
// expected-warning @+1 {{'visibility_' is ignored: it must be a number from 0 to 2}}
func.func private @odd() attributes {CConv = #llvm.cconv<x86_stdcallcc>, visibility_ = 9}
// expected-warning @+1 {{'CConv' is ignored: a variadic function must use C's calling convention}}
func.func private @variadic() attributes {CConv = #llvm.cconv<fastcc>, func.varargs = true}
// expected-warning @+2 {{'arm_streaming' is ignored}}
// expected-warning @+1 {{'llvm.not_invented_yet' is ignored}}
func.func private @unknown() attributes {arm_streaming, llvm.not_invented_yet}
// expected-warning @+1 {{llvm.func: 'garbageCollector' is ignored}}
llvm.func @collected() attributes {garbageCollector = "shadow-stack"}
// expected-warning @+3 {{"presplitcoroutine" in 'passthrough' is ignored}}
// expected-warning @+2 {{"alwaysinline" in 'passthrough' is ignored: the function is noinline}}
// expected-warning @+1 {{it must be a string or a pair of strings}}
llvm.func @passed() attributes {no_inline, passthrough = ["presplitcoroutine", "alwaysinline", 3]}
// expected-warning @+2 {{'llvm.byval' on argument 1 is ignored: it does not apply to memref<f32>}}
// expected-warning @+1 {{'llvm.inalloca' on argument 2 is ignored}}
func.func private @arguments(memref<f32> {llvm.byval = f32, llvm.noalias}, !llvm.ptr {llvm.inalloca = i32})
// expected-warning @+1 {{'llvm.bareptr' is ignored: a Fortran procedure has flang's calling convention}}
func.func private @_QPs(!fir.ref<i32>) attributes {llvm.bareptr}
// expected-warning @+1 {{memref.global: 'llvm.linkage' is ignored}}
memref.global @g : memref<i32> = dense<0> {llvm.linkage = #llvm.linkage<weak>}

func.func private @fast() attributes {CConv = #llvm.cconv<fastcc>}
func.func @calls(%p: !llvm.ptr, %n: i32) {
  %r = fir.alloca i32
  // expected-warning @+2 {{func.call: 'llvm.byval' on argument 1 is ignored: the callee takes it in another way}}
  // expected-warning @+1 {{func.call: 'CConv' is ignored: the callee has another calling convention}}
  call @calls(%p, %n) {CConv = #llvm.cconv<coldcc>, arg_attrs = [{llvm.byval = i32}, {}]} : (!llvm.ptr, i32) -> ()
  // expected-warning @+1 {{fir.call: 'llvm.byval' in 'arg_attrs' is ignored}}
  fir.call @_QPs(%r) {arg_attrs = [{llvm.byval = i32}]} : (!fir.ref<i32>) -> ()
  // expected-warning @+1 {{the 'CConv' of @fast is no part of its type}}
  %f = func.constant @fast : () -> ()
  // expected-warning @+1 {{llvm.alloca: 'inalloca' is ignored}}
  %s = "llvm.alloca"(%n) <{elem_type = i32, inalloca}> : (i32) -> !llvm.ptr
  return
}

// -----

// expected-warning @+1 {{the module's target "mips-linux-gnu" is not supported}}
module attributes {llvm.target_triple = "mips-linux-gnu"} {
  // expected-warning @+1 {{'target_cpu' is ignored: it is for the module's own target}}
  llvm.func @f() attributes {target_cpu = "mips32"}
}
