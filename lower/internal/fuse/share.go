package fuse

import (
	"slices"

	"github.com/memlower/memlower/lower/internal/nest"
)

// shareBuffers moves each temporary that an elementwise step is the last to read into the output of that step, which
// then works in place. So a reduction accumulates where its result is wanted.
func (s *stretch) shareBuffers() {
	for last := len(s.steps) - 1; last > 0; last-- {
		reader := s.steps[last]
		if !reader.isElementwise() {
			continue
		}
		steps := s.steps[max(last-window, 0) : last+1]
		for _, load := range reader.loads {
			if (&trial{stretch: s}).share(visit{reader, load}, steps) {
				break
			}
		}
	}
	s.steps = slices.DeleteFunc(s.steps, s.doesNothing)
}

// share replaces the buffer that the last of some steps loads from by the output of that step.
func (t *trial) share(load visit, steps []*step) bool {
	b, output := t.bufferOf(load.MemRef), load.outputs[0]
	if b.temporary == nil || b.last > load.place || b.first < steps[0].place && len(steps) > window {
		return false
	}
	if load.Elem() != output.Elem() || len(t.on(b, load.loads)) > 1 || !load.visitsOnce(load.Access) {
		return false
	}
	if !t.injective(load.MemRef) || !t.injective(output.MemRef) || !t.apartFromAll(output.MemRef, load.loads) {
		return false
	}
	steps = steps[slices.IndexFunc(steps, func(s *step) bool { return s.place >= b.first }):]
	moved := slices.Clone(steps)
	for i, s := range steps {
		if s != load.step && !t.apartFromAll(output.MemRef, s.accesses()) {
			return false
		}
		if len(t.on(b, s.accesses())) > 0 {
			moved[i] = t.redirect(s, load)
		}
	}
	if slices.Contains(moved, nil) || !t.repays(load.step) {
		return false
	}
	t.record(b.first, load.place)
	copy(steps, moved)
	for _, s := range moved {
		t.noteUses(s)
	}
	return true
}

// redirect returns s with each element of a load's buffer replaced by the one that is computed from it, or nil.
func (t *trial) redirect(s *step, load visit) *step {
	s = t.aligned(load, s)
	b, output, foundAll := t.bufferOf(load.MemRef), load.outputs[0], true
	redirected := s.withAccesses(func(access nest.Access) nest.Access {
		if t.bufferOf(access.MemRef) != b {
			return access
		}
		point, found := t.locate(load, visit{s, access})
		if !found {
			foundAll = false
			return access
		}
		indices := each(output.Indices, func(index nest.Linear) nest.Linear { return index.At(point) })
		return nest.Access{MemRef: output.MemRef, Indices: indices}
	})
	if !foundAll {
		return nil
	}
	return redirected
}

// doesNothing reports whether a rewrite has left a step that copies each element onto itself.
func (s *stretch) doesNothing(copying *step) bool {
	if len(copying.outputs) != 1 || len(copying.loads) != 1 || !copying.loads[0].Equal(copying.outputs[0]) {
		return false
	}
	computes := func(s stage) bool {
		return s.body != nil && (s.ops > 1 || s.body.Terminator().Operands[0].Block != s.body || s.point != nil)
	}
	return !slices.ContainsFunc(copying.stages, computes) && !s.isAsWritten(copying)
}

func (s *stretch) isAsWritten(candidate *step) bool {
	byPlace := func(written *step, place int) int { return written.place - place }
	nth, _ := slices.BinarySearchFunc(s.written, candidate.place, byPlace)
	return s.written[nth] == candidate
}
