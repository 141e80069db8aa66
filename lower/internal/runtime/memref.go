package runtime

import (
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

const (
	// interfacePrefix marks the form of a function that takes its memrefs by address.
	interfacePrefix = "_mlir_ciface_"
	// highestPrintedRank is the last N for which there is a printMemrefNd.
	highestPrintedRank = 4
)

func addMemRefFunctions(all table) {
	for _, e := range elements() {
		all.addPrinter("printMemref"+e.suffix, func(b *llbuild.Builder, memref *descriptor.Unranked) {
			e.printMemRef(b, "Unranked Memref ", memref)
		})
		all.addPrinter("printMemrefShape"+e.suffix, printShape)
		all.addVerifier(e)
		for rank := range int64(highestPrintedRank + 1) {
			name := fmt.Sprintf("%sprintMemref%dd%s", interfacePrefix, rank, e.suffix)
			all[name] = procedure(func(b *llbuild.Builder, args []llbuild.Value) {
				e.printMemRef(b, "Memref ", descriptor.UnrankedWithRank(b, b.Index(rank), args[0]))
			}, pointer)
		}
	}
	all[interfacePrefix+"stdSortI64"] = sort(types.I64)
	all[interfacePrefix+"stdSortF32"] = sort(types.Float)
	all[interfacePrefix+"stdSortF64"] = sort(types.Double)
	all["memrefCopy"] = procedure(copyMemRef, index, pointer, pointer)
}

// addPrinter adds both forms of a function that takes one unranked memref.
func (all table) addPrinter(name string, body func(*llbuild.Builder, *descriptor.Unranked)) {
	all[name] = procedure(func(b *llbuild.Builder, args []llbuild.Value) {
		body(b, descriptor.UnrankedFrom(b, args))
	}, index, pointer)
	all[interfacePrefix+name] = procedure(func(b *llbuild.Builder, args []llbuild.Value) {
		body(b, descriptor.UnrankedAt(b, args[0]))
	}, pointer)
}

// forEachElement visits memrefs of one shape in row-major order. It passes visit the element's place in each, counted
// from the aligned pointer.
func forEachElement(b *llbuild.Builder, memrefs []*descriptor.Unranked, visit func(places []llbuild.Value)) {
	first, one := memrefs[0], b.Index(1)
	ones := []llbuild.Value{one}
	count := b.Fold(first.Rank(), ones, func(dim llbuild.Value, product []llbuild.Value) []llbuild.Value {
		return []llbuild.Value{b.Mul(product[0], first.Size(dim))}
	})[0]
	var offsets []llbuild.Value
	for _, memref := range memrefs {
		offsets = append(offsets, memref.First(types.I8, 0).Offset())
	}
	innermost := b.Sub(first.Rank(), one)
	b.Repeat(count, func(ordinal llbuild.Value) {
		rank := first.Rank()
		initial := append([]llbuild.Value{ordinal}, offsets...)
		final := b.Fold(rank, initial, func(n llbuild.Value, carried []llbuild.Value) []llbuild.Value {
			dim := b.Sub(innermost, n)
			size := first.Size(dim)
			index := b.Emit(llvm.NewURem(carried[0], size))
			next := []llbuild.Value{b.UDiv(carried[0], size)}
			for i, memref := range memrefs {
				next = append(next, memref.Move(carried[1+i], dim, index))
			}
			return next
		})
		visit(final[1:])
	})
}

// elementAt returns the address of a place that is counted from the aligned pointer.
func elementAt(b *llbuild.Builder, memref *descriptor.Unranked, elem llbuild.Type, place llbuild.Value) llbuild.Value {
	return b.Advance(elem, memref.First(elem, 0).Aligned(), place)
}

func copyMemRef(b *llbuild.Builder, args []llbuild.Value) {
	bytes, from, to := args[0], descriptor.UnrankedAt(b, args[1]), descriptor.UnrankedAt(b, args[2])
	forEachElement(b, []*descriptor.Unranked{from, to}, func(places []llbuild.Value) {
		target := elementAt(b, to, types.I8, b.Mul(places[1], bytes))
		source := elementAt(b, from, types.I8, b.Mul(places[0], bytes))
		b.Memcpy(target, source, bytes)
	})
}

// sort is the function that sorts the first n elements of a contiguous memref.
func sort(elem llbuild.Type) function {
	return procedure(func(b *llbuild.Builder, args []llbuild.Value) {
		sig := types.NewFunc(types.I32, b.BytePointer(), b.BytePointer())
		order := b.Helper(llbuild.Overloaded("order", elem), sig, func(b *llbuild.Builder, params []llbuild.Value) {
			less := func(x, y llbuild.Value) llbuild.Value {
				if types.IsInt(elem) {
					return b.Resize(b.Compare(enum.IPredSLT, x, y), types.I32, false)
				}
				return b.Resize(b.Emit(llvm.NewFCmp(enum.FPredOLT, x, y)), types.I32, false)
			}
			x, y := b.Load(elem, params[0]), b.Load(elem, params[1])
			b.Return(b.Sub(less(y, x), less(x, y)))
		})
		first := descriptor.UnrankedWithRank(b, b.Index(1), args[1]).First(elem, 0).Address()
		count, size := b.ToSize(args[0]), llbuild.Int(b.SizeType(), b.SizeOf(elem))
		b.CallExtern("qsort", types.Void, first, count, size, order.Address)
	}, index, pointer)
}
