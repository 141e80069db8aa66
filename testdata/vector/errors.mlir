// RUN: %errors %s
func.func @f(%x: f32, %z: complex<f32>) {
  vector.print str "text" punctuation <comma>  // error: vector.print: a string is printed alone, with no value or punctuation
  vector.print %x : f32 str "text"  // error: vector.print: a string is printed alone, with no value or punctuation
  vector.print %z : complex<f32>  // error: vector.print: ...an integer, an index or a float...
  "vector.print"() {punctuation = 1} : () -> ()  // error: vector.print: ...such as #vector.punctuation<comma>...
  return
}

memref.global @g : memref<2xvector<2xf32>> = dense<1.0>  // error: memref.global: dense<...> holds only numbers; write 'uninitialized'...
