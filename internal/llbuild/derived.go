package llbuild

import (
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Derived returns the address of constant bytes that are made from another constant. The output holds them once for each
// name, at the start of a cache line.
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
	mentions := u.constantAddresses()
	u.Module.Globals = slices.DeleteFunc(u.Module.Globals, func(global *llvm.Global) bool {
		_, isImage := global.Init.(*Image)
		return isImage && global.Linkage == enum.LinkagePrivate && !mentioned(mentions, global.Name())
	})
	isReplaced := func(s *Symbol) bool { return !mentioned(mentions, s.Name) }
	u.Replaced = slices.Clone(u.Reads)
	u.Reads = slices.DeleteFunc(u.Reads, isReplaced)
	u.Replaced = slices.DeleteFunc(u.Replaced, func(s *Symbol) bool { return !isReplaced(s) })
}

// constantAddresses spells each constant operand that names a symbol, with a space after it.
func (u *Unit) constantAddresses() string {
	var text strings.Builder
	note := func(operands []*Value) {
		for _, operand := range operands {
			v := *operand
			if arg, isArg := v.(*llvm.Arg); isArg {
				v = arg.Value
			}
			if IsConstant(v) && strings.Contains(v.Ident(), "@") {
				text.WriteString(v.Ident() + " ")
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
	return text.String()
}

// mentioned reports whether spelled constants name a symbol.
func mentioned(constants, symbol string) bool {
	return slices.ContainsFunc([]string{" ", ",", ")"}, func(end string) bool {
		return strings.Contains(constants, GlobalIdent(symbol)+end)
	})
}
