// RUN: %run %s | diff -u %S/copy-odd-width-elements.out -
// Strided copies of i24 and i1: the element step is the allocated size (4 bytes, 1 byte), not the bit width divided by 8.
memref.global "private" constant @wide : memref<4xi24> = dense<[70001, -2, 8388607, -8388608]>
memref.global "private" constant @bits : memref<4xi1> = dense<[true, false, true, true]>

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index

  %wide = memref.get_global @wide : memref<4xi24>
  %wide_dst = memref.alloc() : memref<9xi24>
  %wide_fill = arith.constant 5 : i24
  scf.for %i = %c0 to %c9 step %c1 {
    memref.store %wide_fill, %wide_dst[%i] : memref<9xi24>
  }
  %wide_odd = memref.subview %wide_dst[1] [4] [2] : memref<9xi24> to memref<4xi24, strided<[2], offset: 1>>
  memref.copy %wide, %wide_odd : memref<4xi24> to memref<4xi24, strided<[2], offset: 1>>
  scf.for %i = %c0 to %c9 step %c1 {
    %v = memref.load %wide_dst[%i] : memref<9xi24>
    %w = arith.extsi %v : i24 to i32
    vector.print %w : i32
  }
  memref.dealloc %wide_dst : memref<9xi24>

  %bits = memref.get_global @bits : memref<4xi1>
  %bits_dst = memref.alloc() : memref<9xi1>
  %bits_fill = arith.constant false
  scf.for %i = %c0 to %c9 step %c1 {
    memref.store %bits_fill, %bits_dst[%i] : memref<9xi1>
  }
  %bits_odd = memref.subview %bits_dst[1] [4] [2] : memref<9xi1> to memref<4xi1, strided<[2], offset: 1>>
  memref.copy %bits, %bits_odd : memref<4xi1> to memref<4xi1, strided<[2], offset: 1>>
  scf.for %i = %c0 to %c9 step %c1 {
    %v = memref.load %bits_dst[%i] : memref<9xi1>
    %w = arith.extui %v : i1 to i32
    vector.print %w : i32
  }
  memref.dealloc %bits_dst : memref<9xi1>

  %ok = arith.constant 0 : i32
  return %ok : i32
}
