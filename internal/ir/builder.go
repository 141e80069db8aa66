package ir

import (
	"cmp"
	"iter"
	"slices"
)

// A Builder changes the ops of one isolated region, such as the body of a function. It makes ops during Rewrite, which
// says where they go, and which position they take.
type Builder struct {
	Types *Types
	Scope *Region
	// Changed says that an op has been made or erased, or a value replaced.
	Changed bool

	rowOf   func(*Op) Row
	uses    *Uses // nil until they are asked for, or an op is made
	at      point
	thinned map[*Block]bool // blocks that still list an erased op
}

// A point is where new ops go.
type point struct {
	block *Block
	list  *[]*Op // that they are appended to
	cause *Op    // whose position they take
}

// NewBuilder returns a builder for scope. rowOf finds the definition of a new op.
func NewBuilder(types *Types, scope *Region, rowOf func(*Op) Row) *Builder {
	return &Builder{Types: types, Scope: scope, rowOf: rowOf}
}

// Rewrite visits each op that is there now, after the ops in its regions. What visit creates goes before that op.
func (b *Builder) Rewrite(visit func(op *Op)) { b.rewrite(b.Scope, visit) }

func (b *Builder) rewrite(region *Region, visit func(op *Op)) {
	for _, block := range region.Blocks {
		b.Sweep(block, func(op *Op) {
			for _, inner := range op.Regions {
				b.rewrite(inner, visit)
			}
			if !op.erased() {
				visit(op)
			}
		})
	}
}

// Sweep is Rewrite for the ops of one block alone, and visit may call it for the blocks of an op. The block's list
// changes only after its last op has been visited, so a sweep takes linear time.
func (b *Builder) Sweep(block *Block, visit func(op *Op)) {
	outer, list := b.at, make([]*Op, 0, len(block.Ops))
	for _, op := range block.Ops {
		if !op.erased() {
			b.at = point{block, &list, op}
			visit(op)
			list = append(list, op)
		}
	}
	block.Ops, b.at = slices.DeleteFunc(list, (*Op).erased), outer
	if outer.block == nil {
		for thinned := range b.thinned {
			thinned.Ops = slices.DeleteFunc(thinned.Ops, (*Op).erased)
		}
		b.thinned = nil
	}
}

// Prepend puts the ops that fill creates at the start of a block that is not being swept.
func (b *Builder) Prepend(block *Block, fill func()) {
	outer, list := b.at, []*Op(nil)
	b.at = point{block, &list, cmp.Or(outer.cause, block.Region.Owner)}
	fill()
	block.Ops, b.at = append(list, block.Ops...), outer
}

// Create makes an op that has no regions or successors, and at most one group of operands of variable length.
func (b *Builder) Create(name string, operands []*Value, results []Type, attrs ...NamedAttr) *Op {
	return b.Insert(&Op{Name: name, Operands: operands, Attrs: attrs}, results...)
}

// Insert is Create for any op. The caller has filled in all but its results and position. A new region is empty, and
// gets its blocks from AddBlock.
func (b *Builder) Insert(op *Op, results ...Type) *Op {
	op.Pos, op.Loc, op.Written = b.at.cause.Pos, b.at.cause.Loc, b.at.cause.WrittenName()
	op.Operands = slices.Clone(op.Operands)
	for _, t := range results {
		op.Results = append(op.Results, &Value{Type: t, Pos: op.Pos, ID: b.newID(), Def: op})
	}
	for _, region := range op.Regions {
		region.Pos, region.Owner = cmp.Or(region.Pos, op.Pos), op
	}
	op.Row = b.rowOf(op)
	return b.place(op)
}

// AddBlock gives a region a last block, which takes arguments of these types. The ops that fill creates go into it.
func (b *Builder) AddBlock(region *Region, args []Type, fill func(args []*Value)) *Block {
	block := &Block{Pos: b.at.cause.Pos, Index: len(region.Blocks), Region: region}
	for _, t := range args {
		block.Args = append(block.Args, b.NewArgument(block, t))
	}
	region.Blocks = append(region.Blocks, block)
	outer := b.at
	b.at = point{block, &block.Ops, outer.cause}
	fill(block.Args)
	b.at = outer
	return block
}

// NewArgument returns a value for the caller to put into the Args of block.
func (b *Builder) NewArgument(block *Block, t Type) *Value {
	b.Changed = true
	return &Value{Type: t, Pos: block.Pos, ID: b.newID(), Block: block}
}

// Reissue erases op, and makes one with its name, attributes, regions and successors, but other operands and results.
// The caller replaces the old results, and sets the Segments if the groups of operands have changed.
func (b *Builder) Reissue(op *Op, operands []*Value, results ...Type) *Op {
	reissued := &Op{
		Name: op.Name, Operands: operands, Attrs: op.Attrs, Regions: op.Regions, Successors: op.Successors,
		Segments: slices.Clone(op.Segments),
	}
	b.Uses() // a walk would miss the regions from here on
	op.Regions = nil
	b.Erase(op)
	return b.Insert(reissued, results...)
}

// Clone makes a copy of op and its regions. An operand that is a key of renamed is replaced, and renamed learns the copy
// of each value that op defines.
func (b *Builder) Clone(op *Op, renamed map[*Value]*Value) *Op {
	c := cloner{values: renamed, idOf: func(*Value) int { return b.newID() }}
	copied := c.op(op)
	c.rename(copied.Walk())
	b.place(copied)
	for _, region := range copied.Regions {
		for inner := range region.Walk() {
			b.uses.addOperands(inner)
		}
	}
	return copied
}

// Splice moves the ops of a block that is not being swept to where new ops go.
func (b *Builder) Splice(block *Block) {
	for _, op := range block.Ops {
		if !op.erased() {
			op.Block, *b.at.list = b.at.block, append(*b.at.list, op)
		}
	}
	block.Ops, b.Changed = nil, true
}

func (b *Builder) newID() int {
	b.Scope.ValueCount++
	return b.Scope.ValueCount - 1
}

func (b *Builder) place(op *Op) *Op {
	// A walk would miss the op until its block is done, so this is the last moment to find the uses.
	uses := b.Uses()
	op.Block = b.at.block
	*b.at.list = append(*b.at.list, op)
	b.Changed = true
	uses.addOperands(op)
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
