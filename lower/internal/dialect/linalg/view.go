package linalg

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The view ops of the Linalg dialect of 2019. What their result types state but cannot be known is a promise.

func viewOps() opdef.Table {
	rangeClass := opdef.Exactly("a range", ir.Range)
	return opdef.Table{
		"linalg.range": {
			Summary:  "`%min:%max:%step` as a value, which can be passed and returned. The step is positive.",
			Operands: opdef.Groups{opdef.Index, opdef.Index, opdef.Index}, Results: opdef.Groups{rangeClass},
			Effects: ir.Pure,
			Verify:  verifyRange,
			Lower:   lowerRange,
		},
		"linalg.slice": {
			Summary: "A view with one range or index for each dimension. An index drops its dimension. A range has " +
				"ceil((min(max, size) - min) / step) elements, at least 0; the 2019 lowering did not divide by the step.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index.Or(rangeClass).Many()}, Results: opdef.Groups{opdef.Ranked},
			Effects: ir.Pure, Traits: ir.NewView,
			Verify: verifySlice,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.SetView(op.Result(), slice(f.View(op.Operands[0]), f.GetAll(op.Operands[1:])))
			},
		},
	}
}

func viewTranspose() opdef.Row {
	return common.Transpose("As a view, result dimension n is the source dimension at place n of the map; "+
		"the 2019 lowering applied the inverse.", ir.Compatible)
}

func representRange(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	if t != ir.Range {
		return nil, nil
	}
	return codegen.Fields{m.IndexType, m.IndexType, m.IndexType}, nil
}

func verifyRange(_ *ir.Module, op *ir.Op) error {
	if step, known := op.Operands[2].ConstantInt(); known && step <= 0 {
		return fmt.Errorf("the step must be positive, not %d; memref.subview takes negative steps", step)
	}
	return nil
}

func lowerRange(f *codegen.Function, op *ir.Op) {
	bounds := f.Scalars(op.Operands)
	if f.Checking() {
		f.Check(f.Compare(enum.IPredSGT, bounds[2], f.Index(0)), "the step must be positive, but is %lld", bounds[2])
	}
	f.Set(op.Result(), codegen.Tuple(bounds))
}

func slice(view *descriptor.View, indexings []codegen.Value) *descriptor.View {
	cuts := make([]descriptor.Cut, len(indexings))
	for dim, indexing := range indexings {
		if bounds, isRange := indexing.(codegen.Tuple); isRange {
			cuts[dim] = view.Range(dim, bounds[0], bounds[1], bounds[2])
		} else {
			cuts[dim] = descriptor.Cut{Start: indexing.(llbuild.Value)}
		}
	}
	view.Bounds().CheckCuts(cuts)
	return view.Slice(cuts)
}

func verifySlice(m *ir.Module, op *ir.Op) error {
	source, indexings := op.Operands[0], op.Operands[1:]
	if rank := common.MemRefOf(source).Rank(); len(indexings) != rank {
		return fmt.Errorf("%s needs one range or index for each dimension: %d, not %d", source.Type, rank, len(indexings))
	}
	known := make([]codegen.Value, len(indexings))
	for dim, indexing := range indexings {
		switch def := indexing.Def; {
		case indexing.Type == ir.Index:
			known[dim] = abstract(indexing)
		case def != nil && def.Name == "linalg.range" && len(def.Operands) == 3:
			known[dim] = codegen.Tuple{abstract(def.Operands[0]), abstract(def.Operands[1]), abstract(def.Operands[2])}
		default:
			known[dim] = codegen.Tuple(descriptor.AbstractAll([]int64{ir.Dynamic, ir.Dynamic, ir.Dynamic}))
		}
	}
	return common.CheckView(m, op, slice(common.Static(source).Abstract(), known).Static(), ir.Compatible)
}

func abstract(index *ir.Value) llbuild.Value {
	if n, known := index.ConstantInt(); known {
		return descriptor.Abstract(n)
	}
	return descriptor.Abstract(ir.Dynamic)
}
