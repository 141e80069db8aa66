// RUN: %memlower --emit=mlir %s -o %t && FileCheck %s --match-full-lines <%t
// RUN: %memlower --emit=mlir %t | diff %t -
// RUN: %memlower --emit=mlir -g %s | FileCheck %s --check-prefix=DEBUG
// RUN: diff <(%memlower %s) <(%memlower --emit=llvm %s)

// MLIR reads the same module from the input and from the output.
// RUN: generic() { mlir-opt-22 --allow-unregistered-dialect --mlir-print-op-generic "$1"; }
// RUN: generic %s >%t.want && generic %t | diff %t.want -

// RUN: %memlower --emit=asm %s 2>%t.error; test $? = 2 && grep 'expected llvm or mlir' %t.error
// RUN: %memlower __complete --emit '' | grep -x mlir
// RUN: echo 'func.func @f() { return %%x : i32 } // expected-''error {{%%x is not defined}}' >%t.bad
// RUN: %memlower --emit=mlir --split-input-file --verify-diagnostics %t.bad

// An alias is kept if text that memlower does not read uses it.
// CHECK: #inner = 7 : i8
// CHECK-NEXT: #outer = #other.thing<#inner, "#unused">
#inner = 7 : i8
#unused = 8 : i8
#outer = #other.thing<#inner, "#unused">

// CHECK-NEXT: "func.func"() <{{.*}}sym_name = "a \22b\22\0A\\\C3\A9"{{.*}}
func.func private @"a \"b\"\n\\é"() attributes {
  x.arrays = [array<i1: true, false>, array<f32: 1.5>, array<i64>, array<i8: -1>],
  x.dense = [dense<[true, false]> : tensor<2xi1>, dense<[[1, 255]]> : tensor<1x2xui8>, dense<> : tensor<0xf32>,
             dense<(1.0, -2.0)> : tensor<2xcomplex<f32>>, dense<["a", "b"]> : tensor<2x!other.string>],
  x.floats = [0.1 : f32, 0.1, 1.0e100, -0.0 : f16, 0.3 : bf16, 0x7FC00001 : f32, 4.9e-324, 1.5 : f80, 2.0 : f8E4M3FN],
  x.integers = [255 : ui8, -1 : si1, -9223372036854775808, 340282366920938463463374607431768211455 : ui128],
  x.kept = [distinct[0]<unit>, loc("a.c":1:2), #other.list<#outer>, !other.type<"x">, tensor<*xf32>],
  x.maps = [affine_map<(i, j)[n] -> (i - j, (i + n) mod 3, j + (i + 1))>, affine_set<(i) : (i - 1 >= 0)>],
  "x.odd name" = {nested, symbol = @"a b"::@c}
}

// CHECK: ^bb0(%x: f32, %c: i1):
// CHECK-NEXT: %pair:2 = "scf.if"(%c) ({
// CHECK-NEXT: %sum_0 = "arith.addf"(%x, %x) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32) -> f32 loc("a.c":3:4)
// CHECK: "cf.br"(%pair#1)[^exit] : (f32) -> ()
// CHECK-NEXT: ^exit(%sum: f32):
// DEBUG: "cf.br"{{.*}} loc("{{.*}}emit-mlir.mlir":[[#@LINE+8]]:3)
func.func @names(%x: f32, %c: i1) -> f32 {
  %pair:2 = scf.if %c -> (f32, f32) {
    %sum = arith.addf %x, %x fastmath<nnan> : f32 loc("a.c":3:4)
    scf.yield %x, %sum : f32, f32
  } else {
    scf.yield %x, %x : f32, f32
  }
  cf.br ^exit(%pair#1 : f32)
^exit(%sum: f32):
  return %sum : f32
}

// CHECK: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %v1 = "arith.extsi"(%in) : (i8) -> i32
func.func @implied(%a: memref<2x2xi8>, %b: memref<2x2xi32>) {
  linalg.matmul ins(%a, %a : memref<2x2xi8>, memref<2x2xi8>) outs(%b : memref<2x2xi32>)
  return
}
