// Everyday spellings that the lit tests happen to use seldom. All their shapes go into shape_table.go.

#identity = affine_map<(i, j) -> (i, j)>
#scalar = affine_map<(i, j) -> ()>
#cube = affine_map<(i, j, k) -> (i, j, k)>
#left = affine_map<(i, j, k) -> (i, k)>
#right = affine_map<(i, j, k) -> (k, j)>
#product = affine_map<(i, j, k) -> (i, j)>
#shifted = affine_map<(i) -> (i + 1)>
#offset = affine_map<(i)[n] -> (i + n)>

!vector = memref<?xf32>
!matrix = memref<?x?xf32>
!cube = memref<?x?x?xf32>
!line = memref<?xf32, strided<[?], offset: ?>>
!window = memref<?x?xf32, strided<[?, 1], offset: ?>>
!tile = memref<4x4xf32, strided<[?, 1], offset: ?>>
!columns = memref<?x?xf32, strided<[1, ?]>>
!block = memref<2x2x2xf32, strided<[?, ?, 1], offset: ?>>
!static_block = memref<2x2x2xf32, strided<[16, 4, 1], offset: ?>>
!mapped = memref<4x4xf32, #identity>

memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 64 : i64}

func.func @unary(%a: !vector) attributes {llvm.emit_c_interface} { return }
func.func @binary(%a: !vector, %b: !vector) attributes {llvm.emit_c_interface} { return }
func.func @ternary(%a: !vector, %b: !vector, %c: !vector) attributes {llvm.emit_c_interface} { return }

func.func @accesses(%v: !vector, %m: !matrix, %c: !cube, %i: index) {
  %x = memref.load %m[%i, %i] : !matrix
  %y = memref.load %c[%i, %i, %i] : !cube
  memref.store %x, %m[%i, %i] : !matrix
  memref.store %y, %c[%i, %i, %i] : !cube
  %next = affine.apply #shifted(%i)
  %p = affine.load %v[%i] : !vector
  %q = affine.load %m[%i, %i] : !matrix
  %r = affine.load %c[%i, %i, %i] : !cube
  affine.store %p, %v[%i] : !vector
  affine.store %q, %m[%i, %i] : !matrix
  affine.store %r, %c[%i, %i, %i] : !cube
  return
}

func.func @views(%m: !matrix, %c: !cube, %i: index, %n: index) {
  %row = memref.subview %m[%i, 0] [1, %n] [1, 1] : !matrix to memref<?xf32, strided<[1], offset: ?>>
  %column = memref.subview %m[0, %i] [%n, 1] [1, 1] : !matrix to !line
  %corner = memref.subview %m[0, 0] [%n, %n] [1, 1] : !matrix to memref<?x?xf32, strided<[?, 1]>>
  %window = memref.subview %m[%i, %i] [%n, %n] [1, 1] : !matrix to !window
  %tile = memref.subview %m[%i, %i] [4, 4] [1, 1] : !matrix to !tile
  %block = memref.subview %c[1, 1, 1] [2, 2, 2] [1, 1, 1] : !cube to !block
  return
}

func.func @structured(%a: !matrix, %b: !matrix) {
  linalg.generic {indexing_maps = [#identity, #identity], iterator_types = ["parallel", "parallel"]}
      ins(%a : !matrix) outs(%b : !matrix) {
  ^bb0(%x: f32, %out: f32):
    linalg.yield %x : f32
  }
  linalg.generic {indexing_maps = [#identity, #identity, #identity], iterator_types = ["parallel", "parallel"]}
      ins(%a, %a : !matrix, !matrix) outs(%b : !matrix) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    linalg.yield %x : f32
  }
  linalg.generic {indexing_maps = [#left, #right, #product], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %a : !matrix, !matrix) outs(%b : !matrix) {
  ^bb0(%x: f32, %y: f32, %out: f32):
    linalg.yield %x : f32
  }
  return
}
