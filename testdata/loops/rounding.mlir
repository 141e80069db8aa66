// An i64 is rounded to an f32 once, also in a nest that is large enough for vectors.
// RUN: %cross aarch64-linux-gnu %s | FileCheck %s --match-full-lines
func.func @main() {
  // 2^60 + 2^36 + 1 lies just above the middle of two floats. As a double it lies on it.
  %n = arith.constant 0x1000001000000001 : i64
  %a = memref.alloc() : memref<64x64xi64>
  %b = memref.alloc() : memref<64x64xf32>
  linalg.fill ins(%n : i64) outs(%a : memref<64x64xi64>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<64x64xi64>) outs(%b : memref<64x64xf32>) {
  ^bb0(%x: i64, %old: f32):
    %rounded = arith.sitofp %x : i64 to f32
    linalg.yield %rounded : f32
  }
  %x = affine.load %b[1, 2] : memref<64x64xf32>
  %back = arith.fptosi %x : f32 to i64
  vector.print %back : i64  // CHECK: 1152921642045800448
  return
}
