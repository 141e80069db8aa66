package loops

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

const (
	// A tile takes eight 16-byte registers, which leaves room for the operands on every target.
	tileRows     = 4
	tileRowBytes = 32
	mostLanes    = 16
	// Where no row shares an operand, this many sums hide the time that one addition takes.
	separateSums = 8
	// So few steps through an input stay in the cache as they are.
	shallowest = 32
)

// A tiling keeps a tile of the output, a vector for each row, in registers while the ordered loops run. The vectors
// are spelled out, because whether LLVM finds them in unrolled loops depends on its version.
type tiling struct {
	// The loops of the space are the outer ones, then the row, the lane, and the ordered ones.
	space
	formula     *llbuild.Formula
	row, lane   int
	rows, lanes int64
	// packed is the input that is first copied to a small contiguous panel, or none.
	packed int
}

func (s space) newTiling(formula *llbuild.Formula, outer []int, row, lane int, ordered []int) tiling {
	t := tiling{formula: formula, row: len(outer), lane: len(outer) + 1, rows: 1, lanes: separateSums, packed: none}
	if row != none {
		t.rows, t.lanes = tileRows, min(tileRowBytes/s.f.SizeOf(s.output().Unit()), mostLanes)
		t.packed = s.sharedInput(row, lane)
	} else {
		s, row = s.withSpareLoop(), s.rank()
	}
	t.space = s.permute(slices.Concat(outer, []int{row, lane}, ordered))
	if n, known := llbuild.Known(t.extent(t.row)); known {
		t.rows = min(t.rows, max(n, 1))
	}
	if n, known := llbuild.Known(t.extent(t.lane)); known {
		t.lanes = min(t.lanes, max(n, 1))
	}
	depth, known := llbuild.Known(t.extent(t.lane + 1))
	if t.packed != none &&
		(len(ordered) > 1 || known && depth <= shallowest && llbuild.Is(t.views[t.packed].Stride(t.lane), 1)) {
		t.packed = none
	}
	return t
}

// withSpareLoop appends a loop of one trip.
func (s space) withSpareLoop() space {
	extents, same := append(s.views[0].Sizes(), s.f.Index(1)), Identity(s.rank())
	s.typical = slices.Clone(s.typical)
	for i, strides := range s.typical {
		s.typical[i] = append(slices.Clip(strides), 0)
	}
	return s.each(func(_ int, view *descriptor.View) *descriptor.View {
		view, _ = view.Along(same, extents)
		return view
	})
}

// fits returns whether there are lanes enough for a tile.
func (t tiling) fits() llbuild.Value {
	return t.f.Compare(enum.IPredSGE, t.extent(t.lane), t.f.Index(t.lanes))
}

func (t tiling) emit() {
	if t.packed == none {
		all := func(s space) { s.sweep(0, t.row, t.strips) }
		t.version(t.lane, t.expected(t.lane), all, all)
		return
	}
	depth, fit := t.lane+1, codegen.ScratchBytes/(t.lanes*t.f.SizeOf(t.views[t.packed].Unit()))
	t.sweep(0, t.row, func(s space) {
		blocks(t.f, s.extent(depth), t.f.Index(fit), func(start, length llbuild.Value) {
			t.strips(s.window(depth, start, length))
		})
	})
}

// strips cuts the lanes into strips of one tile's width. The last one is moved back to fit, so its first lanes are
// done already, and keep their values.
func (t tiling) strips(s space) {
	f, width := t.f, t.f.Index(t.lanes)
	blocks(f, s.extent(t.lane), width, func(start, length llbuild.Value) {
		done := f.Sub(width, length)
		strip, fresh := s.window(t.lane, f.Sub(start, done), width), t.lanesFrom(done)
		if t.packed != none {
			strip = t.pack(strip)
		}
		blocks(f, s.extent(t.row), f.Index(t.rows), func(start, length llbuild.Value) {
			t.tile(strip.window(t.row, start, length), fresh)
		})
	})
}

// lanesFrom returns a mask of the lanes from first on, or true for all.
func (t tiling) lanesFrom(first llbuild.Value) llbuild.Value {
	if llbuild.Is(first, 0) {
		return llbuild.Bool(true)
	}
	numbers := make([]int, t.lanes)
	for lane := range numbers {
		numbers[lane] = lane
	}
	threshold := t.f.Splat(t.f.Resize(first, types.I32, false), uint64(t.lanes))
	return t.f.Emit(llvm.NewICmp(enum.IPredUGE, llbuild.LaneNumbers(numbers), threshold))
}

// pack copies a strip's share of the packed input to the panel, and returns the strip that reads it from there.
func (t tiling) pack(strip space) space {
	f, source, depth := t.f, strip.views[t.packed], t.lane+1
	sizes := source.Sizes()
	at := &ir.AffineMap{Dims: source.Rank(), Results: []*ir.AffineExpr{ir.Dim(depth), ir.Dim(t.lane)}}
	scratch := descriptor.At(f.Builder, source.Unit(), f.Scratch(), f.Scratch())
	panel, _ := scratch.RowMajor([]llbuild.Value{sizes[depth], sizes[t.lane]}).Along(at, sizes)
	count(f, depth, sizes[depth], func(k llbuild.Value) {
		target := panel.Window(depth, k, f.Index(1))
		target.StoreVector(t.lane, source.Window(depth, k, f.Index(1)).LoadVector(t.lane, int(t.lanes)))
	})
	strip.views = slices.Clone(strip.views)
	strip.views[t.packed] = panel
	return strip
}

// tile runs the ordered loops for one tile. If rows are missing, the last one stands in for them.
func (t tiling) tile(s space, fresh llbuild.Value) {
	f, lanes, one := t.f, int(t.lanes), t.f.Index(1)
	rows, before := make([]llbuild.Value, t.rows), make([]llbuild.Value, t.rows)
	outputs, last := make([]*descriptor.View, t.rows), f.Sub(s.extent(t.row), one)
	for i := range rows {
		rows[i] = f.Min(f.Index(int64(i)), last)
		outputs[i] = s.output().Window(t.row, rows[i], one)
		before[i] = outputs[i].LoadVector(t.lane, lanes)
	}
	after := s.fold(t.lane+1, before, func(s space, sums []llbuild.Value) (next []llbuild.Value) {
		vectors := make([]llbuild.Value, len(s.views))
		for i, row := range rows {
			for n, input := range s.inputs() {
				if i == 0 || !llbuild.Is(input.Stride(t.row), 0) {
					vectors[n] = input.Window(t.row, row, one).LoadVector(t.lane, lanes)
				}
			}
			vectors[len(s.Inputs)] = sums[i]
			next = append(next, f.Vectorize(t.formula, vectors)[0])
		}
		return next
	})
	for i, output := range outputs {
		output.StoreVector(t.lane, f.Select(fresh, after[i], before[i]))
	}
}
