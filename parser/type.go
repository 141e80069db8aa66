package parser

import (
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// typeOf reads a Type token. Each spelling is parsed once.
func (p *parser) typeOf(t token) ir.Type {
	text := p.spelling(t)
	if text == "index" {
		return ir.Index
	}
	known, ok := p.spellings.Load(text)
	if !ok || known.(*resolved).from > t.start {
		p.descend(t.start)
		known = p.resolve(t.start, t.end, func() ir.Attr { return p.readType(t) })
		p.ascend()
		p.spellings.Store(text, known)
	}
	return p.include(known.(*resolved), t.start).(ir.Type)
}

func (p *parser) readType(t token) ir.Type {
	text := p.spelling(t)
	if text[0] == '(' {
		f, matched := readAll[functionTypeForm](p, p.lex(t.start, t.end, listsMode), "the function type")
		return p.types.Function(matched.typeList(f.Inputs), matched.typeList(f.Results.Types))
	}
	name, body := p.split(t)
	if text[0] != '!' {
		return p.builtinType(t, name, body)
	}
	if body.kind == endToken && !strings.Contains(name, ".") {
		return p.alias(t).(ir.Type)
	}
	if syntax, ok := dialectOf(name).types[name]; ok {
		return syntax(p, name, body)
	}
	p.lex(body.start, body.end, plainMode) // only to check its brackets
	return p.types.Opaque(text)
}

func (p *parser) builtinType(t token, name string, body token) ir.Type {
	switch name {
	case "none":
		return ir.None
	case "memref":
		return typeForm[memrefTypeForm]()(p, name, body)
	case "tensor":
		return typeForm[tensorTypeForm]()(p, name, body)
	case "vector":
		return typeForm[vectorTypeForm]()(p, name, body)
	case "complex":
		return typeForm[complexTypeForm]()(p, name, body)
	case "tuple":
		return typeForm[tupleTypeForm]()(p, name, body)
	}
	sign, written, ok := integerName(name)
	if !ok {
		return ir.FloatNamed(name)
	}
	const widest = 1<<24 - 1
	width, err := strconv.Atoi(written)
	if err != nil || width > widest {
		fail(t.start, "an integer type has at most %d bits", widest)
	}
	return ir.Integer(width, sign)
}

type functionTypeForm struct {
	Inputs  []ref       `parser:"'(' (@Type (',' @Type)*)? ')' '->'"`
	Results resultTypes `parser:"@@"`
}

// resultTypes is what follows an arrow: one type, or a list in parentheses.
type resultTypes struct {
	Types []ref `parser:"@Type | '(' (@Type (',' @Type)*)? ')'"`
}

type tupleTypeForm struct {
	Elems []ref `parser:"(@Type (',' @Type)*)?"`
}

func (f *tupleTypeForm) build(p phrase, _ string) ir.Type { return p.types.Tuple(p.typeList(f.Elems)) }

type complexTypeForm struct {
	Elem ref `parser:"@Type"`
}

func (f *complexTypeForm) build(p phrase, _ string) ir.Type {
	elem := p.typ(f.Elem)
	if !ir.Is[*ir.IntegerType](elem) && !ir.Is[*ir.FloatType](elem) {
		fail(p.pos(f.Elem), "the parts of a complex number must be integers or floats, not '%s'", elem)
	}
	return p.types.Complex(elem)
}

// shaped is 4x?xf32.
type shaped struct {
	Sizes []ref `parser:"@Dim*"`
	Elem  ref   `parser:"@Type"`
}

func (f *shaped) unranked(p phrase) bool { return len(f.Sizes) == 1 && p.text(f.Sizes[0]) == "*" }

// shape reads Dim tokens.
func (p phrase) shape(sizes []ref) ir.Shape {
	return each(sizes, func(r ref) int64 {
		if p.text(r) == "?" {
			return ir.Dynamic
		}
		size, err := strconv.ParseInt(p.text(r), 10, 64)
		if err != nil {
			fail(p.pos(r), "a size must be '?' or a number below 2^63, not %s", p.describe(p.token(r)))
		}
		return size
	})
}

type tensorTypeForm struct {
	shaped
	Encoding *attribute `parser:"(',' @@)?"`
}

func (f *tensorTypeForm) build(p phrase, _ string) ir.Type {
	elem := p.typ(f.Elem)
	if !canBeElement(elem) || ir.IsMemRef(elem) {
		fail(p.pos(f.Elem), "a tensor cannot hold elements of type '%s'", elem)
	}
	switch {
	case f.unranked(p) && f.Encoding != nil:
		fail(p.pos(1), "an unranked tensor cannot have an encoding")
	case f.unranked(p):
		return p.types.UnrankedTensor(elem)
	case f.Encoding == nil:
		return p.types.Tensor(p.shape(f.Sizes), elem)
	}
	encoding := p.attribute(f.Encoding)
	if own, _ := encoding.(ir.Dialect); own.Name == "sparse_tensor.encoding" {
		fail(p.pos(1), "memlower does not lower sparse tensors (#sparse_tensor.encoding); %s", sparsify)
	}
	return p.types.EncodedTensor(p.shape(f.Sizes), elem, encoding)
}

// canBeElement rules out the types that neither a tensor nor a memref can hold.
func canBeElement(t ir.Type) bool {
	return t != ir.None && !ir.Is[*ir.FunctionType](t) && !ir.Is[*ir.TupleType](t) && !ir.IsAnyTensor(t)
}

type vectorTypeForm struct{ shaped }

func (f *vectorTypeForm) build(p phrase, _ string) ir.Type {
	elem := p.typ(f.Elem)
	if ir.BitWidth(elem) == 0 && !ir.Is[*ir.LLVMPointerType](elem) && !ir.Is[*ir.OpaqueType](elem) {
		fail(p.pos(f.Elem), "a vector holds integers, indices or floats, not '%s'", elem)
	}
	if sizes := strings.Join(each(f.Sizes, p.text), "x"); strings.Contains(sizes, "[") {
		return p.types.Opaque("vector<" + sizes + "x" + elem.String() + ">") // scalable
	}
	for _, size := range f.Sizes {
		if p.text(size) == "*" || p.shape([]ref{size})[0] <= 0 {
			fail(p.pos(size), "the sizes of a vector must be positive numbers, unlike %s", p.describe(p.token(size)))
		}
	}
	return p.types.Vector(p.shape(f.Sizes), elem)
}

type memrefTypeForm struct {
	shaped
	Parameters []memrefParameter `parser:"(',' @@)*"`
}

type memrefParameter struct {
	Early *earlyLayout `parser:"@@"`
	Attr  *attribute   `parser:"| @@"`
}

// earlyLayout is how MLIR spelled a strided layout in 2019.
type earlyLayout struct {
	Offset  extent   `parser:"'offset' ':' @@ ','"`
	Strides []extent `parser:"'strides' ':' '[' (@@ (',' @@)*)? ']'"`
}

type stridedForm struct {
	Strides []extent `parser:"'[' (@@ (',' @@)*)? ']'"`
	Offset  *extent  `parser:"(',' 'offset' ':' @@)?"`
}

// An extent is a number, or ? for one that is known only at run time.
type extent struct {
	Number ref `parser:"@Int | '?'"`
}

func (p phrase) extent(e extent) int64 {
	if e.Number == 0 {
		return ir.Dynamic
	}
	return p.static(e.Number)
}

// static reads an Int token in a place where ir.Dynamic has a meaning of its own.
func (p phrase) static(r ref) int64 {
	n := p.integer(r)
	if n == ir.Dynamic {
		fail(p.pos(r), "%d is too small for a size, stride or offset", n)
	}
	return n
}

func (p phrase) strided(strides []extent, offset *extent) *ir.Strided {
	layout := &ir.Strided{Strides: each(strides, p.extent)}
	if offset != nil {
		layout.Offset = p.extent(*offset)
	}
	return layout
}

func (f *memrefTypeForm) build(p phrase, _ string) ir.Type {
	elem := p.typ(f.Elem)
	if !canBeElement(elem) || strings.HasPrefix(elem.String(), "!llvm.") {
		fail(p.pos(f.Elem), "a memref cannot hold elements of type '%s'", elem)
	}
	layout, space := f.layoutAndSpace(p)
	if f.unranked(p) {
		if layout != nil {
			fail(p.pos(1), "an unranked memref cannot have a layout")
		}
		return p.types.Unranked(elem, space)
	}
	rank := len(f.Sizes)
	switch layout := layout.(type) {
	case *ir.Strided:
		rank = len(layout.Strides)
	case *ir.AffineMap:
		rank = layout.Dims
	}
	if rank != len(f.Sizes) {
		fail(p.pos(1), "the memref has rank %d, but its layout is for rank %d", len(f.Sizes), rank)
	}
	return p.types.MemRef(p.shape(f.Sizes), elem, layout, space)
}

func (f *memrefTypeForm) layoutAndSpace(p phrase) (layout, space ir.Attr) {
	for _, parameter := range f.Parameters {
		var value ir.Attr
		if early := parameter.Early; early != nil {
			value = p.strided(early.Strides, &early.Offset)
		} else {
			value = p.attribute(parameter.Attr)
		}
		misplaced := space != nil
		switch value.(type) {
		case *ir.Strided, *ir.AffineMap:
			misplaced, layout = misplaced || layout != nil, value
		case ir.Int, ir.String, ir.Dict, ir.Dialect:
			space = value
		default:
			fail(p.pos(1), "%s is neither a layout nor a memory space", value)
		}
		if misplaced {
			fail(p.pos(1), "a memref takes at most one layout, and then at most one memory space")
		}
	}
	if number, ok := space.(ir.Int); ok && number.Big().Sign() == 0 {
		space = nil
	}
	return layout, space
}
