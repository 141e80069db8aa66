package llbuild

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Uniform returns the constant array whose members are all v.
func Uniform(array *types.ArrayType, v Value) constant.Constant {
	return &patched{typ: array, base: Zero(array), value: v, first: []int{0}, last: []int{int(array.Len) - 1}}
}

// A bulk is the length of a constant's spelling: in full, and if equal neighbours were written once.
type bulk struct{ full, distinct float64 }

func bulkOf(v Value) bulk {
	c, ok := v.(*patched)
	if !ok {
		if ident := v.Ident(); needsBits(ident) {
			return bulk{float64(len(ident)), float64(len(ident))}
		}
		return bulk{}
	}
	if c.bulk == nil {
		var sum bulk
		zero := true
		for _, r := range runsOf(c) {
			member, frame := bulkOf(r.value), float64(spelledLength(r.value.Type()))
			sum = bulk{sum.full + float64(r.count)*(member.full+frame), sum.distinct + member.distinct + frame}
			zero = zero && member.full == 0
		}
		c.bulk = &sum
		if zero {
			sum = bulk{}
		}
	}
	return *c.bulk
}

// FillRepetitive makes each global whose value is mostly repetition start as zeros, and fills it before main. LLVM has
// no short spelling for a repeated value.
func (u *Unit) FillRepetitive() {
	for _, global := range u.Module.Globals {
		switch initial, ok := global.Init.(*patched); {
		case !ok:
		case u.worthFilling(global, initial):
			global.Init, global.Immutable = Zero(global.ContentType), false
			symbol := &Symbol{Name: global.GlobalName, Content: global.ContentType, Space: int(global.AddrSpace)}
			address := u.Address(symbol)
			u.atStart(global.GlobalName, func(b *Builder) { b.fill(address, initial) })
		default:
			initial.Ident() // refuses one that is too long
		}
	}
}

func (u *Unit) worthFilling(global *llvm.Global, initial *patched) bool {
	const smallest, longestSpelled, longestCode = 1 << 14, 1 << 18, 1 << 20
	// Another object's copy may take the place of a weak global, and each thread has its own of a thread-local one.
	ours := global.Linkage == enum.LinkageNone || global.Linkage == enum.LinkageInternal ||
		global.Linkage == enum.LinkagePrivate
	if !ours || global.TLSModel != enum.TLSModelNone || global.Section != "" ||
		u.SizeOf(global.ContentType) < smallest {
		return false
	}
	size := bulkOf(initial)
	return size.full > longestSpelled+4*size.distinct && size.distinct < longestCode
}

// fill stores a constant in memory that holds zeros.
func (b *Builder) fill(address, v Value) {
	if bulkOf(v).full == 0 {
		return
	}
	if _, ok := v.(*patched); !ok {
		b.Store(v, address).Align = 1 // it may be in a packed struct
		return
	}
	first := 0
	for _, r := range runsOf(v) {
		element := func(i Value) {
			member := b.ElementPointer(v.Type(), r.value.Type(), address, b.Index(0), b.Add(b.Index(int64(first)), i))
			b.fill(member, r.value)
		}
		switch {
		case types.IsStruct(v.Type()):
			b.fill(b.Field(v.Type(), address, first), r.value)
		case r.count == 1:
			element(b.Index(0))
		case bulkOf(r.value).full > 0:
			b.Repeat(b.Index(int64(r.count)), element)
		}
		first += r.count
	}
}

// atStart has body run before main, to fill in a global.
func (u *Unit) atStart(global string, body func(*Builder)) {
	fn := u.NewFunc(u.FreshName(global+".start"), types.NewFunc(types.Void))
	fn.Linkage = enum.LinkageInternal
	u.Define(fn, func(b *Builder, _ []Value) {
		body(b)
		b.Return(nil)
	})
	u.Hooks = append(u.Hooks, Hook{Moment: Filling, Function: Literal(u.PointerTo(fn.Sig), GlobalIdent(fn.GlobalName))})
}
