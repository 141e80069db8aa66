package ir

import (
	"iter"
	"slices"

	"github.com/memlower/memlower/internal/diag"
)

// A Builder changes the ops of one isolated region, such as the body of a function. It makes ops during Rewrite, which
// says where they go, and which position they take.
type Builder struct {
	Types *Types
	Scope *Region
	// Changed says that an op has been made or erased, or a value replaced.
	Changed bool

	rowOf    func(*Op) Row
	uses     *Uses // nil until they are asked for, or an op is made
	block    *Block
	list     *[]*Op // that new ops are appended to
	pos, loc diag.Pos
	thinned  map[*Block]bool // blocks that still list an erased op
}

// NewBuilder returns a builder for scope. rowOf finds the definition of a new op.
func NewBuilder(types *Types, scope *Region, rowOf func(*Op) Row) *Builder {
	return &Builder{Types: types, Scope: scope, rowOf: rowOf}
}

// Rewrite visits each op that is there now, after the ops in its regions. What visit creates goes before that op.
//
// The list of a block changes only after its last op has been visited, so a sweep takes linear time.
func (b *Builder) Rewrite(visit func(op *Op)) {
	b.rewrite(b.Scope, visit)
	for block := range b.thinned {
		block.Ops = slices.DeleteFunc(block.Ops, (*Op).erased)
	}
	b.block, b.list, b.thinned = nil, nil, nil
}

func (b *Builder) rewrite(region *Region, visit func(op *Op)) {
	for _, block := range region.Blocks {
		list := make([]*Op, 0, len(block.Ops))
		for _, op := range block.Ops {
			for _, inner := range op.Regions {
				b.rewrite(inner, visit)
			}
			if op.erased() {
				continue
			}
			b.block, b.list, b.pos, b.loc = block, &list, op.Pos, op.Loc
			visit(op)
			list = append(list, op)
		}
		block.Ops = list
	}
}

// Create makes an op that has no regions or successors, and at most one group of operands of variable length.
func (b *Builder) Create(name string, operands []*Value, results []Type, attrs ...NamedAttr) *Op {
	return b.Insert(&Op{Name: name, Operands: operands, Attrs: attrs}, results...)
}

// Insert is Create for any op. The caller has filled in all but its results and position. Its regions are empty, and
// get their blocks from AddBlock.
func (b *Builder) Insert(op *Op, results ...Type) *Op {
	op.Pos, op.Loc, op.Operands = b.pos, b.loc, slices.Clone(op.Operands)
	for _, t := range results {
		op.Results = append(op.Results, &Value{Type: t, Pos: op.Pos, ID: b.newID(), Def: op})
	}
	for _, region := range op.Regions {
		region.Pos, region.Owner = op.Pos, op
	}
	op.Row = b.rowOf(op)
	return b.place(op)
}

// AddBlock gives a region a last block, which takes arguments of these types. The ops that fill creates go into it.
func (b *Builder) AddBlock(region *Region, args []Type, fill func(args []*Value)) *Block {
	block := &Block{Pos: b.pos, Index: len(region.Blocks), Region: region}
	for _, t := range args {
		block.Args = append(block.Args, &Value{Type: t, Pos: b.pos, ID: b.newID(), Block: block})
	}
	region.Blocks = append(region.Blocks, block)
	outerBlock, outerList := b.block, b.list
	b.block, b.list = block, &block.Ops
	fill(block.Args)
	b.block, b.list = outerBlock, outerList
	return block
}

// Clone makes a copy of op and its regions. An operand that is a key of renamed is replaced, and renamed learns the copy
// of each value that op defines.
func (b *Builder) Clone(op *Op, renamed map[*Value]*Value) *Op {
	c := cloner{values: renamed, idOf: func(*Value) int { return b.newID() }}
	copied := c.op(op)
	c.rename(copied.Walk())
	return b.place(copied)
}

func (b *Builder) newID() int {
	b.Scope.ValueCount++
	return b.Scope.ValueCount - 1
}

func (b *Builder) place(op *Op) *Op {
	// A walk would miss the op until its block is done, so this is the last moment to find the uses.
	uses := b.Uses()
	op.Block = b.block
	*b.list = append(*b.list, op)
	b.Changed = true
	for user := range op.Walk() {
		uses.addOperands(user)
	}
	return op
}

// Uses returns the uses of the scope's values. They are found on the first call, and then kept current.
func (b *Builder) Uses() *Uses {
	if b.uses == nil {
		b.uses = NewUses(b.Scope)
	}
	return b.uses
}

// Replace makes every use of old one of substitute.
func (b *Builder) Replace(old, substitute *Value) {
	b.Uses().replace(old, substitute)
	b.Changed = true
}

// Erase removes op with its regions, during Rewrite. By the end of the pass, nothing may use its results.
func (b *Builder) Erase(op *Op) {
	if op.erased() {
		return
	}
	if b.thinned == nil {
		b.thinned = map[*Block]bool{}
	}
	b.thinned[op.Block], b.Changed = true, true
	markErased(op.Walk())
}

// EraseBlocks removes the blocks of a region for which gone holds. No block that stays may branch to them.
func (b *Builder) EraseBlocks(region *Region, gone func(*Block) bool) {
	var kept []*Block
	for _, block := range region.Blocks {
		if gone(block) {
			markErased(block.Walk())
			b.Changed = true
		} else {
			kept = append(kept, block)
		}
	}
	region.Blocks = kept
	for i, block := range kept {
		block.Index = i
	}
}

func markErased(ops iter.Seq[*Op]) {
	for op := range ops {
		op.Block = nil
	}
}

func (op *Op) erased() bool { return op.Block == nil }
