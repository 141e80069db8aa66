package pass

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
)

// glibc keeps about twice the largest allocation for the next call, and hands the rest back to the system. So a function
// with three large buffers pays for new pages on every call, and one with a single allocation does not.
const (
	// glibc keeps smaller buffers anyway, and never keeps one of 32 MiB.
	fewestPooledBytes = 64 << 10
	largestPoolBytes  = 31 << 20
)

// A pool is one allocation for some buffers of a block whose lifetimes overlap.
type pool struct {
	bytes   int64
	members int
	live    []*slot // by offset
	last    *ir.Op  // that frees a member
	memref  *ir.Value
}

// A slot is the place of one buffer in a pool.
type slot struct {
	pool          *pool
	offset, bytes int64
}

// PoolBuffers gives large temporaries of known size places in a shared allocation.
func PoolBuffers(b *ir.Builder, options nest.Options) {
	isLarge := func(op *ir.Op) bool { return pooledBytes(op) > 0 }
	if !options.Heap || options.Checking || !anyOp(b.Scope, isLarge) {
		return
	}
	slots := map[*ir.Op]*slot{} // by allocation and by free
	planPools(b.Scope, slots)
	b.Rewrite(func(op *ir.Op) {
		if s := slots[op]; s != nil && s.pool.members > 1 {
			s.replace(b, op)
		}
	})
}

// pooledBytes returns the size of the slot that an op needs, or 0 unless it allocates a buffer that suits a pool.
func pooledBytes(op *ir.Op) int64 {
	if !analysis.IsAllocation(op) || op.Attrs.Int("alignment") > nest.SlotAlignment {
		return 0
	}
	t := op.Result().Type.(*ir.MemRefType)
	if t.Layout != nil || t.Space != nil || !t.Shape.Static() || t.Elem == ir.Index {
		return 0
	}
	elements, fits := t.Shape.Elements()
	bits := int64(ir.BitWidth(t.Elem))
	if !fits || elements > largestPoolBytes || !slices.Contains([]int64{8, 16, 32, 64}, bits) {
		return 0
	}
	if bytes := elements * bits / 8; bytes >= fewestPooledBytes {
		return llbuild.RoundUp(bytes, nest.SlotAlignment)
	}
	return 0
}

// planPools finds the slots in a region, and reports whether that has an op through which no pool may last.
func planPools(region *ir.Region, slots map[*ir.Op]*slot) (interrupted bool) {
	for _, block := range region.Blocks {
		start := 0
		for place, op := range block.Ops {
			interrupts := endsPools(op)
			for _, inner := range op.Regions {
				interrupts = planPools(inner, slots) || interrupts
			}
			if interrupts {
				planRun(block.Ops[start:place], slots)
				start, interrupted = place+1, true
			}
		}
		planRun(block.Ops[start:], slots)
	}
	return interrupted
}

// endsPools reports whether op is a call, which might need the memory that a pool holds for later, or might give a slot
// to free. A program may do that on its way to a failing assertion.
func endsPools(op *ir.Op) bool {
	return op.Is(ir.Call) || op.Effects()&ir.Frees != 0 && allocationFreedBy(op) == nil
}

// allocationFreedBy returns the op of the same block whose memory op does nothing but free, or nil.
func allocationFreedBy(op *ir.Op) *ir.Op {
	if !analysis.IsFree(op) {
		return nil
	}
	if def := op.Operands[0].Def; def != nil && def.Block == op.Block && def.Effects()&ir.Allocates != 0 {
		return def
	}
	return nil
}

// planRun finds slots for the buffers that some ops of one block both allocate and free.
func planRun(ops []*ir.Op, slots map[*ir.Op]*slot) {
	frees := map[*ir.Op]*ir.Op{} // by allocation
	for _, op := range ops {
		if allocation := allocationFreedBy(op); allocation != nil {
			frees[allocation] = op
		}
	}
	current := new(pool)
	for _, op := range ops {
		if freed := slots[op]; freed != nil {
			current.live = slices.DeleteFunc(current.live, func(s *slot) bool { return s == freed })
			current.last = op
			if len(current.live) == 0 {
				current = new(pool)
			}
		} else if free := frees[op]; free != nil {
			if s := current.add(pooledBytes(op)); s != nil {
				slots[op], slots[free] = s, s
			}
		}
	}
}

// add returns a slot in the first gap that is large enough, or nil.
func (p *pool) add(bytes int64) *slot {
	s, place := &slot{pool: p, bytes: bytes}, 0
	for ; place < len(p.live) && p.live[place].offset < s.offset+bytes; place++ {
		s.offset = p.live[place].offset + p.live[place].bytes
	}
	if bytes == 0 || s.offset+bytes > largestPoolBytes {
		return nil
	}
	p.live = slices.Insert(p.live, place, s)
	p.bytes = max(p.bytes, s.offset+bytes)
	p.members++
	return s
}

// replace stands in for the allocation or the free of a slot's buffer.
func (s *slot) replace(b *ir.Builder, op *ir.Op) {
	p := s.pool
	if p.memref == nil {
		// The slots align themselves. An aligned pool might need aligned_alloc, where the input needs only malloc.
		t := b.Types.MemRef(ir.Shape{p.bytes + nest.SlotAlignment - 1}, ir.I8, nil, nil)
		p.memref = b.Insert(&ir.Op{Name: "memref.alloc", Segments: []int64{0, 0}}, t).Result()
		p.memref.Name = "pool"
	}
	if len(op.Results) > 0 {
		buffer := b.Create(nest.SlotOp, []*ir.Value{p.memref, nest.Index(b, s.offset)}, ir.TypesOf(op.Results)).Result()
		buffer.Name = op.Result().Name
		b.Replace(op.Result(), buffer)
	}
	if op == p.last {
		b.Create("memref.dealloc", []*ir.Value{p.memref}, nil)
	}
	b.Erase(op)
}
