// Every reduction and predicated op of the llvm dialect. The last of the four lanes is past the length.
// RUN: %run %s --runtime-checks | FileCheck %s --match-full-lines
!i = vector<4xi32>
!b = vector<4xi8>
!f = vector<4xf32>
!d = vector<4xf64>
!m = vector<4xi1>
!p = vector<4x!llvm.ptr>

func.func @show_i(%v: !i) {
  %active = llvm.shufflevector %v, %v [0, 1, 2] : !i
  vector.print %active : vector<3xi32>
  return
}

func.func @show_f(%v: !f) {
  %active = llvm.shufflevector %v, %v [0, 1, 2] : !f
  vector.print %active : vector<3xf32>
  return
}

func.func @main() {
  %x = arith.constant dense<[-13, 22, 7, 5]> : !i
  %y = arith.constant dense<[2, 3, 4, 0]> : !i
  %a = arith.constant dense<[1.5, -2.5, 6.0, 0.5]> : !f
  %b = arith.constant dense<[0.5, 2.0, 4.0, 8.0]> : !f
  %m = arith.constant dense<true> : !m
  %n = arith.constant 3 : i32
  %s = arith.constant 2.0 : f32
  %sub = "llvm.intr.vp.sub"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%sub) : (!i) -> ()  // CHECK: ( -15, 19, 3 )
  %mul = "llvm.intr.vp.mul"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%mul) : (!i) -> ()  // CHECK-NEXT: ( -26, 66, 28 )
  %udiv = "llvm.intr.vp.udiv"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%udiv) : (!i) -> ()  // CHECK-NEXT: ( 2147483641, 7, 1 )
  %srem = "llvm.intr.vp.srem"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%srem) : (!i) -> ()  // CHECK-NEXT: ( -1, 1, 3 )
  %urem = "llvm.intr.vp.urem"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%urem) : (!i) -> ()  // CHECK-NEXT: ( 1, 1, 3 )
  %shl = "llvm.intr.vp.shl"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%shl) : (!i) -> ()  // CHECK-NEXT: ( -52, 176, 112 )
  %ashr = "llvm.intr.vp.ashr"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%ashr) : (!i) -> ()  // CHECK-NEXT: ( -4, 2, 0 )
  %lshr = "llvm.intr.vp.lshr"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%lshr) : (!i) -> ()  // CHECK-NEXT: ( 1073741820, 2, 0 )
  %add = "llvm.intr.vp.add"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%add) : (!i) -> ()  // CHECK-NEXT: ( -11, 25, 11 )
  %and = "llvm.intr.vp.and"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%and) : (!i) -> ()  // CHECK-NEXT: ( 2, 2, 4 )
  %or = "llvm.intr.vp.or"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%or) : (!i) -> ()  // CHECK-NEXT: ( -13, 23, 7 )
  %xor = "llvm.intr.vp.xor"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%xor) : (!i) -> ()  // CHECK-NEXT: ( -15, 21, 3 )
  %smax = "llvm.intr.vp.smax"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%smax) : (!i) -> ()  // CHECK-NEXT: ( 2, 22, 7 )
  %smin = "llvm.intr.vp.smin"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%smin) : (!i) -> ()  // CHECK-NEXT: ( -13, 3, 4 )
  %umax = "llvm.intr.vp.umax"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%umax) : (!i) -> ()  // CHECK-NEXT: ( -13, 22, 7 )
  %umin = "llvm.intr.vp.umin"(%x, %y, %m, %n) : (!i, !i, !m, i32) -> !i
  call @show_i(%umin) : (!i) -> ()  // CHECK-NEXT: ( 2, 3, 4 )
  %fadd = "llvm.intr.vp.fadd"(%a, %b, %m, %n) : (!f, !f, !m, i32) -> !f
  call @show_f(%fadd) : (!f) -> ()  // CHECK-NEXT: ( 2, -0.5, 10 )
  %fsub = "llvm.intr.vp.fsub"(%a, %b, %m, %n) : (!f, !f, !m, i32) -> !f
  call @show_f(%fsub) : (!f) -> ()  // CHECK-NEXT: ( 1, -4.5, 2 )
  %fmul = "llvm.intr.vp.fmul"(%a, %b, %m, %n) : (!f, !f, !m, i32) -> !f
  call @show_f(%fmul) : (!f) -> ()  // CHECK-NEXT: ( 0.75, -5, 24 )
  %fdiv = "llvm.intr.vp.fdiv"(%a, %b, %m, %n) : (!f, !f, !m, i32) -> !f
  call @show_f(%fdiv) : (!f) -> ()  // CHECK-NEXT: ( 3, -1.25, 1.5 )
  %frem = "llvm.intr.vp.frem"(%a, %b, %m, %n) : (!f, !f, !m, i32) -> !f
  call @show_f(%frem) : (!f) -> ()  // CHECK-NEXT: ( 0, -0.5, 2 )
  %fma = "llvm.intr.vp.fma"(%a, %b, %b, %m, %n) : (!f, !f, !f, !m, i32) -> !f
  call @show_f(%fma) : (!f) -> ()  // CHECK-NEXT: ( 1.25, -3, 28 )
  %fmuladd = "llvm.intr.vp.fmuladd"(%a, %b, %b, %m, %n) : (!f, !f, !f, !m, i32) -> !f
  call @show_f(%fmuladd) : (!f) -> ()  // CHECK-NEXT: ( 1.25, -3, 28 )
  %fneg = "llvm.intr.vp.fneg"(%a, %m, %n) : (!f, !m, i32) -> !f
  call @show_f(%fneg) : (!f) -> ()  // CHECK-NEXT: ( -1.5, 2.5, -6 )
  %trunc = "llvm.intr.vp.trunc"(%x, %m, %n) : (!i, !m, i32) -> !b
  %sext = "llvm.intr.vp.sext"(%trunc, %m, %n) : (!b, !m, i32) -> !i
  call @show_i(%sext) : (!i) -> ()  // CHECK-NEXT: ( -13, 22, 7 )
  %zext = "llvm.intr.vp.zext"(%trunc, %m, %n) : (!b, !m, i32) -> !i
  call @show_i(%zext) : (!i) -> ()  // CHECK-NEXT: ( 243, 22, 7 )
  %fpext = "llvm.intr.vp.fpext"(%a, %m, %n) : (!f, !m, i32) -> !d
  %fptrunc = "llvm.intr.vp.fptrunc"(%fpext, %m, %n) : (!d, !m, i32) -> !f
  call @show_f(%fptrunc) : (!f) -> ()  // CHECK-NEXT: ( 1.5, -2.5, 6 )
  %inttoptr = "llvm.intr.vp.inttoptr"(%x, %m, %n) : (!i, !m, i32) -> !p
  %ptrtoint = "llvm.intr.vp.ptrtoint"(%inttoptr, %m, %n) : (!p, !m, i32) -> !i
  call @show_i(%ptrtoint) : (!i) -> ()  // CHECK-NEXT: ( -13, 22, 7 )
  %sitofp = "llvm.intr.vp.sitofp"(%x, %m, %n) : (!i, !m, i32) -> !f
  call @show_f(%sitofp) : (!f) -> ()  // CHECK-NEXT: ( -13, 22, 7 )
  %uitofp = "llvm.intr.vp.uitofp"(%trunc, %m, %n) : (!b, !m, i32) -> !f
  call @show_f(%uitofp) : (!f) -> ()  // CHECK-NEXT: ( 243, 22, 7 )
  %fptosi = "llvm.intr.vp.fptosi"(%a, %m, %n) : (!f, !m, i32) -> !i
  call @show_i(%fptosi) : (!i) -> ()  // CHECK-NEXT: ( 1, -2, 6 )
  %fptoui = "llvm.intr.vp.fptoui"(%b, %m, %n) : (!f, !m, i32) -> !i
  call @show_i(%fptoui) : (!i) -> ()  // CHECK-NEXT: ( 0, 2, 4 )
  %odd = llvm.trunc %x : !i to !m
  %select = "llvm.intr.vp.select"(%odd, %x, %y, %n) : (!m, !i, !i, i32) -> !i
  call @show_i(%select) : (!i) -> ()  // CHECK-NEXT: ( -13, 3, 7 )

  %all_add = "llvm.intr.vector.reduce.add"(%x) : (!i) -> i32
  vector.print %all_add : i32  // CHECK-NEXT: 21
  %some_add = "llvm.intr.vp.reduce.add"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_add : i32  // CHECK-NEXT: 19
  %all_mul = "llvm.intr.vector.reduce.mul"(%x) : (!i) -> i32
  vector.print %all_mul : i32  // CHECK-NEXT: -10010
  %some_mul = "llvm.intr.vp.reduce.mul"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_mul : i32  // CHECK-NEXT: -6006
  %all_and = "llvm.intr.vector.reduce.and"(%x) : (!i) -> i32
  vector.print %all_and : i32  // CHECK-NEXT: 0
  %some_and = "llvm.intr.vp.reduce.and"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_and : i32  // CHECK-NEXT: 2
  %all_or = "llvm.intr.vector.reduce.or"(%x) : (!i) -> i32
  vector.print %all_or : i32  // CHECK-NEXT: -9
  %some_or = "llvm.intr.vp.reduce.or"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_or : i32  // CHECK-NEXT: -9
  %all_xor = "llvm.intr.vector.reduce.xor"(%x) : (!i) -> i32
  vector.print %all_xor : i32  // CHECK-NEXT: -25
  %some_xor = "llvm.intr.vp.reduce.xor"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_xor : i32  // CHECK-NEXT: -31
  %all_smax = "llvm.intr.vector.reduce.smax"(%x) : (!i) -> i32
  vector.print %all_smax : i32  // CHECK-NEXT: 22
  %some_smax = "llvm.intr.vp.reduce.smax"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_smax : i32  // CHECK-NEXT: 22
  %all_smin = "llvm.intr.vector.reduce.smin"(%x) : (!i) -> i32
  vector.print %all_smin : i32  // CHECK-NEXT: -13
  %some_smin = "llvm.intr.vp.reduce.smin"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_smin : i32  // CHECK-NEXT: -13
  %all_umax = "llvm.intr.vector.reduce.umax"(%x) : (!i) -> i32
  vector.print %all_umax : i32  // CHECK-NEXT: -13
  %some_umax = "llvm.intr.vp.reduce.umax"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_umax : i32  // CHECK-NEXT: -13
  %all_umin = "llvm.intr.vector.reduce.umin"(%x) : (!i) -> i32
  vector.print %all_umin : i32  // CHECK-NEXT: 5
  %some_umin = "llvm.intr.vp.reduce.umin"(%n, %x, %m, %n) : (i32, !i, !m, i32) -> i32
  vector.print %some_umin : i32  // CHECK-NEXT: 3
  %all_fadd = "llvm.intr.vector.reduce.fadd"(%s, %a) : (f32, !f) -> f32
  vector.print %all_fadd : f32  // CHECK-NEXT: 7.5
  %some_fadd = "llvm.intr.vp.reduce.fadd"(%s, %a, %m, %n) : (f32, !f, !m, i32) -> f32
  vector.print %some_fadd : f32  // CHECK-NEXT: 7
  %all_fmul = "llvm.intr.vector.reduce.fmul"(%s, %a) : (f32, !f) -> f32
  vector.print %all_fmul : f32  // CHECK-NEXT: -22.5
  %some_fmul = "llvm.intr.vp.reduce.fmul"(%s, %a, %m, %n) : (f32, !f, !m, i32) -> f32
  vector.print %some_fmul : f32  // CHECK-NEXT: -45
  %all_fmax = "llvm.intr.vector.reduce.fmax"(%a) : (!f) -> f32
  vector.print %all_fmax : f32  // CHECK-NEXT: 6
  %some_fmax = "llvm.intr.vp.reduce.fmax"(%s, %a, %m, %n) : (f32, !f, !m, i32) -> f32
  vector.print %some_fmax : f32  // CHECK-NEXT: 6
  %all_fmin = "llvm.intr.vector.reduce.fmin"(%a) : (!f) -> f32
  vector.print %all_fmin : f32  // CHECK-NEXT: -2.5
  %some_fmin = "llvm.intr.vp.reduce.fmin"(%s, %a, %m, %n) : (f32, !f, !m, i32) -> f32
  vector.print %some_fmin : f32  // CHECK-NEXT: -2.5
  %all_fminimum = "llvm.intr.vector.reduce.fminimum"(%a) : (!f) -> f32
  vector.print %all_fminimum : f32  // CHECK-NEXT: -2.5
  return
}
