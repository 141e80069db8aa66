package fuse

import (
	"slices"

	"github.com/memlower/memlower/lower/internal/nest"
)

const (
	// window bounds the steps that one rewrite looks at, which keeps the pass linear.
	window = 48
	// mostHeld bounds step.held, and largeBytes is the size of a buffer that counts there.
	mostHeld   = 1
	largeBytes = 1 << 20
)

// inlineProducers removes the eligible steps whose readers can compute the elements themselves. It goes backwards, so
// that readers that merge with each other count as one.
func (s *stretch) inlineProducers(eligible func(*step) bool) {
	steps := slices.Clone(s.steps)
	kept := len(steps) // those from here on
	for _, producer := range slices.Backward(s.steps) {
		later := steps[kept:min(kept+window, len(steps))]
		if !eligible(producer) || !producer.isElementwise() || !(&trial{stretch: s}).inline(producer, later) {
			kept--
			steps[kept] = producer
		}
	}
	s.steps = steps[kept:]
}

// inline replaces the readers of a producer among the later steps, if that leaves no use for its output.
func (t *trial) inline(producer *step, later []*step) bool {
	output := visit{producer, producer.outputs[0]}
	readers, end := t.findReaders(output, later)
	if end == never || len(readers) > 1 && !producer.isCheap() || !t.injective(output.MemRef) {
		return false
	}
	if slices.ContainsFunc(producer.loads, func(load nest.Access) bool { return !t.leavesAlone(producer, load) }) {
		return false
	}
	merged := make([]*step, len(readers))
	for i, reader := range readers {
		merged[i] = t.merge(output, later[:reader], later[reader])
		if merged[i] == nil {
			return false
		}
	}
	if len(readers) == 0 && t.exist() || !t.repays(producer) {
		return false
	}
	t.record(producer.place, end)
	for i, reader := range readers {
		later[reader] = merged[i]
		t.noteUses(merged[i])
		t.passFrees(producer, merged[i].place)
	}
	return true
}

// findReaders returns which of the later steps read what a step has written, and the place after which none can. That
// is never if it cannot tell.
func (t *trial) findReaders(output visit, later []*step) (readers []int, end int) {
	b := t.bufferOf(output.MemRef)
	for i, next := range later {
		if next.place > b.end() {
			return readers, b.end()
		}
		if !t.apartFromOthers(output.MemRef, next.loads) || !t.apartFromOthers(output.MemRef, next.outputs) {
			return nil, never
		}
		if len(t.on(b, next.loads)) > 0 {
			readers = append(readers, i)
		}
		if len(t.on(b, next.outputs)) == 0 {
			continue
		}
		if !t.overwrites(next, output) {
			return nil, never
		}
		return readers, next.place
	}
	if len(later) == window {
		return nil, never
	}
	return readers, b.end()
}

// overwrites asks whether a step writes every element that an earlier one has.
func (t *trial) overwrites(s *step, earlier visit) bool {
	if !s.isElementwise() {
		return false
	}
	output := visit{s, s.outputs[0]}
	aligned := t.aligned(output, earlier.step)
	_, found := t.locate(output, visit{aligned, aligned.outputs[0]})
	return found
}

// merge returns a reader that computes a producer's output instead of loading it, or nil.
func (t *trial) merge(output visit, between []*step, reader *step) *step {
	producer, b := output.step, t.bufferOf(output.MemRef)
	if !t.canMovePast(producer, between) {
		return nil
	}
	reader = t.aligned(output, reader)
	wanted := t.on(b, reader.loads)
	if !producer.isCheap() && (len(wanted) > 1 || !reader.visitsOnce(wanted[0]) || reader.isContraction()) {
		return nil
	}
	stages := make([]stage, 0, len(wanted)*len(producer.stages)+len(reader.stages))
	for _, load := range wanted {
		point, found := t.locate(output, visit{reader, load})
		if !found {
			return nil
		}
		inlined := producer.at(point)
		for _, read := range append(slices.Clone(inlined.loads), load) {
			if !t.leavesAlone(reader, read) {
				return nil
			}
		}
		stages = append(stages, inlined.stages...)
	}
	for _, next := range reader.stages {
		for nth, load := range wanted {
			next = next.given(load, len(stages)+1-(nth+1)*len(producer.stages))
		}
		stages = append(stages, next)
	}
	merged := reader.withStages(stages)
	if len(between) > 0 {
		merged.held += producer.held + max(t.countDying(producer, reader.place)-1, 0) // its output makes up for one
	}
	if !merged.isSmall() || merged.held > mostHeld || reader.isContraction() && !merged.isContraction() {
		return nil
	}
	return merged
}

// canMovePast asks whether some steps write nothing that s reads.
func (t *trial) canMovePast(s *step, others []*step) bool {
	for _, other := range others {
		for _, output := range other.outputs {
			if !t.apartFromAll(output.MemRef, s.loads) {
				return false
			}
		}
	}
	return true
}

// countDying counts the large inputs of a step that are of no more use at a later place.
func (s *stretch) countDying(reader *step, place int) (count int) {
	for _, load := range reader.loads {
		dies := s.bufferOf(load.MemRef).end() < place || load.Equal(reader.outputs[0])
		if dies && reader.bytes(load) >= largeBytes {
			count++
		}
	}
	return count
}
