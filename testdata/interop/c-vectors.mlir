// Vectors and memrefs of them, between C and the module.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %memlower header --c-interface %s -o vectors.h 2>&1 | FileCheck %s --check-prefix C --implicit-check-not warning
// RUN: %run %s --c-interface -I. %S/Inputs/vectors.c -Wall -Wextra -Werror | FileCheck %s
// RUN: %cross aarch64-linux-gnu %s --c-interface -I. %S/Inputs/vectors.c -O2 | FileCheck %s
// RUN: gcc -c -O2 -Wall -Wextra -Wpedantic -Werror -I. %S/Inputs/vectors.c
// RUN: %memlower --c-interface --opaque-pointers %s -o module.ll && clang -w vectors.o module.ll && ./a.out | FileCheck %s
// RUN: gcc -xc++ -fsyntax-only -Wall -Wextra -Wpedantic -Werror vectors.h
// CHECK: all agree

// RUN: %memlower header --c-interface --target i386-linux-gnu %s -o other.h 2>&1 | FileCheck %s --check-prefix I386
// I386: @mix is left out of the header: on this target C and LLVM do not pass vector<4xf32> alike; use a memref
// I386-NOT: @rows
// RUN: %memlower header --lang fortran %s -o module.f90 2>&1 | grep -c 'no interoperable Fortran type' | grep -x 8

func.func private @from_c(vector<8xi8>) -> vector<2xf32> attributes {llvm.emit_c_interface}

func.func @mix(%x: vector<4xf32>, %n: i32, %bytes: vector<8xi8>) -> vector<4xf32> {
  %pair = call @from_c(%bytes) : (vector<8xi8>) -> vector<2xf32>
  %mixed = vector.insert_strided_slice %pair, %x {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  return %mixed : vector<4xf32>
}

func.func @several(%n: i8, %x: vector<2xindex>, %y: vector<4xui16>) -> (i8, vector<4xui16>, vector<2xindex>) {
  return %n, %y, %x : i8, vector<4xui16>, vector<2xindex>
}

func.func @rows(%from: memref<?xvector<2x3xf32>>, %to: memref<?xvector<2xf32>>, %unused: memref<vector<4xi1>>) {
  %c1 = arith.constant 1 : index
  %matrix = memref.load %from[%c1] : memref<?xvector<2x3xf32>>
  %zero = arith.constant dense<0.> : vector<2xf32>
  %sums = vector.multi_reduction <add>, %matrix, %zero [1] : vector<2x3xf32> to vector<2xf32>
  memref.store %sums, %to[%c1] : memref<?xvector<2xf32>>
  return
}

// C: warning: @wide is left out of the header: vector<8xf32> is not passed by C as it is by LLVM; use a memref
func.func @wide(%x: vector<8xf32>) { return }
// C: warning: @short is left out of the header: vector<4xi8> is not passed by C as it is by LLVM; use a memref
func.func @short(%x: vector<4xi8>) { return }
// C: warning: @single is left out of the header: vector<1xf64> is not passed by C as it is by LLVM; use a memref
func.func @single(%x: vector<1xf64>) { return }
// C: warning: @half is left out of the header: vector<8xf16> is not passed by C as it is by LLVM; use a memref
func.func @half(%x: vector<8xf16>) { return }
// C: warning: @late is left out of the header: vector<2xf32> is not passed by C as it is by LLVM after 8 floats and vectors
func.func @late(%a: complex<f32>, %b: complex<f32>, %c: complex<f32>, %d: complex<f32>, %x: vector<2xf32>) { return }
