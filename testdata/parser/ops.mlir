// RUN: %errors %s
// Ops, values and blocks.

func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.addi %a %a : i32  // error: expected ',' in 'arith.addi', found '%a'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.addi %a, %a  // error: expected 'overflow', ':' or '{' in 'arith.addi', found 'return'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  %x arith.constant 1  // error: expected ',', '=' or ':' in the op, found 'arith.constant'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.addi %a, %a : i32, i32  // error: expected an op, found ','
  return
}
// -----
i32  // error: expected an op, found 'i32'
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.adi %a, %a : i32  // error: unknown op 'arith.adi'; did you mean 'arith.addi'?
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  "quite.different"() : () -> ()  // error: unknown op 'quite.different'
  return
}
// -----
func @f()  // error: unknown op 'func'; did you mean 'func.func'?
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  scf.execute_region { call @f() : () -> () }  // error: unknown op 'call'; did you mean 'func.call'?
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  tensor.emty() : tensor<4xf32>  // error: unknown op 'tensor.emty'; did you mean 'tensor.empty'?
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  tosa.abs %a  // error: 'tosa.abs' is not supported: convert it to linalg first, with 'mlir-opt ...
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  vector.vscale  // error: 'vector.vscale' is not supported: memlower has only vectors of fixed length; ...
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  gpu.barrier  // error: 'gpu.barrier' is not supported: memlower writes code for the CPU; ...
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  async.execute {}  // error: 'async.execute' is not supported: ... before the async passes run
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  omp.barrier  // error: 'omp.barrier' is not supported: ... without OpenMP and OpenACC
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  hlfir.assign %a  // error: 'hlfir.assign' is not supported: memlower reads FIR; ...
  return
}
// -----
func.func @f() {
  transform.yield  // error: 'transform.yield' is not supported: apply the script first, ...
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  memref.dma_wait %m[%i, %i], %i : memref<4x4xf32>  // error: 'memref.dma_wait' is not supported: there is no DMA on a CPU; use memref.copy
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  %x, %y = arith.constant 1  // error: 'arith.constant' has 1 result, but is given 2 names
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  %x:0 = arith.constant 1  // error: a name cannot stand for 0 results
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  %x#0 = arith.constant 1  // error: a definition takes a plain name, without '#'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  %a = arith.constant 1  // error: %a is defined twice
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  vector.print %a#1 : i32  // error: there is no %a#1: %a names 1 value
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  vector.print %a : i64  // error: %a has type 'i32', but is used here as 'i64'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  vector.print %x : i32
  %x = arith.constant 1  // error: %x is defined with type 'i64', but was used as 'i32'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  scf.execute_region { %x = arith.constant 1 scf.yield }
  vector.print %x : i64  // error: %x is not defined here
  return
}
// -----
%x = arith.constant 1
module { vector.print %x : i64 }  // error: %x is not defined here
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  cf.br ^nowhere  // error: there is no block ^nowhere in this region
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  cf.br ^b
  ^b: cf.br ^b
  ^b:  // error: block ^b is defined twice
  return
}
// -----
func.func @f(%a: i32) { ^entry: return }  // error: the entry block cannot have a label, because 'func.func' already names its arguments
// -----
func.func @f() {}  // error: a function's body cannot be empty; a declaration has no braces
// -----
func.func private @f(%a: i32, i32)  // error: either all of a function's arguments have names, or none has
// -----
func.func private @f::@g()  // error: a definition takes a plain name, without '::'
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  call @f(%a, %i) : (i32) -> ()  // error: 'func.call' lists 2 operands but 1 operand type
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  "arith.constant"() : i32  // error: expected a function type such as (i32) -> i32, found 'i32'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  "memref.alloc"(%i) <{operandSegmentSizes = array<i32: 2, -1>}> : (index) -> memref<?xf32>  // error: 'memref.alloc' has 1 operand, so 'operandSegmentSizes' must be a list of counts that add up to 1
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.constant {value = 2} 1  // error: 'arith.constant' is given the attribute 'value' twice
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  vector.print str "a" str "b"  // error: 'vector.print' is given the attribute 'stringLiteral' twice
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.constant "one"  // error: 'arith.constant' takes a number with its type, such as '1 : i32', not "one"
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.cmpi lt, %a, %a : i32  // error: expected eq, ne, slt, ... or uge, found 'lt'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.addi %a, %a overflow<wrap> : i32  // error: expected none, nsw or nuw, found 'wrap'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  arith.extf %a upward : f32 to f64  // error: 'arith.extf' takes no rounding mode
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  memref.load %m[] : memref<*xf32>  // error: expected a ranked memref type, found 'memref<*xf32>'
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  scf.parallel (%j) = (%i, %i) to (%i) step (%i) {}  // error: 'scf.parallel' has 1 induction variable, so each list of bounds or steps needs 1, not 2
  return
}
// -----
memref.global @g : memref<?xf32>  // error: a global needs a static shape, which 'memref<?xf32>' does not have
// -----
memref.global @g : memref<f32> = 1.0  // error: the initial value of a global is 'uninitialized', or elements such as 'dense<[1, 2]>'
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  linalg.slice %m[%i, %i] : memref<4x4xf32>, memref<f32>  // error: 'linalg.slice' needs 4 types, for the view, 2 subscripts and the result, but lists 2
  return
}
// -----
func.func @f(%a: i32, %i: index, %m: memref<4x4xf32>) {
  linalg.transpose %m (i, j) -> (i, i) : memref<4x4xf32>  // error: 'linalg.transpose' needs a map that names each of its operand's 2 dimensions once, not ...
  return
}
