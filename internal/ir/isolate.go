package ir

import (
	"fmt"
	"slices"
	"strings"
)

// Isolate returns an isolated region whose one block holds copies of some ops, and of the constants that they use. Its
// arguments stand for params, and then for the other values from outside, which are returned. A key of same is taken to
// be that param.
func Isolate(params []*Value, same map[*Value]*Value, ops []*Op) (region *Region, captured []*Value) {
	region = &Region{}
	block := &Block{Region: region}
	region.Blocks = []*Block{block}
	c := cloner{values: map[*Value]*Value{}, idOf: func(*Value) int {
		region.ValueCount++
		return region.ValueCount - 1
	}}
	block.Args = c.define(params, nil, block)
	for v, param := range same {
		c.values[v] = c.values[param]
	}
	var constants []*Op
	for _, op := range ops {
		block.Ops = append(block.Ops, c.op(op))
	}
	for op := range block.Walk() {
		for _, v := range op.Operands {
			switch {
			case c.values[v] != nil:
			case v.Def.Is(ConstantLike):
				constants = append(constants, c.op(v.Def))
			default:
				captured = append(captured, v)
				block.Args = append(block.Args, c.define([]*Value{v}, nil, block)...)
			}
		}
	}
	block.Ops = slices.Concat(constants, block.Ops)
	for _, op := range block.Ops {
		op.Block = block
	}
	c.rename(block.Walk())
	return region, captured
}

// Spelling returns a text that is the same for two regions from Isolate only if they do the same.
func (r *Region) Spelling() string {
	var text strings.Builder
	r.spell(&text)
	return text.String()
}

func (r *Region) spell(text *strings.Builder) {
	values := func(list []*Value) {
		for _, v := range list {
			fmt.Fprintf(text, " %%%d:%s", v.ID, v.Type)
		}
	}
	text.WriteString("{")
	for _, block := range r.Blocks {
		values(block.Args)
		for _, op := range block.Ops {
			values(op.Results)
			fmt.Fprint(text, " = ", op.Name, op.Attrs, op.Segments)
			values(op.Operands)
			for _, successor := range op.Successors {
				fmt.Fprint(text, " ^", successor.Index)
			}
			for _, inner := range op.Regions {
				inner.spell(text)
			}
			text.WriteString("\n")
		}
	}
	text.WriteString("}")
}
