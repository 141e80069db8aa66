package fuse

import (
	"math"
	"slices"

	"github.com/memlower/memlower/lower/internal/nest"
)

// A blockLoop runs several steps for a few trips of their outermost loops at a time. With threads, it is parallel.
type blockLoop struct {
	extent nest.Linear
	size   int64 // the trips in a block
	uses   []use
}

// A use is what the steps of a blockLoop do with one buffer.
type use struct {
	*buffer
	access nest.Access // the first
	// If it is sliced, each access has the index start + trip in dimension dim of one memref.
	sliced bool
	dim    int
	start  nest.Linear

	written, moves bool
	steps          int // that use it
	bytes          float64
}

const (
	mostBlockedSteps = 16
	// A schedule reduces this many rows side by side.
	reducedRows = 8
	// A contraction packs its other operand for each block, which takes this many rows to repay.
	contractedRows = 192
)

// formBlocks finds the steps that run in blocks.
func (s *stretch) formBlocks() {
	for start := 0; start < len(s.steps); {
		start += s.blockFrom(s.steps[start:min(start+mostBlockedSteps, len(s.steps))])
	}
}

// blockFrom puts as many of the first steps into one loop as saves most, and returns how many it is done with.
func (s *stretch) blockFrom(steps []*step) int {
	if !slices.ContainsFunc(steps, s.isLarge) {
		return max(len(steps)/2, 1)
	}
	var best blocking
	b := blocking{trial: trial{stretch: s}, fewest: 1, granule: 1}
	for i, next := range steps {
		// Whatever an accumulator starts from has to be there before the first block.
		starts := i+1 < len(steps) && s.startsAccumulator(next, steps[i+1])
		if (starts || !b.join(next)) && !b.hoist(next) {
			break
		}
		if b.chooseSize(); b.saved > best.saved {
			best = b
		}
	}
	count := len(best.before) + len(best.members)
	if count == 0 {
		return max(len(b.members)/4, 1) // the rest of a long run that saves nothing is unlikely to
	}
	best.record(steps[0].place, steps[count-1].place)
	copy(steps, best.before)
	for i, member := range best.members {
		blocked := *member
		blocked.loop = &best.blockLoop
		steps[len(best.before)+i] = &blocked
	}
	return count
}

func (s *stretch) isLarge(candidate *step) bool {
	large := func(a nest.Access) bool { return candidate.bytes(a) >= float64(s.CacheBytes/mostBlockedSteps) }
	return slices.ContainsFunc(candidate.loads, large) || slices.ContainsFunc(candidate.outputs, large)
}

func (s *stretch) startsAccumulator(first, second *step) bool {
	outputs := s.on(s.bufferOf(first.outputs[0].MemRef), second.outputs)
	return len(outputs) > 0 && second.axis() >= 0 && !outputs[0].Moves(second.axis())
}

// axis returns the outermost loop of more than one trip, or -1. Running that in pieces leaves the order of points.
func (s *step) axis() int {
	for loop := range s.extents {
		if !s.runsOnce(loop) {
			return loop
		}
	}
	return -1
}

// A blocking is a blockLoop in the making. A copy of it stays as it is.
type blocking struct {
	trial
	blockLoop
	members []*step
	before  []*step // which stood among the members, and run ahead of the loop
	// A block needs at least the fewest trips, and should have a multiple of granule.
	fewest, granule int64
	repeated        float64 // the bytes that each block has to read again
	saved           float64 // the bytes that stay in the cache, less those
}

// join adds a step to the loop, if each trip of it depends on the same trip of the others alone.
func (b *blocking) join(s *step) bool {
	axis, joined := s.axis(), *b
	if axis < 0 || len(b.members) > 0 && !joined.hasExtent(s.extents[axis]) {
		return false
	}
	if len(b.members) == 0 {
		joined.extent = s.extents[axis]
	}
	joined.uses = slices.Clone(b.uses)
	if !joined.makeRoom(s) || float64(2*joined.fewest) > guess(joined.extent) || !joined.addUses(s) {
		return false
	}
	joined.members = append(b.members, s)
	*b = joined
	return true
}

// hasExtent asks whether another extent is the loop's. It presumes so only of two that are both unknown.
func (b *blocking) hasExtent(other nest.Linear) bool {
	return len(other.Terms) == len(b.extent.Terms) && other.Constant == b.extent.Constant &&
		b.atMost(other, b.extent) && b.atMost(b.extent, other)
}

func (b *blocking) addUses(s *step) bool {
	var seen []*buffer
	for i, access := range s.accesses() {
		u := b.useOf(access, s.axis())
		u.written, u.bytes = u.written || i >= len(s.loads), max(u.bytes, s.bytes(access))
		if !slices.Contains(seen, u.buffer) {
			seen = append(seen, u.buffer)
			u.steps++
		}
	}
	// On one thread a step keeps the order of its own points, so it may accumulate from one block to the next.
	for _, u := range b.uses {
		if u.written && (u.steps > 1 || b.Threads) && (!u.sliced || !b.injective(u.access.MemRef)) {
			return false
		}
	}
	for _, other := range b.members {
		if !b.keepsApart(s, other) || !b.keepsApart(other, s) {
			return false
		}
	}
	return !b.Threads || b.keepsApart(s, s)
}

// keepsApart asks whether one step writes nothing that another reaches through a different buffer.
func (t *trial) keepsApart(writer, other *step) bool {
	return !slices.ContainsFunc(writer.outputs, func(output nest.Access) bool {
		return !t.apartFromOthers(output.MemRef, other.loads) || !t.apartFromOthers(output.MemRef, other.outputs)
	})
}

// useOf notes an access of a step with this axis, and returns the use of its buffer.
func (b *blocking) useOf(access nest.Access, axis int) *use {
	buffer := b.bufferOf(access.MemRef)
	place := slices.IndexFunc(b.uses, func(u use) bool { return u.buffer == buffer })
	if place < 0 {
		first := use{buffer: buffer, access: access}
		first.dim = slices.IndexFunc(access.Indices, func(index nest.Linear) bool { return index.Factor(axis) != 0 })
		if first.dim >= 0 {
			first.sliced, first.start = true, fixedPart(access.Indices[first.dim])
		}
		place, b.uses = len(b.uses), append(b.uses, first)
	}
	u := &b.uses[place]
	u.moves = u.moves || access.Moves(axis)
	u.sliced = u.sliced && access.MemRef == u.access.MemRef &&
		access.Indices[u.dim].Equal(u.start.Plus(nest.Counter(axis)))
	return u
}

// makeRoom makes blocks large enough for the schedule of a step, and fails if no block suits that.
func (b *blocking) makeRoom(s *step) bool {
	axis, output, contracts := s.axis(), s.outputs[0], s.isContraction()
	for _, input := range s.inputs() {
		if !input.Moves(axis) && (contracts || s.bytes(input) > float64(b.CacheBytes/2)) {
			b.repeated += s.bytes(input)
		}
	}
	switch {
	case s.visitsOnce(output):
	case contracts:
		return b.makeRoomForContraction(s)
	case !output.Moves(axis):
		b.needRows(reducedRows, 1)
	default:
		rows := 1.0
		for loop := axis + 1; loop < len(s.extents); loop++ {
			if output.Moves(loop) {
				rows *= guess(s.extents[loop])
			}
		}
		b.needRows(reducedRows, rows)
	}
	return true
}

func (b *blocking) makeRoomForContraction(s *step) bool {
	axis, inputs := s.axis(), s.inputs()
	if !s.outputs[0].Moves(axis) {
		return false
	}
	for i, input := range inputs {
		own := s.ownLoops(input, inputs[1-i])
		if !slices.Contains(own, axis) {
			continue
		}
		if b.bufferOf(input.MemRef).isConstant() { // which is packed ahead of time only as a whole
			return false
		}
		rows := 1.0
		for _, loop := range own {
			rows *= guess(s.extents[loop])
		}
		b.needRows(contractedRows, rows/guess(s.extents[axis]))
	}
	return true
}

func (b *blocking) needRows(rows, inEachTrip float64) {
	b.fewest = max(b.fewest, int64(math.Ceil(rows/inEachTrip)))
	if inEachTrip < reducedRows {
		b.granule = reducedRows
	}
}

// hoist lets a step that only fills or copies run ahead of the loop, if it depends on none of the members.
func (b *blocking) hoist(s *step) bool {
	if len(b.members) == 0 || !s.isCheap() || len(s.outputs) > 1 {
		return false
	}
	for _, member := range b.members {
		if !b.canMovePast(s, []*step{member}) || !b.apartFromAll(s.outputs[0].MemRef, member.accesses()) {
			return false
		}
	}
	b.before = append(b.before, s)
	return true
}

// chooseSize sets the size of a block, and what that saves. It is nothing if the steps are better run whole.
func (b *blocking) chooseSize() {
	var moving, reused float64
	for _, u := range b.uses {
		if u.moves {
			moving += u.bytes
			reused += u.bytes * float64(u.steps-1)
		}
	}
	b.saved = 0
	cache, trips := float64(b.CacheBytes), guess(b.extent)
	// The buffers are not all in use at once, so somewhat more than the cache holds still fits.
	if moving <= 1.5*cache || !b.firstIsShared() {
		return
	}
	tripBytes := moving / trips
	b.size = b.sizeNear(max(int64(cache/2/tripBytes), b.fewest))
	// A block that is somewhat too large for this cache still finds its data in the next.
	if size := float64(b.size); size > 0 && size < trips && size*tripBytes <= 4*cache {
		b.saved = reused - b.repeated*(math.Ceil(trips/size)-1)
	}
}

func (b *blocking) firstIsShared() bool {
	return slices.ContainsFunc(b.uses, func(u use) bool {
		return u.steps > 1 && len(b.on(u.buffer, b.members[0].accesses())) > 0
	})
}

// sizeNear returns a size within a factor of two of the ideal, which divides the extent if any does; or 0.
func (b *blocking) sizeNear(ideal int64) int64 {
	const mostTried = 256
	trips, known := b.extent.Known()
	if b.Threads && !known { // there may be one block, and then the steps are better shared out one by one
		return 0
	}
	// Threads need an even number of equal blocks.
	suits := func(size int64) bool {
		return size >= max(b.fewest, (ideal+1)/2) && size <= 2*ideal && trips%size == 0 &&
			(!b.Threads || trips/size%2 == 0)
	}
	ideal = (ideal + b.granule - 1) / b.granule * b.granule
	for distance := int64(0); known && distance <= min(ideal, mostTried*b.granule); distance += b.granule {
		for _, size := range [...]int64{ideal - distance, ideal + distance} {
			if suits(size) {
				return size
			}
		}
	}
	if b.Threads {
		return 0
	}
	return ideal
}
