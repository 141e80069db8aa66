package lower

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/function"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// startAt returns a main that calls the function with this name, prints its results and frees its tensors.
// The input's own main is renamed.
func (c *compilation) startAt(name string) (piece, error) {
	n := slices.IndexFunc(c.Items, func(s *codegen.Item) bool {
		return s.Signature != nil && (s.Op.Attrs.Text("sym_name") == name || s.Object.Name == name)
	})
	if n < 0 {
		return piece{}, fmt.Errorf("'%s' has no function @%s to start at; name one with --entry",
			c.Input.Source.Name, name)
	}
	entry := c.Items[n]
	t := function.TypeOf(entry.Op)
	if len(t.Inputs) > 0 {
		return piece{}, c.report(entry.Op.Errorf("the program cannot start at @%s, which takes %s; "+
			"call it from a function that takes none", name, diag.Count(len(t.Inputs), "argument")))
	}
	if own := c.Symbols["main"]; own != nil && own.Defined {
		own.Name = c.FreshName("main")
		c.Symbols[own.Name] = own
	} else if own != nil {
		return piece{}, c.report(diag.Errorf(own.Pos,
			"a program that starts at @%s cannot use a @main that is defined elsewhere", name))
	}
	define := func(u *llbuild.Unit) {
		u.Define(u.NewFunc("main", types.NewFunc(types.I32)), func(b *llbuild.Builder, _ []llbuild.Value) {
			f := c.NewFunction(b, nil, &ir.Region{ValueCount: 1})
			for i, result := range entry.Signature.Call(f, f.Address(entry.Object), nil) {
				printResult(f, t.Results[i], result)
				if ir.IsAnyTensor(function.TypeOf(entry.Written).Results[i]) {
					freeResult(f, t.Results[i], result)
				}
			}
			f.Return(llbuild.Zero(types.I32))
		})
	}
	return piece{needs: []llbuild.Need{{Name: "main", Define: define}}, pos: entry.Op.Pos}, nil
}

func freeResult(f *codegen.Function, t ir.Type, result codegen.Value) {
	op := &ir.Op{Name: "memref.dealloc", Operands: []*ir.Value{{Type: t}}}
	f.Set(op.Operands[0], result)
	f.LowerAs(op)
}

// printResult prints a scalar or a vector on a line, as vector.print does, and nothing for any other value.
func printResult(f *codegen.Function, t ir.Type, result codegen.Value) {
	print := func(t ir.Type, scalar codegen.Value, punctuation string) {
		op := &ir.Op{Name: "vector.print", Operands: []*ir.Value{{Type: t}},
			Attrs: ir.Dict{{Name: "punctuation", Value: ir.Dialect{Name: "vector.punctuation", Body: punctuation}}}}
		f.Set(op.Operands[0], scalar)
		f.LowerAs(op)
	}
	if complex, ok := t.(*ir.ComplexType); ok {
		print(complex.Elem, f.Extract(result.(llbuild.Value), 0), "comma")
		print(complex.Elem, f.Extract(result.(llbuild.Value), 1), "newline")
	} else if opdef.Integer.Or(opdef.Index).Or(opdef.Float).Or(opdef.Vector).Has(t) {
		print(t, result, "newline")
	}
}
