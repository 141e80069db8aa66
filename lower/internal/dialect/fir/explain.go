package fir

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Source returns the array that an embox or rebox takes its elements from, as a view in bytes, and the size of an
// element. It is for a function that is only being explained: a box operand is replaced by its Snapshot, so that the
// op computes with the very values of this view.
func Source(f *codegen.Function, op *ir.Op) (view *descriptor.View, elemBytes llbuild.Value) {
	s, _ := readSection(f.Input, op)
	switch {
	case anyBox.Has(s.base.Type):
		if descriptor.Contents(f.Scalar(s.base)) == nil {
			f.Set(s.base, openBox(f, s.base).Snapshot())
		}
		box := openBox(f, s.base)
		return box.View(true), box.ElemSize()
	case len(s.source) > 0 || s.checkLength() != nil:
		elemBytes = llbuild.Undef(f.IndexType)
	default:
		elemBytes = s.elemBytes(f)
	}
	return contiguous(f, types.I8, f.Scalar(s.base), s.sizes(f), elemBytes), elemBytes
}
