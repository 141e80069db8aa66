// RUN: %memlower %s | FileCheck %s --implicit-check-not=@printMemrefF32
// CHECK-DAG: define weak void @printF32(float
// CHECK-DAG: declare void @printI64(i32
// CHECK-DAG: define void @printComma()
func.func private @printF32(f32)
func.func private @printI64(i32)  // not the runner's signature
func.func private @printMemrefF32(memref<*xf32>)  // never used
func.func @printComma() { return }

func.func @f(%x: f32, %n: i32) {
  vector.print %x : f32 punctuation <comma>
  call @printF32(%x) : (f32) -> ()
  call @printI64(%n) : (i32) -> ()
  return
}
