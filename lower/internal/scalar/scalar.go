// Package scalar is arithmetic on integers and floats, directed by their MLIR types, for all dialects to share.
//
// LLVM's targets disagree on floats narrower than f32, and call functions for them that the system may lack or pass
// arguments to differently. So these compute in f32, and are converted with integer code. Likewise, what LLVM 14
// cannot do with integers wider than 128 bits is done here.
package scalar

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Binary applies the arith op with this mnemonic, such as "addf", to two values of type t. flags are the attributes
// of an op, of which fastmath, overflowFlags and isExact count; they may be nil.
func Binary(b *llbuild.Builder, name string, t ir.Type, x, y llbuild.Value, flags ir.Dict) llbuild.Value {
	format, ok := t.(*ir.FloatType)
	if !ok {
		return integerBinary(b, name, x, y, flags)
	}
	apply := floatBinary
	if b.FastMath {
		apply = relaxedBinary
	}
	return Demote(b, format, apply(b, name, Promote(b, format, x), Promote(b, format, y), FastMath(flags)))
}

// FloatType returns the LLVM type that holds a t: a float, or an integer for its bits. That goes for bf16 too: before
// LLVM 15, x86 cannot even load a bfloat.
func FloatType(t *ir.FloatType) llbuild.Type {
	switch t {
	case ir.F16:
		return types.Half
	case ir.F32:
		return types.Float
	case ir.F64:
		return types.Double
	case ir.F80:
		return types.X86_FP80
	case ir.F128:
		return types.FP128
	}
	return llbuild.IntType(t.Width)
}

// Computed returns the type that t computes in: itself, or f32 if it is narrower.
func Computed(t *ir.FloatType) *ir.FloatType {
	if t.Width < ir.F32.Width {
		return ir.F32
	}
	return t
}

// FastMath returns the flags in an op's fastmath attribute.
func FastMath(attrs ir.Dict) []enum.FastMathFlag {
	return named(attrs, "fastmath",
		enum.FastMathFlagFast, enum.FastMathFlagReassoc, enum.FastMathFlagNNaN, enum.FastMathFlagNInf,
		enum.FastMathFlagNSZ, enum.FastMathFlagARcp, enum.FastMathFlagContract, enum.FastMathFlagAFn)
}

func overflowFlags(attrs ir.Dict) []enum.OverflowFlag {
	return named(attrs, "overflowFlags", enum.OverflowFlagNUW, enum.OverflowFlagNSW)
}

// named returns those of LLVM's flags that an attribute lists. MLIR spells them as LLVM does.
func named[Flag ir.Attr](attrs ir.Dict, name string, known ...Flag) (flags []Flag) {
	words := ir.Get[ir.Dialect](attrs, name).Words()
	for _, flag := range known {
		if slices.Contains(words, flag.String()) {
			flags = append(flags, flag)
		}
	}
	return flags
}
