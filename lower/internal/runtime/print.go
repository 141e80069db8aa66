package runtime

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

func printShape(b *llbuild.Builder, memref *descriptor.Unranked) {
	b.Printf("Unranked Memref ")
	printFields(b, b.Printf, memref)
	b.Printf("\n")
}

func printFields(b *llbuild.Builder, to stream, memref *descriptor.Unranked) {
	first := memref.First(types.I8, 0)
	to("base@ = %#llx rank = %lld offset = %lld", b.PointerToInt(first.Aligned(), types.I64),
		longLong(b, memref.Rank()), longLong(b, first.Offset()))
	list := func(opening string, field func(dim llbuild.Value) llbuild.Value) {
		to(opening)
		b.Repeat(memref.Rank(), func(dim llbuild.Value) {
			b.If(b.Compare(enum.IPredNE, dim, b.Index(0)), func() { to(", ") })
			to("%lld", longLong(b, field(dim)))
		})
		to("]")
	}
	list(" sizes = [", memref.Size)
	list(" strides = [", memref.Stride)
}

func (e element) printMemRef(b *llbuild.Builder, heading string, memref *descriptor.Unranked) {
	b.Printf(heading)
	printFields(b, b.Printf, memref)
	b.Printf(" data = \n")
	single := b.Compare(enum.IPredEQ, memref.Rank(), b.Index(0))
	b.If(single, func() { b.Printf("[") })
	e.printFrom(b, memref, b.Index(0), memref.First(e.stored, 0).Offset())
	b.If(single, func() { b.Printf("]") })
	b.Printf("\n")
	b.CallExtern("fflush", types.I32, llbuild.Zero(b.BytePointer()))
}

// printFrom prints the part of a memref that starts at a place and spans the dimensions from dim on.
func (e element) printFrom(b *llbuild.Builder, memref *descriptor.Unranked, dim, place llbuild.Value) {
	params := append([]llbuild.Type{b.IndexType, b.IndexType}, descriptor.UnrankedType(&b.Target).Fields...)
	sig := types.NewFunc(types.Void, params...)
	helper := b.Helper("print_elements."+e.suffix, sig, func(b *llbuild.Builder, params []llbuild.Value) {
		dim, place, memref := params[0], params[1], descriptor.UnrankedFrom(b, params[2:])
		b.IfElse(b.Compare(enum.IPredEQ, dim, memref.Rank()), func() []llbuild.Value {
			e.print(b, b.Printf, e.at(b, memref, place))
			return nil
		}, func() []llbuild.Value {
			e.printList(b, memref, dim, place)
			return nil
		})
		b.Return(nil)
	})
	b.Call(helper, append([]llbuild.Value{dim, place}, memref.Fields()...)...)
}

// printList prints one dimension in brackets. Each item but the first is indented by its depth, even within a line.
func (e element) printList(b *llbuild.Builder, memref *descriptor.Unranked, dim, place llbuild.Value) {
	depth := b.Add(dim, b.Index(1))
	b.Printf("[")
	b.Repeat(memref.Size(dim), func(i llbuild.Value) {
		b.If(b.Compare(enum.IPredNE, i, b.Index(0)), func() {
			b.Printf(", ")
			b.If(b.Compare(enum.IPredNE, depth, memref.Rank()), func() { b.Printf("\n") })
			b.Printf("%*s", b.Resize(depth, types.I32, false), b.CString(""))
		})
		e.printFrom(b, memref, depth, memref.Move(place, dim, i))
	})
	b.Printf("]")
}
