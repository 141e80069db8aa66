package loops

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/threads"
)

// grains has, for the loops that are best cut only at multiples of some number of trips, that number.
type grains map[int]int64

// With so many grains, the shares of a few threads are about even.
const enoughGrains = 8

// parallel runs body on a share of the space for each thread, if that is allowed. It cuts the first free loop that has
// enough grains, or else the one with the most. No element is updated in two shares, so the cut changes no bit.
func (s space) parallel(allowed func() llbuild.Value, sizes grains, body func(space)) {
	f, one := s.f, s.f.Index(1)
	if s.serial || !f.Threads {
		body(s)
		return
	}
	s.serial = true
	grainOf := func(loop int) llbuild.Value { return f.Index(max(sizes[loop], 1)) }
	chosen, most := f.Index(-1), one
	for loop := range s.rank() {
		if moves(s.output(), loop) {
			count := ceilDiv(f, s.extent(loop), grainOf(loop))
			tooFew := f.Compare(enum.IPredSLT, most, f.Index(enoughGrains))
			better := f.And(tooFew, f.Compare(enum.IPredSGT, count, most))
			chosen, most = f.Select(better, f.Index(int64(loop)), chosen), f.Select(better, count, most)
		}
	}
	work := s.work()
	threads.Split(f, most, f.Select(allowed(), work, llbuild.Zero(work.Type())), 1, func(start, length llbuild.Value) {
		share := s
		for loop := range s.rank() {
			if moves(s.output(), loop) && length != most {
				isChosen := f.Equal(chosen, f.Index(int64(loop)))
				first := f.Select(isChosen, f.Mul(start, grainOf(loop)), f.Index(0))
				trips := f.Min(f.Mul(length, grainOf(loop)), f.Sub(s.extent(loop), first))
				share = share.window(loop, first, f.Select(isChosen, trips, s.extent(loop)))
			}
		}
		body(share)
	})
}

func always() llbuild.Value { return llbuild.Bool(true) }

// work estimates the instructions that the space takes.
func (s space) work() llbuild.Value {
	f, ops, lanes := s.f, len(s.views), int64(1)
	if s.body != nil {
		ops += len(s.body.Entry().Ops) - 1
	}
	if s.formula() != nil {
		lanes = max(f.CPU.VectorBytes/f.SizeOf(s.output().Unit()), 1)
	}
	return threads.Product(f.Builder, f.UDiv(s.points(), llbuild.Int(types.I64, lanes)), f.Index(int64(ops)))
}

func ceilDiv(f *codegen.Function, x, y llbuild.Value) llbuild.Value {
	return f.UDiv(f.Add(x, f.Sub(y, f.Index(1))), y)
}
