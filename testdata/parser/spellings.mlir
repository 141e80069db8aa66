// RUN: %run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt-22 --mlir-print-debuginfo --mlir-print-op-generic %s -o %t.mlir && %run %t.mlir | FileCheck %s --match-full-lines
#range = loc("a.c":1:2 to 3:4)
memref.global @matrix : memref<2x3xf32> = sparse<[[0, 1], [1, 2], [0, 1]], [1.5, 2.5, 9.0]> loc(#later)
memref.global @list : memref<4xi8> = sparse<[1, 3], 7> loc(fused<"why">[#range, "b.c":5, "b.c":5:1 to :9])
memref.global @one : memref<2x2xi32> = sparse<1, -4> loc(callsite("inner"("c.c":1:1) at unknown))
memref.global @none : memref<2xi32> = sparse<> loc("name")
func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(memref<*xi32>)

// MLIR simplifies both layouts to the same map, so the types are equal.
func.func @same(%a: memref<2x3xf32, affine_map<(i, j) -> (1 + (i * 12) floordiv 2 + j * 2 * 1 + (j * 4) mod 2 + 2)>> loc(#later))
    -> memref<2x3xf32, affine_map<(i, j) -> ((i + i * 2) * 2 + j * 2 + 3)>> {
  return %a : memref<2x3xf32, affine_map<(i, j) -> (i * 6 + j * 2 + 3)>>
}

func.func @main() {
  %matrix = memref.get_global @matrix : memref<2x3xf32> loc(#later)
  %0 = memref.cast %matrix : memref<2x3xf32> to memref<*xf32>
  call @printMemrefF32(%0) : (memref<*xf32>) -> ()
  // CHECK: {{.}}[0, 1.5, 0],
  // CHECK-NEXT: [0, 0, 2.5]]
  %one = memref.get_global @one : memref<2x2xi32>
  %1 = memref.cast %one : memref<2x2xi32> to memref<*xi32>
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()
  // CHECK: {{.}}[0, 0],
  // CHECK-NEXT: [0, -4]]
  %list = memref.get_global @list : memref<4xi8>
  affine.for %i = 0 to 4 {
    %item = affine.load %list[%i] : memref<4xi8>
    vector.print %item : i8 punctuation <no_punctuation>
  }
  vector.print punctuation <newline>  // CHECK-NEXT: 0707

  // Segment sizes that are all 0 may be left out.
  %buffer = "memref.alloca"() {shape = dense<1> : memref<2xi64>} : () -> memref<4xf32>
  %rank = memref.rank %buffer : memref<4xf32>
  vector.print %rank : index  // CHECK-NEXT: 1
  return
}
#later = loc(#range)
