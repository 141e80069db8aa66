package codegen

import (
	"cmp"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
)

// A Label is a block that takes values of MLIR types.
type Label struct {
	join    *llbuild.Join
	reprs   []Repr
	reached bool // some edge leads to it
}

// NewLabel makes a Label. It joins the function when Arrive or ArriveInLoop is called.
func (f *Function) NewLabel(name string, args []ir.Type) *Label {
	label := &Label{reprs: make([]Repr, len(args))}
	var parts []llbuild.Type
	for i, t := range args {
		label.reprs[i] = f.Repr(t)
		parts = append(parts, label.reprs[i].PartTypes()...)
	}
	label.join = f.NewJoin(name, parts...)
	return label
}

// EdgeTo passes args to a label, and returns the block that the current block's terminator has to name for it.
func (f *Function) EdgeTo(label *Label, args []Value) *llvm.Block {
	var parts []llbuild.Value
	for i, repr := range label.reprs {
		parts = append(parts, repr.Parts(args[i])...)
	}
	label.reached = true
	return f.Edge(label.join, parts...)
}

// Goto ends the current block with a branch to a label.
func (f *Function) Goto(label *Label, args []Value) { f.Block.NewBr(f.EdgeTo(label, args)) }

// Arrive continues at a label, and returns its arguments.
func (f *Function) Arrive(label *Label) []Value {
	f.Enter(label.join.Block)
	args, parts := make([]Value, len(label.reprs)), label.join.Args
	if !label.reached { // LLVM 14 cannot read a phi with no edges
		f.Block.Insts = nil
		for i, phi := range parts {
			parts[i] = llbuild.Undef(phi.Type())
		}
	}
	for i, repr := range label.reprs {
		count := len(repr.PartTypes())
		args[i], parts = repr.FromParts(f.Builder, parts[:count:count]), parts[count:]
	}
	return args
}

// ArriveInLoop is Arrive for a label that later code branches back to.
func (f *Function) ArriveInLoop(label *Label) []Value {
	args := f.Arrive(label)
	copyBorrowed := func() (count int) {
		for i, repr := range label.reprs {
			if borrower, ok := repr.(Borrower); ok {
				args[i] = borrower.Copy(f.Builder, args[i])
				count++
			}
		}
		return count
	}
	// Two values may have swapped places, so all are read before any slot that outlives the trip is written.
	if copyBorrowed() > 1 {
		copyBorrowed()
	}
	return args
}

// A flow is a region of several blocks that is being lowered.
type flow struct {
	labels []*Label // by block index
	exit   *Label
}

// LowerBlocks lowers a region whose entry block's arguments are set. Blocks that nothing reaches are left out.
// exit is where Yield goes, or nil.
func (f *Function) LowerBlocks(region *ir.Region, exit *Label) {
	graph := analysis.NewFlowGraph(region)
	outerFlow, outerRepetition := f.flow, f.stack.repetition
	f.flow = &flow{make([]*Label, len(region.Blocks)), exit}
	for _, block := range graph.Order[1:] {
		f.flow.labels[block.Index] = f.NewLabel(cmp.Or(block.Name, "edge"), ir.TypesOf(block.Args))
	}
	f.LowerOps(region.Entry().Ops)
	if graph.Cyclic {
		f.stack.repetition = repetition{true, &analysis.Trip{Region: region}}
	}
	for _, block := range graph.Order[1:] {
		arrive := f.Arrive
		if graph.Header[block.Index] {
			arrive = f.ArriveInLoop
		}
		f.SetAll(block.Args, arrive(f.flow.labels[block.Index]))
		f.LowerOps(block.Ops)
	}
	f.flow, f.stack.repetition = outerFlow, outerRepetition
}

// Successor is EdgeTo for the nth successor of a terminator.
func (f *Function) Successor(op *ir.Op, n int, passed []*ir.Value) *llvm.Block {
	return f.EdgeTo(f.flow.labels[op.Successors[n].Index], f.GetAll(passed))
}

// Yield is the Lower of a terminator that leaves a region lowered by LowerBlocks.
func Yield(f *Function, op *ir.Op) { f.Goto(f.flow.exit, f.GetAll(op.Operands)) }

// Conditional lowers an op with a then region and an optional else region, each of one block that yields its results.
func (f *Function) Conditional(op *ir.Op, condition llbuild.Value) {
	from, then, end := f.Block, f.NewBlock("then"), f.NewLabel("endif", ir.TypesOf(op.Results))
	f.Enter(then)
	f.Goto(end, f.Run(op.Body()))
	otherwise := end.join.Block
	if !op.Regions[1].Empty() {
		otherwise = f.NewBlock("else")
		f.Enter(otherwise)
		f.Goto(end, f.Run(op.Regions[1].Entry()))
	}
	from.NewCondBr(condition, then, otherwise)
	f.SetAll(op.Results, f.Arrive(end))
}

// Switch ends the current block. target(0) is the default, and target(n + 1) is where case n goes. LLVM allows a
// value only once, so the first case that has it wins.
func (f *Function) Switch(flag llbuild.Value, cases []constant.Constant, target func(n int) *llvm.Block) {
	otherwise, seen := target(0), map[string]bool{}
	var distinct []*llvm.Case
	for n, value := range cases {
		if !seen[value.Ident()] {
			seen[value.Ident()] = true
			distinct = append(distinct, llvm.NewCase(value, target(n+1)))
		}
	}
	f.Block.NewSwitch(flag, otherwise, distinct...)
}
