package loops

import (
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// This file guesses at strides that are known only at run time. A wrong guess costs speed, and changes no result.

// typicalStrides returns v's strides where they are known, and elsewhere a guess: neighbours are adjacent in one
// dimension, the last unless another is known to be so, and farther apart the farther from it.
func typicalStrides(v *descriptor.View) []int64 {
	s := v.Static()
	adjacent, largest := v.Rank()-1, int64(1)
	for dim, stride := range s.Strides {
		if stride == ir.Dynamic {
			continue
		}
		largest = max(largest, stride, -stride)
		if (stride == 1 || stride == -1) && s.Sizes[dim] != 1 {
			adjacent = dim
		}
	}
	for dim, stride := range s.Strides {
		if stride == ir.Dynamic {
			s.Strides[dim] = max(1, schedule.Far*largest*int64(max(dim-adjacent, adjacent-dim)))
		}
	}
	return s.Strides
}

// typicalAlong is typicalStrides for the view that is a memref along some indices.
func typicalAlong(view, memref *descriptor.View, indices []descriptor.Progression) []int64 {
	strides, guessed := make([]int64, view.Rank()), typicalStrides(memref)
	for loop := range strides {
		for dim, index := range indices {
			strides[loop] += index.Steps[loop] * guessed[dim]
		}
		if !moves(view, loop) {
			strides[loop] = 0
		} else if strides[loop] == 0 { // two guesses have cancelled
			strides[loop] = schedule.Far
		}
	}
	return strides
}

// mayBeAdjacent reports whether a dimension has stride 1, or could well have: its stride is unknown, and no other
// dimension is known to have it.
func mayBeAdjacent(v *descriptor.View, dim int) bool {
	if stride, known := llbuild.Known(v.Stride(dim)); known {
		return stride == 1
	}
	for other := range v.Rank() {
		if llbuild.Is(v.Stride(other), 1) && !llbuild.Is(v.Size(other), 1) {
			return false
		}
	}
	return true
}
