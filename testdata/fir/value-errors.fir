// RUN: %errors %s
!grid = !fir.array<2x3xi32>
!open = !fir.array<?xi32>
func.func @members(%g: !grid, %o: !open, %z: complex<f32>, %x: i32, %y: f32) {
  %0 = fir.extract_value %g, [] : (!grid) -> i32  // error: fir.extract_value: its path is empty
  %1 = fir.extract_value %o, [0] : (!open) -> i32  // error: ... !fir.array<?xi32> has no fixed size, so it cannot be held as a value
  %2 = fir.extract_value %g, [0] : (!grid) -> i32  // error: ... !fir.array<2x3xi32> needs 2 indices
  %3 = fir.extract_value %g, [2, 0] : (!grid) -> i32  // error: ... index 2 is outside !fir.array<2x3xi32>
  %4 = fir.extract_value %z, [2] : (complex<f32>) -> f32  // error: ... complex<f32> has no member 2...
  %5 = fir.insert_value %g, %y, [0, 0] : (!grid, f32) -> !grid  // error: ... the member has type i32, not f32
  %6 = fir.insert_on_range %o, %x from (0) to (1) : (!open, i32) -> !open  // error: ... has no fixed size, ...
  %7 = fir.insert_on_range %g, %x from (0) to (1) : (!grid, i32) -> !grid  // error: ... each end of the range needs 2 indices
  %8 = fir.insert_on_range %g, %x from (0, 0) to (1, 3) : (!grid, i32) -> !grid  // error: ... index 3 is outside ...
  %9 = fir.insert_on_range %g, %x from (0, 1) to (1, 0) : (!grid, i32) -> !grid  // error: ... the range ends before it starts
  %10 = fir.cmpc "olt", %z, %z : complex<f32>  // error: ... complex numbers are compared with "oeq" or "une", not "olt"
  return
}
func.func @strings(%s: !fir.ref<!fir.char<1,4>>, %n: index) {
  %0 = fir.string_lit "abc"(4) : !fir.char<1,4>  // error: fir.string_lit: its size is 4, but it has 3 characters
  %1 = fir.string_lit "abc"(3) : !fir.char<2,3>  // error: ... characters of kind 2 are given as a list of numbers
  fir.char_convert %s for %n to %s : !fir.ref<!fir.char<1,4>>, index, !fir.ref<!fir.char<1,4>>  // error: ... both strings have kind 1
  return
}
// -----
func.func @f(%g: !fir.array<2xi32>, %x: i32) {
  // error: 'fir.insert_on_range' needs as many indices after 'to' as after 'from'
  %0 = fir.insert_on_range %g, %x from (0) to (1, 1) : (!fir.array<2xi32>, i32) -> !fir.array<2xi32>
  return
}
// -----
func.func private @_QPtwo() -> (i32, i32)  // error: func.func: a Fortran procedure has at most one result, not 2
func.func private @_QPshape(!fir.shape<1>)  // error: ... a !fir.shape<1> cannot be passed or returned
func.func @calls(%f: () -> (), %host: !fir.ref<i32>, %a: !fir.array<2xi32>, %to: !fir.ref<!fir.array<2xi32>>) {
  "fir.call"() : () -> ()  // error: fir.call: it needs a callee, or a function as its first operand
  fir.call @missing() : () -> ()  // error: ... @missing is not defined in this module
  %0 = fir.emboxproc %f, %host : (() -> (), !fir.ref<i32>) -> !fir.boxproc<() -> ()>  // error: ... with a host, %f must be the fir.address_of a function
  fir.save_result %a to %host : !fir.array<2xi32>, !fir.ref<i32>  // error: ... it saves !fir.array<2xi32>, but the memory holds i32
  fir.save_result %a to %to : !fir.array<2xi32>, !fir.ref<!fir.array<2xi32>>  // error: ... it takes a shape if, and only if, it saves an array
  return
}
func.func private @_QPlist() -> !fir.array<?xi32>
func.func @unsaved() {
  %0 = fir.call @_QPlist() : () -> !fir.array<?xi32>  // error: a result of type !fir.array<?xi32> has no fixed size, ...
  return
}
// -----
fir.global internal @open : !fir.array<?xi32>  // error: fir.global: !fir.array<?xi32> has no fixed size
fir.global @short(dense<[1, 2]> : tensor<2xi32>) : !fir.array<3xi32>  // error: ... cannot be initialised from tensor<2xi32>
fir.global @real(1.0 : f32) : i32  // error: ... i32 cannot be initialised from ...
fir.global common @set(1 : i32) : i32  // error: ... a common global must be a variable that starts as zeros
fir.global @both(1 : i32) : i32 {  // error: ... it has both an initial value and a region
  %0 = arith.constant 1 : i32
  fir.has_value %0 : i32
}
fir.global @argument : i32 {  // error: ... its region takes no arguments
^bb0(%x: i32):
  fir.has_value %x : i32
}
fir.global @loaded : i32 {
  %0 = fir.address_of(@loaded) : !fir.ref<i32>
  %1 = fir.load %0 : !fir.ref<i32>  // error: fir.load: this has no constant value, so it cannot initialise a global
  fir.has_value %1 : i32
}
