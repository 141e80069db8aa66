package runtime

import (
	"math"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// An element is a type that the memref functions exist for.
type element struct {
	suffix string // in their names
	stored llbuild.Type
	// format prints one as C++ streams do, for which an i8 is a character.
	format string
	// float is set for a float, and for a complex number to the type of its parts.
	float *ir.FloatType
	// tolerance is the relative error that verifyMemRef lets pass.
	tolerance float64
}

func elements() []element {
	return []element{
		{"I8", types.I8, "%c", nil, 0},
		{"I16", types.I16, "%d", nil, 0},
		{"I32", types.I32, "%d", nil, 0},
		{"I64", types.I64, "%lld", nil, 0},
		{"Ind", index, "%llu", nil, 0},
		{"F16", types.I16, "%g", ir.F16, 0},
		{"BF16", types.I16, "%g", ir.BF16, 0},
		{"F32", types.Float, "%g", ir.F32, 1e-6},
		{"F64", types.Double, "%g", ir.F64, 1e-12},
		{"C32", types.NewStruct(types.Float, types.Float), "(%g,%g)", ir.F32, 0},
		{"C64", types.NewStruct(types.Double, types.Double), "(%g,%g)", ir.F64, 0},
	}
}

// at returns the element at a place that is counted from the aligned pointer.
func (e element) at(b *llbuild.Builder, memref *descriptor.Unranked, place llbuild.Value) llbuild.Value {
	stored := e.stored
	if stored == index {
		stored = b.IndexType
	}
	return b.Load(stored, elementAt(b, memref, stored, place))
}

func (e element) print(b *llbuild.Builder, to stream, x llbuild.Value) {
	switch {
	case types.IsStruct(e.stored):
		to(e.format, toDouble(b, e.float, b.Extract(x, 0)), toDouble(b, e.float, b.Extract(x, 1)))
	case e.float != nil:
		to(e.format, toDouble(b, e.float, x))
	default:
		to(e.format, b.Resize(x, llbuild.IntType(max(32, llbuild.Width(e.stored))), e.stored != index))
	}
}

// matches reports whether verifyMemRef accepts actual. An infinity never lies within a tolerance.
func (e element) matches(b *llbuild.Builder, actual, expected llbuild.Value) llbuild.Value {
	switch {
	case types.IsInt(e.stored):
		return b.Compare(enum.IPredEQ, actual, expected)
	case types.IsStruct(e.stored):
		samePart := func(n int) llbuild.Value {
			return b.Emit(llvm.NewFCmp(enum.FPredOEQ, b.Extract(actual, n), b.Extract(expected, n)))
		}
		return b.And(samePart(0), samePart(1))
	}
	distance := b.Intrinsic("llvm.fabs", b.Emit(llvm.NewFSub(actual, expected)))
	limit := b.Emit(llvm.NewFMul(llbuild.Float(e.stored, e.tolerance), b.Intrinsic("llvm.fabs", expected)))
	finite := b.Emit(llvm.NewFCmp(enum.FPredOLT, limit, llbuild.Float(e.stored, math.Inf(1))))
	return b.And(finite, b.Emit(llvm.NewFCmp(enum.FPredOLE, distance, limit)))
}
