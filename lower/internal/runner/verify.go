package runner

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/descriptor"
)

// shownMismatches is how many differing elements verifyMemRef prints.
const shownMismatches = 10

// addVerifier adds both forms of verifyMemRef. The plain one takes one rank for both descriptors.
func (all table) addVerifier(e element) {
	name := "verifyMemRef" + e.suffix
	all[name] = function{types.I64, []build.Type{index, pointer, pointer}, func(b *build.Builder, args []build.Value) build.Value {
		return e.verify(b, descriptor.UnrankedWithRank(b, args[0], args[1]), descriptor.UnrankedWithRank(b, args[0], args[2]))
	}}
	all[interfacePrefix+name] = function{types.I64, []build.Type{pointer, pointer}, func(b *build.Builder, args []build.Value) build.Value {
		return e.verify(b, descriptor.UnrankedAt(b, args[0]), descriptor.UnrankedAt(b, args[1]))
	}}
}

// verify returns how many elements of two memrefs differ, or -1 if their layouts do.
func (e element) verify(b *build.Builder, memrefs ...*descriptor.Unranked) build.Value {
	return b.IfElse(sameLayout(b, memrefs[0], memrefs[1]), func() []build.Value {
		return []build.Value{e.countMismatches(b, memrefs)}
	}, func() []build.Value {
		for _, memref := range memrefs {
			printFields(b, standardError(b), memref)
		}
		return []build.Value{i64(-1)}
	})[0]
}

func sameLayout(b *build.Builder, x, y *descriptor.Unranked) build.Value {
	equal := func(m, n build.Value) build.Value { return b.Compare(enum.IPredEQ, m, n) }
	sameOffset := equal(x.First(types.I8, 0).Offset(), y.First(types.I8, 0).Offset())
	return b.Fold(b.Min(x.Rank(), y.Rank()), []build.Value{equal(x.Rank(), y.Rank())}, func(dim build.Value, same []build.Value) []build.Value {
		sameDim := b.And(equal(x.Size(dim), y.Size(dim)), equal(x.Stride(dim), y.Stride(dim)))
		return []build.Value{b.And(same[0], b.And(sameOffset, sameDim))}
	})[0]
}

func (e element) countMismatches(b *build.Builder, memrefs []*descriptor.Unranked) build.Value {
	to, count := standardError(b), b.Slot(types.I64, 0)
	b.Store(i64(0), count)
	forEachElement(b, memrefs, func(places []build.Value) {
		actual := e.at(b, memrefs[0], places[0])
		expected := e.at(b, memrefs[1], places[1])
		b.If(b.Compare(enum.IPredEQ, e.matches(b, actual, expected), build.Bool(false)), func() {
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
