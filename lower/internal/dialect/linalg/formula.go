package linalg

import (
	"slices"
	"strings"
	"unicode"

	"github.com/memlower/memlower/internal/ir"
)

// A formula spells the loops and indexing maps of a named op, with a letter for each loop: "mnk: mk kn -> mn".
// The loops come first, outermost first; then the indices of each input and of the output. A scalar's are "_".
//
// A capital letter is a position in a window. Where the loops have both h and H, the first input's index h stands for
// h * stride + H * dilation.
type formula string

func (f formula) split() (loops string, operands []string) {
	loops, rest, _ := strings.Cut(string(f), ":")
	operands = strings.Fields(strings.Replace(rest, "->", "", 1))
	for i := range operands {
		operands[i] = strings.Trim(operands[i], "_")
	}
	return loops, operands
}

// windowRank returns how many dimensions the window has.
func (f formula) windowRank() (rank int) {
	loops, _ := f.split()
	for _, letter := range loops {
		if unicode.IsUpper(letter) {
			rank++
		}
	}
	return rank
}

// maps returns the indexing maps, given a stride and a dilation for each dimension of the window.
func (f formula) maps(strides, dilations []int64) (maps []*ir.AffineMap) {
	loops, operands := f.split()
	scaled := func(loop int, factor int64) *ir.AffineExpr {
		return ir.Combine(ir.AffineMul, ir.Dim(loop), ir.Constant(factor))
	}
	for operand, letters := range operands {
		m := &ir.AffineMap{Dims: len(loops)}
		for _, letter := range letters {
			loop, window := strings.IndexRune(loops, letter), strings.IndexRune(loops, unicode.ToUpper(letter))
			index := ir.Dim(loop)
			if operand == 0 && window >= 0 {
				index = ir.Combine(ir.AffineAdd, scaled(loop, strides[0]), scaled(window, dilations[0]))
				strides, dilations = strides[1:], dilations[1:]
			}
			m.Results = append(m.Results, index)
		}
		maps = append(maps, m)
	}
	return maps
}

// space is the space of an op that has no strides and dilations.
func (f formula) space(op *ir.Op) (space, error) {
	return namedSpace(op, f.maps(f.ones(), f.ones()))
}

func (f formula) ones() []int64 { return slices.Repeat([]int64{1}, f.windowRank()) }

// namedSpace is the space of an op with one output, and an operand for each map.
func namedSpace(op *ir.Op, maps []*ir.AffineMap) (space, error) {
	return inferSpace(len(maps)-1, maps...), checkArity(op, len(maps)-1)
}

// String spells the indices for the op reference: `[m,k], [k,n] -> [m,n]`.
func (f formula) String() string {
	_, operands := f.split()
	for i, letters := range operands {
		operands[i] = "[" + strings.Join(strings.Split(letters, ""), ",") + "]"
	}
	last := len(operands) - 1
	return "`" + strings.Join(operands[:last], ", ") + " -> " + operands[last] + "`"
}

// named is the row of an op that is no more than a formula and a body.
func named(what string, f formula, compute body) structured {
	return structured{summary: what + ": " + f.String() + ".", space: f.space, body: compute}
}
