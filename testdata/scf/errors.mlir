// RUN: %errors %s
func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {  // error: scf.for: its results are (f32), but its body yields (index)
    scf.yield %i : index
  }
  return
}
// -----
func.func @f(%n: index, %m: i32) {
  "scf.for"(%n, %n, %m) ({  // error: scf.for: the types must be the same, but are index and i32
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}
// -----
func.func @f(%n: index) {
  "scf.for"(%n, %n, %n, %n) ({  // error: scf.for: its results are (), but it starts with (index)
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index, index) -> ()
  return
}
// -----
func.func @f(%n: index) {
  "scf.for"(%n, %n, %n) ({  // error: scf.for: its counter and results are (index), but its body takes (i32)
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%c: i1) {
  "scf.while"(%c) ({  // error: scf.while: it starts with (i1), but its first region takes ()
    scf.condition(%c)
  }, {
    scf.yield %c : i1
  }) : (i1) -> ()
  return
}
// -----
func.func @f(%c: i1) {
  scf.while : () -> () {  // error: scf.while: its results are (), but scf.condition passes (i1)
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}
// -----
func.func @f(%c: i1) {
  scf.while : () -> () {  // error: scf.while: its results are (), but its second region takes (i1)
    scf.condition(%c)
  } do {
  ^bb0(%x: i1):
    scf.yield
  }
  return
}
// -----
func.func @f(%c: i1) {
  scf.while : () -> () {  // error: scf.while: it starts with (), but scf.yield gives (i1)
    scf.condition(%c)
  } do {
    scf.yield %c : i1
  }
  return
}
// -----
func.func @f(%c: i1) {
  %r = scf.if %c -> i1 {  // error: scf.if: ...else...
    scf.yield %c : i1
  }
  return
}
// -----
func.func @f(%n: index) {
  %r = scf.execute_region -> i32 {  // error: scf.execute_region: its results are (i32), but scf.yield gives (index)
    scf.yield %n : index
  }
  return
}
// -----
func.func @f() {
  scf.execute_region {  // error: scf.execute_region: its regions take no arguments
  ^bb0(%x: i32):
    scf.yield
  }
  return
}
// -----
func.func @f(%n: index) {
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}  // error: scf.index_switch: case 1 appears twice
  return
}
// -----
func.func @f(%n: index) {
  // error: scf.index_switch: it has 1 case, but 0 regions for them
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}
// -----
func.func @f(%n: index) {
  // error: 'scf.parallel' has 2 induction variables, so each list of bounds or steps needs 2, not 1
  scf.parallel (%i, %j) = (%n) to (%n, %n) step (%n, %n) {}
  return
}
// -----
func.func @f() {
  // error: scf.parallel: it needs at least one dimension, and a lower bound, an upper bound and a step for each
  scf.parallel () = () to () step () {}
  return
}
// -----
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}  // error: scf.parallel: a step must be positive, but %zero is 0
  return
}
// -----
func.func @f(%n: index) {
  // error: scf.parallel: it has 1 result, but its scf.reduce has 0 operands
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {}
  return
}
// -----
func.func @f(%n: index) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index)  // error: scf.reduce: it has 1 operand, but 0 regions to reduce them
  }
  return
}
// -----
func.func @f(%n: index) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {  // error: scf.reduce: reducing %i calls for (index, index), but its region takes (index)
    ^bb0(%x: index):
      scf.reduce.return %x : index
    }
  }
  return
}
// -----
func.func @f(%n: index, %y: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %y : f32  // error: scf.reduce.return: scf.reduce needs (index), but this gives (f32)
    }
  }
  return
}
// -----
func.func @f() {
  scf.forall (%i, %j) in (2, 2) {} {mapping = [#gpu.thread<x>]}  // error: scf.forall: it has 2 dimensions, but 'mapping' lists 1
  return
}
// -----
func.func @f() {
  scf.forall (%i) in (2) {
    scf.forall.in_parallel {  // error: scf.forall.in_parallel: its region is for tensor.parallel_insert_slice alone, so with buffers it must be empty
      %c = arith.constant 0 : i32
    }
  }
  return
}
// -----
func.func @f() {
  // error: scf.forall: it needs a lower bound, an upper bound and a step for each dimension
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64>, staticUpperBound = array<i64: 2>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}
// -----
func.func @f(%n: index) {
  // error: scf.forall: 'staticUpperBound' calls for 0 operands, not 1
  "scf.forall"(%n) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 2>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}
// -----
func.func @f() {
  // error: scf.forall: 'mapping' must list attributes such as #gpu.thread<x>, not 1 : i64
  scf.forall (%i) in (4) {} {mapping = [1]}
  return
}
// -----
func.func @f(%c: i1) {
  scf.if %c {  // error: scf.if: its regions take no arguments
  ^bb0(%x: i32):
    scf.yield
  }
  return
}
