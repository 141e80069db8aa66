package linalg

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/scalar"
)

const (
	// fewestSoftmaxElements is the size from which on nests repay their code and their two temporaries.
	fewestSoftmaxElements = 256
	// mostRowsOnStack bounds the temporaries that do not come from malloc.
	mostRowsOnStack = 256
)

// createSoftmaxNests does each sweep of lowerSoftmax for all rows at once. That gives the same unless one row's output
// overlaps another row.
func createSoftmaxNests(b *ir.Builder, op *ir.Op, options nest.Options) bool {
	in, out := op.Operands[0], op.Operands[1]
	if elements, fits := shapeOf(in).Elements(); shapeOf(in).Static() && (!fits || elements < fewestSoftmaxElements) {
		return false
	}
	if !options.Heap || len(shapeOf(in)) > nest.MostLoops {
		return false
	}
	if options.Checking && (!shapeOf(in).Static() || !shapeOf(out).Static()) {
		return false
	}
	var apart []*ir.Value
	if in != out && analysis.MayOverlap(in, out) {
		apart = append(apart, in, out)
	}
	if !out.Type.(*ir.MemRefType).HasIdentityLayout() {
		apart = append(apart, out, out)
	}
	if len(apart) == 0 {
		createSweeps(b, op)
		return true
	}
	nest.Guard(b, b.Create(nest.ApartOp, apart, []ir.Type{ir.I1}).Result(), nil, func() []*ir.Value {
		createSweeps(b, op)
		return nil
	}, func() []*ir.Value { return b.Clone(op, map[*ir.Value]*ir.Value{}).Results })
	return true
}

func createSweeps(b *ir.Builder, op *ir.Op) {
	dim, elem := int(op.Attrs.Int("dimension")), elemOf(op.Operands[0]).(*ir.FloatType)
	all := nest.Counters(len(shapeOf(op.Operands[0])))
	in, out := nest.Access{MemRef: op.Operands[0], Indices: all}, nest.Access{MemRef: op.Operands[1], Indices: all}
	var extents []nest.Linear
	for loop := range all {
		extents = append(extents, nest.SizeOf(b, in.MemRef, loop))
	}
	c := &calculator{op: op, builder: b}
	sweep := func(extents []nest.Linear, compute body, output nest.Access, inputs ...nest.Access) {
		n := nest.Nest{Extents: extents, Inputs: inputs, Outputs: []nest.Access{output}}
		nest.Create(b, n, func(args nest.Arguments) []*ir.Value {
			return []*ir.Value{compute.create(c, slices.Concat(args.Inputs, args.Outputs))}
		})
	}
	rows := slices.Delete(slices.Clone(extents), dim, dim+1)
	// reduced calls use with what a function of binaryFns makes of each row.
	reduced := func(fn string, initial ir.Float, of nest.Access, use func(total nest.Access)) {
		withTemporary(b, rows, elem, func(totals *ir.Value) {
			total := nest.Access{MemRef: totals, Indices: slices.Delete(slices.Clone(all), dim, dim+1)}
			sweep(rows, func(*calculator, []number, number) number {
				return number{typ: elem, built: leaf("arith.constant", "value", initial).create(b, elem)}
			}, nest.Access{MemRef: totals, Indices: all[:len(rows)]})
			sweep(extents, func(c *calculator, x []number, sofar number) number {
				return c.apply(fn, sofar, x[0])
			}, total, of)
			use(total)
		})
	}
	reduced("max_signed", scalar.FloatIdentity(elem, "maximumf"), in, func(largest nest.Access) {
		sweep(extents, func(c *calculator, x []number, _ number) number {
			return c.unary("exp", c.apply("sub", x[0], x[1]))
		}, out, in, largest)
	})
	reduced("add", elem.Encode(0), out, func(sum nest.Access) {
		sweep(extents, func(c *calculator, x []number, power number) number {
			return c.apply("div", power, x[0])
		}, out, sum)
	})
}

// withTemporary creates a buffer for the ops that use creates.
func withTemporary(b *ir.Builder, sizes []nest.Linear, elem ir.Type, use func(memref *ir.Value)) {
	allocation := &ir.Op{Name: "memref.alloc"}
	var shape ir.Shape
	for _, size := range sizes {
		n, known := size.Known()
		if !known {
			n, allocation.Operands = ir.Dynamic, append(allocation.Operands, size.Value(b))
		}
		shape = append(shape, n)
	}
	allocation.Segments = []int64{int64(len(allocation.Operands)), 0}
	elements, fits := shape.Elements()
	onStack := shape.Static() && fits && elements <= mostRowsOnStack
	if onStack {
		allocation.Name = "memref.alloca"
	}
	memref := b.Insert(allocation, b.Types.MemRef(shape, elem, nil, nil)).Result()
	use(memref)
	if !onStack {
		b.Create("memref.dealloc", []*ir.Value{memref}, nil)
	}
}
