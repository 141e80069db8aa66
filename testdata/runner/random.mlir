// RUN: %S/Inputs/compare %s %run
func.func private @rtsrand(i64) -> !llvm.ptr
func.func private @rtrand(!llvm.ptr, i64) -> i64
func.func private @rtdrand(!llvm.ptr)
func.func private @shuffle(memref<?xi64>, !llvm.ptr) attributes {llvm.emit_c_interface}
func.func private @stdSortI64(index, memref<?xi64>) attributes {llvm.emit_c_interface}
func.func private @stdSortF32(index, memref<4xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI64(memref<*xi64>)
func.func private @printMemrefF32(memref<*xf32>)
memref.global @limits : memref<6xi64> = dense<[0, 9, 3000000000, 4294967295, 5000000000, -1]>
memref.global @counts : memref<6xindex> = dense<[1, 2, 7, 10, 65535, 65536]>
memref.global @floats : memref<4xf32> = dense<[2.5, -1.0, -3.0, -9.0]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %draws = arith.constant 200 : index
  %seed = arith.constant 42 : i64
  %limits = memref.get_global @limits : memref<6xi64>
  %counts = memref.get_global @counts : memref<6xindex>
  %generator = call @rtsrand(%seed) : (i64) -> !llvm.ptr
  scf.for %i = %c0 to %c6 step %c1 {
    %limit = memref.load %limits[%i] : memref<6xi64>
    scf.for %j = %c0 to %draws step %c1 {
      %number = func.call @rtrand(%generator, %limit) : (!llvm.ptr, i64) -> i64
      vector.print %number : i64
    }
    %count = memref.load %counts[%i] : memref<6xindex>
    %half = arith.shrui %count, %c1 : index
    %order = memref.alloc(%count) : memref<?xi64>
    %any = memref.cast %order : memref<?xi64> to memref<*xi64>
    func.call @shuffle(%order, %generator) : (memref<?xi64>, !llvm.ptr) -> ()
    func.call @stdSortI64(%half, %order) : (index, memref<?xi64>) -> ()
    func.call @printMemrefI64(%any) : (memref<*xi64>) -> ()
  }
  call @rtdrand(%generator) : (!llvm.ptr) -> ()

  %floats = memref.get_global @floats : memref<4xf32>
  %any = memref.cast %floats : memref<4xf32> to memref<*xf32>
  call @stdSortF32(%c3, %floats) : (index, memref<4xf32>) -> ()
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}
