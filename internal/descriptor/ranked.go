package descriptor

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// The fields of a ranked memref descriptor. Rank 0 has no arrays.
const (
	allocatedField = iota
	alignedField
	offsetField
	sizesField
	stridesField
)

// Ranked is the descriptor of one ranked memref type. A view has three forms: a struct in memory and in results, its
// 3 + 2 * rank fields as arguments, and just those fields that the type leaves open between blocks.
type Ranked struct {
	target         *llbuild.Target
	elem           llbuild.Type
	static         Static
	pointer, index llbuild.Type
	fixed          []Value // for each field, the constant that the type gives it, or nil
}

// NewRanked returns the descriptor for views of elem in an address space.
func NewRanked(target *llbuild.Target, elem llbuild.Type, space int, static Static) *Ranked {
	pointer, index := target.PointerIn(elem, space), target.IndexType
	count := sizesField + 2*len(static.Sizes)
	r := &Ranked{
		target: target, elem: elem, static: static, pointer: pointer, index: index,
		fixed: make([]Value, offsetField, count),
	}
	for _, numbers := range [...][]int64{{static.Offset}, static.Sizes, static.Strides} {
		for _, n := range numbers {
			var fixed Value
			if n != ir.Dynamic {
				fixed = target.Index(n)
			}
			r.fixed = append(r.fixed, fixed)
		}
	}
	return r
}

// Elem returns the element type.
func (r *Ranked) Elem() llbuild.Type { return r.elem }

// Static returns what the type fixes.
func (r *Ranked) Static() Static { return r.static }

// Packed returns the struct type.
func (r *Ranked) Packed() llbuild.Type {
	if rank := len(r.static.Sizes); rank > 0 {
		array := types.NewArray(uint64(rank), r.index)
		return r.target.Abbreviate(types.NewStruct(r.pointer, r.pointer, r.index, array, array))
	}
	return r.target.Abbreviate(types.NewStruct(r.ArgTypes()...))
}

// Pointer returns the type of the two pointers.
func (r *Ranked) Pointer() llbuild.Type { return r.pointer }

// ArgTypes returns the type of every field.
func (r *Ranked) ArgTypes() []llbuild.Type {
	fields := slices.Repeat([]llbuild.Type{r.index}, len(r.fixed))
	fields[allocatedField], fields[alignedField] = r.pointer, r.pointer
	return fields
}

// PartTypes returns the types of the open fields.
func (r *Ranked) PartTypes() []llbuild.Type { return open(r, r.ArgTypes()) }

func open[T any](r *Ranked, fields []T) (parts []T) {
	for n, field := range fields {
		if r.fixed[n] == nil {
			parts = append(parts, field)
		}
	}
	return parts
}

// path returns where the struct keeps field n.
func (r *Ranked) path(n int) []int {
	if n < sizesField {
		return []int{n}
	}
	rank := len(r.static.Sizes)
	return []int{sizesField + (n-sizesField)/rank, (n - sizesField) % rank}
}

// view makes a View from the type's constants, and from field for the rest.
func (r *Ranked) view(b *llbuild.Builder, field func(n int) Value) *View {
	fields := make([]Value, len(r.fixed))
	for n, fixed := range r.fixed {
		fields[n] = fixed
		if fixed == nil {
			fields[n] = field(n)
		}
	}
	strides := sizesField + len(r.static.Sizes)
	return &View{
		b, r.elem, fields[allocatedField], fields[alignedField], fields[offsetField],
		fields[sizesField:strides:strides], fields[strides:],
	}
}

func (v *View) fields() []Value {
	fields := make([]Value, 0, sizesField+2*v.Rank())
	return append(append(append(fields, v.allocated, v.aligned, v.offset), v.sizes...), v.strides...)
}

// Assume returns v with the constants that the type promises.
func (r *Ranked) Assume(v *View) *View { return r.FromArgs(v.b, v.fields()) }

// Args returns every field of v.
func (r *Ranked) Args(v *View) []Value { return v.fields() }

// FromArgs undoes Args.
func (r *Ranked) FromArgs(b *llbuild.Builder, args []Value) *View {
	return r.view(b, func(n int) Value { return args[n] })
}

// Parts returns the open fields of v.
func (r *Ranked) Parts(v *View) []Value { return open(r, v.fields()) }

// FromParts undoes Parts.
func (r *Ranked) FromParts(b *llbuild.Builder, parts []Value) *View {
	next := -1
	return r.view(b, func(int) Value { next++; return parts[next] })
}

// Pack returns v as a struct.
func (r *Ranked) Pack(v *View) Value {
	packed := Value(llbuild.Undef(r.Packed()))
	for n, field := range v.fields() {
		packed = v.b.Insert(packed, field, r.path(n)...)
	}
	return packed
}

// Unpack undoes Pack.
func (r *Ranked) Unpack(b *llbuild.Builder, packed Value) *View {
	return r.view(b, func(n int) Value { return b.Extract(packed, r.path(n)...) })
}

// NameArgs names the fields of one view after it: %a.aligned, %a.size0.
func NameArgs(b *llbuild.Builder, fields []Value, name string) {
	rank := (len(fields) - sizesField) / 2
	for n, field := range fields {
		switch {
		case !llbuild.Unnamed(field):
		case n < sizesField:
			b.Name(field, name+[...]string{".allocated", ".aligned", ".offset"}[n])
		case n < sizesField+rank:
			b.Name(field, name+".size"+strconv.Itoa(n-sizesField))
		default:
			b.Name(field, name+".stride"+strconv.Itoa(n-sizesField-rank))
		}
	}
}

// Name names those fields of v that have no name yet.
func (v *View) Name(name string) { NameArgs(v.b, v.fields(), name) }
