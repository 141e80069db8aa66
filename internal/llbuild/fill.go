package llbuild

import (
	"slices"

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

func (r run) bulk() bulk {
	member, frame := bulkOf(r.value), float64(spelledLength(r.value.Type()))
	return bulk{float64(r.count) * (member.full + frame), member.distinct + frame}
}

// joinedRunsOf is runsOf with the equal neighbours of an array joined, even if separate ops made them.
func joinedRunsOf(c *patched) []run {
	if c.joined != nil {
		return c.joined
	}
	isArray := types.IsArray(c.typ)
	for _, r := range runsOf(c) {
		if last := len(c.joined) - 1; isArray && last >= 0 && areEqual(c.joined[last].value, r.value) {
			c.joined[last].count += r.count
		} else {
			c.joined = append(c.joined, r)
		}
	}
	return c.joined
}

// areEqual reports whether two constants of one type are known to be equal.
func areEqual(x, y Value) bool {
	p, xPatched := x.(*patched)
	q, yPatched := y.(*patched)
	switch {
	case !xPatched && !yPatched:
		return x.Ident() == y.Ident()
	case p == q:
		return true
	case p == nil || q == nil || bulkOf(p) != bulkOf(q) || bulkOf(p).distinct >= longestCode:
		return false
	}
	sameRun := func(r, s run) bool { return r.count == s.count && areEqual(r.value, s.value) }
	return bulkOf(p).full == 0 || slices.EqualFunc(joinedRunsOf(p), joinedRunsOf(q), sameRun)
}

// longestCode bounds the text that fills one global, and so the time that areEqual takes.
const longestCode = 1 << 20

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
		for _, r := range joinedRunsOf(c) {
			part := r.bulk()
			sum = bulk{sum.full + part.full, sum.distinct + part.distinct}
			zero = zero && bulkOf(r.value).full == 0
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
	const smallest, longestSpelled = 1 << 14, 1 << 18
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

// fill stores a constant in memory that holds zeros. What repeats is stored by loops, and all else is copied.
func (b *Builder) fill(address, v Value) {
	_, divisible := v.(*patched)
	switch {
	case IsZero(v):
	case !divisible || b.worthCopying(run{v, 1}):
		b.copyConstant(address, v)
	case types.IsStruct(v.Type()):
		for n, r := range runsOf(v) {
			b.fill(b.Field(v.Type(), address, n), r.value)
		}
	default:
		b.fillArray(address, v.Type().(*types.ArrayType).ElemType, joinedRunsOf(v.(*patched)))
	}
}

func (b *Builder) fillArray(address Value, elem Type, runs []run) {
	next := 0
	var pending []Value // the members just before next, which one copy will store
	at := func(i Value) Value { return b.Advance(elem, address, i) }
	flush := func() {
		if members := pending; len(members) > 0 {
			stretch := Table(types.NewArray(uint64(len(members)), elem), func(i int) Value { return members[i] })
			b.fill(at(b.Index(int64(next-len(members)))), stretch)
		}
		pending = nil
	}
	for _, r := range runs {
		if b.worthCopying(r) {
			pending = append(pending, slices.Repeat([]Value{r.value}, r.count)...)
		} else {
			flush()
			b.fillRun(at(b.Index(int64(next))), r)
		}
		next += r.count
	}
	flush()
}

func (b *Builder) fillRun(address Value, r run) {
	switch {
	case r.count == 1:
		b.fill(address, r.value)
	case !IsZero(r.value):
		b.Repeat(b.Index(int64(r.count)), func(i Value) { b.fill(b.Advance(r.value.Type(), address, i), r.value) })
	}
}

// worthCopying reports whether a run is neither mostly repetition nor mostly zeros, or too short for that to matter.
func (b *Builder) worthCopying(r run) bool {
	const short = 4096
	size, bytes := r.bulk(), float64(r.count)*float64(b.SizeOf(r.value.Type()))
	return max(size.full, bytes) <= 2*size.distinct+short
}

func (b *Builder) copyConstant(address, v Value) {
	if !types.IsStruct(v.Type()) && !types.IsArray(v.Type()) {
		b.Store(v, address).Align = 1 // it may be in a packed struct
		return
	}
	b.Memcpy(address, b.Private("part", v.(constant.Constant)), b.Index(b.SizeOf(v.Type())))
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
