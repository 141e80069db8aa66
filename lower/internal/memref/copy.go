package memref

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

func copyOps() ops.Table {
	return ops.Table{"memref.copy": {
		Summary:  "Copies between two views of one shape, with any strides and any element type, ranked or not.",
		Operands: ops.Groups{ops.MemRef, ops.MemRef},
		Verify:   verifyCopy, Lower: lowerCopy,
	}}
}

func verifyCopy(_ *ops.Module, op *ir.Op) error {
	source, target := op.Operands[0], op.Operands[1]
	if elemOf(source) != elemOf(target) {
		return fmt.Errorf("cannot copy elements of %s to elements of %s", elemOf(source), elemOf(target))
	}
	if ops.Ranked.Has(source.Type) && ops.Ranked.Has(target.Type) &&
		!slices.EqualFunc(ops.MemRefOf(source).Shape, ops.MemRefOf(target).Shape, ir.Compatible) {
		return fmt.Errorf("%s and %s differ in shape", source.Type, target.Type)
	}
	return nil
}

func lowerCopy(f *ops.Function, op *ir.Op) {
	guardSameShape(f, op.Operands[0], op.Operands[1])
	known := slices.IndexFunc(op.Operands, func(v *ir.Value) bool { return ops.Ranked.Has(v.Type) })
	if known < 0 {
		copyUnranked(f, op.Operands[0], op.Operands[1])
		return
	}
	sizes := f.View(op.Operands[known]).Sizes()
	source, target := asRanked(f, op.Operands[0], len(sizes)), asRanked(f, op.Operands[1], len(sizes))
	if isPacked(f.Module, op.Operands[0]) && isPacked(f.Module, op.Operands[1]) {
		f.Memmove(target.Address(), source.Address(), bytesOf(f, source.Unit(), descriptor.Product(f.Builder, sizes)))
		return
	}
	copyStrided(f, source, target, sizes, nil)
}

func bytesOf(f *ops.Function, elem build.Type, count build.Value) build.Value {
	return f.Mul(count, f.Index(f.SizeOf(elem)))
}

func asRanked(f *ops.Function, memref *ir.Value, rank int) *descriptor.View {
	unranked, ok := f.Get(memref).(*descriptor.Unranked)
	if !ok {
		return f.View(memref)
	}
	elem, space := ir.Contents(memref.Type)
	return descriptor.NewRanked(&f.Target, f.LLVM(elem), ops.AddressSpace(space), descriptor.Unknown(rank)).FromUnranked(unranked)
}

func isPacked(m *ops.Module, memref *ir.Value) bool {
	t, ok := memref.Type.(*ir.MemRefType)
	return ok && (t.Layout == nil || m.Static(memref).Packed())
}

// copyStrided copies the elements whose leading indices are outer.
func copyStrided(f *ops.Function, source, target *descriptor.View, sizes, outer []build.Value) {
	switch dim := len(outer); {
	case dim == len(sizes):
		f.Store(f.Load(source.Unit(), source.Address(outer...)), target.Address(outer...))
	case dim == len(sizes)-1 && build.Is(source.Stride(dim), 1) && build.Is(target.Stride(dim), 1):
		f.Memmove(target.Address(outer...), source.Address(outer...), bytesOf(f, source.Unit(), sizes[dim]))
	default:
		f.Repeat(sizes[dim], func(i build.Value) { copyStrided(f, source, target, sizes, append(outer, i)) })
	}
}

func copyUnranked(f *ops.Function, source, target *ir.Value) {
	args := []build.Value{f.Index(0)}
	for _, memref := range [...]*ir.Value{source, target} {
		args = append(append(args, first(f, memref).Address()), f.Get(memref).(*descriptor.Unranked).Fields()...)
	}
	f.Call(unrankedCopier(f.Unit, f.SizeOf(f.LLVM(elemOf(source)))), args...)
}

// unrankedCopier returns a function that copies the dimensions from a given one on, by calling itself for the next.
// It takes that dimension and, for each memref, the address of the first element to copy and the memref's fields.
func unrankedCopier(u *build.Unit, elemSize int64) build.Callee {
	side := append([]build.Type{u.BytePointer()}, descriptor.UnrankedType(&u.Target).Fields...)
	sig := types.NewFunc(types.Void, slices.Concat([]build.Type{u.IndexType}, side, side)...)
	return u.Helper(fmt.Sprint("copy.", elemSize), sig, func(b *build.Builder, params []build.Value) {
		dim, source, target := b.Name(params[0], "dim"), params[1:1+len(side)], params[1+len(side):]
		shape, elem := descriptor.UnrankedFrom(b, source[1:]), types.NewArray(uint64(elemSize), types.I8)
		b.IfElse(b.Compare(enum.IPredEQ, dim, shape.Rank()), func() []build.Value {
			b.Memmove(target[0], source[0], b.Index(elemSize))
			return nil
		}, func() []build.Value {
			b.Repeat(shape.Size(dim), func(i build.Value) {
				args := []build.Value{b.Add(dim, b.Index(1))}
				for _, memref := range [...][]build.Value{source, target} {
					distance := descriptor.UnrankedFrom(b, memref[1:]).Step(b.Index(0), dim, i)
					args = append(append(args, b.Advance(elem, memref[0], distance)), memref[1:]...)
				}
				b.Call(unrankedCopier(b.Unit, elemSize), args...)
			})
			return nil
		})
		b.Return(nil)
	})
}
