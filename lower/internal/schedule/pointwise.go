package schedule

import "slices"

// Pointwise is for a nest in which each point has output elements of its own. Where overlap allows, its loops are
// sorted at run time by the strides of the first output.
type Pointwise struct {
	// AsWritten has each operand's stride in the last loop, and Expected that in the loop which should then be the
	// last. Either is nil if a stride is far.
	AsWritten, Expected []int64
	// Squares is nil unless an input is transposed against the output.
	Squares *Squares
}

// Squares says how small squares of some inputs are transposed in vector registers.
type Squares struct {
	Side int
	// Turned says which operands have stride 1 from row to row. The others have these Strides within a row.
	Turned  []bool
	Strides []int64
}

func (p Problem) pointwise() Pointwise {
	closest, strides := 0, p.Outputs[0].Strides
	for loop := range strides {
		if p.distance(loop) <= p.distance(closest) {
			closest = loop
		}
	}
	return Pointwise{p.expected(len(strides) - 1), p.expected(closest), p.squares(closest)}
}

// squares returns nil unless every operand can be read as vectors, along the given loop or across it.
func (p Problem) squares(column int) *Squares {
	squares := &Squares{Side: p.squareSide()}
	for i, operand := range p.operands() {
		stride := operand.Strides[column]
		// Where there is one input, only that can be the transposed one.
		turned := i < len(p.Inputs) && (len(p.Inputs) == 1 || !Near(stride))
		if turned && !slices.Contains(operand.Strides, 1) || !turned && stride != 0 && stride != 1 {
			return nil
		}
		squares.Turned, squares.Strides = append(squares.Turned, turned), append(squares.Strides, stride)
	}
	if !p.Vectorizes || len(p.Extents) < 2 || !slices.Contains(squares.Turned, true) {
		return nil
	}
	return squares
}

// A larger square would not fit sixteen registers, and a smaller one gains nothing.
func (p Problem) squareSide() int { return int(min(max(p.lanes(), 4), 8)) }
