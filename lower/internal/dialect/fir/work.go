package fir

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// This file estimates how much one call of a procedure does, in operations. Loads, stores and addresses count for
// nothing, since inlining often removes them.

const (
	// muchWork is over twice what LLVM inlines, and a call costs little beside it.
	muchWork = 200
	// guessedTrips is low, since the caller may know that a loop is short.
	guessedTrips = 5
	callWork     = 5
)

// A workload is the work of a region. Neither part is counted beyond muchWork.
type workload struct{ once, repeated int64 }

func (w workload) total() int64 { return w.once + w.repeated }

// add counts a part that runs this many times.
func (w *workload) add(part workload, trips int64) {
	if trips > 1 {
		part = workload{repeated: part.total() * min(trips, muchWork)}
	}
	w.once, w.repeated = min(w.once+part.once, muchWork), min(w.repeated+part.repeated, muchWork)
}

func workOf(region *ir.Region) (work workload) {
	depths := loopDepths(region)
	for _, block := range region.Blocks {
		trips := int64(1)
		for depth := 0; depths != nil && depth < depths[block.Index] && trips < muchWork; depth++ {
			trips *= guessedTrips
		}
		for _, op := range block.Ops {
			work.add(workload{once: ownWork(op)}, trips)
			for _, inner := range op.Regions {
				work.add(workOf(inner), trips*tripsOf(op))
			}
			if work.repeated == muchWork {
				return work
			}
		}
	}
	return work
}

func ownWork(op *ir.Op) int64 {
	switch {
	case len(op.Operands) == 0:
		return 0
	case op.Is(ir.Call):
		return callWork
	case strings.HasPrefix(op.Name, "fir"), len(op.Results) != 1, op.Operands[len(op.Operands)-1].Type == ir.Index:
		return 0
	}
	return 1
}

// loopDepths returns how many backward branches span each block, or nil if there is but one block.
func loopDepths(region *ir.Region) []int {
	if len(region.Blocks) < 2 {
		return nil
	}
	depths := make([]int, len(region.Blocks)+1)
	for _, block := range region.Blocks {
		for _, successor := range block.Terminator().Successors {
			if successor.Index <= block.Index {
				depths[successor.Index]++
				depths[block.Index+1]--
			}
		}
	}
	for n := range region.Blocks {
		depths[n+1] += depths[n]
	}
	return depths
}

// tripsOf returns about how often op runs a region, from 1 to muchWork.
func tripsOf(op *ir.Op) int64 {
	if !op.Is(ir.Repeats) {
		return 1
	}
	if op.Name != "fir.do_loop" {
		return guessedTrips
	}
	first, firstKnown := unconverted(op.Operands[0]).ConstantInt()
	last, lastKnown := unconverted(op.Operands[1]).ConstantInt()
	step, stepKnown := unconverted(op.Operands[2]).ConstantInt()
	if !firstKnown || !lastKnown || !stepKnown || step == 0 {
		return guessedTrips
	}
	return min(max((last-first)/step+1, 1), muchWork)
}
