// A vector that is too large for the stack takes its memory from malloc, which here always fails.
// RUN: echo 'void *__wrap_malloc(void) { return 0; }' > %t.c
// RUN: %memlower --runtime-checks %s -o %t.ll && clang-14 -w %t.ll %t.c -Wl,--wrap=malloc -o %t
// RUN: not %t 2>&1 | FileCheck %s

func.func @main(%argc: i32) {
  // CHECK: :[[@LINE+1]]:10: runtime error: vector.broadcast: there is no memory for 1048576 bytes
  %all = vector.broadcast %argc : i32 to vector<512x512xi32>
  %one = vector.extract %all[3, 4] : i32 from vector<512x512xi32>
  vector.print %one : i32
  return
}
