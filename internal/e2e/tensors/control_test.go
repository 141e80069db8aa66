package tensors

import (
	"fmt"
	"slices"
	"strings"
)

// constructs lists the kinds of control flow. Each takes some tensors, and defines results of the same forms.
func constructs() []func(p *program, initial, results []*value) {
	return []func(*program, []*value, []*value){
		(*program).forLoop, (*program).forLoop, (*program).whileLoop, (*program).forall, (*program).branchingLoop,
		(*program).ifElse, (*program).ifElse, (*program).indexSwitch, (*program).diamond, (*program).guarded,
		(*program).call, (*program).call,
	}
}

func assigned(args, initial []*value) string {
	var list []string
	for i, arg := range args {
		list = append(list, fmt.Sprint(arg, " = ", initial[i]))
	}
	return strings.Join(list, ", ")
}

// trip returns the model of a loop's body, which ends with a call of yield, and gives args their next values.
func (p *program) trip(counter *value, args []*value, branches bool, yield func(next []*value)) model {
	return p.block(args, branches, func() {
		p.counters = append(slices.Clip(p.counters), counter)
		next := p.successors(args)
		yield(next)
		p.does(func(f frame) { f.pass(args, f, next) })
	})
}

// repeats adds the model of a loop.
func (p *program) repeats(trips int, counter *value, body model, initial, args, results []*value) {
	p.does(func(f frame) {
		f.pass(args, f, initial)
		for i := range trips {
			f.set(counter, i)
			body.run(f)
		}
		f.pass(results, f, args)
	})
}

func (p *program) forLoop(initial, results []*value) {
	trips, i, args := p.IntN(4), p.newValue(form{}), p.newValuesLike(initial)
	dialect, bounds := "scf", fmt.Sprintf("%%c0 to %%c%d step %%c1", trips)
	if p.oneIn(3) {
		dialect, bounds = "affine", fmt.Sprint("0 to ", trips)
	}
	p.line("%s = %s.for %s = %s iter_args(%s) -> (%s) {",
		names(results), dialect, i, bounds, assigned(args, initial), types(args))
	body := p.trip(i, args, false, func(next []*value) { p.line("%s.yield %s }", dialect, typed(next)) })
	p.repeats(trips, i, body, initial, args, results)
}

func (p *program) whileLoop(initial, results []*value) {
	trips, i, j := p.IntN(3), p.newValue(form{}), p.newValue(form{})
	before, after, all := p.newValuesLike(initial), p.newValuesLike(initial), "index, "+types(initial)
	p.line("%s, %s = scf.while (%s = %%c0, %s) : (%s) -> (%[5]s) {",
		p.fresh("%v"), names(results), i, assigned(before, initial), all)
	test := p.trip(i, before, false, func(next []*value) {
		p.line("%s_more = arith.cmpi ult, %[1]s, %%c%d : index", i, trips)
		p.line("scf.condition(%s_more) %[1]s, %s : %s", i, names(next), all)
	})
	p.line("} do { ^bb0(%s: index, %s):", j, declared(after))
	body := p.trip(j, after, false, func(next []*value) {
		p.line("%s_next = arith.addi %[1]s, %%c1 : index", j)
		p.line("scf.yield %s_next, %s : %s }", j, names(next), all)
	})
	p.does(func(f frame) {
		f.pass(after, f, initial)
		for n := range trips + 1 {
			f.set(i, n)
			f.set(j, n)
			f.pass(before, f, after)
			test.run(f)
			f.pass(after, f, before)
			if n < trips {
				body.run(f)
			}
		}
		f.pass(results, f, after)
	})
}

// forall gives each trip a column of each shared tensor, and it reads no other.
func (p *program) forall(initial, results []*value) {
	trips := slices.Min(each(initial, func(v *value) int { return v.columns }))
	i, shared := p.newValue(form{}), p.newValuesLike(initial)
	p.line("%s = scf.forall (%s) in (%d) shared_outs(%s) -> (%s) {",
		names(results), i, trips, assigned(shared, initial), types(shared))
	body := p.block(nil, false, func() {
		p.counters = append(slices.Clip(p.counters), i)
		var windows []window
		var tiles []*value
		for _, v := range shared {
			w := window{v.form, form{v.rows, 1, false}, []*value{i}, []int{1}, []int{1}}
			if v.rows > 0 {
				w.offsets, w.sizes, w.strides = []*value{p.below(1), i}, []int{v.rows, 1}, []int{1, 1}
			}
			windows, tiles = append(windows, w), append(tiles, p.extract(v, w))
		}
		tiles = p.successors(tiles)
		p.line("scf.forall.in_parallel {")
		for n, w := range windows {
			p.line("tensor.parallel_insert_slice %s into %s%s : %s into %s", tiles[n], shared[n], w, w.tile, w.whole)
			p.does(func(f frame) { f.of[shared[n]] = w.inserted(f, f.of[tiles[n]], f.of[shared[n]]) })
		}
		p.line("} }")
	})
	p.repeats(trips, i, body, initial, shared, results)
}

// inBlocks has a construct write its blocks where that is allowed, which may take a region of their own.
func (p *program) inBlocks(results []*value, write func(results []*value)) {
	if p.branches && !p.oneIn(4) {
		write(results)
		return
	}
	p.line("%s = scf.execute_region -> (%s) {", names(results), types(results))
	inner := p.newValuesLike(results)
	region := p.block(nil, true, func() {
		write(inner)
		p.line("scf.yield %s }", typed(inner))
	})
	p.does(func(f frame) {
		region.run(f)
		f.pass(results, f, inner)
	})
}

func (p *program) branchingLoop(initial, results []*value) {
	p.inBlocks(results, func(results []*value) {
		trips, i, args, label := p.IntN(3), p.newValue(form{}), p.newValuesLike(initial), p.fresh("^loop")
		p.line("cf.br %s(%%c0, %s : index, %s)", label, names(initial), types(initial))
		p.line("%s(%s: index, %s):", label, i, declared(args))
		p.line("%s_more = arith.cmpi ult, %[1]s, %%c%d : index", i, trips)
		p.line("cf.cond_br %s_more, %s_body, %[2]s_end(%s)", i, label, typed(args))
		p.line("%s_body:", label)
		body := p.trip(i, args, true, func(next []*value) {
			p.line("%s_next = arith.addi %[1]s, %%c1 : index", i)
			p.line("cf.br %s(%s_next, %s : index, %s)", label, i, names(next), types(next))
		})
		p.line("%s_end(%s):", label, declared(results))
		p.repeats(trips, i, body, initial, args, results)
	})
}

// arm returns the model of one alternative, whose last line has this format.
func (p *program) arm(initial, results []*value, branches bool, end string) model {
	return p.block(nil, branches, func() {
		next := p.successors(initial)
		p.line(end, typed(next))
		p.does(func(f frame) { f.pass(results, f, next) })
	})
}

func (p *program) runsOneOf(selector *value, arms ...model) {
	p.does(func(f frame) { arms[f.number(selector)].run(f) })
}

func (p *program) ifElse(initial, results []*value) {
	condition := p.condition()
	p.line("%s = scf.if %s -> (%s) {", names(results), condition, types(results))
	then := p.arm(initial, results, false, "scf.yield %s } else {")
	p.runsOneOf(condition, p.arm(initial, results, false, "scf.yield %s }"), then)
}

func (p *program) indexSwitch(initial, results []*value) {
	selector := p.below(3)
	p.line("%s = scf.index_switch %s -> %s case 0 {", names(results), selector, types(results))
	p.runsOneOf(selector, each([]string{"case 1 {", "default {", ""}, func(next string) model {
		return p.arm(initial, results, false, "scf.yield %s } "+next)
	})...)
}

// guarded does some work in an op that has no results, before an ifElse.
func (p *program) guarded(initial, results []*value) {
	condition := p.condition()
	p.line("scf.if %s {", condition)
	p.runsOneOf(condition, nil, p.block(nil, false, func() { p.show(p.derive(p.old())) }))
	p.line("}")
	p.ifElse(initial, results)
}

func (p *program) diamond(initial, results []*value) {
	p.inBlocks(results, func(results []*value) {
		condition, label := p.condition(), p.fresh("^join")
		p.line("cf.cond_br %s, %s_1, %[2]s_0", condition, label)
		p.runsOneOf(condition, each([]int{0, 1}, func(n int) model {
			p.line("%s_%d:", label, n)
			return p.arm(initial, results, true, "cf.br "+label+"(%s)")
		})...)
		p.line("%s(%s):", label, declared(results))
	})
}

// call writes a new function, which may call itself, and calls that by name or through its address.
func (p *program) call(initial, results []*value) {
	name, args, depth := p.fresh("@"+p.name+"_"), p.newValuesLike(initial), p.newValue(form{})
	signature := fmt.Sprintf("(index, %s) -> (%[1]s)", types(args))
	var callee model
	var returned []*value
	invoke := func(levels *value, operands, results []*value) {
		if p.oneIn(5) {
			address := p.fresh("%f")
			p.line("%s = func.constant %s : %s", address, name, signature)
			p.line("%s = func.call_indirect %s(%s, %s) : %s",
				names(results), address, levels, names(operands), signature)
		} else {
			p.line("%s = func.call %s(%s, %s) : %s", names(results), name, levels, names(operands), signature)
		}
		p.does(func(f frame) {
			inner := frame{map[*value][]int32{depth: f.of[levels]}, f.printed}
			inner.pass(args, f, operands)
			callee.run(inner)
			f.pass(results, inner, returned)
		})
	}
	visibility, parameters := "private ", declared(args)
	if p.oneIn(3) {
		visibility = ""
	}
	if p.oneIn(4) {
		parameters += " {bufferization.writable = true}"
	}
	heading := fmt.Sprintf("%s%s(%s: index, %s) -> (%s)", visibility, name, depth, parameters, types(args))
	callee = p.body(heading, args, func() {
		p.counters = []*value{depth}
		returned = p.successors(args)
		if p.oneIn(3) {
			returned = p.recurse(depth, returned, invoke)
		}
		p.line("return %s", typed(returned))
	})
	invoke(p.below(3), initial, results)
}

// recurse passes tensors through a call if depth is not 0.
func (p *program) recurse(depth *value, tensors []*value, invoke func(*value, []*value, []*value)) []*value {
	results, inner := p.newValuesLike(tensors), p.newValuesLike(tensors)
	deeper := p.scalar(func(f frame) int { return min(f.number(depth), 1) }, "arith.cmpi ne, %s, %%c0 : index", depth)
	p.line("%s = scf.if %s -> (%s) {", names(results), deeper, types(results))
	then := p.block(nil, false, func() {
		less := p.scalar(func(f frame) int { return f.number(depth) - 1 }, "arith.subi %s, %%c1 : index", depth)
		invoke(less, tensors, inner)
		p.line("scf.yield %s } else {", typed(inner))
		p.does(func(f frame) { f.pass(results, f, inner) })
	})
	p.runsOneOf(deeper, p.arm(tensors, results, false, "scf.yield %s }"), then)
	return results
}
