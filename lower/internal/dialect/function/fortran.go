package function

import (
	"fmt"
	"math"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The Fortran interface of a function takes a C descriptor for each memref, but the element's address for one of
// rank 0. A complex number comes by address, since C passes one differently on every target. Results are written
// through further arguments, unless there is one that C returns in a register.

const fortranPrefix = "_mlir_fortran_"

// FortranExports lists the public functions that Fortran can call.
func FortranExports(m *codegen.Module, warn Warner) (exports []Export) {
	var names []string
	for _, item := range m.Items {
		if !isPublic(item.Op, item.Signature) {
			continue
		}
		e := newExport(m, item)
		if err := e.CheckFortran(&m.Target); err != nil {
			warn.about(item, " has no Fortran interface: %v", err)
			continue
		}
		exports, names = append(exports, e), append(names, e.Name)
	}
	taken := map[string]bool{}
	for i, spelling := range cabi.NewFortranScope().Spell("f", names...) {
		e := &exports[i]
		e.Spelling = spelling
		if spelling != e.Name {
			warn.about(e.Item, " is called %s in Fortran", spelling)
		}
		isFree := func(name string) bool { return m.Symbols[name] == nil && !taken[name] }
		e.Symbol = cabi.Numbered(fortranPrefix+spelling, math.MaxInt, isFree)
		taken[e.Symbol], e.Define = true, func(u *llbuild.Unit) { defineFortran(m, u, *e) }
	}
	return exports
}

func defineFortran(m *codegen.Module, u *llbuild.Unit, e Export) {
	sig := types.NewFunc(types.Void)
	for _, input := range e.Type.Inputs {
		if opdef.MemRef.Has(input) || opdef.Complex.Has(input) {
			sig.Params = append(sig.Params, m.BytePointer())
		} else {
			sig.Params = append(sig.Params, m.LLVM(input))
		}
	}
	for _, result := range e.Type.Results {
		if e.ReturnsByValue() {
			sig.RetType = m.LLVM(result)
		} else {
			sig.Params = append(sig.Params, m.PointerTo(m.LLVM(result)))
		}
	}
	u.Define(newWrapper(u, e.Symbol, sig, e.Type), func(b *llbuild.Builder, params []llbuild.Value) {
		f := m.NewFunction(b, e.Item.Signature, nil)
		args := make([]codegen.Value, len(e.Type.Inputs))
		for i, input := range e.Type.Inputs {
			args[i] = fromFortran(f, input, params[i], fmt.Sprintf("argument %d of %s", i+1, e.Spelling))
		}
		_, returned := callWrapped(f, u.Address(e.Item.Object), args)
		for i, destination := range params[len(args):] {
			if len(e.Type.Results) == 1 {
				f.Store(returned, destination)
			} else {
				f.Store(f.Extract(returned, i), destination)
			}
		}
		forward(f, returned)
	})
}

func fromFortran(f *codegen.Function, t ir.Type, param llbuild.Value, name string) codegen.Value {
	switch t := t.(type) {
	case *ir.ComplexType:
		return f.Load(f.LLVM(t), param)
	case *ir.UnrankedType:
		return descriptor.NewDummy(f.Builder, param, f.LLVM(t.Elem), name).Unranked()
	case *ir.MemRefType:
		if t.Rank() == 0 {
			return f.Module.Ranked(t).StartingAt(f.Builder, param, nil, nil)
		}
		dummy := descriptor.NewDummy(f.Builder, param, f.LLVM(t.Elem), name)
		return dummy.Ranked(f.Module.Ranked(t), cabi.IsContiguous(t))
	}
	return param
}
