// RUN: %errors %s
func.func @f(%i: index, %n: i32) {
  %0 = index.casts %i : index to index  // error: index.casts: exactly one side must be an index, but this casts index to index
  %1 = "index.add"(%i, %n) : (index, i32) -> index  // error: index.add: operand 2 (%n) must be an index, not i32
  %2 = "index.constant"() {value = 1 : i32} : () -> index  // error: index.constant: 'value' must be an index, not 1 : i32
  %3 = "index.cmp"(%i, %i) {pred = 1} : (index, index) -> i1  // error: index.cmp: 'pred' must be a predicate such as...
  %4 = index.bool.constant 1 : i8  // error: index.bool.constant: 'value' must be true or false...
  return
}
// -----
func.func @f(%i: index) {
  %0 = index.cmp less(%i, %i)  // error: expected ...eq... found ...less...
  return
}
