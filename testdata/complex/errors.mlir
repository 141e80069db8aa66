// RUN: %errors %s
func.func @f(%z: complex<f32>, %w: complex<f64>, %n: complex<i32>, %x: f32, %y: f64, %i: i32) {
  %0 = complex.constant [1.0 : f32] : complex<f32>  // error: complex.constant: the value must list a real and an imaginary part, not ...
  %1 = complex.constant [1.0, 2.0] : complex<f32>  // error: complex.constant: each part must be a number of type f32, not ...
  %2 = complex.add %n, %n : complex<i32>  // error: ...a complex number of floats...
  %3 = complex.bitcast %x : f32 to i32  // error: complex.bitcast: one type must be complex and the other an integer or a float, but they are f32 and i32
  %4 = complex.bitcast %z : complex<f32> to i32  // error: complex.bitcast: complex<f32> has 64 bits, but i32 has 32
  %5 = "complex.abs"(%z) : (complex<f32>) -> f64  // error: complex.abs: the result type must be f32, not f64
  %6 = "complex.create"(%x, %x) : (f32, f32) -> complex<f64>  // error: complex.create: the result type must be complex<f32>, not complex<f64>
  %7 = "complex.create"(%x, %y) : (f32, f64) -> complex<f32>  // error: complex.create: the types must be the same, but are f32 and f64
  %8 = "complex.eq"(%z, %w) : (complex<f32>, complex<f64>) -> i1  // error: complex.eq: the types must be the same, ...
  %9 = "complex.powi"(%z, %i) : (complex<f32>, i32) -> complex<f64>  // error: complex.powi: the result type must be complex<f32>, not complex<f64>
  return
}
// -----
func.func @f(%x: f32) {
  %0 = complex.re %x : f32  // error: ...a complex type...
  return
}
