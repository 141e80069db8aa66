package runtime

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

// shownMismatches is how many differing elements verifyMemRef prints.
const shownMismatches = 10

// addVerifier adds both forms of verifyMemRef. The plain one takes one rank for both descriptors.
func (all table) addVerifier(e element) {
	name := "verifyMemRef" + e.suffix
	byValue := []llbuild.Type{index, pointer, pointer}
	all[name] = function{types.I64, byValue, func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
		x, y := descriptor.UnrankedWithRank(b, args[0], args[1]), descriptor.UnrankedWithRank(b, args[0], args[2])
		return e.verify(b, x, y)
	}}
	verifyAt := func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
		return e.verify(b, descriptor.UnrankedAt(b, args[0]), descriptor.UnrankedAt(b, args[1]))
	}
	byAddress := []llbuild.Type{pointer, pointer}
	all[interfacePrefix+name] = function{types.I64, byAddress, verifyAt}
}

// verify returns how many elements of two memrefs differ, or -1 if their layouts do.
func (e element) verify(b *llbuild.Builder, memrefs ...*descriptor.Unranked) llbuild.Value {
	return b.IfElse(sameLayout(b, memrefs[0], memrefs[1]), func() []llbuild.Value {
		return []llbuild.Value{e.countMismatches(b, memrefs)}
	}, func() []llbuild.Value {
		for _, memref := range memrefs {
			printFields(b, standardError(b), memref)
		}
		return []llbuild.Value{i64(-1)}
	})[0]
}

func sameLayout(b *llbuild.Builder, x, y *descriptor.Unranked) llbuild.Value {
	equal := func(m, n llbuild.Value) llbuild.Value { return b.Compare(enum.IPredEQ, m, n) }
	sameOffset := equal(x.First(types.I8, 0).Offset(), y.First(types.I8, 0).Offset())
	rank := b.Min(x.Rank(), y.Rank())
	sameRank := []llbuild.Value{equal(x.Rank(), y.Rank())}
	return b.Fold(rank, sameRank, func(dim llbuild.Value, same []llbuild.Value) []llbuild.Value {
		sameDim := b.And(equal(x.Size(dim), y.Size(dim)), equal(x.Stride(dim), y.Stride(dim)))
		return []llbuild.Value{b.And(same[0], b.And(sameOffset, sameDim))}
	})[0]
}

func (e element) countMismatches(b *llbuild.Builder, memrefs []*descriptor.Unranked) llbuild.Value {
	to, count := standardError(b), b.Slot(types.I64, 0)
	b.Store(i64(0), count)
	forEachElement(b, memrefs, func(places []llbuild.Value) {
		actual := e.at(b, memrefs[0], places[0])
		expected := e.at(b, memrefs[1], places[1])
		b.If(b.Compare(enum.IPredEQ, e.matches(b, actual, expected), llbuild.Bool(false)), func() {
			earlier := b.Load(types.I64, count)
			b.Store(b.Add(earlier, i64(1)), count)
			b.If(b.Compare(enum.IPredSLT, earlier, i64(shownMismatches)), func() {
				e.print(b, to, actual)
				to(" != ")
				e.print(b, to, expected)
				to(" offset = %lld\n", longLong(b, places[0]))
			})
		})
	})
	return b.Load(types.I64, count)
}
