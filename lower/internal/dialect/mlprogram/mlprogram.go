// Package mlprogram is the globals of the ml_program dialect. Each becomes a memref.global.
package mlprogram

import (
	"errors"
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

const globalName = "ml_program.global"

// Dialect is ml_program.
var Dialect = &opdef.Dialect{Prefixes: []string{"ml_program"}, Ops: func() opdef.Table {
	value, global := opdef.Groups{opdef.Any}, opdef.Attrs{opdef.Required("global", opdef.SymbolAttr)}
	always := func(*ir.Op) bool { return true }
	load := &bufferize.Rule{Also: always, Rewrite: rewriteLoad}
	return opdef.Table{
		globalName: {
			Summary: "A global number, or tensor of static shape. With no initial value it starts as zeros, " +
				"and with `#ml_program.extern` another object defines it.",
			Attrs: opdef.Attrs{
				opdef.Required("sym_name", opdef.StringAttr), opdef.Required("type", opdef.TypeAttr),
				opdef.Optional("is_mutable", opdef.UnitAttr), opdef.Optional("value", opdef.AnyAttr),
				opdef.Optional("sym_visibility", opdef.VisibilityAttr),
			},
			BufferForm: bufferForm,
			// Only a global with a mistake has no buffer form.
			Declare: func(_ *codegen.Module, op *ir.Op) (*codegen.Item, error) { return nil, checkGlobal(op) },
		},
		"ml_program.global_load": {
			Summary: "The value that a global has now. That of a mutable tensor is a copy.",
			Results: value, Attrs: global,
			Effects: ir.Reads,
			Verify:  verifyAccess(func(*ir.Op) error { return nil }), Tensors: load,
		},
		"ml_program.global_load_const": {
			Summary: "The value of a global that is not mutable.",
			Results: value, Attrs: global,
			Effects: ir.Pure,
			Verify:  verifyAccess(checkConstant), Tensors: load,
		},
		"ml_program.global_store": {
			Summary:  "Gives a mutable global a new value.",
			Operands: value, Attrs: global,
			Effects: ir.Writes,
			Verify:  verifyAccess(checkMutable), Tensors: &bufferize.Rule{Also: always, Rewrite: rewriteStore},
		},
	}
}}

func typeOf(global *ir.Op) ir.Type { return ir.Get[ir.Type](global.Attrs, "type") }

func isMutable(global *ir.Op) bool { return global.Attrs.Has("is_mutable") }

func isExtern(global *ir.Op) bool {
	return ir.Get[ir.Dialect](global.Attrs, "value").Name == "ml_program.extern"
}

func checkGlobal(global *ir.Op) error {
	t, value := typeOf(global), global.Attrs.Get("value")
	if ir.IsAnyTensor(t) && (!ir.IsTensor(t) || !t.(*ir.ShapedType).Shape.Static()) {
		return fmt.Errorf("memlower needs a static shape for a global, unlike %s", t)
	}
	if !ir.IsTensor(t) && ir.BitWidth(t) == 0 {
		return fmt.Errorf("memlower takes a global that is an integer, a float or a tensor, not %s", t)
	}
	var given ir.Type
	switch value := value.(type) {
	case nil:
		if !isMutable(global) {
			return errors.New("a global that is not mutable needs an initial value")
		}
	case ir.Int:
		given = value.Type
	case ir.Float:
		given = value.Type
	case *ir.Dense:
		given = value.Type
	}
	if value == nil || given == t || isExtern(global) {
		return nil
	}
	if err := common.CheckResource(value); err != nil {
		return err
	}
	if given == nil {
		return errors.New("the initial value must be a number, dense<...> or #ml_program.extern")
	}
	return fmt.Errorf("the initial value must have type %s, not %s", t, given)
}

func bufferType(types *ir.Types, global *ir.Op) ir.Type {
	if t := typeOf(global); !ir.IsTensor(t) {
		return types.MemRef(nil, t, nil, nil)
	}
	return bufferize.OwnedType(types, typeOf(global))
}

func bufferForm(m *ir.Module, global *ir.Op) *ir.Op {
	if checkGlobal(global) != nil {
		return nil
	}
	form := *global
	form.Name, form.Written, form.Attrs = "memref.global", global.Name, nil
	set := func(name string, value ir.Attr) {
		form.Attrs = append(form.Attrs, ir.NamedAttr{Name: name, Value: value})
	}
	set("sym_name", global.Attrs.Get("sym_name"))
	set("type", bufferType(m.Types, global))
	if !isMutable(global) {
		set("constant", ir.Unit{})
	}
	if isExtern(global) {
		return &form
	}
	if global.Attrs.Has("sym_visibility") {
		set("sym_visibility", global.Attrs.Get("sym_visibility"))
	}
	switch value := global.Attrs.Get("value").(type) {
	case nil:
		set("initial_value", ir.Unit{})
	case *ir.Dense:
		set("initial_value", value)
	default:
		t := m.Types.Tensor(nil, typeOf(global))
		set("initial_value", &ir.Dense{Type: t, Data: ir.AppendScalar(nil, value), Splat: true})
	}
	return &form
}

// verifyAccess returns the Verify of a load or a store, which also asks something of its global.
func verifyAccess(check func(global *ir.Op) error) func(*ir.Module, *ir.Op) error {
	return func(m *ir.Module, op *ir.Op) error {
		global, err := m.Referenced(op, "global", globalName)
		if err != nil {
			return err
		}
		for _, t := range append(ir.TypesOf(op.Operands), ir.TypesOf(op.Results)...) {
			if t != typeOf(global) {
				return fmt.Errorf("@%s has type %s, not %s", global.Attrs.Text("sym_name"), typeOf(global), t)
			}
		}
		return check(global)
	}
}

func checkConstant(global *ir.Op) error {
	if isMutable(global) {
		return fmt.Errorf("@%s is mutable; use ml_program.global_load", global.Attrs.Text("sym_name"))
	}
	return nil
}

func checkMutable(global *ir.Op) error {
	if !isMutable(global) {
		return fmt.Errorf("@%s is not mutable", global.Attrs.Text("sym_name"))
	}
	return nil
}

// memory returns the global that op names, and its memref.
func memory(p *bufferize.Pass, op *ir.Op) (global *ir.Op, memref *ir.Value) {
	global, _ = p.Symbols.Referenced(op, "global")
	name := ir.NamedAttr{Name: "name", Value: op.Attrs.Get("global")}
	return global, p.Value("memref.get_global", bufferType(p.Types, global), nil, name)
}

func rewriteLoad(p *bufferize.Pass, op *ir.Op) {
	switch global, memref := memory(p, op); {
	case !ir.IsTensor(typeOf(global)):
		p.Substitute(op.Result(), p.Load(memref, nil))
	case isMutable(global):
		why := fmt.Sprintf("@%s may change", global.Attrs.Text("sym_name"))
		p.Bind(op.Result(), bufferize.Owned(p.CloneAs(memref, memref.Type, why)))
	default:
		p.Bind(op.Result(), bufferize.ReadOnly(memref, "a constant"))
	}
}

func rewriteStore(p *bufferize.Pass, op *ir.Op) {
	global, memref := memory(p, op)
	if ir.IsTensor(typeOf(global)) {
		p.Copy(p.Read(op.Operands[0]), memref, fmt.Sprintf("it is stored in @%s", global.Attrs.Text("sym_name")))
	} else {
		p.Store(op.Operands[0], memref, nil)
	}
}
