package linalg

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// The view ops of the Linalg dialect of 2019. What their result types state but cannot be known is a promise.

func viewOps() ops.Table {
	rangeClass := ops.Exactly("a range", ir.Range)
	return ops.Table{
		"linalg.range": {
			Summary:  "`%min:%max:%step` as a value, which can be passed and returned. The step is positive.",
			Operands: ops.Groups{ops.Index, ops.Index, ops.Index}, Results: ops.Groups{rangeClass},
			Verify: verifyRange,
			Lower:  lowerRange,
		},
		"linalg.slice": {
			Summary: "A view with one range or index for each dimension. An index drops its dimension. A range has " +
				"ceil((min(max, size) - min) / step) elements, at least 0; the 2019 lowering did not divide by the step.",
			Operands: ops.Groups{ops.Ranked, ops.Index.Or(rangeClass).Many()}, Results: ops.Groups{ops.Ranked},
			Verify: verifySlice,
			Lower: func(f *ops.Function, op *ir.Op) {
				f.SetView(op.Result(), slice(f.View(op.Operands[0]), f.GetAll(op.Operands[1:])))
			},
		},
	}
}

func viewTranspose() ops.Def {
	return ops.Transpose("As a view, result dimension n is the source dimension at place n of the map; "+
		"the 2019 lowering applied the inverse.", ir.Compatible)
}

func representRange(m *ops.Module, t ir.Type) (ops.Repr, error) {
	if t != ir.Range {
		return nil, nil
	}
	return ops.Fields{m.IndexType, m.IndexType, m.IndexType}, nil
}

func verifyRange(_ *ops.Module, op *ir.Op) error {
	if step, known := op.Operands[2].ConstantInt(); known && step <= 0 {
		return fmt.Errorf("the step must be positive, not %d; memref.subview takes negative steps", step)
	}
	return nil
}

func lowerRange(f *ops.Function, op *ir.Op) {
	bounds := f.Scalars(op.Operands)
	if f.Checking() {
		f.Check(f.Compare(enum.IPredSGT, bounds[2], f.Index(0)), "the step must be positive, but is %lld", bounds[2])
	}
	f.Set(op.Result(), ops.Tuple(bounds))
}

func slice(view *descriptor.View, indexings []ops.Value) *descriptor.View {
	cuts := make([]descriptor.Cut, len(indexings))
	for dim, indexing := range indexings {
		if bounds, isRange := indexing.(ops.Tuple); isRange {
			cuts[dim] = view.Range(dim, bounds[0], bounds[1], bounds[2])
		} else {
			cuts[dim] = descriptor.Cut{Start: indexing.(llbuild.Value)}
		}
	}
	view.Bounds().CheckCuts(cuts)
	return view.Slice(cuts)
}

func verifySlice(m *ops.Module, op *ir.Op) error {
	source, indexings := op.Operands[0], op.Operands[1:]
	if rank := ops.MemRefOf(source).Rank(); len(indexings) != rank {
		return fmt.Errorf("%s needs one range or index for each dimension: %d, not %d", source.Type, rank, len(indexings))
	}
	known := make([]ops.Value, len(indexings))
	for dim, indexing := range indexings {
		switch def := indexing.Def; {
		case indexing.Type == ir.Index:
			known[dim] = abstract(indexing)
		case def != nil && def.Name == "linalg.range" && len(def.Operands) == 3:
			known[dim] = ops.Tuple{abstract(def.Operands[0]), abstract(def.Operands[1]), abstract(def.Operands[2])}
		default:
			known[dim] = ops.Tuple(descriptor.AbstractAll([]int64{ir.Dynamic, ir.Dynamic, ir.Dynamic}))
		}
	}
	return m.CheckView(op, slice(m.Static(source).Abstract(), known).Static(), ir.Compatible)
}

func abstract(index *ir.Value) llbuild.Value {
	if n, known := index.ConstantInt(); known {
		return descriptor.Abstract(n)
	}
	return descriptor.Abstract(ir.Dynamic)
}
