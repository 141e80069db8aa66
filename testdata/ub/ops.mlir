// RUN: %run %s | FileCheck %s --match-full-lines
func.func @anything() -> (bf16, complex<f32>, memref<?x2xf32>, memref<*xf32>) {
  %0 = ub.poison <#ub.poison> : bf16
  %1 = ub.poison <#ub.poison> : complex<f32>
  %2 = "ub.poison"() <{value = #ub.poison}> : () -> memref<?x2xf32>
  %3 = ub.poison : memref<*xf32>
  return %0, %1, %2, %3 : bf16, complex<f32>, memref<?x2xf32>, memref<*xf32>
}

func.func @main() {
  %all:4 = call @anything() : () -> (bf16, complex<f32>, memref<?x2xf32>, memref<*xf32>)
  %true = arith.constant true
  cf.cond_br %true, ^live, ^dead
^live:
  %seven = arith.constant 7 : i32
  %poison = ub.poison : i32
  %chosen = arith.select %true, %seven, %poison : i32
  vector.print %chosen : i32  // CHECK: 7
  return
^dead:
  ub.unreachable
}
