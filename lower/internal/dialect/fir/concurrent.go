package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// The regions of a fir.local.
const (
	initRegion = iota
	copyRegion
	deallocRegion
)

func concurrentOps() ops.Table {
	recipe := ops.Attrs{ops.Required("sym_name", ops.StringAttr), ops.Required("type", ops.TypeAttr)}
	stage := ops.Region{Terminator: "fir.yield", Optional: true}
	symbols := ops.AttrKind{Name: "a list of symbols", Has: func(a ir.Attr) bool {
		list, ok := a.(ir.Array)
		return ok && !slices.ContainsFunc(list, func(item ir.Attr) bool { return !ops.SymbolAttr.Has(item) })
	}}
	return ops.Table{
		"fir.do_concurrent": {
			Summary: "Holds a DO CONCURRENT loop and its index variables.",
			Regions: []ops.Region{{Terminator: "fir.do_concurrent.loop"}},
			Verify: func(_ *ops.Module, op *ir.Op) error {
				return ops.Match("it passes", nil, "its region takes", op.Body().Args)
			},
			Lower: func(f *ops.Function, op *ir.Op) { f.LowerOps(op.Body().Ops) },
		},
		"fir.do_concurrent.loop": {
			Summary:  "A nest of DO loops, the first index outermost. Each trip has its own locals; reductions work in place.",
			Operands: ops.Groups{ops.Index.Many(), ops.Index.Many(), ops.Index.Many(), ops.Any.Many(), ops.Any.Many()},
			Attrs:    ops.Attrs{ops.Optional("local_syms", symbols)},
			Regions:  []ops.Region{{Unterminated: true}}, Terminator: true, Parents: []string{"fir.do_concurrent"},
			Verify: verifyConcurrentLoop,
			Lower:  func(f *ops.Function, op *ir.Op) { lowerNest(f, op, nil) },
		},
		"fir.local": {
			Summary: "Says how a local variable of a DO CONCURRENT loop is made, copied and freed.",
			Attrs:   recipe, Regions: []ops.Region{stage, stage, stage},
			Declare: declareRecipe, Verify: verifyLocalizer,
		},
		"fir.declare_reduction": {
			Summary: "Describes a reduction, which a serial loop has no need of.",
			Attrs:   recipe, Regions: []ops.Region{{Optional: true, Repeated: true}},
			Declare: declareRecipe,
		},
		"fir.yield": {
			Summary:  "Ends a region of fir.local or fir.declare_reduction.",
			Operands: ops.Groups{ops.Any.Many()}, Terminator: true, Parents: []string{"fir.local", "fir.declare_reduction"},
		},
	}
}

func declareRecipe(m *ops.Module, op *ir.Op) (*ops.Symbol, error) {
	_, err := m.Represent(globalType(op))
	return &ops.Symbol{}, err
}

// localType returns the type of the variables that a fir.local is for. They are passed by address, but for a boxchar.
func localType(m *ops.Module, localizer *ir.Op) ir.Type {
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

func verifyLocalizer(m *ops.Module, op *ir.Op) error {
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
			return fmt.Errorf("its %s region must take (%s) and yield (%s)", [...]string{"init", "copy", "dealloc"}[n], ir.Join(takes), ir.Join(yields))
		}
	}
	return nil
}

// localizers returns the fir.local of each local variable of a loop, with its regions parsed and verified.
func localizers(m *ops.Module, loop *ir.Op) (list []*ir.Op, err error) {
	for _, name := range ir.Get[ir.Array](loop.Attrs, "local_syms") {
		s, err := m.Lookup(loop, name.(ir.SymbolRef)[0], "fir.local")
		if err != nil {
			return nil, err
		}
		localizer, _ := m.Load(s)
		if localizer == nil {
			return nil, ops.ErrReported
		}
		list = append(list, localizer)
	}
	return list, nil
}

func verifyConcurrentLoop(m *ops.Module, op *ir.Op) error {
	rank, locals := len(op.Segment(0)), op.Segment(3)
	if rank == 0 || len(op.Segment(1)) != rank || len(op.Segment(2)) != rank {
		return errors.New("it needs at least one index, and two bounds and a step for each")
	}
	if err := ops.Match("its indices and variables are", ir.TypesOf(op.Operands[2*rank:]), "its body takes", op.Body().Args); err != nil {
		return err
	}
	if last := op.Body().Terminator(); last != nil && m.Def(last.Name) != nil && m.Def(last.Name).Terminator {
		return ops.Errorf(last, "the body of fir.do_concurrent.loop has no terminator")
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

// lowerNest emits the loops that are inside those whose counters are given.
func lowerNest(f *ops.Function, op *ir.Op, counters []ops.Value) {
	d := len(counters)
	if d == len(op.Segment(0)) {
		f.StackScope(func() { lowerConcurrentTrip(f, op, counters) })
		return
	}
	doLoop(f, f.Scalar(op.Segment(0)[d]), f.Scalar(op.Segment(1)[d]), f.Scalar(op.Segment(2)[d]), ops.Carried{},
		func(i llbuild.Value, _ []ops.Value) []ops.Value {
			lowerNest(f, op, append(counters, i))
			return nil
		})
}

func lowerConcurrentTrip(f *ops.Function, op *ir.Op, counters []ops.Value) {
	recipes, _ := localizers(f.Module, op)
	locals := make([]ops.Value, len(recipes))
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
	f.SetAll(op.Body().Args, slices.Concat(counters, locals, f.GetAll(op.Segment(4))))
	f.LowerOps(op.Body().Ops)
	for i, recipe := range recipes {
		if free := recipe.Regions[deallocRegion]; !free.Empty() {
			f.Inline(free, locals[i])
		}
	}
}
