// RUN: %errors %s
// Types and aliases.

!t = tuple<!t>  // error: the alias !t is not defined before this use
// -----
!t = i32
!t = i64  // error: the alias !t is defined twice
// -----
!a.b = i32  // error: the name of an alias cannot contain '.' or '<', ...
// -----
!t = 1  // error: !t must stand for a type; the alias of an attribute begins with '#'
// -----
!t = i16777216  // error: an integer type has at most 16777215 bits
// -----
!t = !linalg.range<4>  // error: '!linalg.range' takes no parameters
// -----
!t = complex<index>  // error: the parts of a complex number must be integers or floats, not 'index'
// -----
!t = memref<4xfloat>  // error: expected a type ...in the type, found 'float'
// -----
!t = memref<4xf32 1>  // error: expected ',' in the type, found '1'
// -----
!t = memref<4x*xf32>  // error: a size must be '?' or a number below 2^63, not '*'
// -----
!t = memref<4xnone>  // error: a memref cannot hold elements of type 'none'
// -----
!t = memref<*xf32, strided<[1]>>  // error: an unranked memref cannot have a layout
// -----
!t = memref<4x4xf32, strided<[1]>>  // error: the memref has rank 2, but its layout is for rank 1
// -----
!t = memref<4xf32, 1, strided<[1]>>  // error: a memref takes at most one layout, and then at most one memory space
// -----
!t = memref<4xf32, [1]>  // error: ... is neither a layout nor a memory space
// -----
!t = memref<4xf32, strided<[-9223372036854775808]>>  // error: -9223372036854775808 is too small for a size, stride or offset
// -----
!t = memref<4xf32, strided<[9223372036854775808]>>  // error: '9223372036854775808' does not fit in 64 bits
// -----
func.func @f() {
  memref.alloc() : memref<!late>  // error: the alias !late is not defined before this use
  return
}
!late = f32
func.func private @g(memref<!late>)
