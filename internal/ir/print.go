package ir

import (
	"fmt"
	"slices"
	"strings"
)

// PrintOptions is what Print needs to know beyond the module.
type PrintOptions struct {
	// SplitAttrs returns an op's <{properties}>, which include its SegmentSizes, and its {other attributes}.
	SplitAttrs func(op *Op) (properties, others Dict)
	// LocateAll gives an op that has no location its place in the input.
	LocateAll bool
}

// Print writes a module in MLIR's generic syntax. All of its regions must be loaded.
func Print(m *Module, options PrintOptions) []byte {
	p := &printer{
		PrintOptions: options, attrPrinter: newAttrPrinter(m),
		values: map[*Value]string{}, blocks: map[*Block]string{},
	}
	for _, op := range m.Body.Entry().Ops {
		p.op(op, "")
	}
	return slices.Insert(p.out, 0, p.definitions()...)
}

type printer struct {
	PrintOptions
	*attrPrinter
	out []byte

	values  map[*Value]string
	blocks  map[*Block]string
	visible names // of values
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

// list writes items with commas between them.
func list[T any](p *printer, before string, items []T, after string, write func(T)) {
	p.write(before)
	for i, item := range items {
		if i > 0 {
			p.write(", ")
		}
		write(item)
	}
	p.write(after)
}

func (p *printer) op(op *Op, indent string) {
	p.write(indent)
	p.results(op.Results)
	p.write(Quote(op.Name))
	list(p, "(", op.Operands, ")", p.value)
	if len(op.Successors) > 0 {
		list(p, "[", op.Successors, "]", func(block *Block) { p.write("^", p.blocks[block]) })
	}
	properties, others := p.SplitAttrs(op)
	if len(properties) > 0 {
		p.write(" <")
		p.out = p.appendDict(p.out, properties)
		p.write(">")
	}
	if len(op.Regions) > 0 {
		list(p, " (", op.Regions, ")", func(region *Region) { p.region(region, indent) })
	}
	if len(others) > 0 {
		p.write(" ", p.dict(others))
	}
	p.write(" : ", signature(p.attr, TypesOf(op.Operands), TypesOf(op.Results)))
	if place, ok := p.location(op); ok {
		p.out = fmt.Appendf(p.out, " loc(%s:%d:%d)", Quote(place.File), place.Line, place.Column)
	}
	p.write("\n")
}

func (p *printer) value(v *Value) { p.write("%", p.values[v]) }

func (p *printer) results(results []*Value) {
	if len(results) == 0 {
		return
	}
	if group, _, grouped := strings.Cut(p.values[results[0]], "#"); grouped {
		p.out = fmt.Appendf(p.out, "%%%s:%d = ", group, len(results))
	} else {
		list(p, "", results, " = ", p.value)
	}
}

func (p *printer) location(op *Op) (Location, bool) {
	switch {
	case p.LocateAll:
		return p.module.Locate(op), true
	case op.Loc != 0:
		return p.module.ReadLoc(op.Loc)
	}
	return Location{}, false
}

func (p *printer) region(region *Region, indent string) {
	defer p.visible.forget(p.visible.mark())
	p.nameValues(region)
	p.nameBlocks(region)
	p.write("{\n")
	for i, block := range region.Blocks {
		// Without its label, an empty block would be no block.
		if i > 0 || len(block.Args) > 0 || len(block.Ops) == 0 {
			p.label(block, indent)
		}
		for _, op := range block.Ops {
			p.op(op, indent+"  ")
		}
	}
	p.write(indent, "}")
}

func (p *printer) label(block *Block, indent string) {
	p.write(indent, "^", p.blocks[block])
	if len(block.Args) > 0 {
		list(p, "(", block.Args, ")", func(arg *Value) { p.write("%", p.values[arg], ": ", p.attr(arg.Type)) })
	}
	p.write(":\n")
}
