package fir

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// This file traces an address or a box back to the variable of the source that it belongs to.

func isDeclaration(op *ir.Op) bool { return op.Name == "fir.declare" || op.Name == "fircg.ext_declare" }

// sourceName returns the name that the program gave to a variable or a procedure, or "" if flang made it up.
func sourceName(mangled string) string {
	if !strings.HasPrefix(mangled, "_Q") || strings.HasPrefix(mangled, "_QQ") {
		return ""
	}
	// Names are in lower case, and capitals mark the scopes before them.
	return mangled[strings.LastIndexAny(mangled, "CEP")+1:]
}

// nameOf returns the name of the variable or component that v leads to, or "".
func nameOf(v *ir.Value) string { return nameWithin(v, 100) }

// nameWithin looks back through at most this many ops, so that a long chain does not take quadratic time.
func nameWithin(v *ir.Value, reach int) string {
	for def := v.Def; def != nil && len(def.Operands) > 0 && reach > 0; def = def.Operands[0].Def {
		reach--
		switch def.Name {
		case "fir.declare", "fircg.ext_declare":
			return sourceName(def.Attrs.Text("uniq_name"))
		case "fir.coordinate_of":
			record, ok := ir.Pointee(def.Operands[0].Type).(*ir.RecordType)
			if fields := def.Attrs.Ints("field_indices"); ok && len(fields) == 1 && fields[0] != ir.DynamicField {
				return componentName(nameWithin(def.Operands[0], reach), record.Fields()[fields[0]].Name)
			}
			return ""
		case "fir.rebox", "fir.embox":
			if len(def.Segment(2)) > 0 {
				return "" // a section has bounds of its own
			}
		case "fircg.ext_rebox", "fircg.ext_embox":
			if len(def.Segment(3)) > 0 {
				return ""
			}
		case "fir.convert":
			if from := def.Operands[0].Type; anyRef.Has(from) && isArray(ir.Pointee(def.Result().Type)) && !isArray(ir.Pointee(from)) {
				return "" // a section that starts at an element
			}
		case "fir.load", "fir.box_addr", "fir.volatile_cast", "fir.array_coor", "fircg.ext_array_coor":
		case "fir.if", "fir.is_present": // an optional argument is given its bounds only if it is present
		default:
			return ""
		}
	}
	return ""
}

func isArray(t ir.Type) bool { return ir.Is[*ir.ArrayType](t) }

// componentName leaves out the prefix by which flang keeps a private component apart from those of extensions.
func componentName(object, field string) string {
	return strings.TrimPrefix(object+"%"+field[strings.LastIndexByte(field, '.')+1:], "%")
}

// mayBeNull reports whether v is the target of a pointer or an allocatable, or an optional argument.
func mayBeNull(v *ir.Value) bool {
	t := v.Type
	if box, ok := t.(*ir.BoxType); ok {
		t = box.Elem
	}
	ref, ok := t.(*ir.RefType)
	return ok && (ref.Keyword == ir.Ptr || ref.Keyword == ir.Heap) || isOptional(v)
}

func isOptional(v *ir.Value) bool {
	return v.Def != nil && isDeclaration(v.Def) && hasFortranAttr(v.Def, "optional")
}

// hasFortranAttr reports whether a declaration gives its variable an attribute, such as "target".
func hasFortranAttr(declaration *ir.Op, attr string) bool {
	return slices.Contains(ir.Get[ir.Dialect](declaration.Attrs, "fortran_attrs").Words(), attr)
}
