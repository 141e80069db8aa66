package ops

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Affine evaluates a map. inputs holds its dimensions and then its symbols.
func (f *Function) Affine(m *ir.AffineMap, inputs []llbuild.Value) []llbuild.Value {
	results := make([]llbuild.Value, len(m.Results))
	for i, expr := range m.Results {
		results[i] = f.evaluate(expr, inputs[:m.Dims], inputs[m.Dims:])
	}
	return results
}

func (f *Function) evaluate(e *ir.AffineExpr, dims, symbols []llbuild.Value) llbuild.Value {
	switch e.Kind {
	case ir.AffineConstant:
		return f.Index(e.Value)
	case ir.AffineDim:
		return dims[e.Value]
	case ir.AffineSymbol:
		return symbols[e.Value]
	}
	x, y := f.evaluate(e.Left, dims, symbols), f.evaluate(e.Right, dims, symbols)
	switch e.Kind {
	case ir.AffineAdd:
		return f.Add(x, y)
	case ir.AffineMul:
		return f.Mul(x, y)
	}
	division := f.Divide(x, y)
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
func (f *Function) Divide(x, y llbuild.Value) Division {
	f.CheckDivisor(y)
	quotient := f.SDiv(x, y)
	return Division{f.Builder, y, quotient, f.Sub(x, f.Mul(quotient, y))}
}

// dropped reports whether the fraction that the quotient lost was negative, for IPredSLT, or positive, for IPredSGT.
func (d Division) dropped(sign enum.IPred) llbuild.Value {
	b, zero := d.b, d.b.Index(0)
	if n, _ := llbuild.Known(d.divisor); n > 0 {
		return b.Compare(sign, d.remainder, zero)
	}
	return b.Select(b.Compare(enum.IPredSLT, d.divisor, zero), b.Compare(sign, zero, d.remainder), b.Compare(sign, d.remainder, zero))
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
