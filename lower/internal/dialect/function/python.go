package function

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// The Python interface of a function takes two addresses: of its arguments, and of room for its results. Each value
// follows the last with no gap, in the form that it has in memory. So ctypes needs to know no calling convention, which
// it could not for an f16 or a complex number.

// PythonExports lists the public functions that Python can call, but does not name them. loaded has the op of each
// function of the library, in any of its modules, with its body.
func PythonExports(m *codegen.Module, loaded map[*codegen.Item]*ir.Op, warn Warner) (exports []Export) {
	program := &analysis.Program{Functions: maps.Values(loaded)}
	program.Callee = func(call *ir.Op) *ir.Op {
		if call.Name != "func.call" {
			return nil
		}
		callee := m.Referenced(call, "callee")
		if callee.Op.Regions[0].Empty() || mayBeReplaced(callee.Op) {
			return nil
		}
		return loaded[callee]
	}
	for _, item := range m.Items {
		if !isOffered(item) {
			continue
		}
		e := newExport(m, item)
		if err := checkPython(m, e); err != nil {
			warn.about(item, " cannot be called from Python: %v", err)
			continue
		}
		body := loaded[item]
		for i, t := range e.Written.Inputs {
			if ir.IsMemRef(t) && program.MayWrite(body, i) {
				e.Writable = append(e.Writable, i)
			}
		}
		e.KeepsMemRefs = slices.ContainsFunc(e.Written.Results, ir.IsMemRef) && program.KeepsMemRefs(body)
		e.Args, e.Target = ArgumentNames(body), &m.Target
		exports = append(exports, e)
	}
	return exports
}

// isOffered reports whether an item is a function that others are meant to call, in whatever convention.
func isOffered(item *codegen.Item) bool {
	if item.Signature == nil || item.Op.Regions[0].Empty() {
		return false
	}
	visibility := item.Op.Attrs.Text("sym_visibility")
	isVisible := (visibility == "" || visibility == "public") && !isLocal(linkageOf(item.Op))
	return isVisible || isPublic(item.Op, item.Signature)
}

func checkPython(m *codegen.Module, e Export) error {
	switch {
	case nativeOf(e.Item.Signature) == nil:
		return errors.New("it is a Fortran procedure; call it from a function in MLIR")
	case !isPublic(e.Item.Op, e.Item.Signature):
		return fmt.Errorf("it is an %s; call it from a func.func", e.Item.Op.Name)
	}
	return e.CheckPython(&m.Target)
}

// NameInPython gives an export its spelling and its wrapper.
func (e *Export) NameInPython(m *codegen.Module, spelling string, warn Warner) {
	if spelling != e.Name {
		warn.about(e.Item, " is called %s in Python", spelling)
	}
	e.Spelling, e.Symbol = spelling, m.FreshName("_mlir_python_"+spelling)
	m.Symbols[e.Symbol] = &llbuild.Symbol{Name: e.Symbol, Defined: true, Pos: e.Item.Op.Pos}
	e.Define = func(u *llbuild.Unit) { definePython(m, u, *e) }
}

func definePython(m *codegen.Module, u *llbuild.Unit, e Export) {
	wrapper := u.NewFunc(e.Symbol, types.NewFunc(types.Void, m.BytePointer(), m.BytePointer()))
	u.Define(wrapper, func(b *llbuild.Builder, params []llbuild.Value) {
		f := m.NewFunction(b, e.Item.Signature, nil)
		var args []codegen.Value
		for i, place := range endToEnd(f, params[0], e.Type.Inputs) {
			args = append(args, f.LoadAt(place, e.Type.Inputs[i], 1))
		}
		results := e.Item.Signature.Call(f, u.Address(e.Item.Object), args)
		for i, place := range endToEnd(f, params[1], e.Type.Results) {
			f.StoreAt(place, e.Type.Results[i], results[i], 1)
		}
		f.Return(nil)
	})
}

// endToEnd returns the addresses of values that follow each other from start.
func endToEnd(f *codegen.Function, start llbuild.Value, list []ir.Type) (places []llbuild.Value) {
	var offset int64
	for _, t := range list {
		places = append(places, f.Advance(types.I8, start, f.Index(offset)))
		offset += f.SizeOf(f.LLVM(t))
	}
	return places
}

// DefinePythonFree emits cabi.PythonFree.
func DefinePythonFree(u *llbuild.Unit) {
	free := u.NewFunc(cabi.PythonFree, types.NewFunc(types.Void, u.BytePointer()))
	u.Define(free, func(b *llbuild.Builder, params []llbuild.Value) {
		b.Free(params[0])
		b.Return(nil)
	})
}
