package opdef

import (
	"cmp"
	"strings"
	"sync"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A Dialect is a family of ops, and of types if it has any.
type Dialect struct {
	// Prefixes are what stands before the first dot in the names of its ops.
	Prefixes []string
	// Ops is called when the input first uses one of them.
	Ops func() Table
	// MoreOps, if set, is called when the input uses an op that Ops lacks. It spares most inputs a large table.
	MoreOps func() Table
	// Effects are those of each row that states none. It is for a dialect of nothing but arithmetic.
	Effects ir.Effects
	// Traits are added to those of every row.
	Traits ir.Traits
	// Type returns how one of the dialect's own types is represented, and nil for any other.
	Type func(m *codegen.Module, t ir.Type) (codegen.Repr, error)
	// CheckModule refuses a module op whose attributes ask for what the target is not.
	CheckModule func(m *codegen.Module, attrs ir.Dict) error
	// Convention returns the name and signature of a func.func that the dialect has its own ABI for, and a nil
	// Signature for any other.
	Convention func(m *codegen.Module, function *ir.Op) (name string, sig codegen.Signature, err error)
}

// A Registry finds the rows of some dialects. It is safe for concurrent use, and implements codegen.Dialects.
type Registry struct {
	dialects []*Dialect
	tables   map[string][]lazyTable // by prefix, in the order of search
}

type lazyTable func() map[string]*Row

// NewRegistry builds no table yet.
func NewRegistry(dialects ...*Dialect) *Registry {
	r := &Registry{dialects: dialects, tables: map[string][]lazyTable{}}
	add := func(dialect *Dialect, ops func() Table) {
		table := sync.OnceValue(func() map[string]*Row { return dialect.rows(ops()) })
		for _, prefix := range dialect.Prefixes {
			r.tables[prefix] = append(r.tables[prefix], table)
		}
	}
	for _, dialect := range dialects {
		add(dialect, dialect.Ops)
	}
	for _, dialect := range dialects {
		if dialect.MoreOps != nil {
			add(dialect, dialect.MoreOps)
		}
	}
	return r
}

func (d *Dialect) rows(table Table) map[string]*Row {
	rows := make(map[string]*Row, len(table))
	for name, row := range table {
		row.Effects = cmp.Or(row.Effects, d.Effects)
		row.Traits |= d.Traits
		if row.Effects == 0 && row.Declare == nil {
			panic("the row of " + name + " does not state its Effects")
		}
		rows[name] = &row
	}
	return rows
}

// find returns the row of an op that need not be verified, or nil.
func (r *Registry) find(op *ir.Op) *Row {
	prefix, _, _ := strings.Cut(op.Name, ".")
	for _, table := range r.tables[prefix] {
		switch row := table()[op.Name]; {
		case row == nil:
		case row.Variant == nil:
			return row
		default:
			return cmp.Or(row.Variant(op), row)
		}
	}
	return nil
}

// RowOf implements codegen.Dialects.
func (r *Registry) RowOf(op *ir.Op) ir.Row {
	if row := r.find(op); row != nil {
		return row
	}
	return nil
}

// Represent implements codegen.Dialects.
func (r *Registry) Represent(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	for _, dialect := range r.dialects {
		if dialect.Type == nil {
			continue
		}
		repr, err := dialect.Type(m, t)
		if repr != nil || err != nil {
			return repr, err
		}
	}
	return nil, nil
}

// Convention implements codegen.Dialects.
func (r *Registry) Convention(m *codegen.Module, function *ir.Op) (name string, sig codegen.Signature, err error) {
	for _, dialect := range r.dialects {
		if dialect.Convention == nil {
			continue
		}
		name, sig, err = dialect.Convention(m, function)
		if sig != nil || err != nil {
			return name, sig, err
		}
	}
	return "", nil, nil
}
