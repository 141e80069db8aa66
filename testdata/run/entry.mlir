// RUN: %memlower run %s --entry results | FileCheck %s --match-full-lines
// RUN: %memlower run %s --entry results -g -O2 --opaque-pointers | FileCheck %s --match-full-lines
// RUN: %memlower run %s --entry main | grep -x 7
// RUN: %memlower run %s --entry 'in llvm' | grep -x 9
// RUN: { %memlower run %s || echo status $?; } | grep -x 'status 7'

// A main with no results, and a Fortran function by the name that the linker knows.
// RUN: %memlower run %S/../core/slice-and-transpose.mlir --entry main | diff -u %S/../core/slice-and-transpose.out -
// RUN: printf 'integer function six()\nsix = 6\nend\nprint *, 1\nend' | flang-22 -fc1 -x f95 -ffree-form -emit-fir - -o - \
// RUN:   | %memlower run --entry six_ | diff - <(echo 6)

// flang gives main the default kind of integer.
// RUN: printf 'print "(i0)", command_argument_count()\nend' | flang-22 -fc1 -x f95 -ffree-form -fdefault-integer-8 -emit-fir - -o - \
// RUN:   | %memlower run -- a b | diff - <(echo 2)

// A main whose result is no exit status has it printed.
// RUN: sed 's/@main/@former/; s/@half/@main/' %s | %memlower run | grep -x 0.5

// The kind of main does not depend on what other names look like.
// RUN: sed 's/@main/@"x i32 @main()"/; s/@half/@main/' %s | %memlower run | grep -x 0.5
// RUN: sed 's/@half/@"x @_FortranA"/' %s | { %memlower run || echo status $?; } | grep -x 'status 7'

// RUN: not %memlower run %s --entry absent 2>&1 | grep "has no function @absent to start at"
// RUN: not %memlower run %s --entry global 2>&1 | grep "has no function @global to start at"
// RUN: not %memlower run %s --entry needy 2>&1 | FileCheck %s --check-prefix=NEEDY
// RUN: sed 's/@main/@former/; s/@needy/@main/' %s | not %memlower run 2>&1 | FileCheck %s --check-prefix=NEEDY

memref.global @global : memref<2xf32> = dense<1.0>

func.func @main() -> i32 {
  %seven = arith.constant 7 : i32
  return %seven : i32
}

func.func @half() -> f32 {
  %half = arith.constant 0.5 : f32
  return %half : f32
}

func.func private @results() -> (i32, i8, i1, memref<2xf32>, index, f64, complex<f32>) {
  %seven = call @main() : () -> i32                       // CHECK: 7
  %negative = arith.constant -3 : i8                      // CHECK-NEXT: -3
  %true = arith.constant true                             // CHECK-NEXT: 1
  %buffer = memref.get_global @global : memref<2xf32>
  %large = arith.constant 5000000000 : index              // CHECK-NEXT: 5000000000
  %real = arith.constant 2.25 : f64                       // CHECK-NEXT: 2.25
  %z = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>  // CHECK-NEXT: 1.5, -2
  return %seven, %negative, %true, %buffer, %large, %real, %z : i32, i8, i1, memref<2xf32>, index, f64, complex<f32>
}

llvm.func @"in llvm"() -> i64 {
  %nine = llvm.mlir.constant(9 : i64) : i64
  llvm.return %nine : i64
}

// NEEDY: :[[@LINE+1]]:1: error: func.func: the program cannot start at @{{needy|main}}, which takes 1 argument
func.func @needy(%m: memref<?xf32>) { return }
