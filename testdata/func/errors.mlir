// RUN: %errors %s
// error: func.func: a function with no body must be private: write 'func.func private'
func.func @f()
// -----
// error: func.func: @f is defined twice
func.func private @f() func.func private @f()
// -----
// error: func.func: LLVM reserves the names that start with 'llvm.'
func.func @"llvm.f"() { return }
// -----
// error: func.func: a symbol's name cannot be empty or hold a NUL
func.func @"a\00"() { return }
// -----
// error: func.return: @f returns (i32), but this gives ()
func.func @f() -> i32 { return }
// -----
// error: func.func: memlower cannot lower values of type !other.thing
func.func private @f(!other.thing)
// -----
// error: func.func: LLVM has no integer type like i0
func.func private @f(i0)
// -----
// error: func.func: its type takes (i32), but its first block takes ()
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({ func.return }) : () -> ()
// -----
// error: func.func: 'arg_attrs' must be a list of 0 dictionaries
"func.func"() <{function_type = () -> (), sym_name = "f", arg_attrs = [{}]}> ({ func.return }) : () -> ()
// -----
func.func @f() {
  // error: func.call: @g is not defined in this module
  func.call @g() : () -> ()
  return
}
// -----
func.func @f(%x: i32) {
  // error: func.call: @f takes (i32), but the call passes ()
  func.call @f() : () -> ()
  return
}
// -----
func.func @f() {
  // error: func.call: @f returns (), but the call expects (i32)
  %0 = func.call @f() : () -> i32
  return
}
// -----
func.func @f() {
  // error: func.constant: the result type must be () -> (), not () -> i32
  %0 = func.constant @f : () -> i32
  return
}
// -----
// error: func.func: its C interface is called @_mlir_ciface_f, but that name is taken
func.func @f() attributes {llvm.emit_c_interface} { return } func.func @_mlir_ciface_f() { return }
// -----
// error: this op calls the library function 'malloc', but the input uses that name for something else
func.func @malloc() { %0 = memref.alloc() : memref<f32>  return }
