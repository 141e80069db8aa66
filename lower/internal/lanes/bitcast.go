package lanes

import (
	"math/big"
	"slices"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

// Bitcast reads the bits of each row as a row of type t, the first lane lowest.
func (v *Vector) Bitcast(t *Type) *Vector {
	b := v.b
	switch {
	case v.InRows && t.InRows:
		return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
			return b.Emit(&llvm.InstBitCast{From: v.RowAt(n), To: t.Row()})
		})
	case b.HasNoPadding(v.Elem) && b.HasNoPadding(t.Elem):
		return t.Fill(b, func(memory *descriptor.View) {
			b.Memcpy(memory.Address(), v.Memory().Address(), b.Mul(memory.Elements(), b.Index(b.SizeOf(t.Elem))))
		})
	}
	return repack(b, v, t)
}

// repack builds each lane from pieces, which are as wide as they can be without crossing a lane of either type.
func repack(b *llbuild.Builder, source *Vector, t *Type) *Vector {
	from, to := llbuild.IntType(llbuild.Width(source.Elem)), llbuild.IntType(llbuild.Width(t.Elem))
	width := new(big.Int).GCD(nil, nil, big.NewInt(int64(from.BitSize)), big.NewInt(int64(to.BitSize))).Int64()
	inSource, inResult := b.Index(int64(from.BitSize)/width), b.Index(int64(to.BitSize)/width)
	shift := func(pieces llbuild.Value, t llbuild.Type) llbuild.Value {
		return b.Resize(b.Mul(pieces, b.Index(width)), t, false)
	}
	read := source.Reader()
	return t.Generate(b, func(point []llbuild.Value) llbuild.Value {
		if len(point) == 0 {
			return read(nil)
		}
		outer, first := point[:len(point)-1], b.Mul(point[len(point)-1], inResult)
		empty := []llbuild.Value{llbuild.Zero(to)}
		return b.Fold(inResult, empty, func(n llbuild.Value, made []llbuild.Value) []llbuild.Value {
			number := b.Add(first, n)
			lane := b.UDiv(number, inSource)
			bits := b.Coerce(read(slices.Concat(outer, []llbuild.Value{lane})), from)
			lowered := b.Emit(&llvm.InstLShr{X: bits, Y: shift(b.Sub(number, b.Mul(lane, inSource)), from)})
			piece := b.Resize(b.Resize(lowered, llbuild.IntType(int(width)), false), to, false)
			return []llbuild.Value{b.Or(made[0], b.Emit(&llvm.InstShl{X: piece, Y: shift(n, to)}))}
		})[0]
	})
}
