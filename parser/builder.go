package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// An opBuilder fills in one op from its form. Operands, results, regions and successors keep the order they are added in.
type opBuilder struct {
	phrase
	op     *ir.Op
	within *regionBuilder
	cursor *cursor
	lazy   bool

	firstResult *ir.Value // room for it, or nil
}

// readPart matches the next part of the op. From then on, the builder takes the refs of that part.
func readPart[F any](b *opBuilder) (form *F) {
	form, b.phrase = read[F](b.cursor, b.op.Name)
	return form
}

// operand adds the value that r names, which must have type t. An absent one adds nothing.
func (b *opBuilder) operand(r ref, t ir.Type) {
	if r != 0 {
		b.op.Operands = append(b.op.Operands, b.use(b.token(r), t))
	}
}

// operandsOf adds values that all have type t.
func (b *opBuilder) operandsOf(t ir.Type, refs ...ref) {
	b.op.Operands = slices.Grow(b.op.Operands, len(refs))
	for _, r := range refs {
		b.operand(r, t)
	}
}

// operands adds values that have one type each.
func (b *opBuilder) operands(refs []ref, types []ir.Type) {
	if len(refs) != len(types) {
		pos := b.op.Pos
		if len(refs) > 0 {
			pos = b.pos(refs[0])
		}
		b.miscounted(pos, refs, types)
	}
	for i, r := range refs {
		b.operand(r, types[i])
	}
}

func (b *opBuilder) miscounted(pos diag.Pos, refs []ref, types []ir.Type) {
	fail(pos, "'%s' lists %s but %s", b.op.Name, diag.Count(len(refs), "operand"), diag.Count(len(types), "operand type"))
}

// endSegment makes one group of the operands added since the last group.
func (b *opBuilder) endSegment() {
	size := int64(len(b.op.Operands))
	for _, earlier := range b.op.Segments {
		size -= earlier
	}
	b.op.Segments = append(b.op.Segments, size)
}

// segment adds values of type t as one group.
func (b *opBuilder) segment(t ir.Type, refs ...ref) {
	b.operandsOf(t, refs...)
	b.endSegment()
}

func (b *opBuilder) results(types ...ir.Type) {
	for _, t := range types {
		result := b.firstResult
		if b.firstResult = nil; result == nil {
			result = new(ir.Value)
		}
		*result = b.newValue(t, b.op.Pos, b.op)
		b.op.Results = append(b.op.Results, result)
	}
}

// attr adds an attribute.
func (b *opBuilder) attr(name string, value ir.Attr) {
	if b.op.Attrs.Has(name) {
		fail(b.op.Pos, "'%s' is given the attribute '%s' twice", b.op.Name, name)
	}
	b.op.Attrs = append(b.op.Attrs, ir.NamedAttr{Name: name, Value: value})
}

// implied adds an attribute that the custom syntax implies, unless the op has it already.
func (b *opBuilder) implied(name string, value ir.Attr) {
	if !b.op.Attrs.Has(name) {
		b.attr(name, value)
	}
}

// unit adds a unit attribute if its keyword is present.
func (b *opBuilder) unit(name string, present bool) {
	if present {
		b.attr(name, ir.Unit{})
	}
}

// attrs adds the entries of an optional Braces token.
func (b *opBuilder) attrs(r ref) {
	entries := b.dict(r)
	for _, own := range b.op.Attrs {
		if entries.Has(own.Name) {
			fail(b.pos(r), "'%s' is given the attribute '%s' twice", b.op.Name, own.Name)
		}
	}
	b.op.Attrs = append(b.op.Attrs, entries...)
}

func (b *opBuilder) successor(label ref) {
	b.op.Successors = append(b.op.Successors, b.within.labelled(b.token(label)))
}

// region adds a Braces token as a region whose entry block takes args. An absent one adds an empty region.
func (b *opBuilder) region(r ref, args ...argument) *ir.Region {
	var region *ir.Region
	switch {
	case r == 0:
		region = &ir.Region{Pos: b.op.Pos, Owner: b.op}
	case b.lazy:
		region = b.lazyRegion(b.token(r), b.op, args)
	case b.op.Name == ir.ModuleOp:
		region = b.readIsolated(b.token(r), b.op, args)
	default:
		region = b.readRegion(b.token(r), b.op, args)
	}
	b.op.Regions = append(b.op.Regions, region)
	return region
}

// lastBlock returns the last block of a region, after giving an empty region one.
func lastBlock(region *ir.Region) *ir.Block {
	if len(region.Blocks) == 0 {
		region.Blocks = []*ir.Block{{Pos: region.Pos, Region: region}}
	}
	return region.Blocks[len(region.Blocks)-1]
}

// terminate ends a region with the terminator that custom syntax may leave out. It returns the op, if it added one.
func (b *opBuilder) terminate(region *ir.Region, terminator string) *ir.Op {
	block := lastBlock(region)
	if last := block.Terminator(); last != nil && last.Name == terminator {
		return nil
	}
	block.Ops = append(block.Ops, &ir.Op{Name: terminator, Pos: b.op.Pos, Block: block})
	return block.Terminator()
}

// array adds the attribute array<elem: list>.
func (b *opBuilder) array(name string, elem ir.Type, list []int64) {
	b.attr(name, ir.IntArray{Ints: list, Elem: elem})
}

// elements adds the attribute dense<list> : tensor<Nxelem>.
func (b *opBuilder) elements(name string, elem ir.Type, list []int64) {
	dense := &ir.Dense{Type: b.types.Tensor(ir.Shape{int64(len(list))}, elem)}
	for _, n := range list {
		dense.Data = ir.AppendScalar(dense.Data, ir.Int{Value: n, Type: elem})
	}
	b.attr(name, ir.DetectSplat(dense))
}
