// RUN: %run %s | diff -u %S/reshape-i32-shape.out -
// memref.reshape whose shape buffer holds i32, to a ranked result and, with a shape of dynamic length, to an unranked one.
// Upstream 22 is wrong on the unranked one: it loads each i32 size as an i64 and the program crashes.
memref.global "private" @a : memref<2x6xi32> = dense<[[11, 12, 13, 14, 15, 16], [21, 22, 23, 24, 25, 26]]>

memref.global "private" @two : memref<2xi32> = dense<[4, 3]>

memref.global "private" @three : memref<3xi32> = dense<[3, 2, 2]>

func.func private @show2(%m: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n0 = memref.dim %m, %c0 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  %n1 = memref.dim %m, %c1 : memref<?x?xi32, strided<[?, ?], offset: ?>>
  vector.print %n0 : index
  vector.print %n1 : index
  scf.for %i0 = %c0 to %n0 step %c1 {
    scf.for %i1 = %c0 to %n1 step %c1 {
      %v = memref.load %m[%i0, %i1] : memref<?x?xi32, strided<[?, ?], offset: ?>>
      vector.print %v : i32
    }
  }
  return
}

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

func.func private @reshape_any(%m: memref<2x6xi32>, %shape: memref<?xi32>) {
  %u = memref.reshape %m(%shape) : (memref<2x6xi32>, memref<?xi32>) -> memref<*xi32>
  %rank = memref.rank %u : memref<*xi32>
  vector.print %rank : index
  %u_any = memref.cast %u : memref<*xi32> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  call @show3(%u_any) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  return
}

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<2x6xi32>
  %two = memref.get_global @two : memref<2xi32>
  %r = memref.reshape %a(%two) : (memref<2x6xi32>, memref<2xi32>) -> memref<?x?xi32>
  %r_any = memref.cast %r : memref<?x?xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  call @show2(%r_any) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()
  %three = memref.get_global @three : memref<3xi32>
  %shape = memref.cast %three : memref<3xi32> to memref<?xi32>
  call @reshape_any(%a, %shape) : (memref<2x6xi32>, memref<?xi32>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
