package descriptor

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Static is what a type says about a view. What it leaves open is ir.Dynamic.
type Static struct {
	Offset         int64
	Sizes, Strides []int64
}

// StaticOf reads a memref type. It fails if the layout is an affine map that strides cannot express.
func StaticOf(t *ir.MemRefType) (s Static, strided bool) {
	switch layout := t.Layout.(type) {
	case nil:
		return identity(t.Shape), true
	case *ir.Strided:
		return Static{layout.Offset, t.Shape, layout.Strides}, true
	case *ir.AffineMap:
		if order, permutes := layout.Permutation(); permutes {
			return dense(t.Shape, order), true
		}
		s = Static{Sizes: t.Shape, Strides: make([]int64, t.Rank())}
		return s, len(layout.Results) == 1 && s.accumulate(layout.Results[0], 1)
	}
	return s, false
}

// IsStrided reports whether StaticOf succeeds.
func IsStrided(t *ir.MemRefType) bool {
	if _, isMap := t.Layout.(*ir.AffineMap); !isMap {
		return true
	}
	_, strided := StaticOf(t)
	return strided
}

func identity(shape ir.Shape) Static {
	s := Static{Sizes: shape, Strides: make([]int64, len(shape))}
	stride := int64(1)
	for dim := len(shape) - 1; dim >= 0; dim-- {
		s.Strides[dim] = stride
		// Upstream's types call the strides outside a dimension of size 0 dynamic, too.
		if shape[dim] <= 0 || stride == ir.Dynamic {
			stride = ir.Dynamic
		} else {
			stride *= shape[dim]
		}
	}
	return s
}

// StorageOrder lists the dimensions from the slowest to the fastest, if the layout is the identity or only permutes
// them. Such a map leads into a row-major array of the permuted shape.
func StorageOrder(t *ir.MemRefType) (order []int, isDense bool) {
	switch layout := t.Layout.(type) {
	case nil:
		for dim := range t.Rank() {
			order = append(order, dim)
		}
		return order, true
	case *ir.AffineMap:
		return layout.Permutation()
	}
	return nil, false
}

// dense is identity for dimensions that are stored in this order.
func dense(shape ir.Shape, order []int) Static {
	return Static{Sizes: shape, Strides: unpermuted(identity(permuted(shape, order)).Strides, order)}
}

// Unknown returns what is known of a view from its rank alone.
func Unknown(rank int) Static {
	open := slices.Repeat([]int64{ir.Dynamic}, rank)
	return Static{ir.Dynamic, open, open}
}

// Packed reports whether the elements are known to follow each other in row-major order with no gap.
func (s Static) Packed() bool {
	for dim, stride := range identity(s.Sizes).Strides {
		if s.Sizes[dim] != 1 && (stride == ir.Dynamic || stride != s.Strides[dim]) {
			return false
		}
	}
	return true
}

// accumulate adds factor * e to the strides and the offset.
func (s *Static) accumulate(e *ir.AffineExpr, factor int64) bool {
	add := func(sum *int64, term int64) {
		if *sum == ir.Dynamic || term == ir.Dynamic {
			*sum = ir.Dynamic
		} else {
			*sum += term
		}
	}
	times := func(e *ir.AffineExpr) int64 {
		if e.Kind != ir.AffineConstant || factor == ir.Dynamic {
			return ir.Dynamic
		}
		return factor * e.Value
	}
	switch {
	case e.Kind == ir.AffineAdd:
		return s.accumulate(e.Left, factor) && s.accumulate(e.Right, factor)
	case e.Kind == ir.AffineDim:
		add(&s.Strides[e.Value], factor)
	case !e.HasDims():
		add(&s.Offset, times(e))
	case e.Kind == ir.AffineMul && !e.Right.HasDims():
		return s.accumulate(e.Left, times(e.Right))
	case e.Kind == ir.AffineMul && !e.Left.HasDims():
		return s.accumulate(e.Right, times(e.Left))
	default:
		return false
	}
	return true
}

// Abstract returns a view of which only s is known. Operations on it emit nothing, and its Static method then
// tells what is known of their result.
func (s Static) Abstract() *View {
	nowhere := At(llbuild.Folder(), types.I8, nil, nil)
	return nowhere.Restride(Abstract(s.Offset), AbstractAll(s.Sizes), AbstractAll(s.Strides))
}

var unknown = llbuild.Undef(types.I64)

// Abstract returns an operand for an abstract view: the constant n, or for ir.Dynamic an unknown value.
func Abstract(n int64) Value {
	if n == ir.Dynamic {
		return unknown
	}
	return llbuild.Int(types.I64, n)
}

// AbstractAll applies Abstract to a list.
func AbstractAll(list []int64) []Value {
	values := make([]Value, len(list))
	for i, n := range list {
		values[i] = Abstract(n)
	}
	return values
}

// Static returns the fields of v that are constants.
func (v *View) Static() Static {
	known := func(v Value) int64 {
		if n, ok := llbuild.Known(v); ok {
			return n
		}
		return ir.Dynamic
	}
	s := Static{known(v.offset), make([]int64, v.Rank()), make([]int64, v.Rank())}
	for dim := range v.sizes {
		s.Sizes[dim], s.Strides[dim] = known(v.sizes[dim]), known(v.strides[dim])
	}
	return s
}

// Type spells s as a memref with the element type and memory space of like.
func (s Static) Type(ts *ir.Types, like ir.Type) *ir.MemRefType {
	elem, space := ir.Contents(like)
	return ts.MemRef(s.Sizes, elem, &ir.Strided{Strides: s.Strides, Offset: s.Offset}, space)
}

// PermutedType returns the type of a transposed memref. A layout that is not strided is for the verifier to refuse.
func PermutedType(ts *ir.Types, t *ir.MemRefType, order []int) *ir.MemRefType {
	s, strided := StaticOf(t)
	if !strided {
		return t
	}
	return s.Abstract().Permute(order).Static().Type(ts, t)
}
