// Package fuse makes neighbouring nests pass less data through memory, and leaves every result as it was.
//
// It reads each stretch of a block into steps, and rewrites those:
//
//   - inline.go puts the body of an elementwise step into the steps that read its output.
//   - share.go lets the steps that build a temporary work in the buffer that it ends up in.
//   - block.go runs steps that share a loop a few trips at a time.
//
// Each rewrite may rest on premises, such as that two arguments do not overlap. Rewrites that touch the same steps form
// a group, whose premises are tested once, and which runs as written if they fail. No op changes until all is decided.
package fuse

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
)

// Run fuses the nests of a function.
func Run(b *ir.Builder, options nest.Options) {
	f := &function{Builder: b, Options: options}
	f.readRegion(b.Scope)
	if len(f.changed) > 0 {
		f.commit()
	}
}

// A function is the state of the pass.
type function struct {
	*ir.Builder
	nest.Options
	views   []view                  // by value ID
	origins map[*ir.Value]*ir.Value // what sizeOrigin has found
	changed []*stretch
}

// A stretch is a run of ops among which only steps read or write memory. The others compute, allocate or free.
type stretch struct {
	*function
	block  *ir.Block
	places map[*ir.Op]int // of its ops in the block
	frees  []*ir.Op
	// written has the steps of the input, and steps those that will run.
	written, steps []*step
	buffers        []*buffer // that it is the first to use
	sizes          map[dimension]*ir.Value
	rewrites       []group
}

func (f *function) readRegion(region *ir.Region) {
	for _, block := range region.Blocks {
		start, candidates := 0, 0
		for place, op := range block.Ops {
			for _, inner := range op.Regions {
				f.readRegion(inner)
			}
			switch {
			case mayBeStep(op):
				candidates++
			case !isPassive(op) || op == block.Terminator():
				if candidates > 1 && !nest.SeldomRuns(op) {
					f.readRun(block, start, place)
				}
				start, candidates = place+1, 0
			}
		}
	}
}

// isPassive reports whether steps can run after op instead of before it, unless op frees what they use.
func isPassive(op *ir.Op) bool {
	return len(op.Regions) == 0 && (op.Effects() == 0 || analysis.IsAllocation(op) || analysis.IsFree(op))
}

// readRun fuses the stretches among some ops of a block, each of which is passive or may be a step.
func (f *function) readRun(block *ir.Block, start, end int) {
	if f.views == nil {
		f.views, f.origins = make([]view, f.Scope.ValueCount), map[*ir.Value]*ir.Value{}
	}
	for place := start; place < end; place++ {
		s := &stretch{function: f, block: block, places: map[*ir.Op]int{}, sizes: map[dimension]*ir.Value{}}
		for place < end && s.take(block.Ops[place], place) {
			place++
		}
		if len(s.written) > 1 {
			s.fuse()
		}
	}
}

// take adds an op to the stretch, unless it is a nest or copy that has to be left alone.
func (s *stretch) take(op *ir.Op, place int) bool {
	if mayBeStep(op) {
		read := s.readStep(op, place)
		if read == nil {
			return false
		}
		s.written = append(s.written, read)
	}
	if analysis.IsFree(op) {
		s.frees = append(s.frees, op)
	}
	s.places[op] = place
	return true
}

func (s *stretch) fuse() {
	s.steps = s.written
	s.findLifetimes()
	// A transpose between two steps is better off in the second, which may be a contraction, than in the first.
	s.inlineProducers((*step).isCheap)
	s.inlineProducers(func(*step) bool { return true })
	s.shareBuffers()
	s.formBlocks()
	if len(s.rewrites) > 0 {
		s.changed = append(s.changed, s)
	}
}
