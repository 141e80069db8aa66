// RUN: %run %s | diff -u %S/subview-drops-inner-unit-dim.out -
// Sizes [1, 3, 1, 2] reduced to 1x3x2 with all strides dynamic: only the third dimension can be the dropped one.
// Upstream 22 verifies it, then drops the first dimension and fails to lower it.
memref.global "private" @a : memref<2x3x2x3xi32> = dense<[[[[1111, 1112, 1113], [1121, 1122, 1123]], [[1211, 1212, 1213], [1221, 1222, 1223]], [[1311, 1312, 1313], [1321, 1322, 1323]]], [[[2111, 2112, 2113], [2121, 2122, 2123]], [[2211, 2212, 2213], [2221, 2222, 2223]], [[2311, 2312, 2313], [2321, 2322, 2323]]]]>

func.func private @show3(%m: memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n0 = memref.dim %m, %c0 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %n1 = memref.dim %m, %c1 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %n2 = memref.dim %m, %c2 : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  vector.print %n0 : index
  vector.print %n1 : index
  vector.print %n2 : index
  scf.for %i0 = %c0 to %n0 step %c1 {
    scf.for %i1 = %c0 to %n1 step %c1 {
      scf.for %i2 = %c0 to %n2 step %c1 {
        %v = memref.load %m[%i0, %i1, %i2] : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
        vector.print %v : i32
      }
    }
  }
  return
}

func.func private @slice(%m: memref<?x?x?x?xi32, strided<[?, ?, ?, ?], offset: ?>>) {
  %s = memref.subview %m[1, 0, 1, 1] [1, 3, 1, 2] [1, 1, 1, 1] : memref<?x?x?x?xi32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x3x2xi32, strided<[?, ?, ?], offset: ?>>
  %s_any = memref.cast %s : memref<1x3x2xi32, strided<[?, ?, ?], offset: ?>> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  call @show3(%s_any) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<2x3x2x3xi32>
  %d = memref.cast %a : memref<2x3x2x3xi32> to memref<?x?x?x?xi32, strided<[?, ?, ?, ?], offset: ?>>
  call @slice(%d) : (memref<?x?x?x?xi32, strided<[?, ?, ?, ?], offset: ?>>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
