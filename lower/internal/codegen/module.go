// Package codegen is what the Lower functions of ops are written against: the state of lowering one function, how
// values are represented, control flow, and upstream's calling convention.
package codegen

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Module is what is known of the whole output. Once all items are added it is safe for concurrent use.
type Module struct {
	*llbuild.Program
	Dialects Dialects
	Types    *ir.Types
	// Attrs are those of the outermost module op.
	Attrs ir.Dict
	// CInterface says that every public function gets a C interface.
	CInterface bool
	// BarePointers says that some function passes a memref as one pointer, which must do both to read and to free it.
	BarePointers bool
	// Load returns the op of another item, ready to be lowered in place, or nil if that item has a mistake.
	Load func(item *Item) *ir.Op
	// Watch, if set, is called for each op with a view trait, and calls lower to have it lowered.
	Watch func(f *Function, op *ir.Op, lower func())
	// Items are in the order of the input, but that those of outer modules come first.
	Items []*Item
	// Callees holds what package threads has found out about functions.
	Callees sync.Map

	itemOf    map[*ir.Op]*Item
	declaring map[*llbuild.Symbol][]*Item // the items that only declare each object
	reprs     sync.Map                    // ir.Type -> represented
}

// Dialects is what lowering needs to know of the op tables.
type Dialects interface {
	// RowOf returns the row of an op, or nil.
	RowOf(op *ir.Op) ir.Row
	// Represent returns how a dialect's own type is held, and nil for a type that none has.
	Represent(m *Module, t ir.Type) (Repr, error)
	// Convention returns the name and signature of a func.func that a dialect has its own ABI for, and otherwise a nil
	// Signature.
	Convention(m *Module, function *ir.Op) (name string, sig Signature, err error)
}

// A Row is the definition of an op, as lowering sees it.
type Row interface {
	ir.Row
	// Emit lowers op.
	Emit(f *Function, op *ir.Op)
	// Skippable reports whether op, which has one result, is left out if nothing needs that.
	Skippable(f *Function, op *ir.Op) bool
	// StepChecks returns those of op.
	StepChecks(f *Function, op *ir.Op) []StepCheck
}

// An Item is a top-level op that defines a symbol. Items are lowered independently of each other.
type Item struct {
	Op *ir.Op // its regions are not parsed
	// Written is Op as the input has it, which differs if that declares tensors.
	Written *ir.Op
	// Object is what the op becomes in the output.
	Object *llbuild.Symbol
	// Signature is set for a function.
	Signature Signature
	// Also lists further names that the item adds to the output.
	Also []*llbuild.Symbol
	// Wrappers emit further ways to call a function, after it in its unit.
	Wrappers []func(*llbuild.Unit)
	// Duplicate says that the item only declares what another one declares or defines.
	Duplicate bool
}

// NewModule prepares to lower the input of a program.
func NewModule(program *llbuild.Program, dialects Dialects) *Module {
	return &Module{
		Program: program, Dialects: dialects, Types: program.Input.Types, Attrs: program.Input.Outermost().Attrs,
		itemOf: map[*ir.Op]*Item{}, declaring: map[*llbuild.Symbol][]*Item{},
	}
}

// Convention returns the name in the output and the signature of a func.func.
func (m *Module) Convention(function *ir.Op) (name string, sig Signature, err error) {
	name, sig, err = m.Dialects.Convention(m, function)
	if sig != nil || err != nil {
		return name, sig, err
	}
	sig, err = m.NativeSignature(ir.Get[*ir.FunctionType](function.Attrs, "function_type"))
	return function.Attrs.Text("sym_name"), sig, err
}

// ItemOf returns the item of a symbol that a lookup has found.
func (m *Module) ItemOf(symbol *ir.Op) *Item { return m.itemOf[symbol] }

// Referenced returns the item that an attribute of a verified op names.
func (m *Module) Referenced(user *ir.Op, attr string) *Item {
	symbol, _ := m.Input.Referenced(user, attr)
	return m.itemOf[symbol]
}

// AddItem gives an item its name in the output.
func (m *Module) AddItem(item *Item) error {
	if item.Object != nil {
		if err := m.claim(item); err != nil {
			return err
		}
	}
	m.itemOf[item.Op] = item
	m.Items = append(m.Items, item)
	return nil
}

// CloseItems follows the last AddItem. The further names of items give way to those that the input spells out.
func (m *Module) CloseItems() {
	m.Program.Items = len(m.Items)
	for _, item := range m.Items {
		for _, object := range item.Also {
			if m.Symbols[object.Name] == nil {
				m.Symbols[object.Name] = object
			}
		}
	}
}

// isLLVMList reports whether an item is one of the arrays through which a module speaks to LLVM.
func isLLVMList(item *Item) bool {
	names := []string{"llvm.used", "llvm.compiler.used", "llvm.global.annotations"}
	return slices.Contains(names, item.Object.Name) && ir.Get[ir.Dialect](item.Op.Attrs, "linkage").Body == "appending"
}

// claim enters a symbol into the output's one namespace, which all modules of the file share.
func (m *Module) claim(item *Item) error {
	object := item.Object
	object.Pos = item.Op.Pos
	switch rival := m.Symbols[object.Name]; {
	case object.Name == "" || strings.Contains(object.Name, "\x00"):
		return errors.New("a symbol's name cannot be empty or hold a NUL")
	case object.Defined && strings.HasPrefix(object.Name, "llvm.") && !isLLVMList(item):
		return errors.New("LLVM reserves the names that start with 'llvm.'")
	case rival == nil:
		if !object.Defined {
			m.declaring[object] = []*Item{item}
		}
	case !object.Defined:
		item.Object, item.Duplicate = rival, true
		m.declaring[rival] = append(m.declaring[rival], item)
		return nil
	default:
		// A definition takes over from the declarations of the same name; a second definition gives way.
		if !rival.Defined {
			for _, other := range m.declaring[rival] {
				other.Object, other.Duplicate = object, true
			}
			break
		}
		fresh := m.FreshName(fmt.Sprint(object.Name, "_", len(m.Items)))
		for _, wrapper := range item.Also {
			if wrapper.Defined {
				wrapper.Name += strings.TrimPrefix(fresh, object.Name)
			}
		}
		object.Name = fresh
	}
	m.Symbols[object.Name] = object
	return nil
}
