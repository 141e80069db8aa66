package llbuild

import (
	"regexp"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Derived returns the address of constant bytes that are made from another constant. The output holds them once for
// each name, at the start of a cache line.
func (u *Unit) Derived(name string, size int64, derive func() []byte) Value {
	u.derives = true
	symbol := &Symbol{Name: u.FreshName("memlower." + name), Content: types.NewArray(uint64(size), types.I8)}
	symbol.OnUse = func(u *Unit) {
		global := u.NewGlobal(symbol, bytesImage(derive()))
		global.Linkage, global.Immutable, global.Align = enum.LinkagePrivate, true, cacheLineBytes
	}
	return u.Address(symbol)
}

// DropReplaced removes the unit's large constants that its code has come to read only as Derived ones.
func (u *Unit) DropReplaced() {
	if !u.derives {
		return
	}
	isUsed := u.usedSymbols()
	u.Module.Globals = slices.DeleteFunc(u.Module.Globals, func(global *llvm.Global) bool {
		_, isImage := global.Init.(*Image)
		return isImage && global.Linkage == enum.LinkagePrivate && !isUsed[GlobalIdent(global.GlobalName)]
	})
	asked := u.Reads
	u.Reads = nil
	for _, symbol := range asked {
		if isUsed[GlobalIdent(symbol.Name)] {
			u.Reads = append(u.Reads, symbol)
		} else {
			u.Replaced = append(u.Replaced, symbol)
		}
	}
}

// usedSymbols returns the SymbolsIn all operands of the unit's code.
func (u *Unit) usedSymbols() map[string]bool {
	isUsed := map[string]bool{}
	note := func(operands []*Value) {
		for _, operand := range operands {
			for _, symbol := range SymbolsIn(*operand) {
				isUsed[symbol] = true
			}
		}
	}
	for _, fn := range u.Module.Funcs {
		for _, block := range fn.Blocks {
			for _, inst := range block.Insts {
				note(inst.Operands())
			}
			note(block.Term.Operands())
		}
	}
	return isUsed
}

var globalIdent = regexp.MustCompile(`@("[^"]*"|[-$.\w]+)`)

// SymbolsIn returns the GlobalIdent of each symbol that a constant names, and nil for any other value.
func SymbolsIn(v Value) []string {
	if arg, isArg := v.(*llvm.Arg); isArg {
		v = arg.Value
	}
	if !IsConstant(v) {
		return nil
	}
	return globalIdent.FindAllString(v.Ident(), -1)
}
