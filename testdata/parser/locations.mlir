// RUN: %errors %s
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc(here)  // error: expected ... in the location, found 'here'
  return
}
// -----
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc("a.c":)  // error: expected an integer in the location, found ')'
  return
}
// -----
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc("a.c":-1:1)  // error: a line or column must be from 0 to 2^32 - 1
  return
}
// -----
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc(callsite("f" "g"))  // error: expected ...'at' in the location, found '"g"'
  return
}
// -----
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc(#nowhere)  // error: the alias #nowhere is not defined before this use
  return
}
// -----
#four = 4
func.func @f(%x: f32) {
  %r = arith.negf %x : f32 loc(fused[#four])  // error: expected a location, but this stands for 4 : i64
  return
}
// -----
// error: expected ... in the location, found '4'
func.func private @g(i32 loc(4))
// -----
// error: expected a location, but this stands for 4 : i64
module {} loc(#four)
#four = 4
// -----
// error: the alias #second is not defined before this use
#first = loc(fused[#second])
#second = loc(unknown)
