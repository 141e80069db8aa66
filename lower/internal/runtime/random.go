package runtime

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

// The generator is MT19937, drawn from in the order that libstdc++ does, so that a seed gives the numbers it gives in
// MLIR. Its state is stateWords words and then the position of the next one.
const (
	stateWords = 624
	wordBits   = 32
)

func addRandomFunctions(all table) {
	all["rtsrand"] = function{pointer, []llbuild.Type{types.I64}, seed}
	randParams := []llbuild.Type{pointer, types.I64}
	all["rtrand"] = function{types.I64, randParams, func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
		return generator{b, args[0]}.upTo(args[1])
	}}
	all["rtdrand"] = forward("free", types.Void, pointer)
	all[interfacePrefix+"shuffle"] = procedure(shuffle, pointer, pointer)
}

type generator struct {
	*llbuild.Builder
	state llbuild.Value
}

func word(n int64) llbuild.Value { return llbuild.Int(types.I32, n) }

func (g generator) at(n llbuild.Value) llbuild.Value     { return g.Advance(types.I32, g.state, n) }
func (g generator) xor(x, y llbuild.Value) llbuild.Value { return g.Emit(llvm.NewXor(x, y)) }
func (g generator) rem(x, y llbuild.Value) llbuild.Value { return g.Emit(llvm.NewURem(x, y)) }

func (g generator) left(x llbuild.Value, bits int64) llbuild.Value {
	return g.Emit(llvm.NewShl(x, llbuild.Int(x.Type(), bits)))
}

func (g generator) right(x llbuild.Value, bits int64) llbuild.Value {
	return g.Emit(llvm.NewLShr(x, llbuild.Int(x.Type(), bits)))
}

func seed(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
	g := generator{b, b.Malloc(b.Index((stateWords + 1) * wordBits / 8))}
	initial := []llbuild.Value{g.Resize(args[0], types.I32, false)}
	g.Fold(word(stateWords), initial, func(i llbuild.Value, carried []llbuild.Value) []llbuild.Value {
		x := carried[0]
		g.Store(x, g.at(i))
		return []llbuild.Value{g.Add(g.Mul(g.xor(x, g.right(x, 30)), word(1812433253)), g.Add(i, word(1)))}
	})
	g.Store(word(0), g.at(word(stateWords)))
	return g.state
}

// next twists one word of the state and returns it tempered, as an i64.
func (g generator) next() llbuild.Value {
	position := g.at(word(stateWords))
	i := g.Load(types.I32, position)
	ahead := func(n int64) llbuild.Value { return g.rem(g.Add(i, word(n)), word(stateWords)) }
	load := func(n llbuild.Value) llbuild.Value { return g.Load(types.I32, g.at(n)) }
	successor := ahead(1)
	joined := g.Or(g.And(load(i), word(1<<31)), g.And(load(successor), word(1<<31-1)))
	x := g.xor(g.xor(load(ahead(397)), g.right(joined, 1)), g.Mul(g.And(joined, word(1)), word(0x9908B0DF)))
	g.Store(x, g.at(i))
	g.Store(successor, position)
	x = g.xor(x, g.right(x, 11))
	x = g.xor(x, g.And(g.left(x, 7), word(0x9D2C5680)))
	x = g.xor(x, g.And(g.left(x, 15), word(0xEFC60000)))
	return g.Resize(g.xor(x, g.right(x, 18)), types.I64, false)
}

// upTo draws a number from 0 to limit, inclusive. A draw that would favour some numbers is made again.
func (g generator) upTo(limit llbuild.Value) llbuild.Value {
	sig := types.NewFunc(types.I64, g.BytePointer(), types.I64)
	return g.Call(g.Helper("random", sig, func(b *llbuild.Builder, params []llbuild.Value) {
		g, limit := generator{b, params[0]}, params[1]
		drawn := g.IfElse(g.Compare(enum.IPredULT, limit, i64(1<<wordBits)), func() []llbuild.Value {
			count := g.Add(limit, i64(1))
			scaled := g.Mul(g.next(), count)
			biased := g.Compare(enum.IPredULT, g.And(scaled, i64(1<<wordBits-1)), g.rem(i64(1<<wordBits), count))
			return []llbuild.Value{g.right(scaled, wordBits), biased}
		}, func() []llbuild.Value {
			number := g.Add(g.left(g.upTo(g.right(limit, wordBits)), wordBits), g.next())
			return []llbuild.Value{number, g.Compare(enum.IPredUGT, number, limit)}
		})
		again := func() []llbuild.Value { return []llbuild.Value{g.upTo(limit)} }
		keep := func() []llbuild.Value { return drawn[:1] }
		g.Return(g.IfElse(drawn[1], again, keep)[0])
	}), g.state, limit)
}

// shuffle fills a memref with a random permutation of its indices.
func shuffle(b *llbuild.Builder, args []llbuild.Value) {
	g, memref := generator{b, args[1]}, descriptor.UnrankedWithRank(b, b.Index(1), args[0])
	zero, one, two := i64(0), i64(1), i64(2)
	count, offset := longLong(b, memref.Size(b.Index(0))), memref.First(types.I64, 0).Offset()
	at := func(i llbuild.Value) llbuild.Value {
		return elementAt(b, memref, types.I64, memref.Move(offset, b.Index(0), b.ToIndex(i)))
	}
	// insert puts the number i at place j, which is at most i, and what was there at place i.
	insert := func(i, j llbuild.Value) {
		g.Store(g.Load(types.I64, at(j)), at(i))
		g.Store(i, at(j))
	}
	g.If(g.Compare(enum.IPredSGT, count, zero), func() {
		g.Store(zero, at(zero))
		// Where one word can serve two insertions, all are made in pairs but for an odd one at the start.
		rest := g.Sub(count, one)
		singles := g.Select(g.Compare(enum.IPredULT, count, i64(1<<(wordBits/2))), g.And(rest, one), rest)
		g.Repeat(singles, func(n llbuild.Value) {
			i := g.Add(n, one)
			insert(i, g.upTo(i))
		})
		g.Repeat(g.UDiv(g.Sub(rest, singles), two), func(n llbuild.Value) {
			i := g.Add(g.Add(singles, one), g.Mul(n, two))
			first, second := g.Add(i, one), g.Add(i, two)
			both := g.upTo(g.Sub(g.Mul(first, second), one))
			insert(i, g.UDiv(both, second))
			insert(first, g.rem(both, second))
		})
	})
}
