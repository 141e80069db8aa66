// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run %s --runtime-checks --debug | FileCheck %s --match-full-lines
// Symbols, strings and paths stay text, whatever they hold.
memref.global @"\"\n\\%s 配列" : memref<i32> = dense<7>

func.func @"0 \"(PANIC=\0A%n\\ мир"() {
  %g = memref.get_global @"\"\n\\%s 配列" : memref<i32>
  %x = memref.load %g[] : memref<i32> loc("\"\n\\%s%n مرحبا":1:1)
  vector.print %x : i32  // CHECK: 7
  return
}

func.func @main() {
  call @"0 \"(PANIC=\0A%n\\ мир"() : () -> ()
  // CHECK-NEXT: "%s%n%!s(PANIC=\0A 🙂
  // CHECK-NEXT: עוד
  vector.print str "\"%s%n%!s(PANIC=\\0A 🙂\nעוד\n"
  return
}
