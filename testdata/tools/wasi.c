// Debian builds compiler-rt for wasm32 with a stack protector, which its wasi-libc lacks.
__attribute__((weak)) unsigned long __stack_chk_guard;
__attribute__((weak)) void __stack_chk_fail(void) { __builtin_trap(); }
