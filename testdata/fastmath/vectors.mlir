// Vectors with a huge angle in one lane, narrow floats, and other targets. The values are Python's.
// RUN: %run %s --fast-math --cpu=native -g | FileCheck %s --match-full-lines
// RUN: %cross aarch64-linux-gnu %s --fast-math | FileCheck %s --match-full-lines
// RUN: %cross riscv64-linux-gnu %s --fast-math | FileCheck %s --match-full-lines
// RUN: %cross i386-linux-gnu %s --fast-math --cpu=x86-64 | FileCheck %s --match-full-lines
// RUN: %cross wasm32-wasi %s --fast-math | FileCheck %s --match-full-lines

func.func @show(%x: vector<3xf64>, %y: vector<3xf64>, %narrow: bf16) {
  %sin, %cos = math.sincos %x : vector<3xf64>
  vector.print %sin : vector<3xf64>  // CHECK: ( 0.841471, -0.852201, -0 )
  vector.print %cos : vector<3xf64>  // CHECK: ( 0.540302, 0.523215, 1 )
  %exp = math.exp %x : vector<3xf64>
  vector.print %exp : vector<3xf64>  // CHECK: ( 2.71828, inf, 1 )
  %log = math.log %x : vector<3xf64>
  vector.print %log : vector<3xf64>  // CHECK: ( 0, 50.6569, -inf )
  %erf = math.erf %x : vector<3xf64>
  vector.print %erf : vector<3xf64>  // CHECK: ( 0.842701, 1, -0 )
  %pow = math.powf %x, %y : vector<3xf64>
  vector.print %pow : vector<3xf64>  // CHECK: ( 1, 316228, -inf )
  %tanh = math.tanh %narrow : bf16
  %wide = arith.extf %tanh : bf16 to f32
  vector.print %wide : f32           // CHECK: 0.462891
  return
}

func.func @main() {
  %x = arith.constant dense<[1.0, 1.0e22, -0.0]> : vector<3xf64>
  %y = arith.constant dense<[7.0, 0.25, -3.0]> : vector<3xf64>
  %narrow = arith.constant 0.5 : bf16
  call @show(%x, %y, %narrow) : (vector<3xf64>, vector<3xf64>, bf16) -> ()
  return
}
