package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/threads"
)

// The regions of a fir.local.
const (
	initRegion = iota
	copyRegion
	deallocRegion
)

func concurrentOps() opdef.Table {
	recipe := opdef.Attrs{opdef.Required("sym_name", opdef.StringAttr), opdef.Required("type", opdef.TypeAttr)}
	stage := opdef.Region{Terminator: "fir.yield", Optional: true}
	symbols := opdef.AttrKind{Name: "a list of symbols", Has: func(a ir.Attr) bool {
		list, ok := a.(ir.Array)
		return ok && !slices.ContainsFunc(list, func(item ir.Attr) bool { return !opdef.SymbolAttr.Has(item) })
	}}
	return opdef.Table{
		"fir.do_concurrent": {
			Summary: "Holds a DO CONCURRENT loop and its index variables.",
			Regions: []opdef.Region{{Terminator: "fir.do_concurrent.loop"}},
			Effects: ir.Pure,
			Verify: func(_ *ir.Module, op *ir.Op) error {
				return opdef.Match("it passes", nil, "its region takes", op.Body().Args)
			},
			Lower: func(f *codegen.Function, op *ir.Op) { f.LowerOps(op.Body().Ops) },
		},
		"fir.do_concurrent.loop": {
			Summary: "A nest of DO loops, the first index outermost. Each trip has its own locals. " +
				"`--threads` shares the trips.",
			Operands: opdef.Groups{
				opdef.Index.Many(), opdef.Index.Many(), opdef.Index.Many(), opdef.Any.Many(), opdef.Any.Many(),
			},
			Attrs:   opdef.Attrs{opdef.Optional("local_syms", symbols)},
			Regions: []opdef.Region{{Unterminated: true}}, Terminator: true, Parents: []string{"fir.do_concurrent"},
			Effects: ir.AnyEffect, Traits: ir.Repeats | ir.Concurrent, // it runs the regions of its fir.local ops
			Verify: verifyConcurrentLoop, Lowerable: checkLocalizers,
			Lower: lowerConcurrentLoop, Ranges: concurrentRanges,
		},
		"fir.local": {
			Summary: "Says how a local variable of a DO CONCURRENT loop is made, copied and freed.",
			Attrs:   recipe, Regions: []opdef.Region{stage, stage, stage},
			Declare: declareRecipe, Verify: verifyLocalizer,
		},
		"fir.declare_reduction": {
			Summary: "Describes a reduction. It has no effect: the loop names the operation itself.",
			Attrs:   recipe, Regions: []opdef.Region{{Optional: true, Repeated: true}},
			Declare: declareRecipe,
		},
		"fir.yield": {
			Summary:  "Ends a region of fir.local or fir.declare_reduction.",
			Operands: opdef.Groups{opdef.Any.Many()}, Terminator: true,
			Parents: []string{"fir.local", "fir.declare_reduction"},
			Effects: ir.Pure,
		},
	}
}

func declareRecipe(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	_, err := m.Represent(globalType(op))
	return &codegen.Item{}, err
}

// localType returns the type of the variables that a fir.local is for. They are passed by address, but for a boxchar.
func localType(m *ir.Module, localizer *ir.Op) ir.Type {
	t := globalType(localizer)
	if anyBoxChar.Has(t) {
		return t
	}
	return m.Types.Ref(ir.Ref, t, false)
}

// heldAlike reports whether a value can stand for a t. The variable may be a pointer or volatile, unlike the t.
func heldAlike(t ir.Type, v *ir.Value) bool {
	return t == v.Type || anyRef.Has(t) && anyRef.Has(v.Type)
}

func verifyLocalizer(m *ir.Module, op *ir.Op) error {
	if !hasStaticSize(globalType(op)) {
		return fmt.Errorf("%s has no fixed size", globalType(op))
	}
	t := localType(m, op)
	for n, region := range op.Regions {
		takes, yields := []ir.Type{t, t}, []ir.Type{t}
		if n == deallocRegion {
			takes, yields = yields, nil
		}
		if !region.Empty() && !(slices.EqualFunc(takes, region.Entry().Args, heldAlike) &&
			slices.EqualFunc(yields, region.Entry().Terminator().Operands, heldAlike)) {
			role := [...]string{"init", "copy", "dealloc"}[n]
			return fmt.Errorf("its %s region must take (%s) and yield (%s)", role, ir.Join(takes), ir.Join(yields))
		}
	}
	return nil
}

// localizers returns the fir.local of each local variable of a loop.
func localizers(m *ir.Module, loop *ir.Op) (list []*ir.Op, err error) {
	for _, name := range ir.Get[ir.Array](loop.Attrs, "local_syms") {
		localizer, err := m.Lookup(loop, name.(ir.SymbolRef)[0], "fir.local")
		if err != nil {
			return nil, err
		}
		list = append(list, localizer)
	}
	return list, nil
}

// loadLocalizers is localizers with their regions ready to be lowered. One that has a mistake is nil.
func loadLocalizers(m *codegen.Module, loop *ir.Op) []*ir.Op {
	list, _ := localizers(m.Input, loop)
	for i, localizer := range list {
		list[i] = m.Load(m.ItemOf(localizer))
	}
	return list
}

func checkLocalizers(m *codegen.Module, loop *ir.Op) error {
	if slices.Contains(loadLocalizers(m, loop), nil) {
		return ir.ErrReported
	}
	return nil
}

func verifyConcurrentLoop(m *ir.Module, op *ir.Op) error {
	rank, locals := len(op.Segment(0)), op.Segment(3)
	if rank == 0 || len(op.Segment(1)) != rank || len(op.Segment(2)) != rank {
		return errors.New("it needs at least one index, and two bounds and a step for each")
	}
	variables := ir.TypesOf(op.Operands[2*rank:])
	if err := opdef.Match("its indices and variables are", variables, "its body takes", op.Body().Args); err != nil {
		return err
	}
	for outer := op.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Name == "fir.local" && len(locals) > 0 {
			return errors.New("a loop inside a fir.local cannot have local variables")
		}
	}
	recipes, err := localizers(m, op)
	if err != nil {
		return err
	}
	if len(recipes) != len(locals) {
		return fmt.Errorf("it has %s, but names %d fir.local", diag.Count(len(locals), "local variable"), len(recipes))
	}
	for i, local := range locals {
		if t := localType(m, recipes[i]); !heldAlike(t, local) {
			return fmt.Errorf("@%s is for %s, not %s", recipes[i].Attrs.Text("sym_name"), t, local.Type)
		}
	}
	return nil
}

func lowerConcurrentLoop(f *codegen.Function, op *ir.Op) {
	if !threads.MayShare(f) || !shareConcurrentLoop(f, op) {
		lowerNest(f, op, nil)
	}
}

// lowerNest emits the loops that are inside those whose counters are given.
func lowerNest(f *codegen.Function, op *ir.Op, counters []codegen.Value) {
	d := len(counters)
	if d == len(op.Segment(0)) {
		f.StackScope(func() { lowerConcurrentTrip(f, op, counters, f.GetAll(op.Segment(4))) })
		return
	}
	doLoop(f, f.Scalar(op.Segment(0)[d]), f.Scalar(op.Segment(1)[d]), f.Scalar(op.Segment(2)[d]), codegen.Carried{},
		func(i llbuild.Value, _ []codegen.Value) []codegen.Value {
			lowerNest(f, op, append(counters, i))
			return nil
		})
}

func lowerConcurrentTrip(f *codegen.Function, op *ir.Op, counters, reduced []codegen.Value) {
	recipes := loadLocalizers(f.Module, op)
	locals := make([]codegen.Value, len(recipes))
	for i, recipe := range recipes {
		original, t := f.Get(op.Segment(3)[i]), globalType(recipe)
		if anyBoxChar.Has(t) {
			locals[i] = f.Repr(t).Unpack(f.Builder, llbuild.Undef(f.LLVM(t)))
		} else {
			locals[i] = f.Allocate(f.LLVM(t), f.Index(1), 0)
		}
		if init := recipe.Regions[initRegion]; !init.Empty() {
			locals[i] = f.Inline(init, original, locals[i])[0]
		}
		if fill := recipe.Regions[copyRegion]; !fill.Empty() {
			f.Inline(fill, original, locals[i])
		}
	}
	f.SetAll(op.Body().Args, slices.Concat(counters, locals, reduced))
	f.LowerOps(op.Body().Ops)
	for i, recipe := range recipes {
		if free := recipe.Regions[deallocRegion]; !free.Empty() {
			f.Inline(free, locals[i])
		}
	}
}
