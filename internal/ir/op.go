// Package ir is MLIR in memory: types, attributes, ops and regions.
//
// An op has one form, whichever syntax was read: that of MLIR's generic syntax, with upstream's operand order and
// attribute names.
package ir

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
)

// A Module is one parsed file.
type Module struct {
	Source *diag.Source
	Types  *Types
	Body   *Region // the file's top-level ops
	// ReadLoc returns the file position in an op's Loc, if it has one.
	ReadLoc func(diag.Pos) (Location, bool)
	// Alias returns what #name or !name stands for, or nil. Attributes and types that are kept as text may use it.
	Alias func(name string) Attr
	// Script is the first op of a transform script, or nil. It has only its name and position, and is not in the Body.
	Script *Op
	// Symbols is filled in when the top level is verified.
	Symbols
}

// ModuleOp is the name of the op that holds functions and globals.
const ModuleOp = "builtin.module"

// Outermost returns the module op that holds all of the file, or an op with no attributes if there is none.
func (m *Module) Outermost() *Op {
	if top := m.Body.Entry().Ops; len(top) == 1 && top[0].Name == ModuleOp {
		return top[0]
	}
	return new(Op)
}

// IsFromFlang reports whether flang printed the file, whose arithmetic then follows flang's.
func (m *Module) IsFromFlang() bool { return m.Outermost().Attrs.Has("fir.defaultkind") }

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
	// Written is the name of the op in the input that a pass made this one for, if any.
	Written string
	// Row is set on an op that is verified, or that a Builder made.
	Row Row

	// Segments holds the length of each operand group, where an op has several of variable length.
	Segments []int64
}

// SegmentSizes is the attribute that holds Op.Segments in generic syntax.
const SegmentSizes = "operandSegmentSizes"

// A Value is an op's result or a block's argument.
type Value struct {
	Type  Type
	Name  string // as written, without the %
	Pos   diag.Pos
	ID    int    // dense within one isolated region
	Def   *Op    // nil for a block argument
	Block *Block // that takes it as an argument, or nil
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
	// ValueCount bounds the IDs in an isolated region: one that Load returned, or a Module's Body.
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

// Holder returns the op of the block that is op or has it in its regions, or nil.
func (b *Block) Holder(op *Op) *Op {
	for ; op != nil && op.Block != nil; op = op.Parent() {
		if op.Block == b {
			return op
		}
	}
	return nil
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

// DefiningBlock returns the block that has v as an argument, or holds the op that has it as a result.
func (v *Value) DefiningBlock() *Block {
	if v.Def != nil {
		return v.Def.Block
	}
	return v.Block
}

// ConstantInt returns the value of v if a verified constant op defines it.
func (v *Value) ConstantInt() (n int64, known bool) {
	if !v.Def.Is(ConstantLike) {
		return 0, false
	}
	constant, ok := v.Def.Attrs.Get("value").(Int)
	return constant.Value, ok && constant.Wide == nil
}

// Loaded returns a copy of a top-level op whose regions are parsed.
func (op *Op) Loaded() (*Op, *diag.Diagnostic) {
	loaded := *op
	loaded.Regions = slices.Clone(op.Regions)
	for i, lazy := range op.Regions {
		if lazy.Load == nil {
			continue
		}
		region, mistake := lazy.Load()
		if mistake != nil {
			return nil, mistake
		}
		loaded.Regions[i], region.Owner = region, &loaded
	}
	return &loaded, nil
}

// WrittenName returns the name by which the user knows op.
func (op *Op) WrittenName() string { return cmp.Or(op.Written, op.Name) }

// Errorf makes an error that is reported at op, after its name.
func (op *Op) Errorf(format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(op.Pos, "%s: %s", op.WrittenName(), fmt.Sprintf(format, args...))
}
