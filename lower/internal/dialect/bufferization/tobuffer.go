package bufferization

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

func rewriteToBuffer(p *bufferize.Pass, op *ir.Op) {
	source, result, end := op.Operands[0], op.Result(), op.Block.Terminator()
	have, readOnly := p.Read(source), op.Attrs.Has("read_only")
	if readOnly && source.Def.Is(ir.ConstantLike) && bufferize.Conforms(have.Type, result.Type) {
		p.Substitute(result, p.Cast(have, result.Type))
		return
	}
	readers, local := readersInBlock(result, p.Uses())
	for _, reader := range readers {
		// Its tensor may outlive the block, so it needs a copy.
		reader.Attrs = slices.DeleteFunc(slices.Clone(reader.Attrs), isRestrict)
	}
	var memref *ir.Value
	switch {
	case readOnly && local && bufferize.Conforms(have.Type, result.Type):
		p.HoldUntil(end, source)
		p.Substitute(result, p.Cast(have, result.Type))
		return
	case bufferize.Conforms(bufferize.OwnedType(p.Types, source.Type), result.Type):
		memref = p.Cast(p.Take(source), result.Type)
	default:
		memref = p.CloneAs(have, result.Type, fmt.Sprintf("%%%s may not be laid out as %s", source.Name, result.Type))
	}
	if local {
		p.Before(end, func() { p.Free(memref) })
	}
	p.Substitute(result, memref)
}

func isRestrict(attr ir.NamedAttr) bool { return attr.Name == "restrict" }

// readersInBlock reports whether nothing frees a memref, or can reach it once its block has ended. If so, it also
// returns the ops that make tensors of it. As everywhere in MLIR, a callee neither frees nor keeps its arguments.
func readersInBlock(memref *ir.Value, uses *ir.Uses) (readers []*ir.Op, local bool) {
	block, seen := memref.Def.Block, map[*ir.Op]bool{}
	for aliases := []*ir.Value{memref}; len(aliases) > 0; aliases = aliases[1:] {
		for user := range uses.Of(aliases[0]) {
			if seen[user] || user.Is(ir.Measures) {
				continue
			}
			seen[user] = true
			if block.Holder(user) == nil || letsGo(user) {
				return nil, false
			}
			if bufferize.HasTensors(user.Results) {
				readers = append(readers, user)
			}
			if user.Effects()&ir.Allocates == 0 || user.Is(ir.Call) {
				aliases = append(aliases, memrefsAmong(user.Results)...)
			}
		}
	}
	return readers, true
}

// letsGo reports whether op may free a memref that it takes, or hand it on other than as a memref among its results.
func letsGo(op *ir.Op) bool {
	holdsMemRefs := func(v *ir.Value) bool { elem, _ := ir.Contents(v.Type); return ir.IsMemRef(elem) }
	takesMemRefs := func(r *ir.Region) bool { return !r.Empty() && len(memrefsAmong(r.Entry().Args)) > 0 }
	switch {
	case op == op.Block.Terminator(), slices.ContainsFunc(op.Regions, takesMemRefs):
		return true
	case slices.ContainsFunc(memrefsAmong(op.Operands), holdsMemRefs):
		return true
	case op.Is(ir.Call | ir.AnyView):
		return false
	case op.Effects() == 0: // a number that it gives may be an address
		return len(memrefsAmong(op.Results)) < len(op.Results)
	}
	return op.Effects()&ir.Frees != 0
}

func memrefsAmong(values []*ir.Value) []*ir.Value {
	return slices.DeleteFunc(slices.Clone(values), func(v *ir.Value) bool { return !ir.IsMemRef(v.Type) })
}
