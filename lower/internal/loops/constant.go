package loops

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// A constant is a buffer whose elements are known now.
type constant struct {
	data    *ir.Dense
	address llbuild.Value
}

// constantOf returns the constant that a memref is a view of, from its aligned pointer on, or nil.
func constantOf(f *codegen.Function, memref *ir.Value) *constant {
	root := analysis.Underlying(memref, ir.AnyView)
	if root.Def == nil || opdef.RowOf(root.Def).Contents == nil {
		return nil
	}
	data, address := opdef.RowOf(root.Def).Contents(f.Module, root.Def), f.View(root).Aligned()
	if data == nil || data.Splat || data.Type.Elem != memref.Type.(*ir.MemRefType).Elem {
		return nil
	}
	if f.View(memref).Aligned() != address || 8*f.SizeOf(f.View(root).Unit()) != int64(ir.BitWidth(data.Type.Elem)) {
		return nil
	}
	return &constant{data, address}
}

// canPrepack reports whether an input is a constant, all of its places are known, and it is not read so many times over
// that its panels would be much larger than it is.
func (s space) canPrepack(input int) bool {
	if input >= len(s.constants) || s.constants[input] == nil {
		return false
	}
	read, length := s.views[input].Static(), s.constants[input].data.Len()
	for loop := range s.rank() {
		if moves(s.output(), loop) && !moves(s.views[input], loop) {
			read.Sizes[loop] = 1
		}
	}
	least, most := read.Abstract().Extremes()
	first, isFirstKnown := llbuild.Known(least)
	last, isLastKnown := llbuild.Known(most)
	isInside := isFirstKnown && isLastKnown && 0 <= first && last < length
	shape := ir.Shape(read.Sizes)
	count, fits := shape.Elements()
	return isInside && shape.Static() && fits && count <= length
}

// prepack adds the panels of a constant input to the output, and returns their view.
func (s space) prepack(input int, plan schedule.Contraction) *descriptor.View {
	f, source, original := s.f, s.views[input].Static(), s.constants[input]
	outer := slices.DeleteFunc(loopsFrom(0, plan.Column), func(loop int) bool { return source.Strides[loop] == 0 })
	sizes := s.views[input].Sizes()
	sizes[plan.Column] = f.Index(llbuild.RoundUp(source.Sizes[plan.Column], plan.Width()))

	// Nests that differ only in their rows share the panels.
	packed := slices.Concat(outer, []int{plan.Column}, loopsFrom(plan.Row+1, s.rank()))
	key := fmt.Sprint(original.address, source.Abstract().Permute(packed).Static(), len(outer), plan.Width())
	elem := s.views[input].Unit()
	address := f.Derived(nameFor("panels", key), panelElements(source, outer, plan)*f.SizeOf(elem), func() []byte {
		return packPanels(original.data, source, outer, plan)
	})
	return panelsAt(f.Builder, elem, f.Cast(address, elem), plan, sizes, outer).WithSizes(s.views[input].Sizes())
}

func panelElements(source descriptor.Static, outer []int, plan schedule.Contraction) int64 {
	count := llbuild.RoundUp(source.Sizes[plan.Column], plan.Width())
	for _, loop := range slices.Concat(outer, loopsFrom(plan.Row+1, len(source.Sizes))) {
		count *= source.Sizes[loop]
	}
	return count
}

// packPanels does now what contraction.pack does at run time, for all of an input.
func packPanels(data *ir.Dense, source descriptor.Static, outer []int, plan schedule.Contraction) []byte {
	size, width := int64(ir.StoredBytes(data.Type.Elem)), plan.Width()
	columns, stride := source.Sizes[plan.Column], source.Strides[plan.Column]
	packed := make([]byte, panelElements(source, outer, plan)*size)
	row := packed
	for start := range source.Places(source.Offset, outer) {
		for column := int64(0); column < columns; column += width {
			for place := range source.Places(start+column*stride, loopsFrom(plan.Row+1, len(source.Sizes))) {
				for lane := range min(width, columns-column) {
					copy(row[lane*size:][:size], data.Data[(place+lane*stride)*size:])
				}
				row = row[width*size:]
			}
		}
	}
	return packed
}
