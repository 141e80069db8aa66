// Each function in each float type, against the values of Python's math module.
// LLVM 14 cannot pass a bf16 to a function.
// RUN: sed 's/TYPE/f16/; s/TOLERANCE/1.0e-3/; s/CONVERT/extf/' %s > %t.mlir && %run %t.mlir | FileCheck %s
// RUN: sed 's/TYPE/bf16/; s/TOLERANCE/8.0e-3/; s/CONVERT/extf/' %s > %t.mlir && %run22 %t.mlir | FileCheck %s
// RUN: sed 's/TYPE/f32/; s/TOLERANCE/2.0e-7/; s/CONVERT/extf/' %s > %t.mlir && %run %t.mlir | FileCheck %s
// RUN: sed 's/TYPE/f64/; s/TOLERANCE/1.0e-15/; s/CONVERT/bitcast/' %s > %t.mlir && %run %t.mlir | FileCheck %s
// RUN: sed 's/TYPE/f80/; s/TOLERANCE/1.0e-15/; s/CONVERT/truncf/' %s > %t.mlir && %run %t.mlir | FileCheck %s
// RUN: sed 's/TYPE/f128/; s/TOLERANCE/1.0e-15/; s/CONVERT/truncf/' %s > %t.mlir && %run %t.mlir | FileCheck %s
// CHECK-NOT: wrong
// CHECK: done
!t = TYPE

func.func @check(%result: !t, %expected: f64) {
  %actual = arith.CONVERT %result : !t to f64
  %ratio = arith.divf %actual, %expected : f64
  %one = arith.constant 1.0 : f64
  %tolerance = arith.constant TOLERANCE : f64
  %error = arith.subf %ratio, %one : f64
  %size = math.absf %error : f64
  %wrong = arith.cmpf ugt, %size, %tolerance : f64
  scf.if %wrong {
    vector.print str "wrong where this is expected: "
    vector.print %expected : f64
  }
  return
}

func.func @main() {
  %x = arith.constant 0.375 : !t
  %y = arith.constant 2.5 : !t
  %z = arith.constant -2.5 : !t
  %n = arith.constant -3 : i64
  %0 = math.acos %x : !t
  %e0 = arith.constant 1.1863995522992576 : f64
  call @check(%0, %e0) : (!t, f64) -> ()
  %1 = math.asin %x : !t
  %e1 = arith.constant 0.3843967744956391 : f64
  call @check(%1, %e1) : (!t, f64) -> ()
  %2 = math.asinh %x : !t
  %e2 = arith.constant 0.36672460423013675 : f64
  call @check(%2, %e2) : (!t, f64) -> ()
  %3 = math.atan %x : !t
  %e3 = arith.constant 0.35877067027057225 : f64
  call @check(%3, %e3) : (!t, f64) -> ()
  %4 = math.atanh %x : !t
  %e4 = arith.constant 0.3942286801821351 : f64
  call @check(%4, %e4) : (!t, f64) -> ()
  %5 = math.cbrt %x : !t
  %e5 = arith.constant 0.721124785153704 : f64
  call @check(%5, %e5) : (!t, f64) -> ()
  %6 = math.cos %x : !t
  %e6 = arith.constant 0.9305076219123143 : f64
  call @check(%6, %e6) : (!t, f64) -> ()
  %7 = math.cosh %x : !t
  %e7 = arith.constant 1.0711403467045868 : f64
  call @check(%7, %e7) : (!t, f64) -> ()
  %8 = math.erf %x : !t
  %e8 = arith.constant 0.4041169094348223 : f64
  call @check(%8, %e8) : (!t, f64) -> ()
  %9 = math.erfc %x : !t
  %e9 = arith.constant 0.5958830905651777 : f64
  call @check(%9, %e9) : (!t, f64) -> ()
  %10 = math.exp %x : !t
  %e10 = arith.constant 1.4549914146182013 : f64
  call @check(%10, %e10) : (!t, f64) -> ()
  %11 = math.exp2 %x : !t
  %e11 = arith.constant 1.2968395546510096 : f64
  call @check(%11, %e11) : (!t, f64) -> ()
  %12 = math.expm1 %x : !t
  %e12 = arith.constant 0.45499141461820136 : f64
  call @check(%12, %e12) : (!t, f64) -> ()
  %13 = math.log %x : !t
  %e13 = arith.constant -0.9808292530117262 : f64
  call @check(%13, %e13) : (!t, f64) -> ()
  %14 = math.log10 %x : !t
  %e14 = arith.constant -0.42596873227228116 : f64
  call @check(%14, %e14) : (!t, f64) -> ()
  %15 = math.log1p %x : !t
  %e15 = arith.constant 0.3184537311185346 : f64
  call @check(%15, %e15) : (!t, f64) -> ()
  %16 = math.log2 %x : !t
  %e16 = arith.constant -1.415037499278844 : f64
  call @check(%16, %e16) : (!t, f64) -> ()
  %17 = math.sin %x : !t
  %e17 = arith.constant 0.36627252908604757 : f64
  call @check(%17, %e17) : (!t, f64) -> ()
  %18 = math.sinh %x : !t
  %e18 = arith.constant 0.38385106791361456 : f64
  call @check(%18, %e18) : (!t, f64) -> ()
  %19 = math.sqrt %x : !t
  %e19 = arith.constant 0.6123724356957945 : f64
  call @check(%19, %e19) : (!t, f64) -> ()
  %20 = math.tan %x : !t
  %e20 = arith.constant 0.39362657592563277 : f64
  call @check(%20, %e20) : (!t, f64) -> ()
  %21 = math.tanh %x : !t
  %e21 = arith.constant 0.35835739835078595 : f64
  call @check(%21, %e21) : (!t, f64) -> ()
  %22 = math.acosh %y : !t
  %e22 = arith.constant 1.566799236972411 : f64
  call @check(%22, %e22) : (!t, f64) -> ()
  %23 = math.rsqrt %x fastmath<fast> : !t
  %e23 = arith.constant 1.632993161855452 : f64
  call @check(%23, %e23) : (!t, f64) -> ()
  %24 = math.absf %z : !t
  %e24 = arith.constant 2.5 : f64
  call @check(%24, %e24) : (!t, f64) -> ()
  %25 = math.ceil %z : !t
  %e25 = arith.constant -2.0 : f64
  call @check(%25, %e25) : (!t, f64) -> ()
  %26 = math.floor %z : !t
  %e26 = arith.constant -3.0 : f64
  call @check(%26, %e26) : (!t, f64) -> ()
  %27 = math.trunc %y : !t
  %e27 = arith.constant 2.0 : f64
  call @check(%27, %e27) : (!t, f64) -> ()
  %28 = math.round %z : !t
  %e28 = arith.constant -3.0 : f64
  call @check(%28, %e28) : (!t, f64) -> ()
  %29 = math.roundeven %z : !t
  %e29 = arith.constant -2.0 : f64
  call @check(%29, %e29) : (!t, f64) -> ()
  %30 = math.atan2 %x, %z : !t
  %e30 = arith.constant 2.992702705980296 : f64
  call @check(%30, %e30) : (!t, f64) -> ()
  %31 = math.copysign %x, %z : !t
  %e31 = arith.constant -0.375 : f64
  call @check(%31, %e31) : (!t, f64) -> ()
  %32 = math.powf %x, %y : !t
  %e32 = arith.constant 0.0861148737697211 : f64
  call @check(%32, %e32) : (!t, f64) -> ()
  %33 = math.fma %x, %y, %z : !t
  %e33 = arith.constant -1.5625 : f64
  call @check(%33, %e33) : (!t, f64) -> ()
  %34 = math.clampf %y to [%z, %x] : !t
  %e34 = arith.constant 0.375 : f64
  call @check(%34, %e34) : (!t, f64) -> ()
  %35 = math.clampf %z to [%x, %y] : !t
  %e35 = arith.constant 0.375 : f64
  call @check(%35, %e35) : (!t, f64) -> ()
  %36 = math.clampf %x to [%z, %y] : !t
  %e36 = arith.constant 0.375 : f64
  call @check(%36, %e36) : (!t, f64) -> ()
  %37 = math.fpowi %z, %n : !t, i64
  %e37 = arith.constant -0.064 : f64
  call @check(%37, %e37) : (!t, f64) -> ()
  %sin, %cos = math.sincos %x : !t
  %esin = arith.constant 0.36627252908604757 : f64
  call @check(%sin, %esin) : (!t, f64) -> ()
  %ecos = arith.constant 0.9305076219123143 : f64
  call @check(%cos, %ecos) : (!t, f64) -> ()
  vector.print str "done\n"
  return
}
