// RUN: %run %s | FileCheck %s --match-full-lines
memref.global @aligned : memref<3xi8> = uninitialized {alignment = 256}
memref.global "private" constant @huge : memref<3000000xi16> = dense<7>
memref.global "private" constant @wide : memref<2xi160> = dense<[-1, 1267650600228229401496703205376]>
memref.global "private" constant @pair : memref<complex<f32>> = dense<(1.5, -2.0)>

func.func @excess(%m: memref<?xi8>, %alignment: index) {
  %address = memref.extract_aligned_pointer_as_index %m : memref<?xi8> -> index
  %excess = arith.remui %address, %alignment : index
  vector.print %excess : index
  return
}

func.func @alignments(%n: index) {
  %c256 = arith.constant 256 : index
  %heap = memref.alloc(%n) {alignment = 256} : memref<?xi8>
  call @excess(%heap, %c256) : (memref<?xi8>, index) -> ()  // CHECK: 0
  %moved = memref.realloc %heap(%n) {alignment = 4096} : memref<?xi8> to memref<?xi8>
  %c4096 = arith.constant 4096 : index
  call @excess(%moved, %c4096) : (memref<?xi8>, index) -> ()  // CHECK-NEXT: 0
  %unranked = memref.cast %moved : memref<?xi8> to memref<*xi8>
  memref.dealloc %unranked : memref<*xi8>
  %stack = memref.alloca(%n) {alignment = 256} : memref<?xi8>
  call @excess(%stack, %c256) : (memref<?xi8>, index) -> ()  // CHECK-NEXT: 0
  %global = memref.get_global @aligned : memref<3xi8>
  %global.any = memref.cast %global : memref<3xi8> to memref<?xi8>
  call @excess(%global.any, %c256) : (memref<?xi8>, index) -> ()  // CHECK-NEXT: 0
  return
}

func.func @main() {
  %m3 = arith.constant -3 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %many = arith.constant 100000 : index
  call @alignments(%c5) : (index) -> ()

  %small = memref.alloc() : memref<2xindex>
  memref.store %c5, %small[%c1] : memref<2xindex>
  %grown = memref.realloc %small(%many) : memref<2xindex> to memref<?xindex>
  %shrunk = memref.realloc %grown : memref<?xindex> to memref<3xindex>
  %kept = memref.load %shrunk[%c1] : memref<3xindex>
  vector.print %kept : index  // CHECK-NEXT: 5
  memref.dealloc %shrunk : memref<3xindex>

  // Symbols fill a layout. With a negative stride the buffer has to reach back, or free finds its header overwritten.
  %back = memref.alloc()[%c1, %m3] : memref<5xindex, strided<[?], offset: ?>>
  %mapped = memref.alloc()[%c5] : memref<5xindex, affine_map<(i)[s] -> (i * s + 2)>>
  scf.for %i = %c0 to %c5 step %c1 {
    memref.store %i, %back[%i] : memref<5xindex, strided<[?], offset: ?>>
  }
  memref.copy %back, %mapped : memref<5xindex, strided<[?], offset: ?>> to memref<5xindex, affine_map<(i)[s] -> (i * s + 2)>>
  %raw = memref.reinterpret_cast %mapped to offset: [17], sizes: [], strides: [] : memref<5xindex, affine_map<(i)[s] -> (i * s + 2)>> to memref<index, strided<[], offset: 17>>
  %third = memref.load %raw[] : memref<index, strided<[], offset: 17>>
  vector.print %third : index  // CHECK-NEXT: 3
  memref.dealloc %back : memref<5xindex, strided<[?], offset: ?>>

  // 100,000 buffers of 800 KB fit on the stack only if each scope releases its own.
  %count = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi slt, %i, %many : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = memref.alloca_scope -> (index) {
      %buffer = memref.alloca(%many) : memref<?xindex>
      memref.store %i, %buffer[%i] : memref<?xindex>
      %back.again = memref.load %buffer[%i] : memref<?xindex>
      %sum = arith.addi %back.again, %c1 : index
      memref.alloca_scope.return %sum : index
    }
    scf.yield %next : index
  }
  vector.print %count : index  // CHECK-NEXT: 100000

  %huge = memref.get_global @huge : memref<3000000xi16>
  %seven = memref.load %huge[%many] : memref<3000000xi16>
  vector.print %seven : i16  // CHECK-NEXT: 7
  %wide = memref.get_global @wide : memref<2xi160>
  %power = memref.load %wide[%c1] : memref<2xi160>
  vector.print %power : i160  // CHECK-NEXT: 1267650600228229401496703205376
  %pair = memref.get_global @pair : memref<complex<f32>>
  %z = memref.load %pair[] : memref<complex<f32>>
  %im = complex.im %z : complex<f32>
  vector.print %im : f32  // CHECK-NEXT: -2

  // A memref of memrefs keeps each unranked one that a loop stores, though one op made them all.
  %shelf = memref.alloca() : memref<5xmemref<*xi8>>
  scf.for %i = %c0 to %c5 step %c1 {
    %item = memref.alloc(%i) : memref<?xi8>
    %item.u = memref.cast %item : memref<?xi8> to memref<*xi8>
    memref.store %item.u, %shelf[%i] : memref<5xmemref<*xi8>>
  }
  %second = memref.load %shelf[%c1] : memref<5xmemref<*xi8>>
  %length = memref.dim %second, %c0 : memref<*xi8>
  vector.print %length : index  // CHECK-NEXT: 1
  return
}
