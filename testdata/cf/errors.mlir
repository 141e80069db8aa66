// RUN: %errors %s
func.func @f(%x: i32) {
  cf.br ^next(%x : i32)  // error: cf.br: ^next takes (i64), but the branch passes (i32)
^next(%y: i64):
  return
}
// -----
func.func @f(%c: i1, %x: i32) {
  cf.cond_br %c, ^next(%x : i32), ^next  // error: cf.cond_br: ^next takes (i32), but the branch passes ()
^next(%y: i32):
  return
}
// -----
func.func @f(%c: i1) {
  cf.cond_br %c weights([1]), ^next, ^next  // error: cf.cond_br: expected 2 branch weights, found 1
^next:
  return
}
// -----
func.func @f(%flag: i32) {
  cf.switch %flag : i32, [default: ^next, 1: ^next(%flag : i32)]  // error: cf.switch: ^next takes (), but the branch passes (i32)
^next:
  return
}
// -----
func.func @f(%flag: i32) {
  // error: cf.switch: a switch needs a default block
  "cf.switch"(%flag) <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
}
// -----
func.func @f(%flag: i32) {
  // error: cf.switch: the cases must have the type of the flag, i32, not i8
  "cf.switch"(%flag)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
// -----
func.func @f(%flag: i32) {
  // error: cf.switch: it has 2 cases, but 1 block for them
  "cf.switch"(%flag)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
// -----
func.func @f(%flag: i32) {
  // error: cf.switch: case_operand_segments must split the case operands into one group for each case
  "cf.switch"(%flag)[^next, ^next] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
// -----
func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^next, ^next  // error: cf.cond_br: the branch weights cannot both be 0
  ^next:
  return
}
