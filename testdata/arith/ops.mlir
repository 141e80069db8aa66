// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines

func.func @integers(%x: i8, %y: i8) {
  %0 = arith.addi %x, %y : i8
  %1 = arith.subi %x, %y : i8
  %2 = arith.muli %x, %y : i8
  %3 = arith.divsi %x, %y : i8
  %4 = arith.divui %x, %y : i8
  %5 = arith.ceildivsi %x, %y : i8
  %6 = arith.ceildivui %x, %y : i8
  %7 = arith.floordivsi %x, %y : i8
  %8 = arith.remsi %x, %y : i8
  %9 = arith.remui %x, %y : i8
  %10 = arith.andi %x, %y : i8
  %11 = arith.ori %x, %y : i8
  %12 = arith.xori %x, %y : i8
  %13 = arith.shli %x, %y : i8
  %14 = arith.shrsi %x, %y : i8
  %15 = arith.shrui %x, %y : i8
  %16 = arith.maxsi %x, %y : i8
  %17 = arith.maxui %x, %y : i8
  %18 = arith.minsi %x, %y : i8
  %19 = arith.minui %x, %y : i8
  %20:2 = arith.addui_extended %x, %x : i8, i1
  %21:2 = arith.mulsi_extended %x, %y : i8
  %22:2 = arith.mului_extended %x, %y : i8
  %23 = arith.cmpi slt, %x, %y : i8
  vector.print %0 : i8  // CHECK: -2
  vector.print %1 : i8  // CHECK-NEXT: -12
  vector.print %2 : i8  // CHECK-NEXT: -35
  vector.print %3 : i8  // CHECK-NEXT: -1
  vector.print %4 : i8  // CHECK-NEXT: 49
  vector.print %5 : i8  // CHECK-NEXT: -1
  vector.print %6 : i8  // CHECK-NEXT: 50
  vector.print %7 : i8  // CHECK-NEXT: -2
  vector.print %8 : i8  // CHECK-NEXT: -2
  vector.print %9 : i8  // CHECK-NEXT: 4
  vector.print %10 : i8  // CHECK-NEXT: 1
  vector.print %11 : i8  // CHECK-NEXT: -3
  vector.print %12 : i8  // CHECK-NEXT: -4
  vector.print %13 : i8  // CHECK-NEXT: 32
  vector.print %14 : i8  // CHECK-NEXT: -1
  vector.print %15 : i8  // CHECK-NEXT: 7
  vector.print %16 : i8  // CHECK-NEXT: 5
  vector.print %17 : i8  // CHECK-NEXT: -7
  vector.print %18 : i8  // CHECK-NEXT: -7
  vector.print %19 : i8  // CHECK-NEXT: 5
  vector.print %20#0 : i8  // CHECK-NEXT: -14
  vector.print %20#1 : i1  // CHECK-NEXT: 1
  vector.print %21#0 : i8  // CHECK-NEXT: -35
  vector.print %21#1 : i8  // CHECK-NEXT: -1
  vector.print %22#0 : i8  // CHECK-NEXT: -35
  vector.print %22#1 : i8  // CHECK-NEXT: 4
  vector.print %23 : i1  // CHECK-NEXT: 1
  return
}

func.func @floats(%x: f32, %y: f32) {
  %0 = arith.addf %x, %y : f32
  vector.print %0 : f32  // CHECK-NEXT: -5.5
  %1 = arith.subf %x, %y : f32
  vector.print %1 : f32  // CHECK-NEXT: -9.5
  %2 = arith.mulf %x, %y : f32
  vector.print %2 : f32  // CHECK-NEXT: -15
  %3 = arith.divf %x, %y : f32
  vector.print %3 : f32  // CHECK-NEXT: -3.75
  %4 = arith.remf %x, %y : f32
  vector.print %4 : f32  // CHECK-NEXT: -1.5
  %5 = arith.maximumf %x, %y : f32
  vector.print %5 : f32  // CHECK-NEXT: 2
  %6 = arith.minimumf %x, %y : f32
  vector.print %6 : f32  // CHECK-NEXT: -7.5
  %7 = arith.maxnumf %x, %y : f32
  vector.print %7 : f32  // CHECK-NEXT: 2
  %8 = arith.minnumf %x, %y : f32
  vector.print %8 : f32  // CHECK-NEXT: -7.5
  %9 = arith.negf %x : f32
  vector.print %9 : f32  // CHECK-NEXT: 7.5
  %10 = arith.cmpf olt, %x, %y : f32
  vector.print %10 : i1  // CHECK-NEXT: 1
  %11 = arith.select %10, %y, %x : f32
  vector.print %11 : f32  // CHECK-NEXT: 2
  return
}

func.func @casts(%n: i8, %x: f32) {
  %0 = arith.extsi %n : i8 to i32
  vector.print %0 : i32  // CHECK-NEXT: -7
  %1 = arith.extui %n : i8 to i32
  vector.print %1 : i32  // CHECK-NEXT: 249
  %2 = arith.trunci %1 overflow<nuw> : i32 to i8
  vector.print %2 : i8  // CHECK-NEXT: -7
  %3 = arith.index_cast %n : i8 to index
  %4 = arith.index_castui %3 : index to i128
  vector.print %4 : i128  // CHECK-NEXT: 18446744073709551609
  %5 = arith.sitofp %n : i8 to f32
  vector.print %5 : f32  // CHECK-NEXT: -7
  %6 = arith.uitofp %n : i8 to f32
  vector.print %6 : f32  // CHECK-NEXT: 249
  %7 = arith.fptosi %x : f32 to i32
  vector.print %7 : i32  // CHECK-NEXT: -7
  %8 = arith.fptoui %6 : f32 to i32
  vector.print %8 : i32  // CHECK-NEXT: 249
  %9 = arith.bitcast %x : f32 to i32
  vector.print %9 : i32  // CHECK-NEXT: -1058013184
  %10 = arith.truncf %x upward : f32 to f8E5M2
  %11 = arith.extf %10 : f8E5M2 to f64
  vector.print %11 : f64  // CHECK-NEXT: -7
  %12 = arith.constant 7.0 : f32
  %13 = arith.scaling_truncf %x, %12 : f32, f32 to f4E2M1FN
  %14 = arith.constant 8.0 : f8E8M0FNU
  %15 = arith.scaling_extf %13, %14 : f4E2M1FN, f8E8M0FNU to f32
  vector.print %15 : f32  // CHECK-NEXT: -16
  return
}

func.func @memrefs(%first: i1) {
  %one = arith.constant 1.0 : f32
  %a = memref.alloca() : memref<3xf32>
  %b = memref.alloca() : memref<3xf32>
  %i = arith.constant 2 : index
  %chosen = arith.select %first, %a, %b : memref<3xf32>
  memref.store %one, %chosen[%i] : memref<3xf32>
  %bits = arith.bitcast %b : memref<3xf32> to memref<?xi32>
  %0 = memref.load %bits[%i] : memref<?xi32>
  vector.print %0 : i32  // CHECK-NEXT: 1065353216
  %indices = memref.alloca() : memref<index>
  memref.store %i, %indices[] : memref<index>
  %integers = arith.index_cast %indices : memref<index> to memref<i64>
  %1 = memref.load %integers[] : memref<i64>
  vector.print %1 : i64  // CHECK-NEXT: 2
  return
}

func.func @main() {
  %m = arith.constant -7 : i8
  %n = arith.constant 5 : i8
  %x = arith.constant -7.5 : f32
  %y = arith.constant 2.0 : f32
  %false = arith.constant false
  call @integers(%m, %n) : (i8, i8) -> ()
  call @floats(%x, %y) : (f32, f32) -> ()
  call @casts(%m, %x) : (i8, f32) -> ()
  call @memrefs(%false) : (i1) -> ()
  return
}
