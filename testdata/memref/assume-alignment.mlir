// The promise is of the buffer, wherever the view starts.
// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: %run22 %s --runtime-checks | FileCheck %s --match-full-lines
// RUN: %memlower %s | FileCheck %s --check-prefix=IR

// IR-LABEL: define {{.*}} @whole(
// IR: call void @llvm.assume
func.func @whole(%m: memref<8xi32>) -> i32 {
  %aligned = memref.assume_alignment %m, 64 : memref<8xi32>
  %x = affine.load %aligned[0] : memref<8xi32>
  return %x : i32
}

// IR-LABEL: define {{.*}} @part(
// IR-NOT: llvm.assume
// IR: ret
!part = memref<4xi32, strided<[1], offset: ?>>
func.func @part(%m: !part) -> i32 {
  %aligned = memref.assume_alignment %m, 64 : !part
  %x = affine.load %aligned[0] : !part
  return %x : i32
}

memref.global @numbers : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]> {alignment = 64}

func.func @main() {
  %m = memref.get_global @numbers : memref<8xi32>
  %first = call @whole(%m) : (memref<8xi32>) -> i32
  vector.print %first : i32  // CHECK: 10
  %inner = memref.subview %m[1] [4] [1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 1>>
  %aligned = memref.assume_alignment %inner, 64 : memref<4xi32, strided<[1], offset: 1>>
  %part = memref.cast %aligned : memref<4xi32, strided<[1], offset: 1>> to !part
  %second = call @part(%part) : (!part) -> i32
  vector.print %second : i32  // CHECK-NEXT: 11
  return
}
