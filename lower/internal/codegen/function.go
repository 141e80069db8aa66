package codegen

import (
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Function is the state of lowering one body.
type Function struct {
	*llbuild.Builder
	Module    *Module
	Signature Signature
	// Shared says that the code here is one thread's part of a loop, so that a loop inside it has no team to ask for.
	Shared bool

	frame
	flow     *flow // of the innermost region that may have several blocks
	stack    stackScope
	steps    map[*ir.Block]map[*ir.Value]StepCheck // found on demand
	outlined bool                                  // within Outline
}

// A frame holds the values of one isolated region.
type frame struct {
	region *ir.Region
	values []Value  // by ID
	uses   *ir.Uses // found on demand
	idle   []bool   // by ID, found with the uses: results of skippable ops that nothing needs
}

func newFrame(region *ir.Region) frame {
	return frame{region: region, values: make([]Value, region.ValueCount)}
}

// NewFunction starts lowering code that uses the values of region, an isolated one, or none if that is nil.
func (m *Module) NewFunction(b *llbuild.Builder, sig Signature, region *ir.Region) *Function {
	f := &Function{Builder: b, Module: m, Signature: sig}
	if region != nil {
		f.frame = newFrame(region)
	}
	return f
}

// Repr is Module.Repr.
func (f *Function) Repr(t ir.Type) Repr { return f.Module.Repr(t) }

// LLVM is Module.LLVM.
func (f *Function) LLVM(t ir.Type) llbuild.Type { return f.Module.LLVM(t) }

// Get returns what a value has been lowered to.
func (f *Function) Get(v *ir.Value) Value {
	if !f.Has(v) {
		panic(f.values[v.ID].(*diag.Diagnostic).Note(f.Pos, "%%%s is used here", v.Name))
	}
	return f.values[v.ID]
}

// Withhold records that a value cannot be lowered, which is an error only if something Gets it.
func (f *Function) Withhold(v *ir.Value, why *diag.Diagnostic) { f.values[v.ID] = why }

// Has reports whether a value is not withheld.
func (f *Function) Has(v *ir.Value) bool {
	_, withheld := f.values[v.ID].(*diag.Diagnostic)
	return !withheld
}

// GetAll is Get for a list.
func (f *Function) GetAll(list []*ir.Value) []Value {
	values := make([]Value, len(list))
	for i, v := range list {
		values[i] = f.Get(v)
	}
	return values
}

// Scalar is Get for a value that is one LLVM value.
func (f *Function) Scalar(v *ir.Value) llbuild.Value { return f.Get(v).(llbuild.Value) }

// Scalars is Scalar for a list.
func (f *Function) Scalars(list []*ir.Value) []llbuild.Value {
	values := make([]llbuild.Value, len(list))
	for i, v := range list {
		values[i] = f.Scalar(v)
	}
	return values
}

// Packed is Scalar for a value that may also be a vector.
func (f *Function) Packed(v *ir.Value) llbuild.Value {
	if ir.IsVector(v.Type) {
		return f.Repr(v.Type).Pack(f.Builder, f.Get(v))
	}
	return f.Scalar(v)
}

// PackedAll is Packed for a list.
func (f *Function) PackedAll(list []*ir.Value) []llbuild.Value {
	values := make([]llbuild.Value, len(list))
	for i, v := range list {
		values[i] = f.Packed(v)
	}
	return values
}

// SetPacked is Set for what Packed would return.
func (f *Function) SetPacked(v *ir.Value, packed llbuild.Value) {
	f.Set(v, f.Repr(v.Type).Unpack(f.Builder, packed))
}

// Set records what a value has been lowered to, and passes its name on to the output.
func (f *Function) Set(v *ir.Value, lowered Value) {
	f.values[v.ID] = lowered
	if v.Name == "" {
		return
	}
	switch lowered := lowered.(type) {
	case interface{ Name(string) }:
		lowered.Name(v.Name)
	case llbuild.Value:
		f.Name(lowered, v.Name)
	case Tuple:
		for _, part := range lowered {
			f.Name(part, v.Name)
		}
	}
}

// SetAll is Set for a list.
func (f *Function) SetAll(list []*ir.Value, lowered []Value) {
	for i, v := range list {
		f.Set(v, lowered[i])
	}
}

// Refuse gives up on an op whose fault shows only while it is lowered.
func Refuse(op *ir.Op, format string, args ...any) { panic(op.Errorf(format, args...)) }

// LowerOps lowers ops in order.
func (f *Function) LowerOps(list []*ir.Op) {
	outerPos, outerOp := f.Pos, f.Op
	for _, op := range list {
		f.Pos, f.Op = op.Pos, op
		switch row := rowOf(op); {
		case f.isWatched(op):
			f.Module.Watch(f, op, func() { row.Emit(f, op) })
		case !row.Skippable(f, op) || f.needed(op.Result()):
			row.Emit(f, op)
		}
		f.Attribute(f.Block.Term)
	}
	f.Pos, f.Op = outerPos, outerOp
}

// Run lowers a block in place, with these arguments, and returns the operands of its terminator.
func (f *Function) Run(block *ir.Block, args ...Value) []Value {
	f.SetAll(block.Args, args)
	f.LowerOps(block.Ops[:len(block.Ops)-1])
	return f.GetAll(block.Terminator().Operands)
}

// Inline is Run for the one block of another op's isolated region.
func (f *Function) Inline(region *ir.Region, args ...Value) []Value {
	outer := f.frame
	f.frame = newFrame(region)
	results := f.Run(region.Entry(), args...)
	f.frame = outer
	return results
}

// Choose returns x if condition holds, else y. Both have type t.
func (f *Function) Choose(t ir.Type, condition llbuild.Value, x, y Value) Value {
	repr := f.Repr(t)
	xs, ys := repr.Parts(x), repr.Parts(y)
	chosen := make([]llbuild.Value, len(xs))
	for i := range xs {
		chosen[i] = f.Select(condition, xs[i], ys[i])
	}
	return repr.FromParts(f.Builder, chosen)
}

func rowOf(op *ir.Op) Row { return op.Row.(Row) }

func (f *Function) isWatched(op *ir.Op) bool {
	return f.Module.Watch != nil && op.Is(ir.AnyView|ir.Transfer)
}

// LowerAs lowers an op that is in no block, such as a copy of another op under the name of one that means the same.
func (f *Function) LowerAs(op *ir.Op) {
	op.Row = f.Module.Dialects.RowOf(op)
	rowOf(op).Emit(f, op)
}
