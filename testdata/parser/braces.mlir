// RUN: %errors %s
// A missing or extra brace is reported together with the first place where it shows.
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
  return  // error: unknown op 'return'...
}  // error: expected '}' before the end of the input
// -----
func.func @f() {
  vector.print str "" }
  return  // error: unknown op 'return'...
}  // error: this '}' closes nothing
