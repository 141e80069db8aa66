package parser

import (
	"sync"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A regionBuilder collects the blocks of one region.
type regionBuilder struct {
	*parser
	region *ir.Region
	block  *ir.Block
	labels map[string]*ir.Block // a block that is named but not yet defined has no Region
	op     opBuilder            // reused for each op
}

// An argument is a block argument that has yet to be defined.
type argument struct {
	name token
	typ  ir.Type
}

// typedName is %name: type.
type typedName struct {
	Name ref `parser:"@Value ':'"`
	Type ref `parser:"@Type"`
	Loc  ref `parser:"@Loc?"`
}

func (p phrase) argument(name ref, t ir.Type) argument { return argument{p.token(name), t} }

func (p phrase) arguments(names []typedName) []argument {
	return each(names, func(n typedName) argument {
		p.checkArgumentLocation(n.Loc)
		return p.argument(n.Name, p.typ(n.Type))
	})
}

// indexArguments declares the induction variables of a loop.
func (p phrase) indexArguments(names []ref) []argument {
	return each(names, func(name ref) argument { return p.argument(name, ir.Index) })
}

type blockLabel struct {
	Name ref         `parser:"@Label"`
	Args []typedName `parser:"('(' (@@ (',' @@)*)? ')')? ':'"`
}

// spareCursors recycles the token lists of regions, which would otherwise be the parser's largest allocation.
var spareCursors = sync.Pool{New: func() any { return new(cursor) }}

// readRegion reads a Braces token as a region of owner. If the op's syntax named the entry arguments, they are args.
func (p *parser) readRegion(braces token, owner *ir.Op, args []argument) *ir.Region {
	p.descend(braces.start)
	r := &regionBuilder{parser: p, region: &ir.Region{Pos: braces.start, Owner: owner}}
	c, s := spareCursors.Get().(*cursor), p.scan(braces.start+1, braces.end-1, plainMode)
	*c = cursor{parser: p, tokens: s.appendAll(c.tokens[:0])}
	outer := len(p.scope.order)
	switch first := c.peek(); {
	case first.kind == labelToken && len(args) > 0:
		fail(first.start, "the entry block cannot have a label, because '%s' already names its arguments", owner.Name)
	case first.kind != labelToken && first.kind != endToken, len(args) > 0:
		r.begin(&ir.Block{Pos: braces.start}, args...)
	}
	for c.peek().kind != endToken {
		if c.peek().kind == labelToken {
			r.readLabel(c)
		} else {
			r.readOp(c)
		}
	}
	r.checkLabels()
	p.scope.forget(outer)
	p.ascend()
	spareCursors.Put(c)
	return r.region
}

var spareScopes = sync.Pool{New: func() any { return new(scope) }}

// readIsolated is readRegion for an op that sees no value from outside.
func (p *parser) readIsolated(braces token, owner *ir.Op, args []argument) *ir.Region {
	outer := p.scope
	fresh := spareScopes.Get().(*scope)
	p.scope = *fresh
	region := p.readRegion(braces, owner, args)
	p.scope.checkDefined()
	*fresh = p.scope // which has forgotten every name
	spareScopes.Put(fresh)
	p.scope = outer
	region.ValueCount = p.valueCount
	return region
}

// lazyRegion is readIsolated, put off until the region is loaded.
func (p *parser) lazyRegion(braces token, owner *ir.Op, args []argument) *ir.Region {
	if p.unbalanced != nil {
		return p.readIsolated(braces, owner, args)
	}
	region := &ir.Region{Pos: braces.start, Owner: owner}
	if len(args) == 0 && skipSpace(p.source, int(braces.start)+1) == int(braces.end)-1 {
		return region
	}
	shared, depth := p.file, p.depth
	region.Load = func() (loaded *ir.Region, mistake *diag.Diagnostic) {
		p := &parser{file: shared, depth: depth, reached: braces.start}
		mistake = p.catch(func() { loaded = p.readIsolated(braces, owner, args) })
		return loaded, mistake
	}
	return region
}

func (r *regionBuilder) begin(block *ir.Block, args ...argument) {
	// The verifier recurses along paths of blocks, and Go's stack is bounded.
	const mostBlocks = 1_000_000
	if len(r.region.Blocks) == mostBlocks {
		fail(block.Pos, "a region has at most %d blocks", mostBlocks)
	}
	block.Region, block.Index = r.region, len(r.region.Blocks)
	r.region.Blocks = append(r.region.Blocks, block)
	r.block = block
	block.Args = make([]*ir.Value, len(args))
	values := make([]ir.Value, len(args))
	for i, arg := range args {
		values[i], block.Args[i] = r.newValue(arg.typ, arg.name.start, nil), &values[i]
		values[i].Block = block
		r.define(arg.name, block.Args[i:i+1])
	}
}

func (r *regionBuilder) readLabel(c *cursor) {
	label, p := read[blockLabel](c, "the block's label")
	block := r.labelled(p.token(label.Name))
	if block.Region != nil {
		panic(diag.Errorf(p.pos(label.Name), "block ^%s is defined twice", block.Name).Note(block.Pos, "the first definition is here"))
	}
	block.Pos = p.pos(label.Name)
	r.begin(block, p.arguments(label.Args)...)
}

// labelled returns the block that a Label token names.
func (r *regionBuilder) labelled(label token) *ir.Block {
	name := r.spelling(label)[1:]
	if r.labels == nil {
		r.labels = map[string]*ir.Block{}
	}
	if r.labels[name] == nil {
		r.labels[name] = &ir.Block{Name: name, Pos: label.start}
	}
	return r.labels[name]
}

func (r *regionBuilder) checkLabels() {
	var first *ir.Block
	for _, block := range r.labels {
		if block.Region == nil && (first == nil || block.Pos < first.Pos) {
			first = block
		}
	}
	if first != nil {
		fail(first.Pos, "there is no block ^%s in this region", first.Name)
	}
}
