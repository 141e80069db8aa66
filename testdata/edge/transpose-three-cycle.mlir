// RUN: %run %s | diff -u %S/transpose-three-cycle.out -
// A 3-cycle is not its own inverse: result dimension n takes the size and stride of the source dimension named n-th.
memref.global "private" @a : memref<2x3x4xi32> = dense<[[[111, 112, 113, 114], [121, 122, 123, 124], [131, 132, 133, 134]], [[211, 212, 213, 214], [221, 222, 223, 224], [231, 232, 233, 234]]]>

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

func.func private @rotate(%m: memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>> {
  %t = memref.transpose %m (a, b, c) -> (b, c, a) : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  return %t : memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
}

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<2x3x4xi32>
  %t = memref.transpose %a (a, b, c) -> (b, c, a) : memref<2x3x4xi32> to memref<3x4x2xi32, strided<[4, 1, 12]>>
  %t_any = memref.cast %t : memref<3x4x2xi32, strided<[4, 1, 12]>> to memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  call @show3(%t_any) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  %u = call @rotate(%t_any) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>
  call @show3(%u) : (memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>) -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
