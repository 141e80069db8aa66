package common

import (
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

var selections = [...]enum.SelectionKind{enum.SelectionKindAny, enum.SelectionKindExactMatch,
	enum.SelectionKindLargest, enum.SelectionKindNoDeduplicate, enum.SelectionKindSameSize}

// Comdat returns the comdat that the definition of an llvm.func or llvm.mlir.global is in, or nil.
func Comdat(m *codegen.Module, u *llbuild.Unit, op *ir.Op) *llvm.ComdatDef {
	if !op.Attrs.Has("comdat") {
		return nil
	}
	selector, err := selectorOf(m.Input, op)
	if err != nil {
		codegen.Refuse(op, "%v", err)
	}
	if m.IsMachO() {
		return nil // it has no comdats, and merges definitions by their linkage alone
	}
	if LinkageOf(op.Attrs, "linkage") == enum.LinkageAvailableExternally {
		return nil // it is never emitted
	}
	comdat := &llvm.ComdatDef{Name: selector.Attrs.Text("sym_name"), Kind: selections[selector.Attrs.Int("comdat")]}
	u.Need("\x00comdat "+comdat.Name, func(u *llbuild.Unit) { u.Module.ComdatDefs = []*llvm.ComdatDef{comdat} })
	return comdat
}

func selectorOf(m *ir.Module, op *ir.Op) (*ir.Op, error) {
	path := ir.Get[ir.SymbolRef](op.Attrs, "comdat")
	if len(path) != 2 {
		return nil, fmt.Errorf("'comdat' must be a symbol such as @table::@selector, not %s", op.Attrs.Get("comdat"))
	}
	table, err := m.Lookup(op, path[0], "llvm.comdat")
	if err != nil {
		return nil, err
	}
	return m.LookupIn(table.Body(), path[1])
}
