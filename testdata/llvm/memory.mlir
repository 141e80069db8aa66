// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
!record = !llvm.struct<"record", (i8, array<3 x i32>, ptr)>

llvm.mlir.global internal constant @text("abcdef\00")
llvm.mlir.global private @grid(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) {alignment = 64 : i64} : !llvm.array<2 x array<2 x i32>>
llvm.mlir.global internal thread_local @counter(5 : i32) : i32
llvm.mlir.global internal @pair() : !llvm.struct<(i32, ptr)> {
  %blank = llvm.mlir.undef : !llvm.struct<(i32, ptr)>
  %nine = llvm.mlir.constant(9 : i32) : i32
  %grid = llvm.mlir.addressof @grid : !llvm.ptr
  %row = llvm.getelementptr %grid[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i32>>
  %half = llvm.insertvalue %nine, %blank[0] : !llvm.struct<(i32, ptr)>
  %whole = llvm.insertvalue %row, %half[1] : !llvm.struct<(i32, ptr)>
  llvm.return %whole : !llvm.struct<(i32, ptr)>
}
llvm.func @puts(!llvm.ptr) -> i32

func.func @globals() {
  %address = llvm.mlir.addressof @pair : !llvm.ptr
  %pair = llvm.load %address : !llvm.ptr -> !llvm.struct<(i32, ptr)>
  %nine = llvm.extractvalue %pair[0] : !llvm.struct<(i32, ptr)>
  vector.print %nine : i32  // CHECK: 9
  %row = llvm.extractvalue %pair[1] : !llvm.struct<(i32, ptr)>
  %three = llvm.load volatile %row : !llvm.ptr -> i32
  vector.print %three : i32  // CHECK-NEXT: 3
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %five = llvm.load %counter atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  vector.print %five : i32  // CHECK-NEXT: 5
  return
}

func.func @addresses() {
  %two = llvm.mlir.constant(2 : index) : i64
  %mark = llvm.intr.stacksave : !llvm.ptr
  %records = llvm.alloca %two x !record {alignment = 16 : i64} : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %records : !llvm.ptr
  %member = llvm.getelementptr inbounds %records[1, 1, %two] : (!llvm.ptr, i64) -> !llvm.ptr, !record
  %from = llvm.ptrtoint %records : !llvm.ptr to i64
  %to = llvm.ptrtoint %member : !llvm.ptr to i64
  %distance = llvm.sub %to, %from : i64
  // A record takes 24 bytes, and its array starts at 4.
  vector.print %distance : i64  // CHECK-NEXT: 36
  %far = llvm.addrspacecast %member : !llvm.ptr to !llvm.ptr<1>
  %near = llvm.addrspacecast %far : !llvm.ptr<1> to !llvm.ptr
  %same = llvm.icmp "eq" %near, %member : !llvm.ptr
  vector.print %same : i1  // CHECK-NEXT: 1
  llvm.intr.assume %same : i1
  llvm.intr.lifetime.end %records : !llvm.ptr
  llvm.intr.stackrestore %mark : !llvm.ptr

  %null = llvm.mlir.zero : !llvm.ptr
  %unused = llvm.mlir.poison : !record
  %second = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<packed (i8, i32)>
  %size = llvm.ptrtoint %second : !llvm.ptr to i32
  vector.print %size : i32  // CHECK-NEXT: 5
  return
}

func.func @blocks() {
  %buffer = memref.alloca() : memref<7xi8>
  %index = memref.extract_aligned_pointer_as_index %buffer : memref<7xi8> -> index
  %address = arith.index_cast %index : index to i64
  %bytes = llvm.inttoptr %address : i64 to !llvm.ptr
  %text = llvm.mlir.addressof @text : !llvm.ptr
  %seven = llvm.mlir.constant(7 : i32) : i32
  %four = llvm.mlir.constant(4 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %star = llvm.mlir.constant(42 : i8) : i8
  %next = llvm.getelementptr %bytes[1] : (!llvm.ptr) -> !llvm.ptr, i8
  "llvm.intr.memcpy"(%bytes, %text, %seven) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%next, %bytes, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%bytes, %star, %one) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
  %0 = llvm.call @puts(%bytes) : (!llvm.ptr) -> i32  // CHECK-NEXT: *abcdf
  llvm.store %star, %next : i8, !llvm.ptr
  %c1 = arith.constant 1 : index
  %stored = memref.load %buffer[%c1] : memref<7xi8>
  vector.print %stored : i8  // CHECK-NEXT: 42
  return
}

func.func @main() {
  call @globals() : () -> ()
  call @addresses() : () -> ()
  call @blocks() : () -> ()
  return
}
