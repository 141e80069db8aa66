package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// Constant is the rule of an op whose result is its attribute "value", which becomes a constant of the output.
var Constant = &Rule{
	Rewrite: func(p *Pass, op *ir.Op) {
		p.Bind(op.Result(), ReadOnly(p.data(ir.Get[*ir.Dense](op.Attrs, "value")), "a constant"))
	},
	Final: func(*ir.Op) bool { return true },
}

// FilledConstant is Constant for a value that IsFilled. Its buffer is made just before its first use, so that the
// constants at the top of a function are not all in memory at once.
var FilledConstant = &Rule{Rewrite: func(p *Pass, op *ir.Op) {
	fill := func() {
		p.current = op
		buffer := p.Fresh(op.Result().Type, nil)
		p.fillWith(buffer.MemRef, op.Attrs.Get("value"))
		p.Bind(op.Result(), buffer)
	}
	users := p.tensorOf(op.Result()).users
	if len(users) == 0 {
		return
	}
	first := op.Block.Holder(users[0])
	if first != nil {
		p.Before(first, fill)
	} else {
		fill()
	}
}}

// IsFilled reports whether a constant is large and has one value nearly everywhere, so that code to fill a buffer is
// much shorter than its data.
func IsFilled(value ir.Attr) bool {
	const mostBytes, rarity = 16 << 10, 64
	dense, ok := value.(*ir.Dense)
	if !ok {
		_, isSparse := value.(*ir.Sparse)
		return isSparse
	}
	if dense.Len() <= mostBytes/int64(max(dense.ElementBytes(), 1)) {
		return false
	}
	return dense.Splat || dense.HasAtMostNonzeros(dense.Len()/rarity)
}

// data returns the memref of a constant. This is the one tensor that buffer-level code keeps.
func (p *Pass) data(value *ir.Dense) *ir.Value {
	constant := p.Value("arith.constant", value.Type, nil, ir.NamedAttr{Name: "value", Value: value})
	readOnly := ir.NamedAttr{Name: "read_only", Value: ir.Unit{}}
	return p.Value("bufferization.to_buffer", OwnedType(p.Types, value.Type), []*ir.Value{constant}, readOnly)
}

func (p *Pass) fillWith(memref *ir.Value, value ir.Attr) {
	t := memref.Type.(*ir.MemRefType)
	element := &ir.Dense{Type: p.Types.Tensor(nil, t.Elem), Splat: true}
	element.Data = make([]byte, element.ElementBytes())
	sparse, _ := value.(*ir.Sparse)
	if dense, ok := value.(*ir.Dense); ok && dense.Splat {
		element.Data = dense.Data
	} else if ok {
		sparse = dense.Sparse()
	}
	p.Fill(memref, p.Load(p.data(element), nil))
	if sparse != nil && len(sparse.Places) > 0 {
		p.scatter(memref, sparse)
	}
}

func (p *Pass) scatter(memref *ir.Value, sparse *ir.Sparse) {
	count := int64(len(sparse.Places))
	places := &ir.Dense{Type: p.Types.Tensor(ir.Shape{count}, ir.Index)}
	for _, place := range sparse.Places {
		places.Data = ir.AppendScalar(places.Data, ir.Int{Value: place, Type: ir.Index})
	}
	values := &ir.Dense{Type: p.Types.Tensor(ir.Shape{count}, sparse.Type.Elem), Data: sparse.Data}
	placeTable, valueTable := p.data(ir.DetectSplat(places)), p.data(ir.DetectSplat(values))
	p.ForEachIndex([]*ir.Value{p.Index(count)}, func(entry []*ir.Value) {
		rest, indices := p.Load(placeTable, entry), make([]*ir.Value, sparse.Type.Rank())
		for dim, size := range slices.Backward(sparse.Type.Shape) {
			operands := []*ir.Value{rest, p.Index(size)}
			indices[dim], rest = p.Value("arith.remui", ir.Index, operands), p.Value("arith.divui", ir.Index, operands)
		}
		p.Store(p.Load(valueTable, entry), memref, indices)
	})
}
