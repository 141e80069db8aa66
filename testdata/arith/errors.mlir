// RUN: %errors %s
func.func @types(%n: i32, %u: ui32, %x: f32, %i: index, %b: i1) {
  %0 = arith.addi %x, %x : f32  // error: arith.addi: operand 1 (%x) must be a signless integer or an index, not f32
  %1 = arith.addi %u, %u : ui32  // error: arith.addi: ... not ui32
  %2 = arith.addf %n, %n : i32  // error: arith.addf: operand 1 (%n) must be a float, not i32
  %3 = "arith.muli"(%n, %i) : (i32, index) -> i32  // error: arith.muli: the types must be the same, but are i32 and index
  %4 = "arith.cmpi"(%n, %i) {predicate = 0} : (i32, index) -> i1  // error: arith.cmpi: the types must be the same...
  %5 = "arith.cmpf"(%x, %x) {predicate = 16} : (f32, f32) -> i1  // error: arith.cmpf: 'predicate' must be a number from 0 to 15...
  %6 = "arith.select"(%b, %n, %x) : (i1, i32, f32) -> i32  // error: arith.select: the types must be the same...
  %7:2 = "arith.addui_extended"(%n, %n) : (i32, i32) -> (i8, i1)  // error: arith.addui_extended: the types must be the same...
  %8 = "arith.negf"(%x) {fastmath = 1} : (f32) -> f32  // error: arith.negf: 'fastmath' must be #arith.fastmath<...
  %9 = "arith.constant"() {value = 1 : i8} : () -> i32  // error: arith.constant: the result type must be i8, not i32
  %10 = "arith.constant"() {value = "1"} : () -> i32  // error: arith.constant: 'value' must be an integer, a float or dense<...>, not "1"
  %11 = arith.constant 1 : si8  // error: arith.constant: result 1 must be a signless integer... not si8
  return
}
// -----
func.func @casts(%n: i32, %x: f16, %m: memref<2xi32>) {
  %0 = arith.extsi %n : i32 to i32  // error: arith.extsi: the result type i32 must be wider than i32
  %1 = arith.truncf %x : f16 to bf16  // error: arith.truncf: the result type bf16 must be narrower than f16
  %2 = arith.index_cast %n : i32 to i64  // error: arith.index_cast: exactly one side must be an index, but this casts i32 to i64
  %3 = arith.bitcast %n : i32 to f64  // error: arith.bitcast: i32 and f64 must have the same width
  %4 = arith.bitcast %m : memref<2xi32> to f32  // error: arith.bitcast: cannot cast between a number and a memref...
  %5 = arith.bitcast %m : memref<2xi32> to memref<3xf32>  // error: arith.bitcast: ... must have the same shape
  %6 = arith.bitcast %m : memref<2xi32> to memref<2xf32, 1>  // error: arith.bitcast: ... must have the same layout and memory space
  %7 = arith.index_cast %m : memref<2xi32> to memref<2xindex>  // error: arith.index_cast: a buffer of i32 cannot be viewed as one of index...
  return
}
// -----
func.func @wide(%n: i8388608) {
  %0:2 = arith.mului_extended %n, %n : i8388608  // error: arith.mului_extended: the product is too wide...
  return
}
