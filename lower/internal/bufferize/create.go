package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file creates the ops that many rules need.

// Value creates an op with one result, and returns that.
func (p *Pass) Value(name string, result ir.Type, operands []*ir.Value, attrs ...ir.NamedAttr) *ir.Value {
	return p.Create(name, operands, []ir.Type{result}, attrs...).Result()
}

func (p *Pass) constant(n ir.Int) *ir.Value {
	return p.Value("arith.constant", n.Type, nil, ir.NamedAttr{Name: "value", Value: n})
}

// Index creates an index constant.
func (p *Pass) Index(n int64) *ir.Value { return p.constant(ir.Int{Value: n, Type: ir.Index}) }

// Bool creates an i1 constant.
func (p *Pass) Bool(truth bool) *ir.Value { return p.constant(ir.Bool(truth)) }

// Compare creates an arith.cmpi, whose predicate is such as "ult".
func (p *Pass) Compare(predicate string, a, b *ir.Value) *ir.Value {
	number := ir.Int{Value: int64(slices.Index(ir.IntPredicates, predicate)), Type: ir.I64}
	return p.Value("arith.cmpi", ir.I1, []*ir.Value{a, b}, ir.NamedAttr{Name: "predicate", Value: number})
}

// Cast gives a memref a type that differs only in what it leaves open.
func (p *Pass) Cast(memref *ir.Value, t ir.Type) *ir.Value {
	if memref.Type == t {
		return memref
	}
	return p.Value("memref.cast", t, []*ir.Value{memref})
}

// Copy copies the elements of one memref to another. why is for a Note.
func (p *Pass) Copy(from, to *ir.Value, why string) {
	p.remark("copies", cause{text: why})
	p.Create("memref.copy", []*ir.Value{from, to}, nil)
}

// CloneAs copies a memref to a fresh one of type t, which the caller has to free. why is for a Note.
func (p *Pass) CloneAs(memref *ir.Value, t ir.Type, why string) *ir.Value {
	p.remark("allocates and copies", cause{text: why})
	return p.Value("bufferization.clone", t, []*ir.Value{memref})
}

// Free frees a memref that is in no Buffer.
func (p *Pass) Free(memref *ir.Value) { p.Create("memref.dealloc", []*ir.Value{memref}, nil) }

// Measured returns a memref that has the sizes of a tensor, and may be freed; or nil and the dynamic sizes.
func (p *Pass) Measured(v *ir.Value) (memref *ir.Value, dynamicSizes []*ir.Value) {
	return p.tensorOf(v).MemRef, p.tensorOf(v).sizes
}

// Size returns the size of a dimension of a ranked tensor.
func (p *Pass) Size(v *ir.Value, dim int) *ir.Value {
	shape := v.Type.(*ir.ShapedType).Shape
	switch memref, sizes := p.Measured(v); {
	case shape[dim] != ir.Dynamic:
		return p.Index(shape[dim])
	case memref == nil:
		return sizes[ir.CountDynamic(shape[:dim])]
	default:
		return p.Value("memref.dim", ir.Index, []*ir.Value{memref, p.Index(int64(dim))})
	}
}

// DynamicSizes returns the sizes of a ranked tensor that its type leaves open.
func (p *Pass) DynamicSizes(v *ir.Value) (sizes []*ir.Value) {
	for dim, size := range v.Type.(*ir.ShapedType).Shape {
		if size == ir.Dynamic {
			sizes = append(sizes, p.Size(v, dim))
		}
	}
	return sizes
}

func (p *Pass) allocate(t ir.Type, dynamicSizes []*ir.Value) *ir.Value {
	alloc := &ir.Op{Name: "memref.alloc", Operands: dynamicSizes, Segments: []int64{int64(len(dynamicSizes)), 0}}
	return p.Insert(alloc, OwnedType(p.Types, t)).Result()
}

// copyOf returns a fresh row-major memref with the elements of t.
func (p *Pass) copyOf(t *tensor, why cause) *ir.Value {
	p.remark("allocates and copies", why)
	if !ir.IsTensor(t.value.Type) {
		return p.Value("bufferization.clone", t.MemRef.Type, []*ir.Value{t.MemRef})
	}
	memref := p.allocate(t.value.Type, p.DynamicSizes(t.value))
	p.Create("memref.copy", []*ir.Value{t.MemRef, memref}, nil)
	return memref
}

// RowMajor returns the buffer of an operand if its type promises row-major order, and otherwise a copy that does.
func (p *Pass) RowMajor(v *ir.Value) Buffer {
	buffer := p.Source(v)
	if isRowMajor(buffer.MemRef) {
		return buffer
	}
	if buffer.isWhole() {
		return p.Retyped(buffer, v.Type)
	}
	buffer = Owned(p.copyOf(p.tensorOf(v), causeAbout(p.tensorOf(v), "may have gaps")))
	p.doubtful = append(p.doubtful, buffer.in)
	return buffer
}

func (p *Pass) newIf(condition *ir.Value, results ...ir.Type) *ir.Op {
	return p.Insert(&ir.Op{Name: "scf.if", Operands: []*ir.Value{condition}, Regions: []*ir.Region{{}, {}}}, results...)
}

// When creates an scf.if with no results.
func (p *Pass) When(condition *ir.Value, then func()) {
	p.AddBlock(p.newIf(condition).Regions[0], nil, func([]*ir.Value) {
		then()
		p.Create("scf.yield", nil, nil)
	})
}

// Either creates an scf.if that gives a value of type t, which is no tensor.
func (p *Pass) Either(condition *ir.Value, t ir.Type, then, otherwise func() *ir.Value) *ir.Value {
	choice := p.newIf(condition, t)
	for i, arm := range [...]func() *ir.Value{then, otherwise} {
		p.AddBlock(choice.Regions[i], nil, func([]*ir.Value) { p.Create("scf.yield", []*ir.Value{arm()}, nil) })
	}
	return choice.Result()
}
