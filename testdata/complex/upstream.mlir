// Every function gives what MLIR's own lowering gives, on all pairs of some ordinary and all special values.
// Its expm1 and log1p are accurate only through libm, and that conversion refuses copysign.
// DEFINE: %{compare} = sed s/@ours/@theirs/ %t.mlir \
// DEFINE:   | mlir-opt --convert-complex-to-standard --mlir-print-op-generic \
// DEFINE:   | sed s/math.copysign/llvm.intr.copysign/ \
// DEFINE:   | sed -E '/llvm.intr/s/<[{].*[}]>//' | mlir-opt --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE:   | mlir-translate --mlir-to-llvmir | llc -relocation-model=pic -filetype=obj -o %t.o \
// DEFINE:   && %run %t.mlir %S/Inputs/compare.c %t.o
// RUN: sed 's/TYPE/f32/; s/CONVERT_IN/truncf/; s/CONVERT_OUT/extf/' %s > %t.mlir && %{compare}
// RUN: sed 's/TYPE/f64/; s/CONVERT_IN/bitcast/; s/CONVERT_OUT/bitcast/' %s > %t.mlir && %{compare}
!t = TYPE
!c = complex<!t>

func.func private @record(f64)

func.func @ours_real(%x: !t) {
  %wide = arith.CONVERT_OUT %x : !t to f64
  call @record(%wide) : (f64) -> ()
  return
}

func.func @ours_complex(%z: !c) {
  %re = complex.re %z : !c
  %im = complex.im %z : !c
  call @ours_real(%re) : (!t) -> ()
  call @ours_real(%im) : (!t) -> ()
  return
}

func.func @ours(%a: f64, %b: f64, %c: f64, %d: f64, %n: i32) {
  %a.t = arith.CONVERT_IN %a : f64 to !t
  %b.t = arith.CONVERT_IN %b : f64 to !t
  %c.t = arith.CONVERT_IN %c : f64 to !t
  %d.t = arith.CONVERT_IN %d : f64 to !t
  %x = complex.create %a.t, %b.t : !c
  %y = complex.create %c.t, %d.t : !c
  %abs = complex.abs %x : !c
  call @ours_real(%abs) : (!t) -> ()
  %angle = complex.angle %x : !c
  call @ours_real(%angle) : (!t) -> ()
  %eq = complex.eq %x, %y : !c
  %eq.t = arith.uitofp %eq : i1 to !t
  call @ours_real(%eq.t) : (!t) -> ()
  %neq = complex.neq %x, %y : !c
  %neq.t = arith.uitofp %neq : i1 to !t
  call @ours_real(%neq.t) : (!t) -> ()
  %conj = complex.conj %x : !c
  call @ours_complex(%conj) : (!c) -> ()
  %neg = complex.neg %x : !c
  call @ours_complex(%neg) : (!c) -> ()
  %sign = complex.sign %x : !c
  call @ours_complex(%sign) : (!c) -> ()
  %sqrt = complex.sqrt %x : !c
  call @ours_complex(%sqrt) : (!c) -> ()
  %rsqrt = complex.rsqrt %x : !c
  call @ours_complex(%rsqrt) : (!c) -> ()
  %exp = complex.exp %x : !c
  call @ours_complex(%exp) : (!c) -> ()
  %expm1 = complex.expm1 %x : !c
  call @ours_complex(%expm1) : (!c) -> ()
  %log = complex.log %x : !c
  call @ours_complex(%log) : (!c) -> ()
  %log1p = complex.log1p %x : !c
  call @ours_complex(%log1p) : (!c) -> ()
  %sin = complex.sin %x : !c
  call @ours_complex(%sin) : (!c) -> ()
  %cos = complex.cos %x : !c
  call @ours_complex(%cos) : (!c) -> ()
  %tan = complex.tan %x : !c
  call @ours_complex(%tan) : (!c) -> ()
  %tanh = complex.tanh %x : !c
  call @ours_complex(%tanh) : (!c) -> ()
  %add = complex.add %x, %y : !c
  call @ours_complex(%add) : (!c) -> ()
  %sub = complex.sub %x, %y : !c
  call @ours_complex(%sub) : (!c) -> ()
  %mul = complex.mul %x, %y : !c
  call @ours_complex(%mul) : (!c) -> ()
  %div = complex.div %x, %y : !c
  call @ours_complex(%div) : (!c) -> ()
  %pow = complex.pow %x, %y : !c
  call @ours_complex(%pow) : (!c) -> ()
  %powi = complex.powi %x, %n : !c, i32
  call @ours_complex(%powi) : (!c) -> ()
  %atan2 = complex.atan2 %x, %y : !c
  call @ours_complex(%atan2) : (!c) -> ()
  return
}
