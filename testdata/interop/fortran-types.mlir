// Every kind of argument and result, and every array that must stop the program, from both compilers.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %memlower header --lang fortran %s -o interface.f90 2>&1 | count 0
// RUN: %memlower -g --fortran-interface %s | llc -relocation-model=pic -filetype=obj -o types.o
// RUN: for compiler in flang gfortran; do \
// RUN:   $compiler -O2 interface.f90 %S/Inputs/types.f90 types.o && ./a.out | FileCheck %s || exit; \
// RUN:   for fault in size stride assumed bytes; do not ./a.out $fault 2>&1; done | FileCheck %s --check-prefix STOP || exit; \
// RUN: done
// CHECK: all agree

func.func @scalars(%flag: i1, %byte: i8, %n: index, %x: f64, %z: complex<f32>, %p: !llvm.ptr) -> (i1, i8, index, f64, complex<f32>, !llvm.ptr) {
  return %flag, %byte, %n, %x, %z, %p : i1, i8, index, f64, complex<f32>, !llvm.ptr
}

func.func @is_odd(%n: i32) -> i1 {
  %0 = arith.trunci %n : i32 to i1
  return %0 : i1
}

func.func @exchange(%cell: memref<complex<f64>, strided<[], offset: 3>>, %new: complex<f64>) -> complex<f64> {
  %old = memref.load %cell[] : memref<complex<f64>, strided<[], offset: 3>>
  memref.store %new, %cell[] : memref<complex<f64>, strided<[], offset: 3>>
  return %old : complex<f64>
}

// STOP: printed before
// STOP-NEXT: fortran-types.mlir:[[@LINE+1]]:1: runtime error: func.func: argument 1 of corner has size 2 in dimension 1, but needs 3
func.func @corner(%a: memref<2x3xi32>) -> i32 {
  %0 = affine.load %a[1, 2] : memref<2x3xi32>
  return %0 : i32
}

// STOP: argument 1 of last has stride 1 in dimension 1, but needs -2
func.func @last(%a: memref<?xi32, strided<[-2], offset: 7>>) -> i32 {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xi32, strided<[-2], offset: 7>>
  %0 = affine.load %a[symbol(%n) - 1] : memref<?xi32, strided<[-2], offset: 7>>
  return %0 : i32
}

func.func @element(%a: memref<*xi32>, %i: index, %j: index) -> i32 {
  %0 = memref.cast %a : memref<*xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  %1 = memref.load %0[%i, %j] : memref<?x?xi32, strided<[?, ?], offset: ?>>
  return %1 : i32
}

// STOP: argument 1 of elements is an assumed-size array, whose last size is unknown
func.func @elements(%a: memref<*xi32>) -> index {
  %c1 = arith.constant 1 : index
  %rank = memref.rank %a : memref<*xi32>
  %count = affine.for %dim = 0 to %rank iter_args(%product = %c1) -> index {
    %size = memref.dim %a, %dim : memref<*xi32>
    %next = arith.muli %product, %size : index
    affine.yield %next : index
  }
  return %count : index
}

// STOP: argument 1 of pairs has a stride of 12 bytes in dimension 1, which is no multiple of its element's 8
func.func @pairs(%a: memref<?xcomplex<f32>, strided<[?]>>) {
  return
}

func.func @length(%a: memref<?xi1, strided<[1]>>) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.dim %a, %c0 : memref<?xi1, strided<[1]>>
  return %0 : index
}
