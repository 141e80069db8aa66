package lower

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/dialect/function"
	"github.com/memlower/memlower/lower/internal/ops"
)

// startAt returns a main that calls the function with this name and prints its scalar results. The input's own main
// is renamed. With no name there is nothing to add.
func startAt(m *ops.Module, name string) (piece, error) {
	if name == "" {
		return piece{}, nil
	}
	n := slices.IndexFunc(m.Items, func(s *ops.Symbol) bool {
		return s.Signature != nil && (s.Op.Attrs.Text("sym_name") == name || s.Object.Name == name)
	})
	if n < 0 {
		return piece{}, fmt.Errorf("'%s' has no function @%s to start at; name one with --entry", m.Source.Name, name)
	}
	entry := m.Items[n]
	t := function.TypeOf(entry.Op)
	if len(t.Inputs) > 0 {
		return piece{}, diag.NewReport(m.Source, ops.Errorf(entry.Op, "the program cannot start at @%s, which takes %s; call it from a function that takes none",
			name, diag.Count(len(t.Inputs), "argument")))
	}
	if own := m.Symbols["main"]; own != nil && own.Defined {
		own.Name = m.FreshName("main")
		m.Symbols[own.Name] = own
	} else if own != nil {
		return piece{}, diag.NewReport(m.Source, diag.Errorf(own.Pos, "a program that starts at @%s cannot use a @main that is defined elsewhere", name))
	}
	define := func(u *llbuild.Unit) {
		u.Define(u.NewFunc("main", types.NewFunc(types.I32)), func(b *llbuild.Builder, _ []llbuild.Value) {
			f := m.NewFunction(b, nil, &ir.Region{ValueCount: 1})
			for i, result := range entry.Signature.Call(f, f.Address(entry.Object), nil) {
				printResult(f, t.Results[i], result)
			}
			f.Return(llbuild.Zero(types.I32))
		})
	}
	return piece{needs: []llbuild.Need{{Name: "main", Define: define}}, pos: entry.Op.Pos}, nil
}

// printResult prints a scalar on a line, as vector.print does, and nothing for any other value.
func printResult(f *ops.Function, t ir.Type, result ops.Value) {
	print := func(t ir.Type, scalar ops.Value, punctuation string) {
		op := &ir.Op{Name: "vector.print", Operands: []*ir.Value{{Type: t}},
			Attrs: ir.Dict{{Name: "punctuation", Value: ir.Dialect{Name: "vector.punctuation", Body: punctuation}}}}
		f.Set(op.Operands[0], scalar)
		f.Module.Def(op.Name).Lower(f, op)
	}
	if complex, ok := t.(*ir.ComplexType); ok {
		print(complex.Elem, f.Extract(result.(llbuild.Value), 0), "comma")
		print(complex.Elem, f.Extract(result.(llbuild.Value), 1), "newline")
	} else if ops.Integer.Or(ops.Index).Or(ops.Float).Has(t) {
		print(t, result, "newline")
	}
}
