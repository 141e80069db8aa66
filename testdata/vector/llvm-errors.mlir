// RUN: %errors %s
func.func @f(%v: vector<2x2xf32>) {
  // error: ...operand 1 (%v) must be a 1-D vector of an LLVM type, not vector<2x2xf32>
  %r = llvm.fadd %v, %v : vector<2x2xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // error: ...the mask has 8, but must have numbers from 0 to 7, or -1 for poison
  %r = llvm.shufflevector %v, %v [8] : vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // error: ...vector<4xf32> and i64 differ in size
  %r = llvm.bitcast %v : vector<4xf32> to i64
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // error: ...vector<2xf32> at position 4 does not fit in vector<4xf32>
  %r = llvm.intr.vector.extract %v[4] : vector<2xf32> from vector<4xf32>
  return
}
// -----
func.func @f(%p: !llvm.ptr, %i: vector<4xi32>) {
  // error: ...it gives vectors of length 4, not !llvm.ptr
  %r = llvm.getelementptr %p[%i] : (!llvm.ptr, vector<4xi32>) -> !llvm.ptr, i8
  return
}
// -----
func.func @f(%p: !llvm.ptr, %m: vector<4xi1>) {
  // error: ...vector<4xi1> and vector<2xi8> must have the same length
  %r = llvm.intr.masked.load %p, %m {alignment = 1 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<2xi8>
  return
}
// -----
func.func @f(%p: !llvm.ptr, %m: vector<4xi1>) {
  // error: ...the lanes of vector<4xi4> are packed, so they cannot be accessed one by one
  %r = llvm.intr.masked.load %p, %m {alignment = 1 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xi4>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // error: ...a 2x3 matrix must be vector<6xf32>, not vector<4xf32>
  %r = llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 3 : i32} : vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xi8>, %m: vector<4xi1>, %n: i32) {
  // error: ...the result must be wider than i8, but is i4
  %r = "llvm.intr.vp.sext"(%v, %m, %n) : (vector<4xi8>, vector<4xi1>, i32) -> vector<4xi4>
  return
}
