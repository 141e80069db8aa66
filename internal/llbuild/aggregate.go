package llbuild

import (
	"math"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
)

// A patched is a constant struct or array: another one, in which the members from the path first to the path last, in
// storage order, are replaced by value. Patches pile up and are applied once, when the constant is printed, so a patch
// costs the same whatever the size of the aggregate.
type patched struct {
	typ         Type
	base, value Value
	first, last []int
	height      int // the number of patches under this one

	// These are kept, since one constant may be a member of many.
	ident  string
	bulk   *bulk
	joined []run
}

func (c *patched) IsConstant()    {}
func (c *patched) Type() Type     { return c.typ }
func (c *patched) String() string { return spellType(c.typ, " ", c.Ident()) }
func (c *patched) Ident() string {
	if c.ident == "" {
		c.ident = spellRuns(c.typ, runsOf(c), longestPatched)
	}
	return c.ident
}

// longestPatched bounds what a few ops can ask to have spelled out. Package fmt would swallow the refusal, so Ident
// must be called on a large constant before it is printed.
const longestPatched = 128 << 20

// A table is a constant struct or array whose members are computed on demand.
type table struct {
	typ    Type
	member func(i int) Value
	text   string // the spelling, if there is a shorter one than the list of members
}

func (c *table) IsConstant()    {}
func (c *table) Type() Type     { return c.typ }
func (c *table) String() string { return spellType(c.typ, " ", c.Ident()) }
func (c *table) Ident() string {
	if c.text != "" {
		return c.text
	}
	return spellRuns(c.typ, runsOf(c), math.MaxInt)
}

// Table returns the constant struct or array with these members.
func Table(t Type, member func(i int) Value) constant.Constant { return &table{typ: t, member: member} }

// Bytes returns text as an array of i8.
func Bytes(text string) constant.Constant {
	array := constant.NewCharArrayFromString(text)
	return &table{array.Typ, func(i int) Value { return Int(types.I8, int64(text[i])) }, array.Ident()}
}

// foldable reports whether v is a constant whose members, if it has any, can be told.
func foldable(v Value) bool {
	switch v := v.(type) {
	case *patched, *table, *intConstant:
		return true
	case *literal:
		return v.text == undef || v.text == allZeros || !types.IsStruct(v.typ) && !types.IsArray(v.typ)
	}
	return false
}

func memberCount(aggregate Type) int {
	if array, ok := aggregate.(*types.ArrayType); ok {
		return int(array.Len)
	}
	return len(aggregate.(*types.StructType).Fields)
}

// memberOf returns a member of a foldable aggregate.
func memberOf(aggregate Value, i int) Value {
	switch c := aggregate.(type) {
	case *table:
		return c.member(i)
	case *patched:
		base, patches := c.unstack()
		result := memberOf(base, i)
		for _, patch := range patches {
			if patch.first[0] <= i && i <= patch.last[0] {
				result = patch.applyTo(result, i)
			}
		}
		return result
	}
	if c, ok := aggregate.(*literal); ok && c.text == undef {
		return Undef(member(aggregate.Type(), i))
	}
	return Zero(member(aggregate.Type(), i))
}

// unstack returns what lies under all patches, and the patches, oldest first.
func (c *patched) unstack() (base Value, patches []*patched) {
	for patch, more := c, true; more; patch, more = base.(*patched) {
		base, patches = patch.base, append(patches, patch)
	}
	slices.Reverse(patches)
	return base, patches
}

// applyTo returns what becomes of old, which is member i of the base and within the patch's range.
func (c *patched) applyTo(old Value, i int) Value {
	if len(c.first) == 1 {
		return c.value
	}
	first, last := c.first[1:], c.last[1:]
	if i > c.first[0] {
		first = make([]int, len(first))
	}
	if i < c.last[0] {
		last = make([]int, len(last))
		for depth := range last {
			last[depth] = memberCount(member(old.Type(), last[:depth]...)) - 1
		}
	}
	return &patched{typ: old.Type(), base: old, value: c.value, first: first, last: last}
}

// A run is some neighbouring members that are equal.
type run struct {
	value Value
	count int
}

// runsOf returns the members of a foldable aggregate.
func runsOf(aggregate Value) []run {
	var patches []*patched
	if c, ok := aggregate.(*patched); ok {
		aggregate, patches = c.unstack()
	}
	count := memberCount(aggregate.Type())
	cuts := append(make([]int, 0, 32), 0)
	if _, varied := aggregate.(*table); varied || types.IsStruct(aggregate.Type()) {
		for i := range count {
			cuts = append(cuts, i+1)
		}
	} else {
		for _, patch := range patches {
			cuts = append(cuts, patch.first[0], patch.first[0]+1, patch.last[0], patch.last[0]+1)
		}
		cuts = append(cuts, count)
		slices.Sort(cuts)
		cuts = slices.Compact(cuts)
	}

	runs := make([]run, len(cuts)-1)
	for n := range runs {
		runs[n] = run{memberOf(aggregate, cuts[n]), cuts[n+1] - cuts[n]}
	}
	for _, patch := range patches {
		for n, _ := slices.BinarySearch(cuts, patch.first[0]); cuts[n] <= patch.last[0]; n++ {
			runs[n].value = patch.applyTo(runs[n].value, cuts[n])
		}
	}
	return runs
}

func spellRuns(t Type, runs []run, limit int) string {
	idents := make([]string, len(runs))
	for n, r := range runs {
		idents[n] = r.value.Ident()
	}
	if !slices.ContainsFunc(idents, needsBits) {
		return allZeros
	}
	open, end := "[", "]"
	if record, ok := t.(*types.StructType); ok && record.Packed {
		open, end = "<{ ", " }>"
	} else if ok {
		open, end = "{ ", " }"
	}
	var out strings.Builder
	out.WriteString(open)
	for n, r := range runs {
		item := spellType(r.value.Type(), " ", idents[n], ", ")
		if r.count > (limit-out.Len())/len(item) {
			panic(diag.Errorf(diag.Here, "a constant here would take more than %d MiB of LLVM IR; "+
				"fill the array in a loop instead", limit>>20))
		}
		out.WriteString(strings.Repeat(item, r.count))
	}
	return strings.TrimSuffix(out.String(), ", ") + end
}

// IsZero reports whether zeros can stand for a constant.
func IsZero(c Value) bool { return bulkOf(c).full == 0 }

// needsBits reports whether zeros cannot stand for the constant with this spelling.
func needsBits(ident string) bool {
	switch ident {
	case undef, allZeros, null, "false":
		return false
	}
	return strings.Trim(ident, "0.xHKL") != ""
}

// patch folds an insertion, or returns nil. In a function each use spells the constant out, so only small ones fold.
func (b *Builder) patch(base, v Value, first, last []int) Value {
	const largest, highest = 1 << 16, 256
	if !foldable(base) || !foldable(v) {
		return nil
	}
	c := &patched{typ: base.Type(), base: base, value: v, first: slices.Clone(first), last: slices.Clone(last)}
	if under, ok := base.(*patched); ok {
		c.height = under.height + 1
	}
	inFunction := b.Func != nil && b.Func.Sig != nil
	if inFunction && (c.height > highest || b.SizeOf(c.typ) > largest) {
		return nil
	}
	return c
}

// InsertRange returns an array, which may be nested, with v in every place from the path first to the path last, in
// storage order.
func (b *Builder) InsertRange(array, v Value, first, last []int) Value {
	t := array.Type()
	v = b.Coerce(v, member(t, first...))
	folded := b.patch(array, v, first, last)
	if folded != nil {
		return folded
	}
	var start, end int
	for depth := range first {
		count := memberCount(member(t, first[:depth]...))
		start, end = start*count+first[depth], end*count+last[depth]
	}
	slot := b.Slot(t, 0)
	b.Store(array, slot)
	from := b.Advance(v.Type(), slot, b.Index(int64(start)))
	b.Repeat(b.Index(int64(end-start+1)), func(i Value) { b.Store(v, b.Advance(v.Type(), from, i)) })
	return b.Load(t, slot)
}
