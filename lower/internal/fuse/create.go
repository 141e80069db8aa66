package fuse

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// replaceGroup creates the ops of a group, and erases the old ones.
func (f *function) replaceGroup(g *group) {
	version := func(steps []*step, asWritten bool) func() []*ir.Value {
		return func() []*ir.Value {
			(&version{function: f, asWritten: asWritten, made: map[*ir.Value]*ir.Value{}}).createSteps(steps)
			return nil
		}
	}
	if g.exist() {
		nest.Guard(f.Builder, f.createTest(g.premises), nil, version(g.steps, false), version(g.written, true))
	} else {
		version(g.steps, false)()
	}
	for _, free := range g.frees {
		f.Clone(free, map[*ir.Value]*ir.Value{})
		f.Erase(free)
	}
	for _, written := range g.written {
		f.Erase(written.origin)
	}
}

func (f *function) createTest(p premises) *ir.Value {
	var memrefs []*ir.Value
	seen := map[pair]bool{}
	for _, two := range p.pairs {
		if !seen[two] {
			seen[two], seen[pair{two[1], two[0]}] = true, true
			memrefs = append(memrefs, two[:]...)
		}
	}
	holds := f.Create(nest.ApartOp, memrefs, []ir.Type{ir.I1}).Result()
	for i, bound := range p.bounds {
		if slices.ContainsFunc(p.bounds[max(i-window, 0):i], bound.Equal) {
			continue
		}
		atLeast := ir.Int{Value: int64(slices.Index(ir.IntPredicates, "sge")), Type: ir.I64}
		sides := []*ir.Value{bound.Value(f.Builder), nest.Index(f.Builder, 0)}
		inside := f.Create("arith.cmpi", sides, []ir.Type{ir.I1}, ir.NamedAttr{Name: "predicate", Value: atLeast})
		holds = f.Create("arith.andi", []*ir.Value{holds, inside.Result()}, []ir.Type{ir.I1}).Result()
	}
	holds.Name = "fusable"
	return holds
}

// A version creates one list of steps, with each moved temporary alive from its first use there to its last.
type version struct {
	*function
	asWritten bool
	made      map[*ir.Value]*ir.Value // the new memrefs of moved temporaries
	lastUser  map[*buffer]*step
}

func (v *version) createSteps(steps []*step) {
	v.lastUser = map[*buffer]*step{}
	for _, s := range steps {
		for _, access := range s.accesses() {
			v.lastUser[v.bufferOf(access.MemRef)] = s
		}
	}
	for len(steps) > 0 {
		count := 1
		if loop := steps[0].loop; loop == nil {
			v.createNest(steps[0])
		} else {
			for count < len(steps) && steps[count].loop == loop {
				count++
			}
			v.createLoop(loop, steps[:count])
		}
		v.freeAfter(steps[:count])
		steps = steps[count:]
	}
}

// memref returns what now stands for a memref. It creates the allocation and the views of a moved temporary.
func (v *version) memref(old *ir.Value) *ir.Value {
	b := v.bufferOf(old)
	if !b.isMoved() {
		return old
	}
	if v.made[old] == nil {
		if old != b.root {
			v.memref(old.Def.Operands[0])
		}
		v.Clone(old.Def, v.made)
	}
	return v.made[old]
}

// freeAfter frees the moved temporaries that some steps are the last to use.
func (v *version) freeAfter(steps []*step) {
	for _, s := range steps {
		for _, access := range s.accesses() {
			if b := v.bufferOf(access.MemRef); b.isMoved() && v.lastUser[b] == s {
				v.free(b)
			}
		}
	}
}

func (v *version) free(b *buffer) {
	if frees := b.temporary.frees; len(frees) > 0 {
		v.Clone(frees[0], map[*ir.Value]*ir.Value{frees[0].Operands[0]: v.made[b.root]})
	}
	delete(v.lastUser, b)
}

func (v *version) createNest(s *step) {
	renamed := func(a nest.Access) nest.Access { return nest.Access{MemRef: v.memref(a.MemRef), Indices: a.Indices} }
	inputs := s.inputs()
	n := nest.Nest{
		Extents: s.extents, Constraints: s.constraints,
		Inputs: each(inputs, renamed), Outputs: each(s.outputs, renamed),
		// Plain loops would make a contraction tens of times slower than it is without fusion.
		AsWritten: v.asWritten && !s.isContraction(),
	}
	op := nest.Create(v.Builder, n, func(args nest.Arguments) []*ir.Value {
		accesses, elements := slices.Concat(inputs, s.outputs), slices.Concat(args.Inputs, args.Outputs)
		return v.createBody(s, args.Counters, func(load nest.Access) *ir.Value {
			return elements[slices.IndexFunc(accesses, load.Equal)]
		})
	})
	op.Pos, op.Loc, op.Written = s.origin.Pos, s.origin.Loc, s.origin.WrittenName()
}

func (v *version) createBody(s *step, counters []*ir.Value, element func(nest.Access) *ir.Value) []*ir.Value {
	results := make([][]*ir.Value, len(s.stages))
	for i, stage := range s.stages {
		var args []*ir.Value
		if stage.body != nil {
			args = make([]*ir.Value, len(stage.body.Args)-len(stage.args))
		}
		for loop, counter := range stage.point {
			args[loop] = counter.Value(v.Builder, counters...)
		}
		for _, arg := range stage.args {
			switch {
			case arg.back > 0:
				args = append(args, results[i-arg.back][0])
			case arg.load.MemRef != nil:
				args = append(args, element(arg.load))
			default:
				args = append(args, nil)
			}
		}
		results[i] = args
		if stage.body != nil {
			results[i] = nest.Inline(v.Builder, stage.body, args...)
		}
	}
	return results[len(results)-1]
}

// createLoop creates a loop over blocks. A temporary that no other step uses is allocated inside, for one block.
func (v *version) createLoop(loop *blockLoop, steps []*step) {
	shrunk := map[*buffer]use{}
	for _, u := range loop.uses {
		isLocal := u.isMoved() && v.made[u.root] == nil && slices.Contains(steps, v.lastUser[u.buffer])
		if isLocal && u.sliced && u.access.MemRef == u.root {
			shrunk[u.buffer] = u
		}
	}
	for _, s := range steps {
		for _, access := range s.accesses() {
			if _, inside := shrunk[v.bufferOf(access.MemRef)]; !inside {
				v.memref(access.MemRef)
			}
		}
	}
	end, size := loop.extent.Value(v.Builder), nest.Index(v.Builder, loop.size)
	v.createCounted(end, size, func(start *ir.Value) {
		trips := nest.Number(loop.size)
		if all, known := loop.extent.Known(); !known || all%loop.size != 0 {
			left := v.Create("arith.subi", []*ir.Value{end, start}, []ir.Type{ir.Index}).Result()
			trips = nest.Symbol(v.Create("arith.minsi", []*ir.Value{left, size}, []ir.Type{ir.Index}).Result())
		}
		for _, s := range steps {
			v.createBlock(s, nest.Symbol(start), trips, shrunk)
		}
	})
}

// createBlock creates one block of a step. Shrunk temporaries live no longer than they have to: malloc hands a large
// free stretch back to the system, and the next block would pay for new pages.
func (v *version) createBlock(s *step, start, trips nest.Linear, shrunk map[*buffer]use) {
	var local []*buffer
	for _, access := range s.accesses() {
		if u, inside := shrunk[v.bufferOf(access.MemRef)]; inside && !slices.Contains(local, u.buffer) {
			local = append(local, u.buffer)
		}
	}
	for _, b := range local {
		if v.made[b.root] == nil {
			v.made[b.root] = v.allocateBlock(shrunk[b], trips)
		}
	}
	v.createNest(v.oneBlock(s, start, trips, shrunk))
	for _, b := range local {
		if v.lastUser[b] == s {
			v.free(b)
		}
	}
}

func (f *function) createCounted(end, step *ir.Value, fill func(counter *ir.Value)) {
	bounds := []*ir.Value{nest.Index(f.Builder, 0), end, step}
	loop, terminator := &ir.Op{Name: "scf.for", Operands: bounds, Regions: []*ir.Region{{}}}, "scf.yield"
	if f.Threads {
		loop.Name, loop.Segments, terminator = "scf.parallel", []int64{1, 1, 1, 0}, "scf.reduce"
	}
	f.AddBlock(f.Insert(loop).Regions[0], []ir.Type{ir.Index}, func(args []*ir.Value) {
		args[0].Name = "blockstart"
		fill(args[0])
		f.Create(terminator, nil, nil)
	})
}

// allocateBlock allocates a temporary with so many elements in the dimension that is sliced.
func (f *function) allocateBlock(u use, trips nest.Linear) *ir.Value {
	old, t := u.root.Def, typeOf(u.root)
	shape := slices.Clone(t.Shape)
	var sizes []*ir.Value
	for dim := range shape {
		switch size, known := trips.Known(); {
		case dim == u.dim && known:
			shape[dim] = size
		case dim == u.dim:
			shape[dim], sizes = ir.Dynamic, append(sizes, trips.Value(f.Builder))
		case shape[dim] == ir.Dynamic:
			sizes = append(sizes, dimension{u.root, dim}.operand())
		}
	}
	allocation := &ir.Op{Name: old.Name, Attrs: old.Attrs, Operands: sizes, Segments: []int64{int64(len(sizes)), 0}}
	return f.Insert(allocation, f.Types.MemRef(shape, t.Elem, nil, t.Space)).Result()
}

// oneBlock returns the part of a step that so many trips of its axis are, from start on.
func (f *function) oneBlock(s *step, start, trips nest.Linear, shrunk map[*buffer]use) *step {
	point := nest.Counters(len(s.extents))
	point[s.axis()] = point[s.axis()].Plus(start)
	part := s.at(point).withAccesses(func(access nest.Access) nest.Access {
		if u, inside := shrunk[f.bufferOf(access.MemRef)]; inside {
			access.Indices = slices.Clone(access.Indices)
			access.Indices[u.dim] = nest.Counter(s.axis())
		}
		return access
	})
	part.extents[s.axis()] = trips
	return part
}
