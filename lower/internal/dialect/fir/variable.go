package fir

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// This file traces an address or a box back to the variable of the source that it belongs to.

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
		switch {
		case def.Is(ir.NamedView):
			return sourceName(def.Attrs.Text("uniq_name"))
		case def.Name == "fir.coordinate_of":
			record, ok := ir.Pointee(def.Operands[0].Type).(*ir.RecordType)
			if fields := def.Attrs.Ints("field_indices"); ok && len(fields) == 1 && fields[0] != ir.DynamicField {
				return componentName(nameWithin(def.Operands[0], reach), record.Fields()[fields[0]].Name)
			}
			return ""
		case def.Is(ir.NewView) && len(def.Group("slice"))+len(def.Group("triples")) > 0:
			return "" // a section has bounds of its own
		case def.Name == "fir.convert":
			from := def.Operands[0].Type
			if anyRef.Has(from) && isArray(ir.Pointee(def.Result().Type)) && !isArray(ir.Pointee(from)) {
				return "" // a section that starts at an element
			}
		case def.Is(ir.AnyView), def.Name == "fir.load":
		case def.Name == "fir.if", def.Name == "fir.is_present": // an optional argument has bounds only if present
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
	return v.Def.Is(ir.NamedView) && hasFortranAttr(v.Def, "optional")
}

// hasFortranAttr reports whether a declaration gives its variable an attribute, such as "target".
func hasFortranAttr(declaration *ir.Op, attr string) bool {
	return slices.Contains(ir.Get[ir.Dialect](declaration.Attrs, "fortran_attrs").Words(), attr)
}
