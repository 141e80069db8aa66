package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

func init() {
	register("affine", func() dialect {
		apply := form[affineApplyForm]()
		return dialect{ops: map[string]opSyntax{
			"affine.apply":             apply,
			"affine.min":               apply,
			"affine.max":               apply,
			"affine.load":              form[affineLoadForm](),
			"affine.store":             form[affineStoreForm](),
			"affine.vector_load":       form[affineVectorLoadForm](),
			"affine.vector_store":      form[affineVectorStoreForm](),
			"affine.prefetch":          form[affinePrefetchForm](),
			"affine.for":               form[affineForForm](),
			"affine.if":                form[affineIfForm](),
			"affine.parallel":          form[affineParallelForm](),
			"affine.yield":             form[yieldForm](),
			"affine.delinearize_index": form[delinearizeForm](),
			"affine.linearize_index":   form[linearizeForm](),
		}}
	})
}

// mapOperands is (dimensions)[symbols].
type mapOperands struct {
	Dims    valueList  `parser:"@@"`
	Symbols subscripts `parser:"@@?"`
}

// addFor adds the inputs of m.
func (f *mapOperands) addFor(b *opBuilder, m *ir.AffineMap) {
	if dims, symbols := len(f.Dims.Values), len(f.Symbols.Indices); dims != m.Dims || symbols != m.Symbols {
		fail(b.op.Pos, "'%s' must pass %s in (...) and %s in [...], not %d and %d",
			b.op.Name, diag.Count(m.Dims, "dimension"), diag.Count(m.Symbols, "symbol"), dims, symbols)
	}
	f.add(b)
}

func (f *mapOperands) add(b *opBuilder) {
	b.operandsOf(ir.Index, slices.Concat(f.Dims.Values, f.Symbols.Indices)...)
}

// attributeAs reads an attribute that must be a T, which messages call wanted.
func attributeAs[T ir.Attr](b *opBuilder, a *attribute, wanted string) T {
	value, ok := b.attribute(a).(T)
	if !ok {
		fail(b.op.Pos, "'%s' takes %s here, not %s", b.op.Name, wanted, b.attribute(a))
	}
	return value
}

type affineApplyForm struct {
	Map attribute `parser:"@@"`
	mapOperands
	Attrs ref `parser:"@Braces?"`
}

func (f *affineApplyForm) build(b *opBuilder) {
	m := attributeAs[*ir.AffineMap](b, &f.Map, "an affine map")
	if b.op.Name == "affine.apply" {
		f.addFor(b, m)
	} else {
		f.add(b) // min and max do not tell dimensions from symbols
	}
	b.attr("map", m)
	b.attrs(f.Attrs)
	b.results(ir.Index)
}

// inlineMap makes a map of expressions that name values directly, and adds those values as operands.
func (b *opBuilder) inlineMap(exprs []*affineExpr) *ir.AffineMap {
	var dims, symbols []ref
	dimPlaces, symbolPlaces := map[string]int{}, map[string]int{}
	leaves := func(name ref, isSymbol bool) *ir.AffineExpr {
		if b.token(name).kind != valueToken {
			fail(b.pos(name), "expected a value such as %%i, found %s", b.describe(b.token(name)))
		}
		list, places, leaf, text := &dims, dimPlaces, ir.Dim, b.text(name)
		if _, wasSymbol := symbolPlaces[text]; isSymbol || wasSymbol {
			list, places, leaf = &symbols, symbolPlaces, ir.Symbol
		}
		if _, seen := places[text]; !seen {
			places[text], *list = len(*list), append(*list, name)
		}
		return leaf(places[text])
	}
	results := each(exprs, func(e *affineExpr) *ir.AffineExpr { return b.affineExpr(e, leaves) })
	b.operandsOf(ir.Index, slices.Concat(dims, symbols)...)
	return &ir.AffineMap{Dims: len(dims), Symbols: len(symbols), Results: results}
}

// affineAccess is %memref[%i + 1, symbol(%n)].
type affineAccess struct {
	MemRef     ref           `parser:"@Value"`
	Subscripts []*affineExpr `parser:"'[' (@@ (',' @@)*)? ']'"`
}

func (f *affineAccess) addAccess(b *opBuilder, memref ir.Type) {
	b.operand(f.MemRef, memref)
	b.attr("map", b.inlineMap(f.Subscripts))
}

type affineLoadForm struct {
	affineAccess
	typed
}

func (f *affineLoadForm) build(b *opBuilder) {
	f.addAccess(b, f.finish(b))
	b.results(b.memrefType(f.Type).Elem)
}

type affineStoreForm struct {
	Stored ref `parser:"@Value ','"`
	affineAccess
	typed
}

func (f *affineStoreForm) build(b *opBuilder) {
	b.operand(f.Stored, b.memrefType(f.Type).Elem)
	f.addAccess(b, f.finish(b))
}

type affineVectorLoadForm struct {
	affineAccess
	typePair
}

func (f *affineVectorLoadForm) build(b *opBuilder) {
	f.addAccess(b, f.finish(b))
	b.results(b.typ(f.Second))
}

type affineVectorStoreForm struct {
	Stored ref `parser:"@Value ','"`
	affineAccess
	typePair
}

func (f *affineVectorStoreForm) build(b *opBuilder) {
	b.operand(f.Stored, b.typ(f.Second))
	f.addAccess(b, f.finish(b))
}

type affinePrefetchForm struct {
	affineAccess
	prefetchHints
	typed
}

func (f *affinePrefetchForm) build(b *opBuilder) {
	f.addAccess(b, f.finish(b))
	f.addHints(b)
}

// affineBound is a value, a number, or a map with its operands.
type affineBound struct {
	Value    ref          `parser:"@Value"`
	Extreme  string       `parser:"| @('max' | 'min')?"`
	Map      *attribute   `parser:"  @@"`
	Operands *mapOperands `parser:"  @@?"`
}

// add adds the bound as the attribute name. extreme is the keyword that a map of several results needs.
func (f *affineBound) add(b *opBuilder, name, extreme string) {
	var m *ir.AffineMap
	switch {
	case f.Value != 0:
		m = &ir.AffineMap{Symbols: 1, Results: []*ir.AffineExpr{ir.Symbol(0)}}
		b.operand(f.Value, ir.Index)
	case f.Operands == nil:
		n := attributeAs[ir.Int](b, f.Map, "a value, a number or a map with its operands")
		if n.Wide != nil {
			fail(b.op.Pos, "the bound %s does not fit in an index", n)
		}
		m = &ir.AffineMap{Results: []*ir.AffineExpr{ir.Constant(n.Value)}}
	default:
		m = attributeAs[*ir.AffineMap](b, f.Map, "an affine map")
		f.Operands.addFor(b, m)
	}
	if f.Extreme != extreme && (f.Extreme != "" || len(m.Results) > 1) {
		fail(b.op.Pos, "this bound of '%s' must start with '%s'", b.op.Name, extreme)
	}
	b.attr(name, m)
	b.endSegment()
}

type affineForForm struct {
	Variable ref          `parser:"@Value"`
	Loc      ref          `parser:"@Loc? '='"`
	Lower    affineBound  `parser:"@@ 'to'"`
	Upper    affineBound  `parser:"@@"`
	Step     ref          `parser:"('step' @Int)?"`
	Carried  *assignments `parser:"('iter_args' @@"`
	Results  resultTypes  `parser:"'->' @@)?"`
	regionTail
}

func (f *affineForForm) build(b *opBuilder) {
	b.checkArgumentLocation(f.Loc)
	f.Lower.add(b, "lowerBoundMap", "max")
	f.Upper.add(b, "upperBoundMap", "min")
	step := ir.Int{Value: 1, Type: ir.Index}
	if f.Step != 0 {
		step.Value = b.integer(f.Step)
	}
	b.attr("step", step)
	results := b.typeList(f.Results.Types)
	args := append([]argument{b.argument(f.Variable, ir.Index)}, f.Carried.carry(b, results)...)
	b.endSegment()
	b.results(results...)
	b.terminate(f.addRegion(b, args...), "affine.yield")
}

type affineIfForm struct {
	Set attribute `parser:"@@"`
	mapOperands
	arms
}

func (f *affineIfForm) build(b *opBuilder) {
	set := attributeAs[*ir.IntegerSet](b, &f.Set, "an integer set")
	f.addFor(b, set.Constraints)
	b.attr("condition", set)
	f.addArms(b, "affine.yield")
}

// parallelBounds is (bound, ...), each an expression, or the max or min of several.
type parallelBounds struct {
	Groups []parallelBound `parser:"'(' (@@ (',' @@)*)? ')'"`
}

type parallelBound struct {
	Extreme string        `parser:"@('max' | 'min')"`
	Exprs   []*affineExpr `parser:"'(' @@ (',' @@)* ')' | @@"`
}

// add adds the attributes whose names start with side.
func (f *parallelBounds) add(b *opBuilder, side, extreme string) {
	var exprs []*affineExpr
	var sizes ir.Ints
	for _, group := range f.Groups {
		if group.Extreme != "" && group.Extreme != extreme {
			fail(b.op.Pos, "the %s bounds of '%s' take '%s', not '%s'", side, b.op.Name, extreme, group.Extreme)
		}
		exprs, sizes = append(exprs, group.Exprs...), append(sizes, int64(len(group.Exprs)))
	}
	b.attr(side+"BoundsMap", b.inlineMap(exprs))
	b.elements(side+"BoundsGroups", ir.I32, sizes)
}

type affineParallelForm struct {
	Variables  valueList      `parser:"@@ '='"`
	Lower      parallelBounds `parser:"@@ 'to'"`
	Upper      parallelBounds `parser:"@@"`
	Steps      []ref          `parser:"('step' '(' (@Int (',' @Int)*)? ')')?"`
	Reductions []ref          `parser:"('reduce' '(' (@String (',' @String)*)? ')')?"`
	arrowTypes
	regionTail
}

func (f *affineParallelForm) build(b *opBuilder) {
	f.Lower.add(b, "lower", "max")
	f.Upper.add(b, "upper", "min")
	steps := slices.Repeat([]int64{1}, len(f.Variables.Values))
	if f.Steps != nil {
		steps = b.integers(f.Steps)
	}
	b.attr("steps", ir.Array(each(steps, func(step int64) ir.Attr { return ir.Int{Value: step, Type: ir.I64} })))
	b.attr("reductions", ir.Array(each(f.Reductions, func(kind ref) ir.Attr { return b.enum(kind, ir.ReductionKinds, ir.I64) })))
	b.results(f.resultList(b.phrase)...)
	b.terminate(f.addRegion(b, b.indexArguments(f.Variables.Values)...), "affine.yield")
}

type delinearizeForm struct {
	Linear ref       `parser:"@Value 'into'"`
	Basis  mixedList `parser:"'(' @@ ')'"`
	Attrs  ref       `parser:"@Braces? ':'"`
	Types  []ref     `parser:"@Type (',' @Type)*"`
}

func (f *delinearizeForm) build(b *opBuilder) {
	b.operand(f.Linear, ir.Index)
	f.Basis.add(b, "static_basis")
	b.attrs(f.Attrs)
	b.results(b.typeList(f.Types)...)
}

type linearizeForm struct {
	Disjoint bool `parser:"@'disjoint'?"`
	subscripts
	Basis mixedList `parser:"'by' '(' @@ ')'"`
	typed
}

func (f *linearizeForm) build(b *opBuilder) {
	b.unit("disjoint", f.Disjoint)
	b.segment(ir.Index, f.Indices...)
	f.Basis.addSegment(b, "static_basis")
	if t := f.finish(b); t != ir.Index {
		fail(b.pos(f.Type), "expected 'index', found '%s'", t)
	}
	b.results(ir.Index)
}
