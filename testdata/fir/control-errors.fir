// RUN: %errors %s
func.func @loops(%i: index, %true: i1) {
  %shape = fir.shape %i : (index) -> !fir.shape<1>
  %0 = fir.do_loop %n = %i to %i step %i iter_args(%s = %shape) -> (!fir.shape<1>) {  // error: fir.do_loop: a loop cannot carry a shape or a slice
    fir.result %s : !fir.shape<1>
  }
  %1 = fir.if %true -> index {  // error: fir.if: it has results, so it needs an else region
    fir.result %i : index
  }
  return
}
func.func @no_default(%i: i32) {
  fir.select %i : i32 [1, ^end]  // error: fir.select: the last case must be the default, 'unit'
^end:
  return
}
func.func @early_default(%i: i32) {
  fir.select %i : i32 [unit, ^end, unit, ^end]  // error: ... the default case, 'unit', must be the last
^end:
  return
}
func.func @text_case(%i: i32) {
  fir.select_rank %i : i32 ["one", ^end, unit, ^end]  // error: ... a case must be an integer or 'unit', not "one"
^end:
  return
}
func.func @number_case(%i: i32) {
  fir.select_case %i : i32 [1, ^end]  // error: ... a case must be #fir.point, #fir.interval, #fir.lower, #fir.upper or 'unit', not ...
^end:
  return
}
func.func @half_interval(%i: i32) {
  fir.select_case %i : i32 [#fir.interval, %i, ^end]  // error: ... #fir.interval takes 2 values, not 1
^end:
  return
}
func.func @wide_bound(%i: i32, %j: i64) {
  // error: ... the selector has type i32, but %j has type i64
  "fir.select_case"(%i, %j)[^end] <{operandSegmentSizes = array<i32: 1, 1, 0>}> {case_tags = [#fir.point], compare_operand_offsets = array<i32: 1>, target_operand_offsets = array<i32: 0>} : (i32, i64) -> ()
^end:
  return
}
func.func @no_tags(%i: i32) {
  // error: ... it needs at least one case, and for each a tag, a block and the counts of its operands
  "fir.select"(%i)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [], target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}
// -----
!t = !fir.type<_QTt{n:i32}>
fir.type_info @_QTt : !t
func.func @dispatch(%object: !fir.class<!t>, %any: !fir.class<none>) {
  fir.dispatch "go"(%object : !fir.class<!t>)  // error: fir.dispatch: !fir.type<_QTt> has no binding "go"
  fir.dispatch "go"(%any : !fir.class<none>)  // error: ... the object must have a derived type, not !fir.class<none>
  fir.select_type %any : !fir.class<none> [#fir.class_is<i32>, ^end]  // error: ... no dynamic type can match #fir.class_is<i32>
^end:
  return
}
func.func @fixed(%box: !fir.box<i32>) {
  fir.select_type %box : !fir.box<i32> [#fir.type_is<i32>, ^end]  // error: ... the selector must be polymorphic
^end:
  return
}
func.func @number(%any: !fir.class<none>) {
  fir.select_type %any : !fir.class<none> [1, ^end]  // error: ... a case must be #fir.type_is, #fir.class_is or 'unit', not ...
^end:
  return
}
fir.type_info @_QTu : !t dispatch_table {
  fir.dt_component "n"  // error: ... this list holds only fir.dt_entry, and no values
}
// -----
fir.local {type = local} @own : i32
fir.local {type = local} @open : !fir.array<?xi32>  // error: fir.local: !fir.array<?xi32> has no fixed size
fir.local {type = local} @odd : i32 init {  // error: ... its init region must take (!fir.ref<i32>, !fir.ref<i32>) and yield (!fir.ref<i32>)
  fir.yield
}
fir.local {type = local} @nested : i32 dealloc {
^bb0(%p: !fir.ref<i32>):
  %i = arith.constant 1 : index
  fir.do_concurrent {
    // error: ... a loop inside a fir.local cannot have local variables
    fir.do_concurrent.loop (%n) = (%i) to (%i) step (%i) local(@nested %p -> %q : !fir.ref<i32>) {
    }
  }
  fir.yield
}
func.func @concurrent(%i: index, %p: !fir.ref<i32>) {
  fir.do_concurrent {
    fir.do_concurrent.loop (%n) = (%i) to (%i, %i) step (%i) {  // error: ... it needs at least one index, and two bounds and a step for each
    }
  }
  fir.do_concurrent {
    fir.do_concurrent.loop (%n) = (%i) to (%i) step (%i) local(@own %i -> %j : index) {  // error: ... @own is for !fir.ref<i32>, not index
    }
  }
  fir.do_concurrent {
    // error: ... it has 1 local variable, but names 0 fir.local
    "fir.do_concurrent.loop"(%i, %i, %i, %p) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> ({
    ^bb0(%n: index, %q: !fir.ref<i32>):
    }) : (index, index, index, !fir.ref<i32>) -> ()
  }
  fir.do_concurrent {
    fir.do_concurrent.loop (%n) = (%i) to (%i) step (%i) {
      fir.unreachable  // error: ... the body of fir.do_concurrent.loop has no terminator
    }
  }
  return
}
// -----
fir.local {type = local_init} @own : i32  // error: 'fir.local' has a copy region if, and only if, its type is local_init
