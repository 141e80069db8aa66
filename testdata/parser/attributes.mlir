// RUN: %errors %s
// Attributes, numbers and affine maps.

#a = [1, ]  // error: expected an attribute value in the alias, found ']'
// -----
#a = yes  // error: expected an attribute value, found 'yes'
// -----
#a = dens<1>  // error: unknown kind of attribute 'dens'; a dialect's attribute begins with '#'
// -----
#a = {x, x = 1}  // error: the attribute 'x' is given twice
// -----
#a = {""}  // error: the name of an attribute cannot be empty
// -----
#a = array<index: 1>  // error: an array holds integers or floats, not 'index'
// -----
#a = array<i8: true>  // error: expected a number of type 'i8', found 'true'
// -----
#a = 256 : i8  // error: '256' does not fit in type 'i8'
// -----
#a = -129 : i8  // error: '-129' does not fit in type 'i8'
// -----
#a = 128 : si8  // error: '128' does not fit in type 'si8'
// -----
#a = -1 : ui8  // error: '-1' does not fit in type 'ui8'
// -----
#a = 0x8000000000000000 : index  // error: '0x8000000000000000' does not fit in type 'index'
// -----
#a = 1.5 : i32  // error: expected an integer for type 'i32', found '1.5'
// -----
#a = 1 : f32  // error: a number of type 'f32' needs a decimal point: write 1.0
// -----
#a = 1 : none  // error: a number cannot have type 'none'
// -----
#a = -0x1 : f32  // error: a float in hexadecimal gives all its bits, so it takes no minus sign
// -----
#a = 0x10000 : f16  // error: '0x10000' has more bits than type 'f16'
// -----
#a = dense<1> : tensor<?xi8>  // error: dense elements need a tensor type of static shape, ...
// -----
#a = dense<1> : tensor<4294967296x4294967296xi8>  // error: ... has more than 2^63 elements
// -----
#a = dense<> : tensor<2xi8>  // error: no elements are given, but 'tensor<2xi8>' has 2
// -----
#a = dense<[1 2]> : tensor<2xi8>  // error: expected ',' or ']' in the dense elements, found '2'
// -----
#a = dense<[1, 2]> : tensor<2x1xi8>  // error: the elements of 'tensor<2x1xi8>' must be nested in 2 levels of brackets
// -----
#a = dense<[[1], [2, 3]]> : tensor<2x1xi8>  // error: this list has 2 items, but dimension 1 of 'tensor<2x1xi8>' has size 1
// -----
#a = dense<1.0> : tensor<complex<f32>>  // error: expected a complex number such as (1.0, 2.0) in the dense elements, found '1.0'
// -----
#a = dense<"0x123"> : tensor<2xi8>  // error: expected pairs of hex digits after "0x"
// -----
#a = dense<"0x010203"> : tensor<2xi8>  // error: the data has 3 bytes, but 'tensor<2xi8>' has 2 elements of 1 byte
// -----
#a = dense<"0x01"> : tensor<9xi1>  // error: 1 byte of data cannot hold the bits of 'tensor<9xi1>'
// -----
#a = dense_resource<r> : tensor<i8>
{-# dialect_resources: {builtin: {r: "0x01"}} #-}  // error: a resource must begin with 4 bytes that give its alignment
// -----
#a = affine_map<(i, i) -> (i)>  // error: 'i' is declared twice
// -----
#a = affine_map<(i) -> (j)>  // error: 'j' is not one of the declared dimensions and symbols
// -----
#a = affine_map<(i, j) -> (i * j)>  // error: this is not affine: one side of '*' may use only constants and symbols
// -----
#a = affine_map<(i) -> (4 mod i)>  // error: this is not affine: the right side of 'mod' may use only constants and symbols
