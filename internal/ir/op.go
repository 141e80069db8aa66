// Package ir is MLIR in memory: types, attributes, ops and regions.
//
// An op has one form, whichever syntax was read: that of MLIR's generic syntax, with upstream's operand order and
// attribute names.
package ir

import (
	"github.com/memlower/memlower/internal/diag"
)

// A Module is one parsed file.
type Module struct {
	Source *diag.Source
	Types  *Types
	Body   *Region // the file's top-level ops
	// ReadLoc returns the file position in an op's Loc, if it has one.
	ReadLoc func(diag.Pos) (Location, bool)
}

// An Op is one operation.
type Op struct {
	Name       string
	Pos        diag.Pos
	Loc        diag.Pos // where its loc(...) starts, or 0
	Operands   []*Value
	Results    []*Value
	Attrs      Dict
	Regions    []*Region
	Successors []*Block
	Block      *Block

	// Segments holds the length of each operand group, where an op has several of variable length.
	Segments []int64
}

// A Value is an op's result or a block's argument.
type Value struct {
	Type Type
	Name string // as written, without the %
	Pos  diag.Pos
	Memo int8 // for a verifier to keep what it has found out
	ID   int  // dense within one isolated region
	Def  *Op  // nil for a block argument
}

// A Block is a list of ops that ends in a terminator.
type Block struct {
	Name   string // as written, without the ^
	Pos    diag.Pos
	Index  int // place in the region
	Args   []*Value
	Ops    []*Op
	Region *Region
}

// A Region is a list of blocks, of which the first is the entry.
type Region struct {
	Pos    diag.Pos
	Blocks []*Block
	Owner  *Op // nil for the file itself

	// Load is set in place of Blocks on the body of a function or global. Each call parses a fresh copy, so that
	// bodies are read in parallel and dropped once they are printed.
	Load func() (*Region, *diag.Diagnostic)
	// ValueCount bounds the IDs in a region that Load returned, or in a Module's Body.
	ValueCount int
}

// Empty reports whether the region has no blocks.
func (r *Region) Empty() bool { return len(r.Blocks) == 0 && r.Load == nil }

// Entry returns the first block.
func (r *Region) Entry() *Block { return r.Blocks[0] }

// Terminator returns the block's last op, or nil if it has none.
func (b *Block) Terminator() *Op {
	if len(b.Ops) == 0 {
		return nil
	}
	return b.Ops[len(b.Ops)-1]
}

// Parent returns the op whose region holds op, or nil at the top of the file.
func (op *Op) Parent() *Op { return op.Block.Region.Owner }

// Result returns the op's first result.
func (op *Op) Result() *Value { return op.Results[0] }

// Body returns the entry block of the op's first region.
func (op *Op) Body() *Block { return op.Regions[0].Entry() }

// Segment returns the nth group of operands.
func (op *Op) Segment(n int) []*Value {
	var start int64
	for _, length := range op.Segments[:n] {
		start += length
	}
	return op.Operands[start : start+op.Segments[n]]
}

// TypesOf returns the type of each value.
func TypesOf(values []*Value) []Type {
	list := make([]Type, len(values))
	for i, v := range values {
		list[i] = v.Type
	}
	return list
}

// ConstantInt returns the value of v if a constant op defines it.
func (v *Value) ConstantInt() (n int64, known bool) {
	if v.Def == nil || v.Def.Name != "arith.constant" && v.Def.Name != "index.constant" {
		return 0, false
	}
	constant, ok := v.Def.Attrs.Get("value").(Int)
	return constant.Value, ok && constant.Wide == nil
}
