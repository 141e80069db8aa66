package scalar

import (
	"math/big"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/ir"
)

// A word is a builder of bit arithmetic in one integer type, of any width.
type word struct {
	*build.Builder
	typ build.Type
}

func wordOf(b *build.Builder, width int) word { return word{b, build.IntType(width)} }

func (w word) number(n int) build.Value { return build.Int(w.typ, int64(n)) }

func (w word) constant(n *big.Int) build.Value {
	return build.Constant(w.typ, ir.Wrap(n, ir.Integer(build.Width(w.typ), ir.Signless)))
}

// shifted returns the constant n << places.
func (w word) shifted(n, places int) build.Value {
	return w.constant(new(big.Int).Lsh(big.NewInt(int64(n)), uint(places)))
}

// ones returns the constant with this many low bits set.
func (w word) ones(count int) build.Value {
	return w.constant(new(big.Int).Not(new(big.Int).Lsh(big.NewInt(-1), uint(count))))
}

// fit truncates or zero-extends x to the word.
func (w word) fit(x build.Value) build.Value { return w.Resize(x, w.typ, false) }

func (w word) left(x, places build.Value) build.Value { return w.Emit(&llvm.InstShl{X: x, Y: places}) }
func (w word) right(x, places build.Value) build.Value {
	return w.Emit(&llvm.InstLShr{X: x, Y: places})
}
func (w word) xor(x, y build.Value) build.Value { return w.Emit(&llvm.InstXor{X: x, Y: y}) }

func (w word) isZero(x build.Value) build.Value     { return w.Compare(enum.IPredEQ, x, w.number(0)) }
func (w word) isNonzero(x build.Value) build.Value  { return w.Compare(enum.IPredNE, x, w.number(0)) }
func (w word) isNegative(x build.Value) build.Value { return w.Compare(enum.IPredSLT, x, w.number(0)) }

func (w word) negateIf(condition, x build.Value) build.Value {
	return w.Select(condition, w.Sub(w.number(0), x), x)
}

// abs returns the magnitude of x, which is right for every x when read as unsigned.
func (w word) abs(x build.Value) build.Value { return w.negateIf(w.isNegative(x), x) }

// length returns how many bits x has without its leading zeros.
func (w word) length(x build.Value) build.Value {
	return w.Sub(w.number(build.Width(w.typ)), w.Intrinsic("llvm.ctlz", x, build.Bool(false)))
}
