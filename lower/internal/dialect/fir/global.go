package fir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func globalOps() opdef.Table {
	linkage := opdef.AttrKind{
		Name: "common, external, internal, linkonce, linkonce_odr or weak",
		Has: func(a ir.Attr) bool {
			keyword, _ := a.(ir.String)
			known := []ir.String{"common", "external", "internal", "linkonce", "linkonce_odr", "weak"}
			return slices.Contains(known, keyword)
		},
	}
	// flang gives a common block of no bytes the alignment 0.
	alignment := opdef.AttrKind{Name: opdef.AlignmentAttr.Name, Has: func(a ir.Attr) bool {
		n, isInt := a.(ir.Int)
		return isInt && n.Value == 0 || opdef.AlignmentAttr.Has(a)
	}}
	return opdef.Table{
		"fir.global": {
			Summary: "Defines or declares a variable. Its region is evaluated to a constant.",
			Attrs: opdef.Attrs{
				opdef.Required("sym_name", opdef.StringAttr), opdef.Required("type", opdef.TypeAttr),
				opdef.Optional("linkName", linkage), opdef.Optional("alignment", alignment),
			},
			Regions: []opdef.Region{{Terminator: "fir.has_value", Optional: true}},
			Declare: declareGlobal, Verify: verifyInitializer, Define: defineGlobal,
		},
		"fir.has_value": {
			Summary:  "Gives a global its initial value.",
			Operands: opdef.Groups{opdef.Any}, Terminator: true, Parents: []string{"fir.global"},
			Effects: ir.Pure,
		},
		"fir.address_of": {
			Summary: "The address of a global or a procedure.",
			Results: opdef.Groups{anyRef.Or(anyFunction)},
			Attrs:   opdef.Attrs{opdef.Required("symbol", opdef.SymbolAttr)},
			Effects: ir.Pure, OnDemand: always,
			Verify: func(m *ir.Module, op *ir.Op) error {
				_, err := m.Referenced(op, "symbol", "fir.global", "func.func")
				return err
			},
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.Address(f.Module.Referenced(op, "symbol").Object))
			},
		},
	}
}

func globalType(op *ir.Op) ir.Type { return ir.Get[ir.Type](op.Attrs, "type") }

func declareGlobal(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	t, data, linkage := globalType(op), op.Attrs.Get("initVal"), common.Linkages[op.Attrs.Text("linkName")]
	repr, err := m.Represent(t)
	err = cmp.Or(refuseCUDA(op), err)
	if err != nil {
		return nil, err
	}
	object := &llbuild.Symbol{Name: objectName(op.Attrs.Text("sym_name")), Content: repr.Packed()}
	object.Defined = data != nil || !op.Regions[0].Empty() || linkage != enum.LinkageNone
	switch {
	case object.Defined && !hasStaticSize(t):
		return nil, fmt.Errorf("%s has no fixed size", t)
	case data != nil && !op.Regions[0].Empty():
		return nil, errors.New("it has both an initial value and a region")
	case data != nil:
		object.Content, err = dataType(m, t, data)
	}
	return &codegen.Item{Object: object}, err
}

// dataType checks the attribute that initialises a t, and returns its LLVM type. Dense data stays one flat array.
func dataType(m *codegen.Module, t ir.Type, data ir.Attr) (llbuild.Type, error) {
	shape, elem := ir.SplitArray(t)
	count, _ := shape.Elements()
	var given ir.Type
	switch data := data.(type) {
	case ir.Int:
		given = data.Type
	case ir.Float:
		given = data.Type
	case *ir.Dense:
		held, err := m.Represent(data.Type.Elem)
		if err == nil && data.Len() == count && held.Packed().Equal(m.LLVM(elem)) {
			return m.DenseType(held.Packed(), data), nil
		}
		return nil, fmt.Errorf("%s cannot be initialised from %s", t, data.Type)
	}
	if given != nil {
		if held, err := m.Represent(given); err == nil && held.Packed().Equal(m.LLVM(t)) {
			return held.Packed(), nil
		}
	}
	return nil, fmt.Errorf("%s cannot be initialised from %s", t, data)
}

func verifyInitializer(_ *ir.Module, op *ir.Op) error {
	if op.Regions[0].Empty() {
		return nil
	}
	if len(op.Body().Args) > 0 {
		return errors.New("its region takes no arguments")
	}
	return opdef.CheckYield(op.Body(), []ir.Type{globalType(op)})
}

func defineGlobal(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) {
	var initial constant.Constant
	switch data := op.Attrs.Get("initVal").(type) {
	case *ir.Dense:
		initial = m.DenseArray(m.LLVM(data.Type.Elem), data)
	case ir.Int, ir.Float:
		initial = llbuild.Constant(item.Object.Content, data)
	default:
		if !op.Regions[0].Empty() {
			initial = m.Evaluate(u, op.Regions[0])
		} else if item.Object.Defined {
			initial = llbuild.Zero(item.Object.Content)
		}
	}
	global := u.NewGlobal(item.Object, initial)
	_, natural := m.Layout(m.LLVM(globalType(op)))
	global.Align, global.Immutable = llvm.Align(max(op.Attrs.Int("alignment"), natural)), op.Attrs.Has("constant")
	if initial != nil {
		global.Linkage = common.Linkages[op.Attrs.Text("linkName")]
	}
	switch global.Linkage {
	case enum.LinkageCommon:
		if global.Immutable || !llbuild.IsZero(initial) {
			codegen.Refuse(op, "a common global must be a variable that starts as zeros")
		}
		global.Init = llbuild.Zero(item.Object.Content)
	case enum.LinkageLinkOnce, enum.LinkageLinkOnceODR:
		if first := item.Object.Name[0]; '0' <= first && first <= '9' {
			break // llir would not quote the name, and the linkage does without a comdat
		}
		global.Comdat = &llvm.ComdatDef{Name: item.Object.Name, Kind: enum.SelectionKindAny}
		u.Module.ComdatDefs = append(u.Module.ComdatDefs, global.Comdat)
	}
}
