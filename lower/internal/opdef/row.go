// Package opdef is what the dialects are written against: the row that defines an op, and the verifier that applies it.
package opdef

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/nest"
)

// A Table maps the full names of ops to their rows.
type Table map[string]Row

// A Row is all that is known of one op, apart from its custom syntax.
type Row struct {
	// Summary is one sentence for the op reference.
	Summary string

	Operands, Results Groups
	Attrs             Attrs
	Regions           []Region
	// Successors is a count, or AnyNumber.
	Successors int
	Terminator bool
	// Parents lists the ops that may directly hold this one. Nil allows any.
	Parents []string
	// ForeignTypes allows operands and results of types that cannot be lowered.
	ForeignTypes bool

	// Effects are those of the op itself, and not of the ops in its regions. A row with none says ir.Pure.
	Effects ir.Effects
	// Inputs counts the first operands of an op that writes, whose memory it only reads.
	Inputs func(op *ir.Op) int
	// Volatile tells which ops are ir.Observable as well.
	Volatile func(op *ir.Op) bool
	// Ordered tells which ops show the order in which they run, even if their results go unused. A parallel loop with
	// one stays on one thread.
	Ordered func(op *ir.Op) bool
	Traits  ir.Traits

	// Verify checks the op's own rules, once all that the row states has been checked. It knows nothing of the target.
	// A plain error is reported at the op, after its name; a *diag.Diagnostic is reported as it is. The blocks of the
	// op's regions end in the right terminators, but are not yet verified.
	Verify func(m *ir.Module, op *ir.Op) error
	// VerifyLate checks rules that take in other ops, once all of the function is verified. It may return a warning.
	VerifyLate func(roles *analysis.Roles, op *ir.Op) error

	// Tensors says how an op that takes or gives tensors is rewritten to ops on memrefs.
	Tensors *bufferize.Rule
	// BufferForm returns what a top-level op declares once its tensors are buffers, as a copy of op; or nil if it has none.
	BufferForm func(m *ir.Module, op *ir.Op) *ir.Op
	// Complete writes out what the custom syntax leaves implied and MLIR's generic syntax needs.
	Complete func(b *ir.Builder, op *ir.Op)

	// Nests creates the nests that do what op does, which is then erased. If it cannot, it creates nothing and says so.
	Nests func(b *ir.Builder, op *ir.Op, options nest.Options) (created bool)
	// Loop, Element and Sum describe a counted loop, a load or store of one number, and an integer result that is a sum
	// of its operands but for wrapping. With them the op can become part of a nest. Each gives false if op is no such.
	Loop    func(op *ir.Op) (nest.Loop, bool)
	Element func(op *ir.Op) (nest.Element, bool)
	Sum     func(op *ir.Op, operands []nest.Linear) (nest.Linear, bool)
	// Speculable tells which ops take a few instructions and cannot fail, so that they may run more often than written.
	Speculable func(op *ir.Op) bool
	// OwnChecks tells which of those ops, and of the arithmetic ones, have a run-time check on more than an Element's
	// indices or a constant step. A loop that holds one keeps all its checks.
	OwnChecks func(op *ir.Op) bool

	// Folds says how the op adds to a running result, if it does.
	Folds Folding
	// Contents returns the elements of the memref that op gives, if they are known and never change, and otherwise nil.
	Contents func(m *codegen.Module, op *ir.Op) *ir.Dense

	// Lowerable refuses a valid op that memlower or the target cannot carry out. Its values' types can be lowered.
	Lowerable func(m *codegen.Module, op *ir.Op) error
	// Dropped returns a warning for each part of the op's Attrs that will have no effect. The op is lowerable.
	Dropped func(m *codegen.Module, op *ir.Op) []string
	// Lower emits the op and sets its results; it trusts its input. An op that a pass replaces needs none, nor does one
	// that its parent reads, such as most terminators.
	Lower func(f *codegen.Function, op *ir.Op)
	// OnDemand tells which ops are lowered only if their one result is needed. A volatile one always is.
	OnDemand func(f *codegen.Function, op *ir.Op) bool
	// Steps lists the steps of an op whose size an earlier division computes, so that a zero is reported as this op's.
	Steps func(f *codegen.Function, op *ir.Op) []codegen.StepCheck
	// Ranges computes those of a counted loop, whose counters are the first arguments of its body. It reads no operand
	// of the group "initial", which comes last.
	Ranges func(f *codegen.Function, op *ir.Op) []codegen.Range

	// Variant is for a name that two ops share. It returns the other op's row if op is that one, and else nil.
	Variant func(op *ir.Op) *Row

	// Declare, Define and no Lower make a top-level op with a sym_name. Declare runs before any body is parsed, so
	// it checks whatever other ops rely on. It returns an item whose Object may be nil.
	Declare func(m *codegen.Module, op *ir.Op) (*codegen.Item, error)
	// Define emits the item, if there is anything to emit. The regions of op are parsed and verified.
	Define func(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op)
}

// A Folding says that an op gives one of its operands, the sum, combined with something that is made from the others.
type Folding struct {
	// Kind is the one of ir.ReductionKinds that combines them.
	Kind string
	// Sums lists the operands that can be the sum.
	Sums []int
}

// Folding returns the row of an op that folds by this kind into any of these operands.
func (r Row) Folding(kind string, sums ...int) Row {
	r.Folds = Folding{kind, sums}
	return r
}

// AnyNumber stands for no limit on a count.
const AnyNumber = -1

// A Region is the rule for one of an op's regions.
type Region struct {
	// Terminator is the op that must end its only block. If this is empty, any number of blocks may end in any
	// terminator.
	Terminator string
	// Unterminated asks for one block, which needs no terminator.
	Unterminated bool
	// Optional allows a region with no blocks.
	Optional bool
	// Repeated, on the last rule, allows any number of such regions.
	Repeated bool
}

// Always is for a field of a row that holds of every op.
func Always(*ir.Op) bool { return true }

// With returns the row with further traits.
func (r Row) With(traits ir.Traits) Row {
	r.Traits |= traits
	return r
}

// RowOf returns the row of a verified op.
func RowOf(op *ir.Op) *Row { return op.Row.(*Row) }

// Has implements ir.Row.
func (r *Row) Has(traits ir.Traits) bool {
	return r.Traits&traits != 0 || traits&ir.TopLevel != 0 && r.Declare != nil
}

// EffectsOf implements ir.Row.
func (r *Row) EffectsOf(op *ir.Op) ir.Effects {
	if r.Volatile != nil && r.Volatile(op) {
		return r.Effects | ir.Observable
	}
	return r.Effects &^ ir.Pure
}

// OnlyReads implements ir.Row.
func (r *Row) OnlyReads(op *ir.Op, operand int) bool {
	return r.Effects&(ir.Writes|ir.Frees) == 0 || r.Inputs != nil && operand < r.Inputs(op)
}

// OneInput is the Inputs of an op that copies or computes from its first operand.
func OneInput(*ir.Op) int { return 1 }

// Group implements ir.Row.
func (r *Row) Group(op *ir.Op, name string) []*ir.Value {
	for place, class := range r.Operands {
		if class.group == name {
			return r.Operands.split(op.Operands, op.Segments, place)
		}
	}
	return nil
}

// Emit implements codegen.Row.
func (r *Row) Emit(f *codegen.Function, op *ir.Op) {
	if r.onVectors(op) {
		lanes.Elementwise(f, op, r.Lower)
		return
	}
	r.Lower(f, op)
}

// Skippable implements codegen.Row.
func (r *Row) Skippable(f *codegen.Function, op *ir.Op) bool {
	return r.OnDemand != nil && r.OnDemand(f, op) && r.EffectsOf(op)&ir.Observable == 0
}

// StepChecks implements codegen.Row.
func (r *Row) StepChecks(f *codegen.Function, op *ir.Op) []codegen.StepCheck {
	if r.Steps == nil {
		return nil
	}
	return r.Steps(f, op)
}
