// RUN: %errors %s
func.func @f(%n: i32) -> f32 {
  // error: builtin.unrealized_conversion_cast: (i32) and (f32) do not lower to the same LLVM types, and the result is used...
  %x = builtin.unrealized_conversion_cast %n : i32 to f32
  return %x : f32  // note: %x is used here
}
// -----
func.func @f() {
  "builtin.unrealized_conversion_cast"() : () -> ()  // error: builtin.unrealized_conversion_cast: expected at least 1 result, found 0
  return
}
