// RUN: %S/Inputs/compare %s %run
!any = memref<*xf32>
!turned = memref<3x2x2xf32, strided<[1, 6, 3]>>
!reversed = memref<1x3xf32, strided<[3, -2], offset: 7>>
func.func private @printMemrefF32(!any)
func.func private @printMemrefShapeF32(!any) attributes {llvm.emit_c_interface}
func.func private @printMemref0dF32(memref<f32>) attributes {llvm.emit_c_interface}
func.func private @printMemref2dF32(!reversed) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF32(!any, !any) -> i64 attributes {llvm.emit_c_interface}
func.func private @printFlops(f64)
memref.global @a : memref<2x2x3xf32> = dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 0x7F800000]]]>
memref.global @near : memref<2x2x3xf32> = dense<1.0000005>
memref.global @single : memref<f32> = dense<0.5>

func.func @verify(%actual: !any, %expected: !any) {
  %mismatches = call @verifyMemRefF32(%actual, %expected) : (!any, !any) -> i64
  vector.print %mismatches : i64
  return
}

func.func @main() {
  %a = memref.get_global @a : memref<2x2x3xf32>
  %near = memref.get_global @near : memref<2x2x3xf32>
  %single = memref.get_global @single : memref<f32>
  %turned = memref.transpose %a (i, j, k) -> (k, i, j) : memref<2x2x3xf32> to !turned
  %reversed = memref.reinterpret_cast %a to offset: [7], sizes: [1, 3], strides: [3, -2] : memref<2x2x3xf32> to !reversed
  %a.any = memref.cast %a : memref<2x2x3xf32> to !any
  %near.any = memref.cast %near : memref<2x2x3xf32> to !any
  %single.any = memref.cast %single : memref<f32> to !any
  %turned.any = memref.cast %turned : !turned to !any
  call @printMemrefF32(%turned.any) : (!any) -> ()
  call @printMemrefF32(%single.any) : (!any) -> ()
  call @printMemrefShapeF32(%turned.any) : (!any) -> ()
  call @printMemref0dF32(%single) : (memref<f32>) -> ()
  call @printMemref2dF32(%reversed) : (!reversed) -> ()
  call @verify(%a.any, %near.any) : (!any, !any) -> ()
  call @verify(%turned.any, %turned.any) : (!any, !any) -> ()
  call @verify(%single.any, %single.any) : (!any, !any) -> ()
  call @verify(%a.any, %turned.any) : (!any, !any) -> ()
  %flops = arith.constant 2.5e9 : f64
  call @printFlops(%flops) : (f64) -> ()
  return
}
