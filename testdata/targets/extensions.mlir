// What is handed to C is widened as clang would. What is received is not assumed to be.
// RUN: %memlower --opaque-pointers --target riscv64-linux-gnu %s | FileCheck %s -DINT='i32 signext' -DRESULT='signext i32'
// RUN: %memlower --opaque-pointers %s | FileCheck %s -DINT=i32 -DRESULT=i32

// CHECK: declare i32 @c([[INT]] %0, i1 zeroext %1, i8 %2, i8 %3, i32 zeroext %4)
func.func private @c(i32, i1, si8, ui8, i32 {llvm.zeroext}) -> i32

// CHECK: define [[RESULT]] @f(i32 %int, i1 %bit, i8 %signed, i8 %unsigned)
// CHECK: call i32 @c([[INT]] %int, i1 zeroext %bit, i8 signext %signed, i8 zeroext %unsigned, i32 zeroext %int)
func.func @f(%int: i32, %bit: i1, %signed: si8, %unsigned: ui8) -> i32 {
  %0 = call @c(%int, %bit, %signed, %unsigned, %int) : (i32, i1, si8, ui8, i32) -> i32
  return %0 : i32
}

// CHECK: define zeroext i16 @g(i16 %x)
// CHECK: define zeroext i16 @_mlir_ciface_g(i16 %0)
func.func @g(%x: ui16) -> ui16 attributes {llvm.emit_c_interface} {
  return %x : ui16
}

// CHECK: declare i8 @foreign()
func.func private @foreign() -> si8

// CHECK: define signext i8 @signed()
func.func @signed() -> si8 {
  %0 = call @foreign() : () -> si8
  return %0 : si8
}

// CHECK: define [[RESULT]] @unsigned(i32 %x)
func.func @unsigned(%x: ui32) -> ui32 {
  return %x : ui32
}

// CHECK: define i8 @signless(i8 %x)
func.func @signless(%x: i8) -> i8 {
  return %x : i8
}
