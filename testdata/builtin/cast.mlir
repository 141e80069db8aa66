// RUN: %run %s | FileCheck %s --match-full-lines
!ranked = !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
func.func @main() {
  %three = arith.constant 3 : index
  %n = builtin.unrealized_conversion_cast %three : index to i64
  vector.print %n : i64  // CHECK: 3

  %a:2 = builtin.unrealized_conversion_cast %n : i64 to f32, !other.type
  %b = builtin.unrealized_conversion_cast %a#0, %a#1 : f32, !other.type to i8
  %c:2 = builtin.unrealized_conversion_cast %b : i8 to f32, !other.type
  %d = builtin.unrealized_conversion_cast %c#0, %c#1 : f32, !other.type to index
  vector.print %d : index  // CHECK-NEXT: 3
  %unused = builtin.unrealized_conversion_cast to none

  %buffer = memref.alloca(%three) : memref<?xf32>
  %struct = builtin.unrealized_conversion_cast %buffer : memref<?xf32> to !ranked
  %size = llvm.extractvalue %struct[3, 0] : !ranked
  vector.print %size : i64  // CHECK-NEXT: 3
  %two = arith.constant 2 : i64
  %shorter = llvm.insertvalue %two, %struct[3, 0] : !ranked
  %view = builtin.unrealized_conversion_cast %shorter : !ranked to memref<?xf32>
  %zero = arith.constant 0 : index
  %dim = memref.dim %view, %zero : memref<?xf32>
  vector.print %dim : index  // CHECK-NEXT: 2

  %unranked = memref.cast %buffer : memref<?xf32> to memref<*xf32>
  %pair = builtin.unrealized_conversion_cast %unranked : memref<*xf32> to !llvm.struct<(i64, ptr)>
  %rank = llvm.extractvalue %pair[0] : !llvm.struct<(i64, ptr)>
  vector.print %rank : i64  // CHECK-NEXT: 1
  return
}
