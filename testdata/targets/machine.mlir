// What depends on the machine: sizes, libc's types, and what LLVM leaves to libraries.
// RUN: for triple in aarch64-linux-gnu riscv64-linux-gnu; do %cross $triple %s | FileCheck %s -DBITS=64 --match-full-lines || exit; done
// RUN: for triple in i386-linux-gnu wasm32-wasi; do %cross $triple %s | FileCheck %s -DBITS=32 --match-full-lines || exit; done
// An index may be narrower or wider than a pointer.
// RUN: sed 's/^module/& attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>}/' %s > %t.mlir
// RUN: %cross x86_64-linux-gnu %t.mlir --runtime-checks | FileCheck %s -DBITS=32 --match-full-lines
// RUN: sed 's/^module/& attributes {dlti.dl_spec = #dlti.dl_spec<index = 64>}/' %s > %t.mlir
// RUN: %cross i386-linux-gnu %t.mlir --runtime-checks | FileCheck %s -DBITS=64 --match-full-lines
module {
  func.func private @printMemrefInd(memref<*xindex>)
  func.func private @verifyMemRefInd(memref<*xindex>, memref<*xindex>) -> i64 attributes {llvm.emit_c_interface}
  func.func private @stdSortF64(index, memref<3xf64>) attributes {llvm.emit_c_interface}
  func.func private @rtclock() -> f64
  func.func private @abs(i32) -> i32

  memref.global @indices : memref<2x2xindex> = dense<[[1, 2], [3, 4]]>
  memref.global @reals : memref<3xf64> = dense<[3.5, -1.0, 2.5]>
  memref.global @wide : memref<2xi72, 1> = dense<[-1000000000000000000000, 7]>
  memref.global @wider : memref<i129> = dense<-2>

  func.func @reshaped(%a: memref<*xindex>, %shape: memref<?xindex>) -> memref<*xindex> {
    %0 = memref.reshape %a(%shape) : (memref<*xindex>, memref<?xindex>) -> memref<*xindex>
    return %0 : memref<*xindex>
  }

  func.func @main() {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %bits = index.sizeof
    vector.print %bits : index  // CHECK: [[BITS]]

    %indices = memref.get_global @indices : memref<2x2xindex>
    %unranked = memref.cast %indices : memref<2x2xindex> to memref<*xindex>
    %shape = memref.alloc(%c1) {alignment = 64} : memref<?xindex>
    affine.store %c4, %shape[0] : memref<?xindex>
    %flat = call @reshaped(%unranked, %shape) : (memref<*xindex>, memref<?xindex>) -> memref<*xindex>
    memref.dealloc %shape : memref<?xindex>
    // CHECK-NEXT: Unranked Memref base@ = {{.*}} rank = 1 offset = 0 sizes = [4] strides = [1] data =
    // CHECK-NEXT: [1, 2, 3, 4]
    call @printMemrefInd(%flat) : (memref<*xindex>) -> ()
    %differing = call @verifyMemRefInd(%flat, %flat) : (memref<*xindex>, memref<*xindex>) -> i64
    vector.print %differing : i64  // CHECK-NEXT: 0

    %reals = memref.get_global @reals : memref<3xf64>
    call @stdSortF64(%c3, %reals) : (index, memref<3xf64>) -> ()
    %middle = affine.load %reals[1] : memref<3xf64>
    %even = math.roundeven %middle : f64
    vector.print %even : f64  // CHECK-NEXT: 2

    %wide = memref.get_global @wide : memref<2xi72, 1>
    %copy = memref.alloc() : memref<2xi72, 1>
    memref.copy %wide, %copy : memref<2xi72, 1> to memref<2xi72, 1>
    %dividend = affine.load %copy[0] : memref<2xi72, 1>
    %divisor = affine.load %copy[1] : memref<2xi72, 1>
    %quotient = arith.divsi %dividend, %divisor : i72
    vector.print %quotient : i72  // CHECK-NEXT: -142857142857142857142
    %real = arith.sitofp %dividend : i72 to f64
    %back = arith.fptosi %real : f64 to i72
    vector.print %back : i72  // CHECK-NEXT: -1000000000000000000000
    %wider = memref.get_global @wider : memref<i129>
    %negative = memref.load %wider[] : memref<i129>
    %extended = arith.extui %negative : i129 to i160
    vector.print %extended : i160  // CHECK-NEXT: 680564733841876926926749214863536422910

    %seconds = call @rtclock() : () -> f64
    %billion = arith.constant 1.0e9 : f64
    %billions = arith.divf %seconds, %billion : f64
    %whole = arith.fptosi %billions : f64 to i32
    %positive = call @abs(%whole) : (i32) -> i32
    vector.print %positive : i32  // CHECK-NEXT: {{[12]}}
    return
  }
}
