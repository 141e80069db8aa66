package scalar

import (
	"math/big"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A word is a builder of bit arithmetic in one integer type, of any width.
type word struct {
	*llbuild.Builder
	typ llbuild.Type
}

func wordOf(b *llbuild.Builder, width int) word { return word{b, llbuild.IntType(width)} }

func (w word) number(n int) llbuild.Value { return llbuild.Int(w.typ, int64(n)) }

func (w word) constant(n *big.Int) llbuild.Value {
	return llbuild.Constant(w.typ, ir.Wrap(n, ir.Integer(llbuild.Width(w.typ), ir.Signless)))
}

// shifted returns the constant n << places.
func (w word) shifted(n, places int) llbuild.Value {
	return w.constant(new(big.Int).Lsh(big.NewInt(int64(n)), uint(places)))
}

// ones returns the constant with this many low bits set.
func (w word) ones(count int) llbuild.Value {
	return w.constant(new(big.Int).Not(new(big.Int).Lsh(big.NewInt(-1), uint(count))))
}

// fit truncates or zero-extends x to the word.
func (w word) fit(x llbuild.Value) llbuild.Value { return w.Resize(x, w.typ, false) }

func (w word) left(x, places llbuild.Value) llbuild.Value {
	return w.Emit(&llvm.InstShl{X: x, Y: places})
}
func (w word) right(x, places llbuild.Value) llbuild.Value {
	return w.Emit(&llvm.InstLShr{X: x, Y: places})
}
func (w word) xor(x, y llbuild.Value) llbuild.Value { return w.Emit(&llvm.InstXor{X: x, Y: y}) }

func (w word) isZero(x llbuild.Value) llbuild.Value { return w.Compare(enum.IPredEQ, x, w.number(0)) }
func (w word) isNonzero(x llbuild.Value) llbuild.Value {
	return w.Compare(enum.IPredNE, x, w.number(0))
}
func (w word) isNegative(x llbuild.Value) llbuild.Value {
	return w.Compare(enum.IPredSLT, x, w.number(0))
}

func (w word) negateIf(condition, x llbuild.Value) llbuild.Value {
	return w.Select(condition, w.Sub(w.number(0), x), x)
}

// abs returns the magnitude of x, which is right for every x when read as unsigned.
func (w word) abs(x llbuild.Value) llbuild.Value { return w.negateIf(w.isNegative(x), x) }

// length returns how many bits x has without its leading zeros.
func (w word) length(x llbuild.Value) llbuild.Value {
	return w.Sub(w.number(llbuild.Width(w.typ)), w.Intrinsic("llvm.ctlz", x, llbuild.Bool(false)))
}
