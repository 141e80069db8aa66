package tensor

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func gatherOps() opdef.Table {
	attrs := func(dims string) opdef.Attrs {
		return opdef.Attrs{opdef.Required(dims, opdef.IntsAttr).Of(ir.I64), opdef.Optional("unique", opdef.UnitAttr)}
	}
	return opdef.Table{
		"tensor.gather": {
			Summary:  "The slices of a tensor at a list of coordinates.",
			Operands: opdef.Groups{opdef.Tensor, integers}, Results: ranked, Attrs: attrs("gather_dims"),
			Verify:  func(m *ir.Module, op *ir.Op) error { return gatherOf(op).check(m, "the result") },
			Tensors: &bufferize.Rule{Rewrite: rewriteGather},
		},
		"tensor.scatter": {
			Summary:  "The tensor with the slices at a list of coordinates replaced.",
			Operands: opdef.Groups{opdef.Tensor, opdef.Tensor, integers}, Results: ranked, Attrs: attrs("scatter_dims"),
			Verify: verifyScatter,
			Tensors: &bufferize.Rule{
				Use: bufferize.Uses(1, bufferize.Updates), Origin: bufferize.Into(1), Rewrite: rewriteScatter,
			},
		},
	}
}

// A selection pairs the elements of picked with some of whole. The first dimensions of picked choose a row of
// coordinates, which gives the indices of whole in dims. The rest are those of whole, with size 1 in dims
// or without them.
type selection struct {
	whole, picked, coordinates *ir.Value
	dims                       []int64
}

func gatherOf(op *ir.Op) selection {
	return selection{op.Operands[0], op.Result(), op.Operands[1], op.Attrs.Ints("gather_dims")}
}

func scatterOf(op *ir.Op) selection {
	return selection{op.Operands[1], op.Operands[0], op.Operands[2], op.Attrs.Ints("scatter_dims")}
}

// rowRank returns how many dimensions choose a row of coordinates.
func (s selection) rowRank() int { return typeOf(s.coordinates).Rank() - 1 }

func (s selection) keepsDims() bool {
	return typeOf(s.picked).Rank() == s.rowRank()+typeOf(s.whole).Rank()
}

// check calls picked by a noun.
func (s selection) check(m *ir.Module, noun string) error {
	whole, coordinates := typeOf(s.whole), typeOf(s.coordinates)
	if len(s.dims) == 0 {
		return errors.New("the list of dimensions cannot be empty")
	}
	for n, dim := range s.dims {
		if dim < 0 || dim >= int64(whole.Rank()) {
			return fmt.Errorf("%s has no dimension %d", whole, dim)
		}
		if n > 0 && dim <= s.dims[n-1] {
			return errors.New("the dimensions must be listed in rising order, each once")
		}
	}
	if s.rowRank() < 0 || coordinates.Shape[s.rowRank()] != int64(len(s.dims)) {
		return fmt.Errorf("the last size of %s must be %d, the number of dimensions listed", coordinates, len(s.dims))
	}
	shape := slices.Clone(coordinates.Shape[:s.rowRank()])
	for dim, size := range whole.Shape {
		if !slices.Contains(s.dims, int64(dim)) {
			shape = append(shape, size)
		} else if s.keepsDims() {
			shape = append(shape, 1)
		}
	}
	return checkIs(noun, s.picked, m.Types.Tensor(shape, whole.Elem))
}

// sliceDims returns the dimension of picked for each one of whole, or -1 for one that a coordinate indexes.
func (s selection) sliceDims() []int {
	dims, next := make([]int, typeOf(s.whole).Rank()), s.rowRank()
	for dim := range dims {
		dims[dim] = -1
		indexed := slices.Contains(s.dims, int64(dim))
		if !indexed {
			dims[dim] = next
		}
		if !indexed || s.keepsDims() {
			next++
		}
	}
	return dims
}

// size returns that of a dimension of picked.
func (s selection) size(p *bufferize.Pass, dim int) *ir.Value {
	switch size := typeOf(s.picked).Shape[dim]; {
	case size != ir.Dynamic:
		return p.Index(size)
	case dim < s.rowRank():
		return p.Size(s.coordinates, dim)
	}
	return p.Size(s.whole, slices.Index(s.sliceDims(), dim))
}

// forEach creates loops over the pairs of elements.
func (s selection) forEach(p *bufferize.Pass, body func(inWhole, inPicked []*ir.Value)) {
	coordinates, sizes := p.Read(s.coordinates), make([]*ir.Value, typeOf(s.picked).Rank())
	for dim := range sizes {
		sizes[dim] = s.size(p, dim)
	}
	p.ForEachIndex(sizes[:s.rowRank()], func(row []*ir.Value) {
		inWhole := make([]*ir.Value, typeOf(s.whole).Rank())
		for n, dim := range s.dims {
			inWhole[dim] = p.Load(coordinates, append(row, p.Index(int64(n))))
			if inWhole[dim].Type != ir.Index {
				inWhole[dim] = p.Value("arith.index_cast", ir.Index, []*ir.Value{inWhole[dim]})
			}
		}
		p.ForEachIndex(sizes[s.rowRank():], func(inSlice []*ir.Value) {
			inPicked := slices.Concat(row, inSlice)
			for dim, same := range s.sliceDims() {
				if same >= 0 {
					inWhole[dim] = inPicked[same]
				}
			}
			body(inWhole, inPicked)
		})
	})
}

func rewriteGather(p *bufferize.Pass, op *ir.Op) {
	s, whole := gatherOf(op), p.Read(op.Operands[0])
	picked := p.Fresh(s.picked.Type, openSizes(s.picked, func(dim int) *ir.Value { return s.size(p, dim) }))
	s.forEach(p, func(inWhole, inPicked []*ir.Value) { p.Store(p.Load(whole, inWhole), picked.MemRef, inPicked) })
	p.Bind(op.Result(), picked)
}

func verifyScatter(m *ir.Module, op *ir.Op) error {
	if err := scatterOf(op).check(m, "the source"); err != nil {
		return err
	}
	if !op.Attrs.Has("unique") {
		return errors.New("it must promise with 'unique' that no coordinates repeat")
	}
	return opdef.ResultIs(op, op.Operands[1].Type)
}

func rewriteScatter(p *bufferize.Pass, op *ir.Op) {
	picked, whole := p.Read(op.Operands[0]), p.Destination(1)
	scatterOf(op).forEach(p, func(inWhole, inPicked []*ir.Value) {
		p.Store(p.Load(picked, inPicked), whole.MemRef, inWhole)
	})
	p.Bind(op.Result(), whole)
}
