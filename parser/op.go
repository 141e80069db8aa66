package parser

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// opHead is the start of every op: the names of its results, and its own name.
type opHead struct {
	Results []resultGroup `parser:"(@@ (',' @@)* '=')?"`
	Name    ref           `parser:"@(Ident | String)"`
}

type resultGroup struct {
	Name  ref `parser:"@Value"`
	Count ref `parser:"(':' @Int)?"`
}

// opRoom lets a typical op take one allocation in place of five.
type opRoom struct {
	op       ir.Op
	result   ir.Value
	results  [1]*ir.Value
	operands [3]*ir.Value
}

// readOp reads one op and adds it to the current block.
func (r *regionBuilder) readOp(c *cursor) {
	first := c.peek()
	if first.kind != valueToken && first.kind != identToken && first.kind != stringToken {
		fail(c.gap(c.next), "expected an op, found %s", r.describe(first))
	}
	r.reached = first.start
	head, names := read[opHead](c, "the op")
	room := new(opRoom)
	op := &room.op
	*op = ir.Op{Name: r.opName(names.token(head.Name)), Pos: names.pos(head.Name), Block: r.block, Operands: room.operands[:0], Results: room.results[:0]}
	syntax, known := dialectOf(op.Name).ops[op.Name]
	if !known && r.passOverScript(op, c) {
		return
	}
	if !known {
		panic(unknownOp(op.Name, op.Pos))
	}
	b := &r.op
	*b = opBuilder{op: op, firstResult: &room.result, within: r, cursor: c, lazy: syntax.lazy}
	switch {
	case names.token(head.Name).kind == stringToken:
		readPart[genericForm](b).build(b)
	case syntax.custom == nil:
		fail(op.Pos, "'%s' has only the generic syntax, in which its name is in quotes", op.Name)
	default:
		syntax.custom(b)
	}
	if c.peek().kind == locToken {
		op.Loc = c.peek().start
		r.checkTrailingLocation(c.peek())
		c.next++
	}
	b.normalize()
	op.Operands, op.Results = slices.Clip(op.Operands), slices.Clip(op.Results)
	names.nameResults(op, head.Results)
	if !heldOnlyScript(op) {
		r.block.Ops = append(r.block.Ops, op)
	}
}

// opName returns an op's full name. Builtin ops need no prefix, nor do func's directly inside a function.
func (r *regionBuilder) opName(t token) string {
	name := r.spelling(t)
	if t.kind == stringToken || strings.Contains(name, ".") {
		return unquote(name)
	}
	prefixes := []string{"builtin.", "func."}
	if owner := r.region.Owner; owner == nil || owner.Name != "func.func" {
		prefixes = prefixes[:1]
	}
	for _, prefix := range prefixes {
		if _, ok := dialectOf(prefix).ops[prefix+name]; ok {
			return prefix + name
		}
	}
	return name
}

func (p phrase) nameResults(op *ir.Op, groups []resultGroup) {
	size := func(group resultGroup) int {
		if group.Count == 0 {
			return 1
		}
		count := p.integer(group.Count)
		if count < 1 || count > diag.LargestSource {
			fail(p.pos(group.Count), "a name cannot stand for %d results", count)
		}
		return int(count)
	}
	named := 0
	for _, group := range groups {
		named += size(group)
	}
	if named > 0 && named != len(op.Results) {
		fail(p.pos(groups[0].Name), "'%s' has %s, but is given %s", op.Name, diag.Count(len(op.Results), "result"), diag.Count(named, "name"))
	}
	rest := op.Results
	for _, group := range groups {
		p.define(p.token(group.Name), rest[:size(group)])
		rest = rest[size(group):]
	}
}

// normalize removes the differences between spellings of one op's attributes.
func (b *opBuilder) normalize() {
	b.op.Attrs = slices.DeleteFunc(b.op.Attrs, func(entry ir.NamedAttr) bool {
		if entry.Name == ir.SegmentSizes || entry.Name == "operand_segment_sizes" {
			b.setSegments(entry)
			return true
		}
		flags, ok := entry.Value.(ir.Dialect)
		return ok && flags.Body == noFlags && strings.HasPrefix(flags.Name, "arith.")
	})
}

func (b *opBuilder) setSegments(entry ir.NamedAttr) {
	sizes, ok := ir.AsInts(entry.Value)
	if stray := ir.StrayType(entry.Value, ir.I32); stray != nil {
		fail(b.op.Pos, "an integer in '%s' must have type i32, not %s", entry.Name, stray)
	}
	left := int64(len(b.op.Operands))
	for _, size := range sizes {
		ok = ok && size >= 0 && size <= left
		left -= size
	}
	if !ok || left != 0 {
		fail(b.op.Pos, "'%s' has %s, so '%s' must be a list of counts that add up to %d",
			b.op.Name, diag.Count(len(b.op.Operands), "operand"), entry.Name, len(b.op.Operands))
	}
	if b.op.Segments == nil {
		b.op.Segments = sizes
	}
}

// genericForm is the syntax that every op has: "name"(operands)[successors] <{properties}> (regions) {attributes} : type.
type genericForm struct {
	Operands   []ref `parser:"'(' (@Value (',' @Value)*)? ')'"`
	Successors []ref `parser:"('[' @Label (',' @Label)* ']')?"`
	Properties ref   `parser:"@Angles?"`
	Regions    []ref `parser:"('(' @Braces (',' @Braces)* ')')?"`
	signature
}

type propertiesForm struct {
	Dict ref `parser:"@Braces"`
}

func (f *genericForm) build(b *opBuilder) {
	if f.Properties != 0 {
		properties, p := readAll[propertiesForm](b.parser, b.inside(b.token(f.Properties), plainMode), "the op's properties")
		if b.op.Attrs = p.dict(properties.Dict); len(b.op.Attrs) > 0 && dialectOf(b.op.Name).ops[b.op.Name].noProperties {
			fail(b.op.Pos, "'%s' has no property '%s'", b.op.Name, b.op.Attrs[0].Name)
		}
	}
	if inputs := b.functionType(f.Type).Inputs; len(inputs) != len(f.Operands) {
		b.miscounted(b.pos(f.Type), f.Operands, inputs)
	}
	f.apply(b, f.Operands)
	for _, label := range f.Successors {
		b.successor(label)
	}
	for _, braces := range f.Regions {
		b.region(braces)
	}
}
