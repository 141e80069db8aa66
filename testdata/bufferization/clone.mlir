// RUN: %run %s --runtime-checks | FileCheck %s --match-full-lines

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
memref.global "private" @numbers : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

// Prints the elements as the digits of one number, and frees the buffer.
func.func private @consume(%m: !any) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %ten = arith.constant 10 : i32
  %rows = memref.dim %m, %c0 : !any
  %columns = memref.dim %m, %c1 : !any
  %all = scf.for %i = %c0 to %rows step %c1 iter_args(%outer = %zero) -> i32 {
    %row = scf.for %j = %c0 to %columns step %c1 iter_args(%digits = %outer) -> i32 {
      %digit = memref.load %m[%i, %j] : !any
      %shifted = arith.muli %digits, %ten : i32
      %next = arith.addi %shifted, %digit : i32
      scf.yield %next : i32
    }
    scf.yield %row : i32
  }
  vector.print %all : i32
  memref.dealloc %m : !any
  return
}

!reversed = memref<2x3xi32, strided<[-3, -1], offset: 1>>
!partly = memref<?x?xi32, strided<[2, ?], offset: 7>>

func.func @main() {
  %a = memref.get_global @numbers : memref<2x3xi32>
  %transposed = memref.transpose %a (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %unranked = memref.cast %transposed : memref<3x2xi32, strided<[1, 3]>> to memref<*xi32>

  %plain = bufferization.clone %a : memref<2x3xi32> to memref<2x3xi32>
  %open = bufferization.clone %transposed : memref<3x2xi32, strided<[1, 3]>> to !any
  %reversed = bufferization.clone %a : memref<2x3xi32> to !reversed
  %partly = "bufferization.clone"(%a) : (memref<2x3xi32>) -> !partly
  %both = bufferization.clone %unranked : memref<*xi32> to memref<*xi32>
  %to = bufferization.clone %a : memref<2x3xi32> to memref<*xi32>
  %from = bufferization.clone %unranked : memref<*xi32> to !any

  // The clones do not see this.
  %nine = arith.constant 9 : i32
  linalg.fill ins(%nine : i32) outs(%a : memref<2x3xi32>)

  %0 = memref.cast %plain : memref<2x3xi32> to !any
  call @consume(%0) : (!any) -> ()  // CHECK: 123456
  call @consume(%open) : (!any) -> ()  // CHECK-NEXT: 142536
  %1 = memref.cast %reversed : !reversed to !any
  call @consume(%1) : (!any) -> ()  // CHECK-NEXT: 123456
  %2 = memref.cast %partly : !partly to !any
  call @consume(%2) : (!any) -> ()  // CHECK-NEXT: 123456
  %3 = memref.cast %both : memref<*xi32> to !any
  call @consume(%3) : (!any) -> ()  // CHECK-NEXT: 142536
  %4 = memref.cast %to : memref<*xi32> to !any
  call @consume(%4) : (!any) -> ()  // CHECK-NEXT: 123456
  call @consume(%from) : (!any) -> ()  // CHECK-NEXT: 142536

  // Vectors are aligned as memref.alloc aligns them.
  %wide = memref.alloca() : memref<2xvector<256xf32>>
  %copy = bufferization.clone %wide : memref<2xvector<256xf32>> to memref<2xvector<256xf32>>
  %address = memref.extract_aligned_pointer_as_index %copy : memref<2xvector<256xf32>> -> index
  %past = affine.apply affine_map<(a) -> (a mod 1024)>(%address)
  vector.print %past : index  // CHECK-NEXT: 0
  memref.dealloc %copy : memref<2xvector<256xf32>>
  return
}
