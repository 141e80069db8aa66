package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("arith", arithDialect) }

func arithDialect() dialect {
	binary, wrapping, exact := form[binaryForm]().flagless(), form[wrappingForm](), form[exactForm]()
	float, cast := form[floatBinaryForm](), form[castForm]().flagless()
	return dialect{
		ops: map[string]opSyntax{
			"arith.constant":       form[constantForm](),
			"arith.addi":           wrapping,
			"arith.subi":           wrapping,
			"arith.muli":           wrapping,
			"arith.shli":           wrapping,
			"arith.divsi":          exact,
			"arith.divui":          exact,
			"arith.shrsi":          exact,
			"arith.shrui":          exact,
			"arith.ceildivsi":      binary,
			"arith.ceildivui":      binary,
			"arith.floordivsi":     binary,
			"arith.remsi":          binary,
			"arith.remui":          binary,
			"arith.andi":           binary,
			"arith.ori":            binary,
			"arith.xori":           binary,
			"arith.maxsi":          binary,
			"arith.maxui":          binary,
			"arith.minsi":          binary,
			"arith.minui":          binary,
			"arith.addui_extended": form[extendedAddForm](),
			"arith.mulsi_extended": form[extendedMulForm](),
			"arith.mului_extended": form[extendedMulForm](),
			"arith.negf":           form[floatUnaryForm](),
			"arith.addf":           float,
			"arith.subf":           float,
			"arith.mulf":           float,
			"arith.divf":           float,
			"arith.remf":           float,
			"arith.maximumf":       float,
			"arith.minimumf":       float,
			"arith.maxnumf":        float,
			"arith.minnumf":        float,
			"arith.extsi":          cast,
			"arith.extui":          cast,
			"arith.sitofp":         cast,
			"arith.uitofp":         cast,
			"arith.fptosi":         cast,
			"arith.fptoui":         cast,
			"arith.index_cast":     cast,
			"arith.index_castui":   cast,
			"arith.bitcast":        cast,
			"arith.trunci":         form[truncateForm](),
			"arith.extf":           form[floatCastForm](),
			"arith.truncf":         form[floatCastForm](),
			"arith.scaling_extf":   form[scalingCastForm](),
			"arith.scaling_truncf": form[scalingCastForm](),
			"arith.cmpi":           form[intCompareForm](),
			"arith.cmpf":           form[floatCompareForm](),
			"arith.select":         form[selectForm](),
		},
		attrs: map[string]attrSyntax{
			"arith.fastmath": flagSet("fast", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"),
			"arith.overflow": flagSet("", "nsw", "nuw"),
		},
	}
}

type constantForm struct {
	Attrs ref       `parser:"@Braces?"`
	Value attribute `parser:"@@"`
}

func (f *constantForm) build(b *opBuilder) {
	value := b.attribute(&f.Value)
	b.attr("value", value)
	b.attrs(f.Attrs)
	switch value := value.(type) {
	case ir.Int:
		b.results(value.Type)
	case ir.Float:
		b.results(value.Type)
	case *ir.Dense:
		b.results(value.Type)
	default:
		if keyword := f.Value.Keyword; keyword != nil && keyword.Type != 0 {
			b.results(b.typ(keyword.Type)) // elements that stayed text; the verifier explains their type
			return
		}
		fail(b.op.Pos, "'%s' takes a number with its type, such as '1 : i32', not %s", b.op.Name, value)
	}
}

// pair is %left, %right.
type pair struct {
	Left  ref `parser:"@Value ','"`
	Right ref `parser:"@Value"`
}

type binaryForm struct {
	pair
	typed
}

func (f *binaryForm) build(b *opBuilder) { f.uniform(b, f.Left, f.Right) }

type wrappingForm struct {
	pair
	overflow
	typed
}

func (f *wrappingForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Left, f.Right)
}

type exactForm struct {
	pair
	Exact bool `parser:"@'exact'?"`
	typed
}

func (f *exactForm) build(b *opBuilder) {
	b.unit("isExact", f.Exact)
	f.uniform(b, f.Left, f.Right)
}

type extendedAddForm struct {
	binaryForm
	Carry ref `parser:"',' @Type"`
}

func (f *extendedAddForm) build(b *opBuilder) {
	f.binaryForm.build(b)
	b.results(b.typ(f.Carry))
}

type extendedMulForm struct{ binaryForm }

func (f *extendedMulForm) build(b *opBuilder) {
	f.binaryForm.build(b)
	b.results(b.typ(f.Type))
}

type floatUnaryForm struct {
	Operand ref `parser:"@Value"`
	fastmath
	typed
}

func (f *floatUnaryForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Operand)
}

type floatBinaryForm struct {
	pair
	fastmath
	typed
}

func (f *floatBinaryForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Left, f.Right)
}

type truncateForm struct {
	Source ref `parser:"@Value"`
	overflow
	conversion
}

func (f *truncateForm) build(b *opBuilder) {
	f.addFlags(b)
	f.convert(b, f.Source)
}

// rounding is an optional rounding mode, and then fastmath flags.
type rounding struct {
	Mode ref `parser:"@Ident?"`
	fastmath
}

func (f *rounding) addModes(b *opBuilder) {
	if f.Mode != 0 {
		if b.op.Name == "arith.extf" || b.op.Name == "arith.scaling_extf" {
			fail(b.pos(f.Mode), "'%s' takes no rounding mode", b.op.Name)
		}
		b.attr("roundingmode", b.enum(f.Mode, ir.RoundingModes, ir.I32))
	}
	f.addFlags(b)
}

type floatCastForm struct {
	Source ref `parser:"@Value"`
	rounding
	conversion
}

func (f *floatCastForm) build(b *opBuilder) {
	f.addModes(b)
	f.convert(b, f.Source)
}

type scalingCastForm struct {
	pair
	rounding
	typed
	Scale ref `parser:"',' @Type"`
	To    ref `parser:"'to' @Type"`
}

func (f *scalingCastForm) build(b *opBuilder) {
	f.addModes(b)
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.Scale))
	b.results(b.typ(f.To))
}

// comparison is predicate, %left, %right.
type comparison struct {
	Predicate ref `parser:"@(Ident | String) ','"`
	pair
}

func (f *comparison) compare(b *opBuilder, predicates ir.Enum, t ir.Type) {
	b.attr("predicate", b.enum(f.Predicate, predicates, ir.I64))
	b.operandsOf(t, f.Left, f.Right)
	b.results(b.types.Like(t, ir.I1))
}

type intCompareForm struct {
	comparison
	typed
}

func (f *intCompareForm) build(b *opBuilder) { f.compare(b, ir.IntPredicates, f.finish(b)) }

type floatCompareForm struct {
	comparison
	fastmath
	typed
}

func (f *floatCompareForm) build(b *opBuilder) {
	f.addFlags(b)
	f.compare(b, ir.FloatPredicates, f.finish(b))
}

// selectForm states the type of its condition only if that is not i1.
type selectForm struct {
	Condition ref `parser:"@Value ','"`
	pair
	typed
	Second ref `parser:"(',' @Type)?"`
}

func (f *selectForm) build(b *opBuilder) {
	condition, t := ir.I1, f.finish(b)
	if f.Second != 0 {
		condition, t = t, b.typ(f.Second)
	}
	b.operand(f.Condition, condition)
	b.operandsOf(t, f.Left, f.Right)
	b.results(t)
}
