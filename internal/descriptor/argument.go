package descriptor

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// An Argument is a descriptor that C passes by its address, under --runtime-checks. The function does not read the
// fields that its type fixes, so it would take any other numbers there for those.
type Argument struct {
	b       *llbuild.Builder
	address Value
	name    string // for messages
}

// NewArgument checks that there is a descriptor.
func NewArgument(b *llbuild.Builder, address Value, name string) Argument {
	a := Argument{b, address, llbuild.Verbatim(name)}
	b.Check(b.NonZero(address), a.name+" is a null pointer")
	return a
}

// CheckRanked checks that the descriptor meets a type. If that is dense, order is its StorageOrder.
// As in CheckPromise, a stride or an offset that leads to no element may be anything.
func (a Argument) CheckRanked(r *Ranked, order []int) {
	b, static := a.b, r.static
	open := NewRanked(&b.Target, r.elem, 0, Unknown(len(static.Sizes)))
	v := open.Unpack(b, b.Load(r.Packed(), a.address))
	require := func(field string, dim int, got, want, excused Value) {
		message := fmt.Sprintf("%s has %s %%lld in dimension %d, but needs %%lld", a.name, field, dim)
		b.Check(b.Or(excused, b.Equal(got, want)), message, got, want)
	}
	for dim, size := range v.sizes {
		if static.Sizes[dim] == ir.Dynamic {
			a.checkSize(b.Index(int64(dim)), size)
		} else {
			require("size", dim, size, b.Index(static.Sizes[dim]), llbuild.Bool(false))
		}
	}
	empty := b.Equal(v.Elements(), b.Index(0))
	needed := r.Assume(v)
	if order != nil {
		needed = v.Dense(v.sizes, order)
	}
	for dim, stride := range v.strides {
		require("stride", dim, stride, needed.strides[dim], b.Or(empty, b.Equal(v.sizes[dim], b.Index(1))))
	}
	if static.Offset != ir.Dynamic {
		message := fmt.Sprintf("%s has offset %%lld, but needs %d", a.name, static.Offset)
		b.Check(b.Or(empty, b.Equal(v.offset, b.Index(static.Offset))), message, v.offset)
	}
	b.Check(b.Or(empty, b.NonZero(v.aligned)), a.name+" has elements, but its aligned pointer is null")
}

// CheckUnranked checks what an unranked descriptor must be, whatever it is cast to.
func (a Argument) CheckUnranked() {
	b := a.b
	u := UnrankedAt(b, a.address)
	b.Check(b.Compare(enum.IPredSGE, u.rank, b.Index(0)), a.name+" has the negative rank %lld", u.rank)
	b.Check(b.NonZero(u.pointer), a.name+" has a null pointer for its ranked descriptor")
	b.Repeat(u.rank, func(dim Value) { a.checkSize(dim, u.Size(dim)) })
}

func (a Argument) checkSize(dim, size Value) {
	message := a.name + " has the negative size %lld in dimension %lld"
	a.b.Check(a.b.Compare(enum.IPredSGE, size, a.b.Index(0)), message, size, dim)
}
