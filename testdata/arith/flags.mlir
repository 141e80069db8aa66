// RUN: %memlower %s -o %t.ll && FileCheck %s < %t.ll && clang-14 -Wno-override-module -c %t.ll -o %t.o
func.func @flags(%n: i32, %x: f32) {
  %0 = arith.addi %n, %n overflow<nsw, nuw> : i32            // CHECK: add nuw nsw i32
  %1 = arith.shli %n, %n overflow<nsw> : i32                 // CHECK: shl nsw i32
  %2 = arith.muli %n, %n overflow<none> : i32                // CHECK: mul i32
  %3 = arith.divsi %n, %n exact : i32                        // CHECK: sdiv exact i32
  %4 = arith.shrui %n, %n exact : i32                        // CHECK: lshr exact i32
  %5 = arith.addf %x, %x fastmath<fast> : f32                // CHECK: fadd fast float
  %6 = arith.mulf %x, %x fastmath<nnan, contract> : f32      // CHECK: fmul nnan contract float
  %7 = arith.negf %x fastmath<nsz> : f32                     // CHECK: fneg nsz float
  %8 = arith.cmpf olt, %x, %x fastmath<ninf> : f32           // CHECK: fcmp ninf olt float
  return
}
