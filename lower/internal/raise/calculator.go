package raise

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// A calculator creates arithmetic on indices, at a point of a nest or outside all nests.
type calculator struct {
	*emitter
	counters []*ir.Value
}

// A picker creates the lesser or the greater of two indices.
type picker func(c calculator, x, y *ir.Value) *ir.Value

func (c calculator) apply(name string, x, y *ir.Value) *ir.Value {
	return c.Create(name, []*ir.Value{x, y}, []ir.Type{x.Type}).Result()
}

func (c calculator) min(x, y *ir.Value) *ir.Value { return c.apply("arith.minsi", x, y) }
func (c calculator) max(x, y *ir.Value) *ir.Value { return c.apply("arith.maxsi", x, y) }
func (c calculator) number(n int64) *ir.Value     { return nest.Index(c.Builder, n) }

func (c calculator) sum(x nest.Linear) *ir.Value {
	return c.concrete(x).Value(c.Builder, c.counters...)
}

func (c calculator) truth(holds bool) *ir.Value {
	value := ir.NamedAttr{Name: "value", Value: ir.Bool(holds)}
	return c.Create("arith.constant", nil, []ir.Type{ir.I1}, value).Result()
}

// and takes nil for true.
func (c calculator) and(x, y *ir.Value) *ir.Value {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	return c.apply("arith.andi", x, y)
}

func (c calculator) compare(relation string, v *ir.Value, n int64) *ir.Value {
	predicate := ir.Int{Value: int64(slices.Index(ir.IntPredicates, relation)), Type: ir.I64}
	attr := ir.NamedAttr{Name: "predicate", Value: predicate}
	return c.Create("arith.cmpi", []*ir.Value{v, c.number(n)}, []ir.Type{ir.I1}, attr).Result()
}

// trips creates what tripsOver returns.
func (c calculator) trips(span nest.Linear, stride int64) *ir.Value {
	if stride == 1 {
		return c.sum(span)
	}
	return c.apply("arith.divsi", c.sum(span.Plus(nest.Number(stride-1))), c.number(stride))
}

// points creates the product of the extents.
func (c calculator) points(s scope) *ir.Value {
	points := c.number(1)
	for _, l := range s {
		points = c.apply("arith.muli", points, c.sum(l.extent))
	}
	return points
}

// cast converts between an index and a signed integer.
func (c calculator) cast(v *ir.Value, to ir.Type) *ir.Value {
	if v.Type == to {
		return v
	}
	return c.Create("arith.index_cast", []*ir.Value{v}, []ir.Type{to}).Result()
}
