// RUN: %differential %s | FileCheck %s --check-prefix=SOUND
// RUN: not %S/../../scripts/differential %S/Inputs/faulty-memlower %s | FileCheck %s

// SOUND: {{^}}5 compared, 0 different, 2 not compared
// SOUND-DAG: 1 no inputs are made for one of its types
// SOUND-DAG: 1 it crashes or exits on these inputs

// CHECK: @result: different: trial 0: result 1, f32 number 0, is
func.func @result(%x: f32, %i: index) -> (index, f32) {
  %y = arith.addf %x, %x : f32
  return %i, %y : index, f32
}
// CHECK-NEXT: @buffer: different: trial 0: argument 0, f64 number 0, is
func.func @buffer(%m: memref<?xf64, strided<[?], offset: ?>>) {
  linalg.add ins(%m, %m : memref<?xf64, strided<[?], offset: ?>>, memref<?xf64, strided<[?], offset: ?>>)
    outs(%m : memref<?xf64, strided<[?], offset: ?>>)
  return
}
// CHECK-NEXT: @returned: different: trial 0: result 0, f32 number 0, is
func.func @returned(%x: f32) -> memref<2x2xf32> {
  %m = memref.alloc() : memref<2x2xf32>
  linalg.add ins(%x, %x : f32, f32) outs(%m : memref<2x2xf32>)
  return %m : memref<2x2xf32>
}
// CHECK-NEXT: @printed: different: trial 0: the output
func.func @printed(%x: f32) {
  %y = arith.addf %x, %x : f32
  vector.print %y : f32
  return
}
// CHECK-NEXT: {{^}}5 compared, 4 different, 2 not compared
func.func private @external(f32) -> f32
func.func @unaffected(%x: f32) -> f32 {
  %y = call @external(%x) : (f32) -> f32
  return %y : f32
}
func.func @unranked(%m: memref<*xf32>) {
  return
}
func.func @aborts() {
  %false = arith.constant false
  cf.assert %false, "never"
  return
}
