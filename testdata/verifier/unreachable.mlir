// A block that nothing reaches is verified, and then dropped.
// RUN: %memlower --split-input-file %s | FileCheck %s

// It need not be lowerable, even in a region that another function takes in.
// CHECK: define void @f(
fir.local {type = local} @l : i32 init {
^bb0(%a: !fir.ref<i32>, %b: !fir.ref<i32>):
  scf.execute_region {
    scf.yield
  ^dead:
    %u = fir.undefined !fir.array<9223372036854775807x4xf32>
    scf.yield
  }
  fir.yield(%b : !fir.ref<i32>)
}
func.func @f(%n: index, %x: !fir.ref<i32>) {
  fir.do_concurrent {
    fir.do_concurrent.loop (%i) = (%n) to (%n) step (%n) local(@l %x -> %y : !fir.ref<i32>) {
    }
  }
  return
}

// -----

// It may use a constant that stands later in the text.
// CHECK: define void @f(
func.func @f(%t: !fir.ref<tuple<i32, f32>>) {
  return
^b:
  %p = fir.coordinate_of %t, %c : (!fir.ref<tuple<i32, f32>>, i32) -> !fir.ref<f32>
  return
^a:
  %c = arith.constant 1 : i32
  cf.br ^b
}
