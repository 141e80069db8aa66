package explain

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/vector"
	"github.com/memlower/memlower/lower/internal/lanes"
)

// transfer describes the window of an op with the trait ir.Transfer as a view with the dimensions of its vector.
func (o *Observer) transfer(f *codegen.Function, op *ir.Op) []string {
	x, moved := vector.TransferOf(f, op)
	window, n := x.Window(f.Builder, moved.Type.(*ir.ShapedType).Shape), names{}
	n.addOperands(f, op)
	lines := describe(n, window, moved, "")
	if masks := vector.MasksOf(op); masks != nil {
		var spelled []string
		for _, mask := range masks {
			spelled = append(spelled, "%"+mask.Name)
		}
		lines = append(lines, "mask     "+strings.Join(spelled, " and "))
	}
	memref, bytes := op.Group("memref")[0], f.SizeOf(window.Unit())
	from := o.originOf(f, memref, func() *array { return memrefArray(f, memref, 0) })
	elements := newArray(window, bytes, from.shift, f.Index(bytes), false)
	if from.buffer == nil || elements == nil || !clip(f.Builder, x, window, elements) {
		return lines
	}
	lines = append(lines, from.draw(elements)...)
	if count := len(elements.absent); count > 0 {
		lines = append(lines, "and "+diag.Count(count, "lane")+" beyond the edges of %"+memref.Name)
	}
	return lines
}

// clip marks the elements of a window that lie beyond an edge. It fails if that is known only at run time.
func clip(b *llbuild.Builder, x lanes.Transfer, window *descriptor.View, elements *array) bool {
	elements.absent = map[int]bool{}
	for number, point := range lanes.Points(b, window.Static().Sizes) {
		for _, dim := range x.Clipped {
			inside, known := llbuild.Known(x.Memory.Has(dim, b.Add(x.Start[dim], point[slices.Index(x.Dims, dim)])))
			if !known {
				return false
			}
			if inside == 0 {
				elements.absent[number] = true
			}
		}
	}
	return true
}
