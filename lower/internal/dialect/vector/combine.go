package vector

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// combiningKinds holds the arith ops that each kind stands for, and what ends the name of llvm.vector.reduce for it.
var combiningKinds = map[string]struct{ onFloats, onIntegers, intrinsic string }{
	"add": {"addf", "addi", "add"}, "mul": {"mulf", "muli", "mul"},
	"and": {"", "andi", "and"}, "or": {"", "ori", "or"}, "xor": {"", "xori", "xor"},
	"minsi": {"", "minsi", "smin"}, "maxsi": {"", "maxsi", "smax"},
	"minui": {"", "minui", "umin"}, "maxui": {"", "maxui", "umax"},
	"minnumf": {onFloats: "minnumf"}, "maxnumf": {onFloats: "maxnumf"},
	"minimumf": {onFloats: "minimumf"}, "maximumf": {onFloats: "maximumf"},
}

var kindAttr = opdef.KeywordAttr("vector.kind", slices.Sorted(maps.Keys(combiningKinds))...)

// A combiner is the arithmetic of an op with a combining kind, on the lanes of its result.
type combiner struct {
	kind  string
	elem  ir.Type
	flags ir.Dict
}

func combinerOf(op *ir.Op) combiner {
	c := combiner{kind: "add", elem: ir.ElemOf(op.Results[0].Type)}
	if op.Attrs.Has("kind") {
		c.kind = ir.Get[ir.Dialect](op.Attrs, "kind").Body
	}
	// A minimum or a maximum starts from a NaN or an infinity, which the flags would make poison.
	if opdef.RowOf(op).Attrs.Has("fastmath") && (c.kind == "add" || c.kind == "mul") {
		c.flags = op.Attrs
	}
	return c
}

func (c combiner) onFloats() bool { return ir.Is[*ir.FloatType](c.elem) }

// arith returns the mnemonic of the op that combines, or "" if the kind does not apply to the type.
func (c combiner) arith() string {
	switch {
	case c.onFloats():
		return combiningKinds[c.kind].onFloats
	case opdef.Integer.Has(c.elem), c.elem == ir.Index:
		return combiningKinds[c.kind].onIntegers
	}
	return ""
}

func (c combiner) check() error {
	if c.arith() == "" {
		return fmt.Errorf("the kind <%s> does not apply to %s", c.kind, c.elem)
	}
	return nil
}

// ordered reports whether the order of combining shows in the result.
func (c combiner) ordered(p *llbuild.Program) bool {
	flags := scalar.FastMath(c.flags)
	free := slices.Contains(flags, enum.FastMathFlagReassoc) || slices.Contains(flags, enum.FastMathFlagFast)
	return c.onFloats() && !free && (c.kind == "add" && !p.FastMath || c.kind == "mul")
}

func (c combiner) combine(b *llbuild.Builder, x, y llbuild.Value) llbuild.Value {
	return scalar.Binary(b, c.arith(), c.elem, x, y, c.flags)
}

func (c combiner) multiply(b *llbuild.Builder, x, y llbuild.Value) llbuild.Value {
	c.kind = "mul"
	return c.combine(b, x, y)
}

// multiplyAdd returns x * y + z for floats. As in upstream, LLVM chooses whether to round the product.
func multiplyAdd(b *llbuild.Builder, t ir.Type, x, y, z llbuild.Value) llbuild.Value {
	if t == ir.F32 || t == ir.F64 {
		return b.Intrinsic("llvm.fmuladd", x, y, z)
	}
	return scalar.Binary(b, "addf", t, scalar.Binary(b, "mulf", t, x, y, nil), z, nil)
}

// start returns what stands in for a missing accumulator. held is the LLVM type of a lane.
func (c combiner) start(held llbuild.Type) llbuild.Value {
	name := c.arith()
	if strings.HasPrefix(name, "min") || strings.HasPrefix(name, "max") {
		name = strings.TrimSuffix(name, "i")
	}
	return scalar.Identity(c.elem, held, name)
}

// neutral returns the value that changes no other. The +0 that a sum starts from would change -0.
func (c combiner) neutral(held llbuild.Type) llbuild.Value {
	if c.arith() == "addf" {
		return llbuild.Constant(held, c.elem.(*ir.FloatType).Encode(math.Copysign(0, -1)))
	}
	return c.start(held)
}

// formula returns combine for whole rows, or nil if LLVM has no such code.
func (c combiner) formula(b *llbuild.Builder, held llbuild.Type) *llbuild.Formula {
	return b.Record([]llbuild.Type{held, held}, func(pair []llbuild.Value) []llbuild.Value {
		return []llbuild.Value{c.combine(b, pair[0], pair[1])}
	})
}

func (c combiner) hasOrderedIntrinsic(p *llbuild.Program) bool {
	return c.ordered(p) && (c.elem == ir.F32 || c.elem == ir.F64)
}

// alongRow combines acc with each lane of a row in turn, in one instruction. It needs hasOrderedIntrinsic.
func (c combiner) alongRow(b *llbuild.Builder, acc, row llbuild.Value) llbuild.Value {
	call := b.CallExtern(llbuild.Overloaded("llvm.vector.reduce.f"+c.kind, row.Type()), acc.Type(), acc, row)
	call.FastMathFlags = scalar.FastMath(c.flags)
	return call
}

// acrossRow combines acc with all lanes of a row, in no particular order. The combiner must have a formula.
func (c combiner) acrossRow(b *llbuild.Builder, acc, row llbuild.Value) llbuild.Value {
	held := acc.Type()
	if !c.onFloats() && b.HasNoPadding(held) {
		name := llbuild.Overloaded("llvm.vector.reduce."+combiningKinds[c.kind].intrinsic, row.Type())
		return c.combine(b, acc, b.CallExtern(name, held, row))
	}
	formula := c.formula(b, held)
	for count := llbuild.LanesOf(row); count > 1; count /= 2 {
		if count%2 == 1 {
			acc = c.combine(b, acc, b.Lane(row, count-1))
		}
		half := count / 2
		row = b.Vectorize(formula, []llbuild.Value{partOfRow(b, row, 0, half), partOfRow(b, row, half, half)})[0]
	}
	return c.combine(b, acc, b.Lane(row, 0))
}

func partOfRow(b *llbuild.Builder, row llbuild.Value, first, count int) llbuild.Value {
	picks := make([]int, count)
	for lane := range picks {
		picks[lane] = first + lane
	}
	return b.Shuffle(row, llbuild.Undef(row.Type()), picks)
}
