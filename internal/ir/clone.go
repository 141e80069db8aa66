package ir

import (
	"cmp"
	"iter"
	"slices"
)

// Clone returns a copy of the module that can be changed. Bodies that are not yet loaded are not copied.
func (m *Module) Clone() *Module {
	c := cloner{values: map[*Value]*Value{}, idOf: func(v *Value) int { return v.ID }}
	copied := &Module{Source: m.Source, Types: m.Types, Body: c.region(m.Body, nil), ReadLoc: m.ReadLoc, Alias: m.Alias}
	copied.Symbols = newSymbols()
	copied.Script, copied.MayBeAddressed = m.Script, m.MayBeAddressed
	c.rename(copied.Body.Walk())
	return copied
}

// A cloner copies ops in two steps, because a value or a block may be used before it is defined.
type cloner struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
	idOf   func(original *Value) int
}

func (c *cloner) op(original *Op) *Op {
	op := *original
	op.Operands, op.Successors = slices.Clone(op.Operands), slices.Clone(op.Successors)
	op.Attrs, op.Segments = slices.Clone(op.Attrs), slices.Clone(op.Segments)
	op.Results = c.define(op.Results, &op, nil)
	op.Regions = slices.Clone(op.Regions)
	for i, region := range op.Regions {
		op.Regions[i] = c.region(region, &op)
	}
	return &op
}

func (c *cloner) region(original *Region, owner *Op) *Region {
	region := *original
	region.Owner, region.Blocks = owner, slices.Clone(region.Blocks)
	for i, block := range region.Blocks {
		region.Blocks[i] = c.block(block, &region)
	}
	return &region
}

func (c *cloner) block(original *Block, region *Region) *Block {
	block := *original
	if c.blocks == nil {
		c.blocks = map[*Block]*Block{}
	}
	c.blocks[original] = &block
	block.Region, block.Args, block.Ops = region, c.define(block.Args, nil, &block), nil
	for _, op := range original.Ops {
		if !op.erased() {
			copied := c.op(op)
			copied.Block = &block
			block.Ops = append(block.Ops, copied)
		}
	}
	return &block
}

func (c *cloner) define(originals []*Value, def *Op, block *Block) (values []*Value) {
	for _, original := range originals {
		v := *original
		v.ID, v.Def, v.Block = c.idOf(original), def, block
		c.values[original] = &v
		values = append(values, &v)
	}
	return values
}

// rename makes copied ops refer to the copies of values and blocks.
func (c *cloner) rename(copies iter.Seq[*Op]) {
	for op := range copies {
		for i, operand := range op.Operands {
			op.Operands[i] = cmp.Or(c.values[operand], operand)
		}
		for i, successor := range op.Successors {
			op.Successors[i] = cmp.Or(c.blocks[successor], successor)
		}
	}
}
