// Package ops is what the dialects are written against: the row that defines an op, the verifier that applies it,
// and the state of lowering one function.
package ops

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Table maps the full names of ops to their definitions.
type Table map[string]Def

// A Dialect is a family of ops, and of types if it has any.
type Dialect struct {
	// Prefixes are what stands before the first dot in the names of its ops.
	Prefixes []string
	// Ops is called when the input first uses one of them.
	Ops func() Table
	// Type returns how one of the dialect's own types is represented, and nil for any other.
	Type func(m *Module, t ir.Type) (Repr, error)
	// CheckModule verifies the attributes of a module op.
	CheckModule func(m *Module, attrs ir.Dict) error
	// Convention returns the name and signature of a func.func that the dialect has its own ABI for, and a nil
	// Signature for any other.
	Convention func(m *Module, function *ir.Op) (name string, sig Signature, err error)
}

// A Def is one op. The verifier checks everything that the row states, and that all types can be lowered, before it
// calls Verify; Lower then trusts its input.
type Def struct {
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
	// Pure says that the op has no effect but its one result, and is left out if nothing needs that.
	Pure func(f *Function, op *ir.Op) bool

	// Verify checks the op's own rules. A plain error is reported at the op, after its name; a *diag.Diagnostic is
	// reported as it is. The blocks of the op's regions end in the right terminators, but are not yet verified.
	Verify func(m *Module, op *ir.Op) error
	// Lower emits the op and sets its results. A terminator that its parent reads through Run needs none.
	Lower func(f *Function, op *ir.Op)

	// Steps lists the steps of an op whose size an earlier division computes, so that a zero is reported as this op's.
	Steps func(f *Function, op *ir.Op) []StepCheck

	// Variant is for a name that two ops share. It returns the other op's Def if op is that one, and else nil.
	Variant func(op *ir.Op) *Def

	// Declare, Define and no Lower make a top-level op with a sym_name. Declare runs before any body is parsed, so
	// it verifies whatever other ops rely on. It returns a Symbol whose Object may be nil.
	Declare func(m *Module, op *ir.Op) (*Symbol, error)
	// Define emits the symbol, if there is anything to emit. The regions of op are parsed and verified.
	Define func(m *Module, u *llbuild.Unit, s *Symbol, op *ir.Op)
}

func (d *Def) isPure(f *Function, op *ir.Op) bool { return d.Pure != nil && d.Pure(f, op) }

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

// A Class is a set of types. It describes one operand or result, or with Many or Optional a group of them.
type Class struct {
	Name string // with its article: "an index"
	Has  func(ir.Type) bool

	optional, many bool
}

// Groups lists an op's operands or results. With more than one group of variable length, operands come with Segments.
type Groups []Class

// Many is any number of c.
func (c Class) Many() Class { c.many = true; return c }

// Optional is one c or none.
func (c Class) Optional() Class { c.optional = true; return c }

// Or is the union of two classes.
func (c Class) Or(other Class) Class {
	return Class{Name: c.Name + " or " + other.Name, Has: func(t ir.Type) bool { return c.Has(t) || other.Has(t) }}
}

// Exactly is the class of one type.
func Exactly(name string, want ir.Type) Class {
	return Class{Name: name, Has: func(t ir.Type) bool { return t == want }}
}

// The classes that several dialects use.
var (
	Any      = Class{Name: "any value", Has: func(ir.Type) bool { return true }}
	Index    = Exactly("an index", ir.Index)
	Bool     = Exactly("an i1", ir.I1)
	Integer  = Class{Name: "an integer", Has: ir.Is[*ir.IntegerType]}
	Signless = Class{Name: "a signless integer", Has: func(t ir.Type) bool {
		integer, ok := t.(*ir.IntegerType)
		return ok && integer.Sign == ir.Signless
	}}
	SignlessOrIndex = Signless.Or(Index)
	Float           = Class{Name: "a float", Has: ir.Is[*ir.FloatType]}
	Complex         = Class{Name: "a complex number", Has: ir.Is[*ir.ComplexType]}
	Ranked          = Class{Name: "a ranked memref", Has: ir.Is[*ir.MemRefType]}
	MemRef          = Class{Name: "a memref", Has: ir.IsMemRef}
)
