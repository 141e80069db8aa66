// Fusion drops no store that is still read, and makes no allocation pile up.
// RUN: %run %s | FileCheck %s --match-full-lines

!line = memref<512xf32>

// The sum moves past the free, and still needs the ones.
func.func @read_under_another_name(%a: !line, %same: !line, %out: !line) {
  %one = arith.constant 1.0 : f32
  %t = memref.alloc() : !line
  linalg.fill ins(%one : f32) outs(%a : !line)
  linalg.add ins(%same, %same : !line, !line) outs(%t : !line)
  memref.dealloc %a : !line
  linalg.negf ins(%t : !line) outs(%out : !line)
  memref.dealloc %t : !line
  return
}

// Each trip writes the diagonal alone, so the corner keeps what the trip before left there.
func.func @diagonal_is_no_reset(%one: memref<1xf32>, %out: memref<2x2xf32>) {
  %t = memref.alloc() : memref<2x2xf32>
  %corner = memref.subview %t[0, 1] [1, 1] [1, 1] : memref<2x2xf32> to memref<1xf32, strided<[2], offset: 1>>
  affine.for %trip = 0 to 2 {
    linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, i)>],
                    iterator_types = ["parallel", "parallel"]} ins(%one : memref<1xf32>) outs(%t : memref<2x2xf32>) {
    ^bb0(%x: f32, %old: f32):
      linalg.yield %x : f32
    }
    memref.copy %t, %out : memref<2x2xf32> to memref<2x2xf32>
    linalg.negf ins(%one : memref<1xf32>) outs(%corner : memref<1xf32, strided<[2], offset: 1>>)
  }
  memref.dealloc %t : memref<2x2xf32>
  return
}

// Arguments that overlap need the temporary. One for each trip would overflow the stack.
func.func @one_buffer_for_all_trips(%a: memref<20000xf32>, %b: memref<20000xf32>, %trips: i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %t = memref.alloca() : memref<20000xf32>
  cf.br ^trip(%trips : i32)
^trip(%left: i32):
  linalg.negf ins(%a : memref<20000xf32>) outs(%t : memref<20000xf32>)
  linalg.add ins(%t, %b : memref<20000xf32>, memref<20000xf32>) outs(%b : memref<20000xf32>)
  %next = arith.subi %left, %one : i32
  %more = arith.cmpi sgt, %next, %zero : i32
  cf.cond_br %more, ^trip(%next : i32), ^done
^done:
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %five = arith.constant 5.0 : f32

  %a = memref.alloc() : !line
  %out = memref.alloca() : !line
  linalg.fill ins(%five : f32) outs(%a : !line)
  call @read_under_another_name(%a, %a, %out) : (!line, !line, !line) -> ()
  %negated = memref.load %out[%c0] : !line
  vector.print %negated : f32  // CHECK: -2

  %one = memref.alloca() : memref<1xf32>
  %square = memref.alloca() : memref<2x2xf32>
  linalg.fill ins(%five : f32) outs(%one : memref<1xf32>)
  call @diagonal_is_no_reset(%one, %square) : (memref<1xf32>, memref<2x2xf32>) -> ()
  %corner = memref.load %square[%c0, %c1] : memref<2x2xf32>
  vector.print %corner : f32  // CHECK-NEXT: -5

  %trips = arith.constant 500 : i32
  %long = memref.alloca() : memref<20000xf32>
  linalg.fill ins(%five : f32) outs(%long : memref<20000xf32>)
  call @one_buffer_for_all_trips(%long, %long, %trips) : (memref<20000xf32>, memref<20000xf32>, i32) -> ()
  %difference = memref.load %long[%c0] : memref<20000xf32>
  vector.print %difference : f32  // CHECK-NEXT: 0
  return
}
