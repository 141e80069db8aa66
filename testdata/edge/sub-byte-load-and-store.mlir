// RUN: %run %s | diff -u %S/sub-byte-load-and-store.out -
// Scalar and vector accesses to one buffer of i4 or i1 must agree on where each element lies, although LLVM packs a vector's bits and not an array's.
memref.global "private" @nibbles : memref<6xi4> = dense<[1, -2, 3, -4, 5, -6]>
memref.global "private" @flags : memref<6xi1> = dense<false>
func.func private @show4(%v: vector<4xi32>) {
  affine.for %i = 0 to 4 {
    %e = vector.extract %v[%i] : i32 from vector<4xi32>
    vector.print %e : i32
  }
  return
}
func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = memref.get_global @nibbles : memref<6xi4>
  %v = vector.load %n[%c2] : memref<6xi4>, vector<4xi4>
  %wide = arith.extsi %v : vector<4xi4> to vector<4xi32>
  call @show4(%wide) : (vector<4xi32>) -> ()
  %f = memref.get_global @flags : memref<6xi1>
  %bits = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  vector.store %bits, %f[%c1] : memref<6xi1>, vector<4xi1>
  affine.for %i = 0 to 6 {
    %e = affine.load %f[%i] : memref<6xi1>
    vector.print %e : i1
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}
