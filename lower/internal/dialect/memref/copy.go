package memref

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func copyOps() opdef.Table {
	return opdef.Table{"memref.copy": {
		Summary:  "Copies between two views of one shape, with any strides and any element type, ranked or not.",
		Operands: opdef.Groups{opdef.MemRef, opdef.MemRef},
		Effects:  ir.Reads | ir.Writes, Inputs: opdef.OneInput, Traits: ir.Copies,
		Verify: verifyCopy, Lower: lowerCopy,
	}}
}

func verifyCopy(_ *ir.Module, op *ir.Op) error {
	source, target := op.Operands[0], op.Operands[1]
	if elemOf(source) != elemOf(target) {
		return fmt.Errorf("cannot copy elements of %s to elements of %s", elemOf(source), elemOf(target))
	}
	if opdef.Ranked.Has(source.Type) && opdef.Ranked.Has(target.Type) &&
		!slices.EqualFunc(common.MemRefOf(source).Shape, common.MemRefOf(target).Shape, ir.Compatible) {
		return fmt.Errorf("%s and %s differ in shape", source.Type, target.Type)
	}
	return nil
}

func lowerCopy(f *codegen.Function, op *ir.Op) {
	guardSameShape(f, op.Operands[0], op.Operands[1])
	known := slices.IndexFunc(op.Operands, func(v *ir.Value) bool { return opdef.Ranked.Has(v.Type) })
	if known < 0 {
		copyUnranked(f, op.Operands[0], op.Operands[1])
		return
	}
	sizes := f.View(op.Operands[known]).Sizes()
	source, target := asRanked(f, op.Operands[0], len(sizes)), asRanked(f, op.Operands[1], len(sizes))
	if isPacked(op.Operands[0]) && isPacked(op.Operands[1]) {
		f.Memmove(target.Address(), source.Address(), bytesOf(f, source.Unit(), descriptor.Product(f.Builder, sizes)))
		return
	}
	loops.Copy(f, source, target, sizes)
}

func bytesOf(f *codegen.Function, elem llbuild.Type, count llbuild.Value) llbuild.Value {
	return f.Mul(count, f.Index(f.SizeOf(elem)))
}

func asRanked(f *codegen.Function, memref *ir.Value, rank int) *descriptor.View {
	unranked, ok := f.Get(memref).(*descriptor.Unranked)
	if !ok {
		return f.View(memref)
	}
	elem, space := ir.Contents(memref.Type)
	ranked := descriptor.NewRanked(&f.Target, f.LLVM(elem), codegen.AddressSpace(space), descriptor.Unknown(rank))
	return ranked.FromUnranked(unranked)
}

func isPacked(memref *ir.Value) bool {
	t, ok := memref.Type.(*ir.MemRefType)
	return ok && (t.Layout == nil || common.Static(memref).Packed())
}

func copyUnranked(f *codegen.Function, source, target *ir.Value) {
	args := []llbuild.Value{f.Index(0)}
	for _, memref := range [...]*ir.Value{source, target} {
		args = append(append(args, first(f, memref).Address()), f.Get(memref).(*descriptor.Unranked).Fields()...)
	}
	f.Call(unrankedCopier(f, f.LLVM(elemOf(source))), args...)
}

// unrankedCopier returns a function that copies the dimensions from a given one on. It calls itself for the next until
// two are left. It takes that dimension and, for each memref, the address of the first element to copy and its fields.
func unrankedCopier(caller *codegen.Function, elem llbuild.Type) llbuild.Callee {
	m := caller.Module
	side := append([]llbuild.Type{caller.BytePointer()}, descriptor.UnrankedType(&caller.Target).Fields...)
	sig := types.NewFunc(types.Void, slices.Concat([]llbuild.Type{caller.IndexType}, side, side)...)
	return caller.Helper("copy."+elem.String(), sig, func(b *llbuild.Builder, params []llbuild.Value) {
		f := m.NewFunction(b, nil, nil)
		dim := b.Name(params[0], "dim")
		sides := slices.Collect(slices.Chunk(params[1:], len(side)))
		extents := descriptor.UnrankedFrom(b, sides[0][1:])
		b.IfElse(b.Compare(enum.IPredSGE, b.Add(dim, b.Index(2)), extents.Rank()), func() []llbuild.Value {
			var planes []*descriptor.View
			for _, memref := range sides {
				planes = append(planes, descriptor.UnrankedFrom(b, memref[1:]).Plane(elem, memref[0]))
			}
			loops.Copy(f, planes[0], planes[1], planes[0].Sizes())
			return nil
		}, func() []llbuild.Value {
			b.Repeat(extents.Size(dim), func(i llbuild.Value) {
				args := []llbuild.Value{b.Add(dim, b.Index(1))}
				for _, memref := range sides {
					distance := descriptor.UnrankedFrom(b, memref[1:]).Move(b.Index(0), dim, i)
					args = append(append(args, b.Advance(elem, memref[0], distance)), memref[1:]...)
				}
				b.Call(unrankedCopier(f, elem), args...)
			})
			return nil
		})
		b.Return(nil)
	})
}
