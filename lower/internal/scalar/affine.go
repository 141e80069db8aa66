package scalar

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Affine evaluates a map. inputs holds its dimensions and then its symbols.
func Affine(b *llbuild.Builder, m *ir.AffineMap, inputs []llbuild.Value) []llbuild.Value {
	results := make([]llbuild.Value, len(m.Results))
	for i, expr := range m.Results {
		results[i] = evaluateAffine(b, expr, inputs[:m.Dims], inputs[m.Dims:])
	}
	return results
}

func evaluateAffine(b *llbuild.Builder, e *ir.AffineExpr, dims, symbols []llbuild.Value) llbuild.Value {
	switch e.Kind {
	case ir.AffineConstant:
		return b.Index(e.Value)
	case ir.AffineDim:
		return dims[e.Value]
	case ir.AffineSymbol:
		return symbols[e.Value]
	}
	x, y := evaluateAffine(b, e.Left, dims, symbols), evaluateAffine(b, e.Right, dims, symbols)
	switch e.Kind {
	case ir.AffineAdd:
		return b.Add(x, y)
	case ir.AffineMul:
		return b.Mul(x, y)
	}
	division := Divide(b, x, y)
	switch e.Kind {
	case ir.AffineMod:
		return division.Mod()
	case ir.AffineCeilDiv:
		return division.Ceil()
	}
	return division.Floor()
}

// A Division of indices can be rounded either way. It negates nothing, so it is exact for every value.
type Division struct {
	b                            *llbuild.Builder
	divisor, quotient, remainder llbuild.Value // as for rounding toward zero
}

// Divide divides x by y, which is not 0.
func Divide(b *llbuild.Builder, x, y llbuild.Value) Division {
	b.CheckDivisor(y)
	quotient := b.SDiv(x, y)
	return Division{b, y, quotient, b.Sub(x, b.Mul(quotient, y))}
}

// dropped reports whether the fraction that the quotient lost was negative, for IPredSLT, or positive, for IPredSGT.
func (d Division) dropped(sign enum.IPred) llbuild.Value {
	b, zero := d.b, d.b.Index(0)
	if n, _ := llbuild.Known(d.divisor); n > 0 {
		return b.Compare(sign, d.remainder, zero)
	}
	negative := b.Compare(enum.IPredSLT, d.divisor, zero)
	return b.Select(negative, b.Compare(sign, zero, d.remainder), b.Compare(sign, d.remainder, zero))
}

// Floor returns the quotient, rounded down.
func (d Division) Floor() llbuild.Value {
	return d.b.Sub(d.quotient, d.b.Resize(d.dropped(enum.IPredSLT), d.b.IndexType, false))
}

// Ceil returns the quotient, rounded up.
func (d Division) Ceil() llbuild.Value {
	return d.b.Add(d.quotient, d.b.Resize(d.dropped(enum.IPredSGT), d.b.IndexType, false))
}

// Mod returns what Floor leaves over.
func (d Division) Mod() llbuild.Value {
	return d.b.Add(d.remainder, d.b.Select(d.dropped(enum.IPredSLT), d.divisor, d.b.Index(0)))
}
