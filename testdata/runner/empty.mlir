// An empty memref has no element to read. MLIR's library prints one all the same.
// RUN: %run %s | FileCheck %s --match-full-lines --strict-whitespace
func.func private @printMemrefI16(memref<*xi16>)

func.func @main() {
  %empty = memref.alloc() : memref<2x0xi16>
  %any = memref.cast %empty : memref<2x0xi16> to memref<*xi16>
  // CHECK:Unranked Memref base@ = {{.*}} rank = 2 offset = 0 sizes = [2, 0] strides = [{{.*}}, 1] data ={{ }}
  // CHECK-NEXT:{{\[}}[],{{ }}
  // CHECK-NEXT: []]
  call @printMemrefI16(%any) : (memref<*xi16>) -> ()
  return
}
