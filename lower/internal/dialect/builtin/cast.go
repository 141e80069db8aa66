// Package builtin lowers the casts that a partial dialect conversion leaves behind.
package builtin

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

const castName = "builtin.unrealized_conversion_cast"

// Dialect is builtin, but for its module, which is no op to lower.
var Dialect = &opdef.Dialect{Prefixes: []string{"builtin"}, Ops: func() opdef.Table {
	return opdef.Table{castName: {
		Summary: "Passes values on if both sides lower to one type, or if it undoes earlier casts. " +
			"Only casts may use any other result.",
		Operands: opdef.Groups{opdef.Any.Many()}, Results: opdef.Groups{opdef.Any, opdef.Any.Many()},
		ForeignTypes: true,
		Effects:      ir.Pure, Lower: lowerCast,
	}}
}}

func lowerCast(f *codegen.Function, op *ir.Op) {
	source := origin(op, func(from, to *ir.Value) bool { return from.Type == to.Type && f.Has(from) })
	if source == nil {
		source = origin(op, func(from, to *ir.Value) bool {
			return f.Has(from) && lowerAlike(f.Module, from.Type, to.Type)
		})
	}
	for i, result := range op.Results {
		if source == nil {
			f.Withhold(result, op.Errorf("(%s) and (%s) do not lower to the same LLVM types, "+
				"and the result is used; finish the conversion that made this cast",
				ir.Join(ir.TypesOf(op.Operands)), ir.Join(ir.TypesOf(op.Results))))
		} else {
			f.Set(result, reinterpret(f, source[i], result.Type))
		}
	}
}

// origin goes back along the chain of casts that ends in op, and returns the first values that can stand for its
// results, or nil.
func origin(op *ir.Op, fits func(from, to *ir.Value) bool) []*ir.Value {
	values := op.Operands
	for !slices.EqualFunc(values, op.Results, fits) {
		if len(values) == 0 {
			return nil
		}
		earlier := values[0].Def
		if earlier == nil || earlier.Name != castName || !slices.Equal(earlier.Results, values) {
			return nil
		}
		values = earlier.Operands
	}
	return values
}

func lowerAlike(m *codegen.Module, from, to ir.Type) bool {
	target, err := m.Represent(to)
	return err == nil && sameButForPointees(m.LLVM(from), target.Packed())
}

func sameButForPointees(a, b llbuild.Type) bool {
	switch a := a.(type) {
	case *llbuild.Pointer:
		b, ok := b.(*llbuild.Pointer)
		return ok && a.Space == b.Space
	case *types.StructType:
		b, ok := b.(*types.StructType)
		return ok && slices.EqualFunc(a.Fields, b.Fields, sameButForPointees)
	}
	return a.Equal(b)
}

func reinterpret(f *codegen.Function, v *ir.Value, t ir.Type) codegen.Value {
	from, to := f.Repr(v.Type), f.Repr(t)
	var packed llbuild.Value
	switch {
	case v.Type == t:
		return f.Get(v)
	case ir.Is[*ir.UnrankedType](v.Type):
		packed = f.Struct(from.Packed(), from.Parts(f.Get(v))...) // Pack would move the descriptor to the heap
	default:
		packed = from.Pack(f.Builder, f.Get(v))
	}
	return to.Unpack(f.Builder, f.Coerce(packed, to.Packed()))
}
