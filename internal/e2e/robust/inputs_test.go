package robust

import (
	"fmt"
	"strconv"
	"strings"
)

// repeat writes pattern n times. In it, $i is the count from 1 and $p the one before.
func repeat(n int, pattern string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(strings.ReplaceAll(strings.ReplaceAll(pattern, "$i", strconv.Itoa(i+1)), "$p", strconv.Itoa(i)))
	}
	return out.String()
}

// expand repeats n times each stretch of template that stands between « and », and writes n for $n.
func expand(template string, n int) string {
	var out strings.Builder
	for stretch := range strings.SplitSeq(strings.ReplaceAll(template, "$n", strconv.Itoa(n)), "»") {
		once, repeated, _ := strings.Cut(stretch, "«")
		if out.WriteString(once); repeated != "" {
			out.WriteString(repeat(n, repeated))
		}
	}
	return strings.ReplaceAll(out.String(), ",]", "]")
}

func function(body string) string {
	return fmt.Sprintf("func.func @f(%%c: i1, %%v0: index, %%m0: memref<?xf32>) {\n%s\nreturn\n}\n", body)
}

// A largeInput is a template, and the size at which it must get its answer within seconds.
type largeInput struct {
	name     string
	size     int
	refusal  string // part of the message, or "" if it is accepted
	template string
}

// Each of these grows in one direction, and its cost may grow only as fast.
var growing = []largeInput{
	{"ops", 200_000, "", function("«%v$i = arith.addi %v$p, %v0 : index\n»")},
	{"generic-ops", 200_000, "", function("«%v$i = \"arith.addi\"(%v$p, %v0) : (index, index) -> index\n»")},
	{"distinct-types", 200_000, "", function("«%m$i = memref.alloca() : memref<$ixf32>\n»")},
	{"view-chain", 200_000, "", function("«%m$i = memref.subview %m$p[0] [%v0] [1] : memref<?xf32> to memref<?xf32>\n»")},
	{"loops", 50_000, "", function("«scf.for %i = %v0 to %v0 step %v0 { memref.load %m0[%i] : memref<?xf32> }\n»")},
	{"same-names", 100_000, "", function("«scf.if %c { %x = arith.addi %v0, %v0 : index }\n»")},
	{"blocks", 200_000, "", function("«cf.br ^b$i\n^b$i:\n»")},
	{"block-arguments", 200_000, "", function("«cf.br ^b$i(%m$p : memref<?xf32>)\n^b$i(%m$i: memref<?xf32>):\n»")},
	{"blocks-to-one", 200_000, "", function("«cf.cond_br %c, ^b$i, ^end(%v0 : index)\n^b$i:\n»cf.br ^end(%v0 : index)\n^end(%r: index):")},
	{"blocks-back", 200_000, "", function("cf.br ^b0\n^b0:«cf.cond_br %c, ^b$i, ^b$p\n^b$i:\n»")},
	{"blocks-to-head", 200_000, "", function("cf.br ^b0\n^b0:«cf.cond_br %c, ^b$i, ^b0\n^b$i:\n»")},
	{"dead-blocks", 200_000, "", function("«return\n^b$i:\n»")},
	{"switch-cases", 200_000, "", "func.func @f(%x: i32) {\ncf.switch %x : i32, [default: ^b0«, $i: ^b$i»]\n^b0: return\n«^b$i: return\n»}"},
	{"index-switch", 100_000, "", function("scf.index_switch %v0 «case $i { scf.yield }\n» default { scf.yield }")},
	{"arguments", 200_000, "", "func.func @f(%a: i8«, %a$i: i8») { return }"},
	{"results", 100_000, "", "func.func @f(%a: i8) -> (i8«, i8») {\n%r, %s:$n = call @f(%a) : (i8) -> (i8«, i8»)\nreturn %r«, %s#$p» : i8«, i8» }"},
	{"attributes", 200_000, "", "func.func private @f() attributes {a«, a$i = $i»}"},
	{"aliases", 200_000, "", "«!t$i = memref<$ixf32>\n»"},
	{"functions", 200_000, "", "func.func private @f0()\n«func.func @f$i() {\ncall @f$p() : () -> ()\nreturn }\n»"},
	{"globals", 200_000, "", "«memref.global @g$i : memref<i32> = dense<$i>\n»"},
	{"modules", 100_000, "", "«module { func.func @f() { return } }\n»"},
	{"modules-declaring", 50_000, "", "«module { func.func private @f$i() }\nmodule { func.func @f$i() { return } }\n»"},
	{"messages", 100_000, "", function("«cf.assert %c, \"$i\"\n»")},
	{"printed-strings", 100_000, "", function("«vector.print str \"$i\"\n»")},
	{"long-name", 2_000_000, "", "func.func @f«ab»() { return }"},
	{"dense-list", 2_000_000, "", "memref.global @g : memref<$nx1xi32> = dense<[«[$i],»]>"},
	{"dense-floats", 2_000_000, "", "memref.global @g : memref<$nxf32> = dense<[«$i.5,»]>"},
	{"dense-hex", 2_000_000, "", "memref.global @g : memref<$nxi16> = dense<\"0x«01FF»\">"},
	{"fir-inserts", 100_000, "", `!a = !fir.array<$nxi32>
		fir.global @g : !a {
		%a0 = fir.undefined !a
		%one = arith.constant 1 : i32
		«%a$i = fir.insert_value %a$p, %one, [$p : index] : (!a, i32) -> !a
		»fir.has_value %a$n : !a }`},
	{"llvm-inserts", 100_000, "", `!a = !llvm.array<$n x i32>
		llvm.mlir.global @g() : !a {
		%a0 = llvm.mlir.undef : !a
		%one = llvm.mlir.constant(1 : i32) : i32
		«%a$i = llvm.insertvalue %one, %a$p[$p] : !a
		»llvm.return %a$n : !a }`},
	{"record-fields", 100_000, "", "!r = !fir.type<r{a:i8«,a$i:i8»}>\nfunc.func @f(%r: !fir.ref<!r>) {\n«fir.coordinate_of %r, a$i : (!fir.ref<!r>) -> !fir.ref<i8>\n»return }"},
	{"affine-sum", 200_000, "", function("affine.apply affine_map<(i) -> (i« + i floordiv $i»)>(%v0)")},
	{"affine-product", 200_000, "", function("affine.apply affine_map<(i)[s] -> (s« * s»)>(%v0)[%v0]")},
	{"affine-results", 200_000, "", function("affine.min affine_map<(i) -> (i«, i + $i»)>(%v0)")},
	{"affine-inputs", 200_000, "", function("affine.apply affine_map<(i«, i$i») -> (i)>(%v0«, %v0»)")},
	{"affine-chain", 200_000, "", function("«%v$i = affine.apply affine_map<()[s] -> (s + 1)>()[%v$p]\n»")},
	{"rank", 20_000, "", "!m = memref<«?x»f32>\nfunc.func @f(%m: !m, %n: !m) -> !m {\nmemref.copy %m, %n : !m to !m\nreturn %m : !m }"},
	{"rank-global", 20_000, "", "memref.global @g : memref<«1x»f32> = dense<1.0>"},
	{"rank-subview", 20_000, "", "!m = memref<«1x»1xf32>\nfunc.func @f(%m: !m) {\nmemref.subview %m[0«,0»][1«,1»][1«,1»] : !m to memref<1xf32>\nreturn }"},
	{"rank-fill", 20_000, "", "!m = memref<«?x»f32>\nfunc.func @f(%m: !m, %x: f32) {\nlinalg.fill ins(%x : f32) outs(%m : !m)\nreturn }"},
	{"dense-resource", 2_000_000, "", "memref.global @g : memref<$nxi16> = dense_resource<r>\n{-# dialect_resources: {builtin: {r: \"0x02000000«01FF»\"}} #-}"},
	{"splats", 20_000, "", "«memref.global @g$i : memref<1000x1000xf32> = dense<$i.0>\n»"},
	{"forward-uses", 100_000, "", function("cf.br ^define\n^use:«arith.addi %v$i, %v0 : index\n»return\n^define:«%v$i = arith.constant 1 : index\n»cf.br ^use\n^dead:")},
	{"switch-to-one", 100_000, "", "func.func @f(%x: i32) {\ncf.switch %x : i32, [default: ^b(%x : i32)«, $i: ^b(%x : i32)»]\n^b(%y: i32): return }"},
	{"select-case", 100_000, "", function("fir.select_case %v0 : index [«#fir.point, %v0, ^b$i, »unit, ^b0]\n«^b$i: return\n»^b0:")},
	{"carried-values", 50_000, "", function("%r, %s:$n = scf.for %i = %v0 to %v0 step %v0 iter_args(%a = %v0«, %a$i = %v0») -> (index«, index») {\nscf.yield %a«, %a$i» : index«, index» }")},
	{"parallel-dimensions", 20_000, "", function("scf.parallel (%i«, %i$i») = (%v0«, %v0») to (%v0«, %v0») step (%v0«, %v0») { scf.reduce }")},
	{"stack-scopes", 50_000, "", function("«memref.alloca_scope { memref.alloca(%v0) : memref<?xf32> }\n»")},
	{"unranked-casts", 50_000, "", function("«%u$i = memref.cast %m$p : memref<?xf32> to memref<*xf32>\n%m$i = memref.cast %u$i : memref<*xf32> to memref<?xf32>\n»")},
	{"generic-operands", 20_000, "", "#i = affine_map<(i) -> (i)>\n!m = memref<?xf32>\n" + function("linalg.generic {indexing_maps = [#i«, #i»], iterator_types = [\"parallel\"]} outs(%m0«, %m0» : !m«, !m») {\n^b(%x: f32«, %x$i: f32»):\nlinalg.yield %x«, %x$i» : f32«, f32» }")},
	{"rank-copy", 20_000, "", "!m = memref<«?x»f32>\nfunc.func @f(%m: !m) {\nlinalg.copy ins(%m : !m) outs(%m : !m)\nreturn }"},
	{"rank-reshapes", 20_000, "", "!m = memref<«?x»?xf32>\nfunc.func @f(%m: !m, %n: index) {\n%c = memref.collapse_shape %m [[0«, $i»]] : !m into memref<?xf32>\nmemref.expand_shape %c [[0«, $i»]] output_shape [%n«, %n»] : memref<?xf32> into !m\nreturn }"},
	{"rank-half-dropped", 20_000, "the result type must be", "!m = memref<«1x1x»1xf32>\nfunc.func @f(%m: !m) {\nmemref.subview %m[0«,0,0»][1«,1,1»][1«,1,1»] : !m to memref<«1x»1xf32, strided<[«1,»2]>>\nreturn }"},
	{"rank-transpose", 20_000, "", "func.func @f(%m: memref<?x«?x»f32>) {\nlinalg.transpose %m (i«, i$i») -> («i$i, »i) : memref<?x«?x»f32>\nreturn }"},
	{"affine-layout", 100_000, "", "func.func private @f(memref<?xf32, affine_map<(i)[s] -> (i« * s»)>>)"},
	{"affine-loads", 50_000, "", function("«%v$i = affine.apply affine_map<(i) -> (i + 1)>(%v$p)\naffine.load %m0[%v$i] : memref<?xf32>\n»")},
	{"affine-subscript", 100_000, "", function("«%v$i = arith.constant 1 : index\n»affine.load %m0[0« + %v$i»] : memref<?xf32>")},
	{"affine-symbols", 50_000, "", function("affine.for %i = 0 to 9 {\n«%v$i = arith.addi %v$p, %v$p : index\naffine.load %m0[symbol(%v$i)] : memref<?xf32>\n»}")},
	{"constant-casts", 50_000, "", "llvm.mlir.global @g(1 : i32) : i32\n" + function("%p0 = llvm.mlir.addressof @g : !llvm.ptr\n«%i$i = llvm.ptrtoint %p$p : !llvm.ptr to i64\n%p$i = llvm.inttoptr %i$i : i64 to !llvm.ptr\n»llvm.load %p$n : !llvm.ptr -> i32")},
	{"constant-members", 200_000, "", "!a = !llvm.array<$n x i32>\n" + function("%a0 = llvm.mlir.undef : !a\n%x = llvm.mlir.constant(1 : i32) : i32\n«%a$i = llvm.insertvalue %x, %a$p[$p] : !a\nllvm.extractvalue %a$i[0] : !a\n»")},
	{"converted-arrays", 50_000, "", "!r = !fir.ref<!fir.array<9xi8>>\nfunc.func @f(%r0: !r, %i: index) {\n«%r$i = fir.convert %r$p : (!r) -> !r\nfir.array_coor %r$i %i : (!r, index) -> !fir.ref<i8>\n»return }"},
	{"fir-loops", 50_000, "", function("«fir.do_loop %i = %v0 to %v0 step %v0 { fir.alloca i8, %i }\n»")},
	{"long-name-strings", 50_000, "", "func.func @f«ab»() {\n«vector.print str \"$i\"\n»return }"},
	{"one-long-location", 50_000, "", "#l = loc(fused[«unknown, »\"f\":1:1])\n" + function("«memref.load %m0[%v0] : memref<?xf32> loc(#l)\n»")},
	{"locations", 100_000, "", function("«memref.load %m0[%v0] : memref<?xf32> loc(#l$i)\n»") + "«#l$i = loc(\"f\":$i:1)\n»"},
	{"one-line", 100_000, "", function("«memref.load %m0[%v0] : memref<?xf32> »")},
	{"errors", 200_000, "must be a float", function("«%v$i = arith.addf %v0, %v0 : index\n»")},
	{"errors-unknown", 100_000, "did you mean", "«func.func @f$i() { arith.adi }\n»"},
	{"errors-long-type", 100_000, "must be a float", "!t = tuple<i1«, i1»>\nfunc.func @f(%a: !t) {\n«arith.addf %a, %a : !t\n»return }"},
	{"alias-uses", 100_000, "", "!t = !llvm.struct<(i1«, i1»)>\n«func.func private @f$i(!t)\n»"},
	{"deep-records", 220_000, "nested more than 500 levels deep", "func.func private @f0(!fir.type<r0{a:i8}>)«\nfunc.func private @f$i(!fir.type<r$i{a:!fir.type<r$p>}>)»"},
}

// Each of these is beyond a limit, or short for what it describes.
var extreme = []largeInput{
	{"zero-splat", 1_000_000_000, "", "memref.global @g : memref<$nxf32> = dense<0.0>"},
	{"splat", 1_000_000_000, "", "memref.global constant @g : memref<$nxf32> = dense<1.5>"},
	{"llvm-splat", 1_000_000_000, "", "llvm.mlir.global @g(dense<1> : tensor<$nxi32>) : !llvm.array<$n x i32>"},
	{"fir-array", 1_000_000_000, "", `!a = !fir.array<$nxi32>
		fir.global @g : !a {
		%u = fir.undefined !a
		%one = arith.constant 1 : i32
		%a = fir.insert_on_range %u, %one from (1) to (500) : (!a, i32) -> !a
		fir.has_value %a : !a }`},
	{"fir-dense", 1_000_000_000, "", "fir.global @g(dense<1> : tensor<$nxi32>) : !fir.array<$nxi32>"},
	{"wide-integer", 8_000_000, "", "func.func @f() -> i$n {\n%a = arith.constant -1 : i$n\n%b = arith.shrui %a, %a : i$n\n%d = arith.divui %a, %a : i$n\nvector.print %a : i$n\nreturn %b : i$n }"},
	{"doubling-locations", 100, "", "#l0 = loc(unknown)\n«#l$i = loc(fused[#l$p, #l$p])\n»module {} loc(#l$n)"},
	{"doubling-empty-records", 100, "", "func.func private @f0(!fir.type<r0{}>)«\nfunc.func private @f$i(!fir.type<r$i{a:!fir.type<r$p>,b:!fir.type<r$p>}>)»\nfunc.func private @c(!fir.type<r$n>) -> !fir.type<r$n> attributes {fir.bindc_name = \"c\", fir.proc_attrs = #fir.proc_attrs<bind_c>}"},
	{"huge-reshape", 1_000_000_000, "", "func.func @f(%m: memref<?xi8>, %s: memref<$nxindex>) {\nmemref.reshape %m(%s) : (memref<?xi8>, memref<$nxindex>) -> memref<*xi8>\nreturn }"},
	{"huge-loaded-array", 1_000_000_000, "", "!a = !fir.array<$nxi8>\nfunc.func @f(%r: !fir.ref<!a>) {\n%a = fir.load %r : !fir.ref<!a>\nfir.store %a to %r : !fir.ref<!a>\nreturn }"},
	{"huge-argument", 1_000_000_000, "", "!r = !fir.type<r{a:!fir.array<$nx!fir.type<e>>}>\nfunc.func private @c(!r) -> !r attributes {fir.bindc_name = \"c\", fir.proc_attrs = #fir.proc_attrs<bind_c>}"},
	{"nested-memrefs", 400, "", "!m = «memref<»f32«>»\nfunc.func @f(%m: !m) -> !m { return %m : !m }"},
	{"nested-loops", 400, "", function("«scf.for %i$i = %v0 to %v0 step %v0 {\nmemref.load %m0[%i$i] : memref<?xf32>\n»«}»")},
	{"nested-fir-loops", 400, "", function("«fir.do_loop %i$i = %v0 to %v0 step %v0 {\nfir.alloca i8, %v0\n»«}»")},
	{"nested-whiles", 400, "", function("«scf.while : () -> () {\n»«scf.condition(%c) } do { scf.yield }\n»")},
	{"deep-regions", 200_000, "nested more than 500 levels deep", function("«scf.if %c {»«}»")},
	{"deep-types", 200_000, "nested more than 500 levels deep", "!t = «tuple<»i1«>»"},
	{"deep-attributes", 200_000, "nested more than 500 levels deep", "#a = «[»«]»"},
	{"deep-dense", 200_000, "nested more than 500 levels deep", "#a = dense<«[»1«]»> : tensor<«1x»i8>"},
	{"deep-affine", 200_000, "nested more than 500 levels deep", "#a = affine_map<(i) -> («(»i«)»)>"},
	{"deep-minus", 200_000, "nested more than 500 levels deep", "#a = affine_map<(i) -> («-»i)>"},
	{"deep-locations", 200_000, "nested more than 500 levels deep", "module {} loc(«callsite(»unknown« at unknown)»)"},
	{"doubling-records", 60, "too large to be in memory", "func.func private @f0(!fir.type<r0{a:i8}>)«\nfunc.func private @f$i(!fir.type<r$i{a:!fir.type<r$p>,b:!fir.type<r$p>}>)»"},
	{"doubling-constants", 50, "more than 128 MiB", "!r0 = !fir.type<r0{a:i8,b:i8}>«\n!r$i = !fir.type<r$i{a:!fir.type<r$p>,b:!fir.type<r$p>}>»\nfir.global @g : !r$n {\n%z = fir.undefined !r0\n%one = arith.constant 1 : i8\n%c0 = fir.insert_value %z, %one, [0 : index] : (!r0, i8) -> !r0\n«%u$i = fir.undefined !r$i\n%h$i = fir.insert_value %u$i, %c$p, [0 : index] : (!r$i, !r$p) -> !r$i\n%c$i = fir.insert_value %h$i, %c$p, [1 : index] : (!r$i, !r$p) -> !r$i\n»fir.has_value %c$n : !r$n }"},
	{"splat-value", 1_000_000_000, "more than 128 MiB", "!a = !llvm.array<$n x i32>\nfunc.func @f() -> !a {\n%a = llvm.mlir.constant(dense<1> : tensor<$nxi32>) : !a\nreturn %a : !a }"},
	{"weak-splat", 1_000_000_000, "more than 128 MiB", "fir.global weak @g(dense<1> : tensor<$nxi32>) : !fir.array<$nxi32>"},
	{"wide-list", 10_000, "over 64 times the room", "memref.global @g : memref<$nxi8000000> = dense<[«$i,»]>"},
	{"wide-limits", 8_000_000, "too wide", "func.func @f(%a: i$n, %x: f64) {\n%b, %c = arith.mulsi_extended %a, %a : i$n\narith.ceildivsi %a, %a : i$n\nmath.ctlz %a : i$n\nreturn }"},
	{"long-string-type", 1_000_000_000, "it has 1 character", function("fir.string_lit \"a\"($n) : !fir.char<1,$n>")},
	{"many-results", 1_000_000_000, "has 1 result", function("%r:$n = arith.addi %v0, %v0 : index")},
	{"huge-shape-type", 1_000_000_000, "cannot be passed", "func.func @f(%s: !fir.shape<$n>, %r: !fir.ref<!fir.array<?xi8>>) {\nfir.embox %r(%s) : (!fir.ref<!fir.array<?xi8>>, !fir.shape<$n>) -> !fir.box<!fir.array<?xi8>>\nreturn }"},
	{"rank-fir", 20_000, "nested more than 500 levels deep", "fir.global @g : !fir.array<«1x»f32>"},
	{"long-op", 600_000, "longer than 1000000 tokens", "#a = [1«, 1»]"},
	{"too-many-blocks", 1_000_000, "at most 1000000 blocks", "func.func @f() { ^b0:«^b$i:» }"},
	{"doubling-aliases", 100, "with its aliases written out", "!t0 = i1«\n!t$i = tuple<!t$p, !t$p>»"},
	{"alias-cycle", 1, "not defined before this use", "!a = tuple<!b>\n!b = tuple<!a>"},
	{"record-cycle", 1, "holds itself", "func.func private @f(!fir.type<a{x:!fir.type<b{x:tuple<!fir.type<a>>}>}>)"},
	{"memref-overflow", 1 << 30, "too large", "func.func private @f(memref<$nx$nx$nxi8>)"},
	{"dense-overflow", 1 << 30, "more than 2^63 elements", "#a = dense<1> : tensor<$nx$nx$nxi8>"},
	{"fir-overflow", 1 << 30, "too large", "fir.global @g : !fir.array<$nx$nx!fir.char<4,$n>>"},
	{"llvm-overflow", 1 << 30, "too large", "llvm.mlir.global @g() : !llvm.array<$n x array<$n x i64>>"},
}
