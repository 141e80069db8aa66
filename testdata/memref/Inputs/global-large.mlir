memref.global constant @small : memref<2xi32> = dense<[1, 2]>
memref.global @buffer : memref<600xi24> = dense<[NUMBERS]>
llvm.mlir.global constant @array(dense<[NUMBERS]> : tensor<600xi16>) : !llvm.array<2 x array<300 x i16>>
fir.global @variable(dense<[NUMBERS]> : tensor<600xi64>) : !fir.array<600xi64>

func.func @main() -> i32 {
  %last = arith.constant 599 : index
  %buffer = memref.get_global @buffer : memref<600xi24>
  %old = memref.load %buffer[%last] : memref<600xi24>
  vector.print %old : i24
  %seven = arith.constant 7 : i24
  memref.store %seven, %buffer[%last] : memref<600xi24>
  %new = memref.load %buffer[%last] : memref<600xi24>
  vector.print %new : i24

  %array = llvm.mlir.addressof @array : !llvm.ptr
  %place = llvm.getelementptr %array[0, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<300 x i16>>
  %short = llvm.load %place : !llvm.ptr -> i16
  vector.print %short : i16

  %index = arith.constant 500 : index
  %variable = fir.address_of(@variable) : !fir.ref<!fir.array<600xi64>>
  %element = fir.coordinate_of %variable, %index : (!fir.ref<!fir.array<600xi64>>, index) -> !fir.ref<i64>
  %long = fir.load %element : !fir.ref<i64>
  vector.print %long : i64

  %status = arith.constant 0 : i32
  return %status : i32
}
