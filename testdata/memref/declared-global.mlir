// A private global with no initial value is another object's if there is one, and else zeros.
// RUN: %run %s | FileCheck %s --match-full-lines --check-prefix=ALONE
// RUN: echo 'int shared = 7;' > %t.c && %run %s %t.c | FileCheck %s --match-full-lines --check-prefix=LINKED
memref.global "private" @shared : memref<i32>

func.func @main() {
  %shared = memref.get_global @shared : memref<i32>
  %value = memref.load %shared[] : memref<i32>
  vector.print %value : i32
  // ALONE: 0
  // LINKED: 7
  return
}
