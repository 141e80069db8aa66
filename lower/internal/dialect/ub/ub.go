// Package ub lowers the dialect of undefined behaviour.
package ub

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is ub.
var Dialect = &opdef.Dialect{Prefixes: []string{"ub"}, Ops: func() opdef.Table {
	return opdef.Table{
		"ub.poison": {
			Summary: "A value of any type that may be passed around, but that nothing may depend on.",
			Results: opdef.Groups{opdef.Any},
			Attrs:   opdef.Attrs{opdef.Optional("value", opdef.DialectAttr("ub.poison"))},
			Effects: ir.Pure,
			Tensors: &bufferize.Rule{Rewrite: rewritePoison},
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), poison(f, op.Result().Type)) },
		},
		"ub.unreachable": {
			Summary:    "Ends a block that never runs.",
			Terminator: true,
			Effects:    ir.Observable,
			Lower:      func(f *codegen.Function, _ *ir.Op) { f.Block.NewUnreachable() },
		},
	}
}}

// rewritePoison makes an empty tensor, since one that is passed around may be copied.
func rewritePoison(p *bufferize.Pass, op *ir.Op) {
	t := op.Result().Type
	if !ir.IsTensor(t) {
		p.Bind(op.Result(), p.Retyped(p.Fresh(p.Types.Tensor(nil, ir.ElemOf(t)), nil), t))
		return
	}
	var sizes []*ir.Value
	for range ir.CountDynamic(t.(*ir.ShapedType).Shape) {
		sizes = append(sizes, p.Index(0))
	}
	p.BindEmpty(op.Result(), sizes)
}

func poison(f *codegen.Function, t ir.Type) codegen.Value {
	if unranked, ok := t.(*ir.UnrankedType); ok {
		// Passing an unranked memref around copies its descriptor, so there has to be one.
		ranked := f.Module.Types.MemRef(nil, unranked.Elem, nil, unranked.Space)
		descriptor := f.Module.Ranked(ranked)
		return descriptor.Unrank(descriptor.FromArgs(f.Builder, undefined(descriptor.ArgTypes())))
	}
	if bulky, ok := f.Repr(t).(codegen.Bulky); ok {
		return bulky.Undefined(f.Builder)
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
