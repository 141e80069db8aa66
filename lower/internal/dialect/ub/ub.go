// Package ub lowers the dialect of undefined behaviour.
package ub

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Dialect is ub.
var Dialect = &ops.Dialect{Prefixes: []string{"ub"}, Ops: func() ops.Table {
	return ops.Table{
		"ub.poison": {
			Summary: "A value of any type that may be passed around, but that nothing may depend on.",
			Results: ops.Groups{ops.Any}, Attrs: ops.Attrs{ops.Optional("value", ops.DialectAttr("ub.poison"))},
			Lower: func(f *ops.Function, op *ir.Op) { f.Set(op.Result(), poison(f, op.Result().Type)) },
		},
		"ub.unreachable": {
			Summary:    "Ends a block that never runs.",
			Terminator: true,
			Lower:      func(f *ops.Function, _ *ir.Op) { f.Block.NewUnreachable() },
		},
	}
}}

func poison(f *ops.Function, t ir.Type) ops.Value {
	if unranked, ok := t.(*ir.UnrankedType); ok {
		// Passing an unranked memref around copies its descriptor, so there has to be one.
		ranked := f.Module.Types.MemRef(nil, unranked.Elem, nil, unranked.Space)
		descriptor := f.Module.Ranked(ranked)
		return descriptor.Unrank(descriptor.FromArgs(f.Builder, undefined(descriptor.ArgTypes())))
	}
	return f.Repr(t).FromParts(f.Builder, undefined(f.Repr(t).PartTypes()))
}

func undefined(types []llbuild.Type) []llbuild.Value {
	values := make([]llbuild.Value, len(types))
	for i, t := range types {
		values[i] = llbuild.Undef(t)
	}
	return values
}
