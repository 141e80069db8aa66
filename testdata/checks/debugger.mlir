// RUN: %memlower -g %s -o %t.ll
// RUN: clang-14 -w %t.ll -o %t.14 && clang-22 -w %t.ll -o %t.22
// RUN: for program in %t.14 %t.22; do gdb -nx -batch -ex 'break debugger.mlir:12' -ex 'break kernel.py:40' \
// RUN:   -ex run -ex backtrace -ex continue $program | FileCheck %s || exit; done
// RUN: %run %s --debug --runtime-checks | FileCheck %s --check-prefix=OUT

// CHECK: Breakpoint 1, blur () at {{.*}}debugger.mlir:12
// CHECK: #1 {{.*}} in main () at {{.*}}debugger.mlir:22
// CHECK: Breakpoint 2, blur () at kernel.py:40
func.func @blur(%a: memref<4xi32>, %i: index) -> i32 attributes {llvm.emit_c_interface} {
  %x = memref.load %a[%i] : memref<4xi32>
  %y = arith.addi %x, %x : i32
  %z = arith.muli %y, %y : i32 loc("kernel.py":40:2)
  return %z : i32
}

memref.global @a : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @main() {
  %c2 = arith.constant 2 : index
  %a = memref.get_global @a : memref<4xi32>
  %r = call @blur(%a, %c2) : (memref<4xi32>, index) -> i32
  vector.print %r : i32  // OUT: 36
  return
}
