// RUN: %errors %s
// Characters, strings and brackets.

module { ; }  // error: unexpected character ';'
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  % = arith.constant 1 : i32  // error: expected a name after '%'
  return
}
// -----
func.func private @1()  // error: a symbol's name must begin with a letter or '_', or be in quotes
// -----
#a = "x\q"  // error: unknown escape in a string; ...
// -----
#a = "x  // error: this string is not closed before the end of its line
// -----
module {} }  // error: this '}' closes nothing
// -----
func.func private @f(memref<4xf32)  // error: this '<' is never closed, or the brackets inside it do not match
// -----
!t = (i32) -> %x  // error: expected the result types after '->'; write '-> ()' if there are none
// -----
{-# dialect_resources: {} }  // error: expected '#-}' to close the file's metadata
// -----
module {  // error: expected '}' before the end of the input
