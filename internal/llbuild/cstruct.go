package llbuild

import "github.com/llir/llvm/ir/types"

// For a module with no data layout, opt aligns an i64 to 4 bytes, and so closes gaps that C leaves in a struct. A struct
// that C reads or writes is therefore accessed field by field, at offsets in bytes.

// SlotAsC is Slot for a value that C will access.
func (b *Builder) SlotAsC(t Type) Value {
	if !b.hasUnsureGaps(t) {
		return b.Slot(t, 0)
	}
	size, align := b.Layout(t)
	return b.Slot(types.NewArray(uint64(size), types.I8), align)
}

// StoreAsC writes v as C lays it out.
func (b *Builder) StoreAsC(v, pointer Value) {
	if !b.hasUnsureGaps(v.Type()) {
		b.Store(v, pointer)
		return
	}
	for i, offset := range b.offsets(v.Type().(*types.StructType)) {
		b.StoreAsC(b.Extract(v, i), b.Advance(types.I8, pointer, b.Index(offset)))
	}
}

// LoadAsC undoes StoreAsC.
func (b *Builder) LoadAsC(t Type, pointer Value) Value {
	if !b.hasUnsureGaps(t) {
		return b.Load(t, pointer)
	}
	record := t.(*types.StructType)
	fields := make([]Value, len(record.Fields))
	for i, offset := range b.offsets(record) {
		fields[i] = b.LoadAsC(record.Fields[i], b.Advance(types.I8, pointer, b.Index(offset)))
	}
	return b.Struct(t, fields...)
}

// hasUnsureGaps reports whether typ is a struct with padding of its own that no data layout vouches for.
func (t *Target) hasUnsureGaps(typ Type) bool {
	record, ok := typ.(*types.StructType)
	if !ok || t.DataLayout != "" {
		return false
	}
	var filled int64
	for _, field := range record.Fields {
		filled += t.SizeOf(field)
	}
	return filled != t.SizeOf(record)
}

func (t *Target) offsets(record *types.StructType) []int64 {
	offsets := make([]int64, len(record.Fields))
	var end int64
	for i, field := range record.Fields {
		size, align := t.Layout(field)
		offsets[i] = RoundUp(end, align)
		end = offsets[i] + size
	}
	return offsets
}
