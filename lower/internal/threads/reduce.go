package threads

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A loop with reductions is cut into at most mostPieces, or fewer if their totals would not fit in mostBytes.
const (
	mostPieces = 256
	mostBytes  = 16 << 20
)

// A Combiner folds y into x, for the nth reduction of a loop.
type Combiner func(n int, x, y codegen.Value) codegen.Value

// All does so for every reduction.
func (combine Combiner) All(totals, next []codegen.Value) []codegen.Value {
	combined := make([]codegen.Value, len(totals))
	for n := range totals {
		combined[n] = combine(n, totals[n], next[n])
	}
	return combined
}

// reduce has run give the totals of each piece of the loop, and combines them in order. The pieces do not depend on the
// threads, so neither do the bits. Work that is not worth sharing is one piece, and only such a one can be empty.
func (p *Plan) reduce(totals []ir.Type, run func(Span) []codegen.Value, combine Combiner) []codegen.Value {
	f := p.f
	if len(totals) == 0 {
		p.split(p.count, func(start, length llbuild.Value) { run(Span{p, start, length}) })
		return nil
	}
	table := newTable(f, totals)
	pieces := f.Select(p.worthwhile, unsignedMin(f.Builder, p.count, number(table.rows)), number(1))
	p.split(pieces, func(first, taken llbuild.Value) {
		f.Repeat(taken, func(i llbuild.Value) {
			piece := f.Name(f.Add(first, i), "piece")
			start, length := portion(f.Builder, p.count, pieces, piece)
			table.store(piece, run(Span{p, start, length}))
		})
	})
	first := codegen.Carried{Types: totals, Initial: table.load(number(0))}
	_, results := f.Counted(enum.IPredNE, number(1), number(1), f.Sub(pieces, number(1)), first,
		func(piece llbuild.Value, sofar []codegen.Value) (next []codegen.Value) {
			f.StackScope(func() { next = combine.All(sofar, table.load(piece)) })
			return next
		})
	return results
}

// A table holds the totals of the pieces, in a column for each reduction.
type table struct {
	f       *codegen.Function
	types   []ir.Type
	columns []llbuild.Value
	rows    int64
}

func newTable(f *codegen.Function, totals []ir.Type) table {
	var rowBytes int64
	for _, total := range totals {
		rowBytes += f.SizeOf(f.LLVM(total))
	}
	t := table{f: f, types: totals, rows: min(mostPieces, max(mostBytes/max(rowBytes, 1), 2))}
	for _, total := range totals {
		t.columns = append(t.columns, f.Name(f.Room(f.LLVM(total), t.rows), "totals"))
	}
	return t
}

func (t table) cell(row llbuild.Value, n int) llbuild.Value {
	return t.f.Advance(t.f.LLVM(t.types[n]), t.columns[n], row)
}

func (t table) store(row llbuild.Value, values []codegen.Value) {
	for n, v := range values {
		t.f.StoreAt(t.cell(row, n), t.types[n], v, 0)
	}
}

func (t table) load(row llbuild.Value) (values []codegen.Value) {
	for n, total := range t.types {
		values = append(values, t.f.LoadAt(t.cell(row, n), total, 0))
	}
	return values
}

// Fold runs a loop whose body yields a value for each of the totals, and returns their final values.
//
// It needs no neutral element. The first piece starts from the initial values, and any other from its first trip's.
func (p *Plan) Fold(totals codegen.Carried, combine Combiner) []codegen.Value {
	f, body := p.f, p.Op.Body()
	return p.reduce(totals.Types, func(span Span) []codegen.Value {
		if len(totals.Types) == 0 {
			return span.Walk(totals, func(point, _ []codegen.Value) []codegen.Value { return f.Run(body, point...) })
		}
		return span.Walk(totals.With(span.IsFirst()), func(point, state []codegen.Value) []codegen.Value {
			begun, next := state[0].(llbuild.Value), f.Run(body, point...)
			fold, end := f.NewBlock("combine"), f.NewLabel("combined", totals.Types)
			f.Block.NewCondBr(begun, fold, f.EdgeTo(end, next))
			f.Enter(fold)
			f.Goto(end, combine.All(state[1:], next))
			return append([]codegen.Value{llbuild.Bool(true)}, f.Arrive(end)...)
		})[1:]
	}, combine)
}

// A Variable is memory that the trips of a loop update, and of which each piece has a copy.
type Variable struct {
	Type ir.Type
	// The first piece's copy starts as Initial, and any other as Neutral.
	Initial, Neutral codegen.Value
	Combine          func(x, y codegen.Value) codegen.Value
}

// Update has run do each piece of the loop, given the addresses of its copies. It returns the variables' final values.
func (p *Plan) Update(variables []Variable, run func(span Span, copies []llbuild.Value)) []codegen.Value {
	const anyScalar = 16 // is aligned to this, for the body may take a copy for another type
	f := p.f
	var totals []ir.Type
	for _, v := range variables {
		totals = append(totals, v.Type)
	}
	return p.reduce(totals, func(span Span) (finals []codegen.Value) {
		f.StackScope(func() {
			var copies []llbuild.Value
			for n, v := range variables {
				copies = append(copies, f.Allocate(f.LLVM(v.Type), f.Index(1), anyScalar))
				f.StoreAt(copies[n], v.Type, f.Choose(v.Type, span.IsFirst(), v.Initial, v.Neutral), 0)
			}
			run(span, copies)
			for n, v := range variables {
				finals = append(finals, f.LoadAt(copies[n], v.Type, 0))
			}
		})
		return finals
	}, func(n int, x, y codegen.Value) codegen.Value { return variables[n].Combine(x, y) })
}
