package linalg

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

// This file rewrites a structured op on tensors to the same op on memrefs.

func (row structured) tensorRule() *bufferize.Rule {
	return &bufferize.Rule{Use: row.use, Origin: outputOf, Rewrite: row.rewrite}
}

// inputCount is for an op on tensors, which has a result for each output.
func inputCount(op *ir.Op) int { return len(op.Operands) - len(op.Results) }

func outputOf(_ *bufferize.Pass, op *ir.Op, n int) *ir.Value { return op.Operands[inputCount(op)+n] }

func (row structured) use(op *ir.Op, n int) bufferize.Use {
	isInput, isRead := n < inputCount(op), row.reads(op, n)
	switch {
	case isInput && isRead:
		return bufferize.Reads
	case isInput:
		return bufferize.Measures
	case isRead:
		return bufferize.Updates
	}
	if s, _ := row.space(op); s.covers(op.Operands, n) {
		return bufferize.Overwrites
	}
	return bufferize.Updates
}

// reads reports whether the body needs the elements of the nth operand.
func (row structured) reads(op *ir.Op, n int) bool {
	if op.Regions[0].Empty() {
		return slices.Contains(row.body.dryRun(op).read, n+1)
	}
	for inner := range op.Body().Walk() {
		if slices.Contains(inner.Operands, op.Body().Args[n]) {
			return true
		}
	}
	return false
}

// onlyCopies reports whether the body does nothing but give the element of the first operand to the one output.
func (row structured) onlyCopies(op *ir.Op) bool {
	if op.Regions[0].Empty() {
		return row.body.dryRun(op).given.place == 1
	}
	return slices.Equal(op.Body().Ops[0].Operands, op.Body().Args[:1]) && len(op.Body().Ops) == 1
}

// covers reports whether the loops are sure to reach every element of the nth operand.
func (s space) covers(operands []*ir.Value, n int) bool {
	loops, isProjection := s.maps[n].Projection()
	for dim, loop := range loops {
		if loop < 0 && shapeOf(operands[n])[dim] != 1 {
			return false
		}
	}
	for loop := range s.iterators {
		operand, dim, _ := s.extent(loop)
		if mayBeEmpty := shapeOf(operands[operand])[dim] <= 0; mayBeEmpty && !slices.Contains(loops, loop) {
			return false
		}
	}
	return isProjection
}

// inStepWith returns the tensor inputs that are indexed as an output is, if each point has its own element of that.
func (s space) inStepWith(operands []*ir.Value, output int) (inputs []int) {
	loops, isProjection := s.maps[output].Projection()
	if !isProjection {
		return nil
	}
	for loop := range s.iterators {
		if !slices.Contains(loops, loop) {
			return nil
		}
	}
	for n, m := range s.maps[:s.inputs] {
		own, isProjection := m.Projection()
		if isProjection && slices.Equal(own, loops) && ir.IsTensor(operands[n].Type) {
			inputs = append(inputs, n)
		}
	}
	return inputs
}

func (row structured) rewrite(p *bufferize.Pass, op *ir.Op) {
	s, _ := row.space(op)
	var memrefs, inUse []*ir.Value
	isMeasured := make([]bool, s.inputs)
	for n, input := range op.Operands[:s.inputs] {
		switch {
		case !ir.IsTensor(input.Type):
			memrefs = append(memrefs, input)
		case row.reads(op, n):
			memrefs, inUse = append(memrefs, p.Read(input)), append(inUse, input)
		default:
			memrefs, isMeasured[n] = append(memrefs, p.StandIn(input)), true
		}
	}
	var earlier []int // outputs that have their buffers, and so are done with their old elements
	var buffers []bufferize.Buffer
	for n := s.inputs; n < len(op.Operands); n++ {
		inStep := slices.DeleteFunc(s.inStepWith(op.Operands, n), func(input int) bool { return isMeasured[input] })
		buffer := p.Output(n, inStep, earlier)
		memrefs, buffers, earlier = append(memrefs, buffer.MemRef), append(buffers, buffer), append(earlier, n)
	}
	for n, result := range op.Results {
		p.Bind(result, buffers[n])
	}
	if len(memrefs) == 2 && len(buffers) == 1 && memrefs[0] == memrefs[1] && row.onlyCopies(op) {
		return
	}
	p.RegionsAmid(p.Reissue(op, memrefs), slices.Concat(inUse, op.Results))
}

var softmaxRule = &bufferize.Rule{
	Use: bufferize.Uses(1, bufferize.Overwrites), Origin: bufferize.Into(1),
	Rewrite: func(p *bufferize.Pass, op *ir.Op) {
		input := p.Read(op.Operands[0])
		output := p.Output(1, []int{0}, nil)
		p.Reissue(op, []*ir.Value{input, output.MemRef})
		p.Bind(op.Result(), output)
	},
}
