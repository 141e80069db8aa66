// Package explain describes the views that a module makes. It does no view arithmetic of its own: it watches each op
// being lowered, and reads the view that the descriptor helper has computed.
package explain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/fir"
)

// An Observer collects a paragraph for each view op that it watches, one function at a time.
type Observer struct {
	paragraphs map[diag.Pos][]string
	notes      []bufferize.Note
	origins    map[codegen.Value]origin // by lowered view or box
}

// An origin says where a view comes from. The buffer is nil if nothing on the way is small and static.
type origin struct {
	buffer *buffer
	shift  int64 // the bytes from the buffer's base to the place from which views of this one count their offset
}

// NewObserver returns an Observer that has seen nothing.
func NewObserver() *Observer {
	return &Observer{paragraphs: map[diag.Pos][]string{}, origins: map[codegen.Value]origin{}}
}

// Watch is for codegen.Module.Watch. It has a transfer or an op with a view trait lowered, and describes it.
func (o *Observer) Watch(f *codegen.Function, op *ir.Op, lower func()) {
	if op.Is(ir.Transfer) {
		lower()
		o.paragraphs[op.Pos] = slices.Insert(o.transfer(f, op), 0, heading(op, op.Group("memref")[0]))
		return
	}
	var lines []string
	switch isMemRef := ir.IsMemRef(op.Result().Type); {
	case isMemRef && op.Is(ir.NewView):
		lines = o.memrefView(f, op, lower)
	case isMemRef:
		o.sameBuffer(f, op, lower)
	case op.Is(ir.NewView):
		lines = o.boxView(f, op, lower)
	default:
		lower()
	}
	if lines != nil && op.Operands[0].Name != "" { // else it is a pass's own
		o.paragraphs[op.Pos] = slices.Insert(lines, 0, heading(op, op.Operands[0]))
	}
}

func heading(op *ir.Op, source *ir.Value) string {
	return named(op, op.WrittenName()+" %"+source.Name)
}

// named puts the name of an op's first result before a text.
func named(op *ir.Op, text string) string {
	if len(op.Results) > 0 && op.Result().Name != "" {
		return "%" + op.Result().Name + " = " + text
	}
	return text
}

// Text returns the paragraphs in the order of the source.
func (o *Observer) Text(source *diag.Source) []byte {
	o.addNotes(source)
	if len(o.paragraphs) == 0 {
		return fmt.Appendf(nil, "%s: no view ops\n", source.Name)
	}
	var text []byte
	for _, pos := range slices.Sorted(maps.Keys(o.paragraphs)) {
		line, column := source.Locate(pos)
		paragraph := strings.ReplaceAll(strings.Join(o.paragraphs[pos], "\n  "), "\n  \n", "\n\n")
		text = fmt.Appendf(text, "\n%s:%d:%d: %s\n", source.Name, line, column, paragraph)
	}
	return text[1:]
}

// originOf returns where an operand comes from. That may be the operand itself, whose elements whole lists.
func (o *Observer) originOf(f *codegen.Function, operand *ir.Value, whole func() *array) origin {
	from := o.origins[f.Get(operand)]
	if from.buffer != nil {
		return from
	}
	elements := whole()
	if elements != nil {
		from = origin{buffer: &buffer{elements, operand}}
	}
	return from
}

func memrefArray(f *codegen.Function, memref *ir.Value, shift int64) *array {
	view, isRanked := f.Get(memref).(*descriptor.View)
	if !isRanked {
		return nil
	}
	bytes := f.SizeOf(view.Unit())
	return newArray(view, bytes, shift, f.Index(bytes), false)
}

// sameBuffer watches an op whose first result is in the buffer of its first operand.
func (o *Observer) sameBuffer(f *codegen.Function, op *ir.Op, lower func()) {
	lower()
	source := op.Operands[0]
	o.origins[f.Get(op.Result())] = o.originOf(f, source, func() *array { return memrefArray(f, source, 0) })
}

func (o *Observer) memrefView(f *codegen.Function, op *ir.Op, lower func()) []string {
	o.sameBuffer(f, op, lower)
	view, isRanked := f.Get(op.Result()).(*descriptor.View)
	if !isRanked {
		return []string{"its rank is known only at run time"}
	}
	n, from := names{}, o.origins[view]
	n.addOperands(f, op)
	lines := describe(n, view, op.Result(), "")
	if op.Name == "memref.view" {
		// It moves the base. Its own views are clearer on a grid of its elements than on one of bytes.
		delete(o.origins, view)
		bytes := n.spell(f.Scalar(op.Operands[1]), choice)
		lines = append(lines, fmt.Sprintf("base     %s bytes into %%%s", bytes, op.Operands[0].Name))
		shift, known := llbuild.Known(f.Scalar(op.Operands[1]))
		from.shift += shift
		if !known {
			return lines
		}
	}
	return append(lines, from.draw(memrefArray(f, op.Result(), from.shift))...)
}

func (o *Observer) boxView(f *codegen.Function, op *ir.Op, lower func()) []string {
	source, elemBytes := fir.Source(f, op)
	lower()
	box := descriptor.Contents(f.Scalar(op.Result()))
	if source.Rank() == 0 && box.View.Rank() == 0 {
		return nil // flang boxes many a scalar, just to pass it
	}
	n, from := names{}, o.originOf(f, op.Operands[0], func() *array { return newArray(source, 1, 0, elemBytes, true) })
	n.addOperands(f, op)
	// A box counts its offset from the first element of its source.
	if offset, known := llbuild.Known(box.View.Offset()); known {
		o.origins[f.Get(op.Result())] = origin{from.buffer, from.shift + offset}
	}
	lines := append(describe(n, box.View, op.Result(), " bytes"), "lower    "+n.list(box.Lower))
	return append(lines, from.draw(newArray(box.View, 1, from.shift, box.Size, true))...)
}

func (from origin) draw(view *array) []string {
	if from.buffer == nil || view == nil {
		return nil
	}
	return from.buffer.draw(view)
}

// describe returns the lines for a view's fields. Strides refer by name to a size that has no formula.
func describe(n names, view *descriptor.View, result *ir.Value, unit string) []string {
	sizes, strides := n.list(view.Sizes()), make([]llbuild.Value, view.Rank())
	for dim := range strides {
		strides[dim] = view.Stride(dim)
		if n.spell(view.Size(dim), choice) == unknown {
			n.add(view.Size(dim), fmt.Sprintf("%%%s.size%d", result.Name, dim))
		}
	}
	return []string{
		"sizes    " + sizes, "strides  " + n.list(strides) + unit, "offset   " + n.spell(view.Offset(), choice) + unit,
	}
}
