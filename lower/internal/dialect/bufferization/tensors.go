package bufferization

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func tensorOps() opdef.Table {
	tensor, memref := opdef.Groups{opdef.AnyTensor}, opdef.Groups{opdef.MemRef}
	promises := opdef.Attrs{opdef.Optional("restrict", opdef.UnitAttr), opdef.Optional("writable", opdef.UnitAttr)}
	return opdef.Table{
		"bufferization.alloc_tensor": {
			Summary: "A tensor with unspecified elements, or those of `copy`. " +
				"It is in the one memory that a CPU has, whatever `memory_space` says.",
			Operands: opdef.Groups{
				opdef.Index.Many().As("sizes"), opdef.AnyTensor.Optional().As("copy"), opdef.Index.Optional(),
			},
			Results: tensor, Attrs: opdef.Attrs{opdef.Property("memory_space")},
			Effects: ir.Pure,
			Verify:  verifyAllocTensor, Tensors: &bufferize.Rule{Rewrite: rewriteAllocTensor},
		},
		"bufferization.dealloc_tensor": {
			Summary:  "Does nothing, since each tensor is freed after its last use.",
			Operands: tensor,
			Effects:  ir.Frees,
			Tensors: &bufferize.Rule{
				Use: bufferize.Uses(0, bufferize.Measures), Rewrite: func(*bufferize.Pass, *ir.Op) {},
			},
		},
		"bufferization.to_tensor": {
			Summary: "The elements that a memref has now. It copies them, unless `restrict` promises that they stay. " +
				"With `writable` as well, updates may happen in the memref.",
			Operands: memref, Results: tensor, Attrs: promises,
			Effects: ir.Reads,
			Verify:  func(m *ir.Module, op *ir.Op) error { return checkPair(m, op.Result(), op.Operands[0]) },
			Tensors: &bufferize.Rule{Rewrite: rewriteToTensor},
		},
		"bufferization.to_buffer": {
			Summary: "A memref with the elements of a tensor. It is freed at the end of its block, " +
				"unless it is freed by hand, stored, yielded or returned.",
			Operands: tensor, Results: memref, Attrs: opdef.Attrs{opdef.Optional("read_only", opdef.UnitAttr)},
			ForeignTypes: true, Effects: ir.Pure, Traits: ir.Immutable, // bufferizing leaves only that of a constant
			Verify:    func(m *ir.Module, op *ir.Op) error { return checkPair(m, op.Operands[0], op.Result()) },
			Tensors:   &bufferize.Rule{Rewrite: rewriteToBuffer, Final: isConstantBuffer},
			Lowerable: checkConstantBuffer, Lower: lowerConstantBuffer,
			Contents: contentsOfBuffer,
		},
		"bufferization.materialize_in_destination": {
			Summary:  "Puts the elements of a tensor into a memref, or into the buffer of another tensor.",
			Operands: opdef.Groups{opdef.AnyTensor, opdef.AnyTensor.Or(opdef.MemRef)},
			Results:  opdef.Groups{opdef.AnyTensor.Optional()}, Attrs: promises,
			Effects: ir.Reads | ir.Writes,
			Verify:  verifyMaterialize,
			Tensors: &bufferize.Rule{Use: materializeUse, Origin: bufferize.Into(1), Rewrite: rewriteMaterialize},
		},
	}
}

// tensorLike returns the plain tensor type with the shape and the elements of a tensor or a memref.
func tensorLike(types *ir.Types, t ir.Type) ir.Type {
	switch t := bufferize.OwnedType(types, t).(type) {
	case *ir.MemRefType:
		return types.Tensor(t.Shape, t.Elem)
	default:
		elem, _ := ir.Contents(t)
		return types.UnrankedTensor(elem)
	}
}

// checkPair checks that a tensor and a memref can have the same elements.
func checkPair(m *ir.Module, tensor, memref *ir.Value) error {
	a, b := tensorLike(m.Types, tensor.Type), tensorLike(m.Types, memref.Type)
	if ir.ElemOf(a) != ir.ElemOf(b) {
		return fmt.Errorf("%s and %s differ in their element type", tensor.Type, memref.Type)
	}
	if ir.IsTensor(a) && ir.IsTensor(b) &&
		!slices.EqualFunc(a.(*ir.ShapedType).Shape, b.(*ir.ShapedType).Shape, ir.Compatible) {
		return fmt.Errorf("%s and %s differ in shape", tensor.Type, memref.Type)
	}
	return nil
}

func verifyAllocTensor(_ *ir.Module, op *ir.Op) error {
	switch sizes, copied := op.Segment(0), op.Segment(1); {
	case len(copied) > 0 && len(sizes) > 0:
		return errors.New("a copy takes no sizes, since it has those of the original")
	case len(copied) > 0:
		return opdef.ResultIs(op, copied[0].Type)
	case !ir.IsTensor(op.Result().Type):
		return fmt.Errorf("only a copy can be a %s, which has no rank", op.Result().Type)
	default:
		return common.CheckSizes(op.Result(), sizes)
	}
}

func rewriteAllocTensor(p *bufferize.Pass, op *ir.Op) {
	if copied := op.Group("copy"); len(copied) > 0 {
		p.Bind(op.Result(), bufferize.Owned(p.Take(copied[0])))
	} else {
		p.BindEmpty(op.Result(), op.Group("sizes"))
	}
}

func rewriteToTensor(p *bufferize.Pass, op *ir.Op) {
	memref, t := op.Operands[0], op.Result().Type
	var buffer bufferize.Buffer
	switch {
	case !op.Attrs.Has("restrict"):
		why := fmt.Sprintf("%%%s may change, and is not marked restrict", memref.Name)
		buffer = bufferize.Owned(p.CloneAs(memref, bufferize.OwnedType(p.Types, t), why))
	case op.Attrs.Has("writable"):
		buffer = bufferize.Borrowed(inDefaultSpace(p, memref))
	default:
		buffer = bufferize.ReadOnly(inDefaultSpace(p, memref), "not marked writable")
	}
	p.Bind(op.Result(), p.Retyped(buffer, t))
}

func inDefaultSpace(p *bufferize.Pass, memref *ir.Value) *ir.Value {
	elem, space := ir.Contents(memref.Type)
	if space == nil {
		return memref
	}
	t := ir.Type(p.Types.Unranked(elem, nil))
	if ranked, ok := memref.Type.(*ir.MemRefType); ok {
		t = p.Types.MemRef(ranked.Shape, elem, ranked.Layout, nil)
	}
	return p.Value("memref.memory_space_cast", t, []*ir.Value{memref})
}

func verifyMaterialize(m *ir.Module, op *ir.Op) error {
	source, destination := op.Operands[0], op.Operands[1]
	if err := checkPair(m, source, destination); err != nil {
		return err
	}
	switch toMemRef := ir.IsMemRef(destination.Type); {
	case ir.IsTensor(source.Type) != ir.IsTensor(tensorLike(m.Types, destination.Type)):
		return fmt.Errorf("only one of %s and %s has a rank", source.Type, destination.Type)
	case toMemRef && !op.Attrs.Has("writable"):
		return errors.New("a memref destination must be marked 'writable'")
	case toMemRef:
		return opdef.Match("with a memref destination its results are", nil, "it states", op.Results)
	case op.Attrs.Has("writable") || op.Attrs.Has("restrict"):
		return errors.New("only a memref destination can be marked 'restrict' or 'writable'")
	}
	return opdef.Match("its result is", []ir.Type{destination.Type}, "it states", op.Results)
}

func materializeUse(op *ir.Op, n int) bufferize.Use {
	switch {
	case n == 0:
		return bufferize.Reads
	case ir.IsTensor(op.Operands[n].Type):
		return bufferize.Overwrites
	}
	return bufferize.Updates // only a copy gives a fresh buffer a shape of unknown rank
}

func rewriteMaterialize(p *bufferize.Pass, op *ir.Op) {
	source, destination := op.Operands[0], op.Operands[1]
	from, why := p.Read(source), fmt.Sprintf("%%%s was not computed in %%%s", source.Name, destination.Name)
	switch {
	case from == destination:
	case ir.IsMemRef(destination.Type):
		if analysis.Underlying(from, ir.AnyView) == analysis.Underlying(destination, ir.AnyView) {
			overlap := fmt.Sprintf("%%%s may overlap %%%s", source.Name, destination.Name)
			from = p.CloneAs(from, bufferize.OwnedType(p.Types, source.Type), overlap)
			defer p.Free(from)
		}
		p.Copy(from, destination, why)
	case p.IsEmpty(destination) || p.Read(destination) == from:
		p.Bind(op.Result(), p.Retyped(p.Source(source), destination.Type))
	default:
		buffer := p.Destination(1)
		p.Copy(from, buffer.MemRef, why)
		p.Bind(op.Result(), buffer)
	}
}
