package fuse

import (
	"math"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
)

// A buffer is the memory of a memref that is no view of another.
type buffer struct {
	root *ir.Value
	// examined says that some stretch uses the buffer, and that temporary is final.
	examined bool
	// temporary is set if all that reads or writes the buffer is the steps of one stretch.
	temporary *temporary

	// first and last are the places, in the latest stretch to use the buffer, between which its steps do.
	first, last int
	usedIn      *stretch
	// freed is the place where that stretch frees it, or never.
	freed int
}

// A temporary has the ops that would go with a buffer.
type temporary struct {
	views, measures, frees []*ir.Op
	// home is the one group that still uses the buffer. It allocates and frees it, unless the buffer stays.
	home  *group
	stays bool
}

const never = math.MaxInt

// A view is what is known of a memref.
type view struct {
	*buffer
	// whole is the earliest memref that has the same elements, in the same row-major order.
	whole *ir.Value
	// shaped is the earliest that has the same shape too.
	shaped *ir.Value
}

func typeOf(memref *ir.Value) *ir.MemRefType {
	t, _ := memref.Type.(*ir.MemRefType)
	return t
}

func (f *function) viewOf(memref *ir.Value) view {
	v := f.views[memref.ID]
	if v.buffer != nil {
		return v
	}
	if def := memref.Def; def.Is(ir.AnyView) && memref == def.Result() {
		v = f.viewOf(def.Operands[0])
	} else {
		v.buffer = &buffer{root: memref}
	}
	if memref == v.root || !isRetyped(memref) {
		v.shaped = memref
	}
	if memref == v.root || !isRetyped(memref) && !memref.Def.Is(ir.Regroups) {
		v.whole = memref
	}
	f.views[memref.ID] = v
	return v
}

// isRetyped reports whether a ranked memref is another, under a type that agrees with that one's.
func isRetyped(memref *ir.Value) bool {
	if !memref.Def.Is(ir.SameView) {
		return false
	}
	from, to := typeOf(memref.Def.Operands[0]), typeOf(memref)
	return from != nil && to != nil && from.Elem == to.Elem && slices.EqualFunc(from.Shape, to.Shape, ir.Compatible)
}

func (f *function) bufferOf(memref *ir.Value) *buffer { return f.viewOf(memref).buffer }

// on returns those of some accesses that are to a buffer.
func (f *function) on(b *buffer, accesses []nest.Access) (found []nest.Access) {
	for _, access := range accesses {
		if f.bufferOf(access.MemRef) == b {
			found = append(found, access)
		}
	}
	return found
}

// mayOverlap reports whether two buffers may share a byte that is written.
func (s *stretch) mayOverlap(x, y *buffer) bool {
	if x == y {
		return true
	}
	if x.temporary != nil || y.temporary != nil || s.isNewer(x, y) || s.isNewer(y, x) {
		return false
	}
	return analysis.MayOverlap(x.root, y.root)
}

// isNewer reports whether the stretch allocates x, and y was there before.
func (s *stretch) isNewer(x, y *buffer) bool {
	return s.has(x.root.Def) && analysis.IsAllocation(x.root.Def) && !s.has(y.root.Def)
}

func (s *stretch) has(op *ir.Op) bool {
	_, found := s.places[op]
	return found
}

// findLifetimes finds where each buffer is used and freed, and which are temporaries.
func (s *stretch) findLifetimes() {
	for _, written := range s.written {
		for _, access := range written.accesses() {
			b := s.bufferOf(access.MemRef)
			if b.usedIn != s {
				b.usedIn, b.first, b.freed = s, written.place, never
			}
			b.last = written.place
			if !b.examined {
				b.examined, b.temporary = true, s.asTemporary(b, written)
				s.buffers = append(s.buffers, b)
			}
		}
	}
	for _, free := range s.frees {
		if b := s.bufferOf(free.Operands[0]); b.usedIn == s {
			b.freed = max(b.last, s.places[free])
		}
	}
}

// end returns the place after which nothing reads what the buffer holds, or never.
func (b *buffer) end() int {
	if b.temporary != nil {
		return b.last
	}
	return b.freed
}

// noteUses widens the lifetimes of the buffers of a new step.
func (s *stretch) noteUses(user *step) {
	for _, access := range user.accesses() {
		b := s.bufferOf(access.MemRef)
		b.first, b.last = min(b.first, user.place), max(b.last, user.place)
		b.freed = max(b.freed, b.last)
	}
}

// passFrees notes that a step now runs at a later place. A buffer that is freed on the way, and that the step may read
// under another name, no longer ends there.
func (s *stretch) passFrees(moved *step, place int) {
	byPlace := func(free *ir.Op, place int) int { return s.places[free] - place }
	first, _ := slices.BinarySearchFunc(s.frees, moved.place, byPlace)
	for _, free := range s.frees[first:] {
		if s.places[free] > place {
			break
		}
		b := s.bufferOf(free.Operands[0])
		for _, load := range moved.loads {
			if read := s.bufferOf(load.MemRef); read != b && s.mayOverlap(read, b) {
				b.freed = never
			}
		}
	}
}

// asTemporary returns nil unless a buffer is a temporary of the stretch, in which first is the first step to use it.
func (s *stretch) asTemporary(b *buffer, first *step) *temporary {
	if !analysis.IsAllocation(b.root.Def) || !typeOf(b.root).HasIdentityLayout() {
		return nil
	}
	// A buffer from outside a loop may carry values from one trip to the next.
	if b.root.Def.Block != s.block && !s.resets(first, b) {
		return nil
	}
	t := new(temporary)
	for memrefs := []*ir.Value{b.root}; len(memrefs) > 0; memrefs = memrefs[1:] {
		if s.Checking && !isUnchecked(memrefs[0].Def) {
			return nil
		}
		for user, operand := range s.Uses().Of(memrefs[0]) {
			switch {
			case mayBeStep(user) && s.has(user):
			case analysis.IsFree(user):
				t.frees = append(t.frees, user)
			case user.Is(ir.Measures) && s.allocatedSize(user) != nil:
				t.measures = append(t.measures, user)
			case user.Is(ir.AnyView) && operand == 0 && len(user.Results) == 1 && user.Effects() == 0:
				t.views, memrefs = append(t.views, user), append(memrefs, user.Result())
			default:
				return nil
			}
		}
	}
	return t
}

// isUnchecked reports whether an allocation or view has nothing to check at run time but that there is memory.
func isUnchecked(op *ir.Op) bool {
	t := typeOf(op.Result())
	if t == nil || !t.Shape.Static() || !t.HasIdentityLayout() {
		return false
	}
	_, fits := t.Shape.Elements()
	return fits && (analysis.IsAllocation(op) || op.Is(ir.Regroups) && len(op.Operands) == 1)
}

// resets reports whether a step writes all of a buffer, and reads none of it.
func (s *stretch) resets(writer *step, b *buffer) bool {
	output := writer.outputs[0]
	if output.MemRef != b.root || len(writer.constraints) > 0 || len(s.on(b, writer.loads)) > 0 {
		return false
	}
	for loop, extent := range writer.extents {
		dim := slices.IndexFunc(output.Indices, nest.Counter(loop).Equal)
		if dim < 0 || !s.hasSize(b.root, dim, extent) {
			return false
		}
	}
	return len(output.Indices) == len(writer.extents)
}
