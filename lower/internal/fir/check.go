package fir

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// What --runtime-checks needs to know about a Fortran array. The checks themselves are the descriptor helper's.

// nameOf returns the name under which the program declared the variable that v leads to, or "".
func nameOf(v *ir.Value) string {
	for def := v.Def; def != nil && len(def.Operands) > 0; def = def.Operands[0].Def {
		switch def.Name {
		case "fir.declare", "fircg.ext_declare":
			mangled := def.Attrs.Text("uniq_name")
			if !strings.HasPrefix(mangled, "_Q") {
				return ""
			}
			// Names are in lower case, and capitals mark the scopes before them.
			return mangled[strings.LastIndexAny(mangled, "EC")+1:]
		case "fir.coordinate_of":
			if record, ok := ir.Pointee(def.Operands[0].Type).(*ir.RecordType); ok && len(def.Attrs.Ints("field_indices")) == 1 {
				return nameOf(def.Operands[0]) + "%" + record.Fields()[def.Attrs.Ints("field_indices")[0]].Name
			}
			return ""
		case "fir.rebox", "fir.embox":
			if len(def.Segment(2)) > 0 {
				return "" // a section has bounds of its own
			}
		case "fir.load", "fir.box_addr", "fir.convert", "fir.volatile_cast":
		default:
			return ""
		}
	}
	return ""
}

// boundsOf returns the bounds of a view of base, with these lower bounds or else 1.
func boundsOf(f *ops.Function, base *ir.Value, view *descriptor.View, origins []*ir.Value) descriptor.Bounds {
	if !f.Checking() {
		return view.Bounds()
	}
	lower := slices.Repeat([]build.Value{f.Index(1)}, view.Rank())
	copy(lower, indicesOf(f, origins))
	return view.FortranBounds(nameOf(base), lower)
}

// guardExists checks that an array about to be indexed is present, and allocated or associated.
func guardExists(f *ops.Function, base *ir.Value) {
	if !f.Checking() {
		return
	}
	array := "the array"
	if name := nameOf(base); name != "" {
		array = "'" + build.Verbatim(name) + "'"
	}
	address := f.Scalar(base)
	if ref, ok := base.Type.(*ir.RefType); !ok {
		f.Check(f.NonZero(address), array+" is not present")
		address = openBox(f, base).Address()
	} else if ref.Keyword != ir.Ptr && ref.Keyword != ir.Heap {
		return
	}
	f.Check(f.NonZero(address), array+" is not allocated or associated")
}

// startsEmptySection reports whether op is the address of the first element of a section with none. flang makes a
// contiguous section of constant shape from such an address, by converting it straight away.
func startsEmptySection(f *ops.Function, op *ir.Op) bool {
	next := f.Following()
	if next == nil || next.Name != "fir.convert" || next.Operands[0] != op.Result() || !anyRef.Has(next.Result().Type) {
		return false
	}
	shape, _ := ir.SplitArray(ir.Pointee(next.Result().Type))
	return slices.Contains(shape, 0)
}
