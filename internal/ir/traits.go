package ir

// A Row is the definition of an op, as passes and analyses see it. They ask it what an op does, and never go by names.
type Row interface {
	// EffectsOf leaves out those of the ops in op's regions.
	EffectsOf(op *Op) Effects
	// OnlyReads reports whether op, whatever else it does, leaves the memory of one operand as it is.
	OnlyReads(op *Op, operand int) bool
	// Has reports whether the op has any of these traits.
	Has(traits Traits) bool
	// Group returns the operands of op that the row calls name, and nil if it has no such group.
	Group(op *Op, name string) []*Value
}

// Effects is a set of things that an op may do besides giving results. Undefined behaviour is not one of them.
type Effects uint8

// The effects.
const (
	Reads Effects = 1 << iota
	Writes
	Allocates
	Frees
	// Observable is what shows outside the program's memory: output, a stop, a volatile or atomic access.
	Observable

	// Pure is how a row says that it has no effects, since its zero value says nothing. It is in no op's Effects.
	Pure

	// AnyEffect is what a call may have.
	AnyEffect = Reads | Writes | Allocates | Frees | Observable
)

// Traits is a set of facts about an op.
type Traits uint32

// The traits.
const (
	// ConstantLike says that the result is the attribute "value".
	ConstantLike Traits = 1 << iota
	// TopLevel says that the op stands directly in a module and defines a symbol. Its regions see no value from outside.
	TopLevel
	// Fresh says that the result is memory that nothing else leads to yet.
	Fresh
	// Immutable says that the result is memory that nothing writes.
	Immutable
	// Call says that the op calls a function with its operands.
	Call
	// Copies says that the op only copies the elements of its first operand to its second.
	Copies
	// Elementwise says that the op also takes vectors of one shape, and then does to each lane what it does to scalars.
	// Its row is written for scalars alone.
	Elementwise
	// Repeats says that the op may run a block of its regions more than once.
	Repeats
	// Concurrent says that it may also do so on several threads at once.
	Concurrent
	// ElementAccess says that the op reads or writes the one element of the group "memref" at the group "indices".
	// With AffineAccess, those are the operands of the attribute "map", whose results pick the element.
	ElementAccess
	AffineAccess
	// Transfer says that the op moves a vector to or from the group "memref", as its "permutation_map" says.
	Transfer

	// Maskable says that the op may stand in a vector.mask, and heeds its mask. With TakesPassthru, it heeds that too.
	Maskable
	TakesPassthru

	// SameView says that the result is the first operand, perhaps under another type.
	SameView
	// NamedView is SameView, and gives the operand the name that a variable has in the source.
	NamedView
	// BaseView says that the first result is the memory of the first operand, without its sizes and strides.
	BaseView
	// PartView says that the result is the address of an element or a field of the first operand.
	PartView
	// NewView says that the result lays new sizes and strides over the memory of the first operand.
	NewView
	// Regroups says, of a NewView, that it has the elements of the first operand in the same row-major order.
	Regroups
	// Measures says that the results tell the shape of the first operand, and nothing of where it lies.
	Measures

	// AffineLoop says that the body's arguments are counters that may be affine dimensions, but for a last one for each
	// operand in the group "initial".
	AffineLoop
	// AffineFunction says that the results are affine functions of the operands.
	AffineFunction
	// AffineDivision says that the result can be an affine symbol only if the divisor is a constant other than 0 and -1.
	AffineDivision
	// AffineCondition says that the operands must be affine dimensions and symbols, by which the op picks a region.
	AffineCondition
	// NeverAffine says that the result cannot be an affine symbol, even if the op has no effects.
	NeverAffine

	// AnyView holds of each op whose first result leads into the memory that its first operand leads to.
	AnyView = SameView | NamedView | BaseView | PartView | NewView
)

// Is reports whether op has any of these traits. It is false for a nil op, and for one that is not verified.
func (op *Op) Is(traits Traits) bool { return op != nil && op.Row != nil && op.Row.Has(traits) }

// Effects returns what op itself may do, without the ops in its regions. One that is not verified may do anything.
func (op *Op) Effects() Effects {
	if op.Row == nil {
		return AnyEffect
	}
	return op.Row.EffectsOf(op)
}

// Group returns the operands that the row of a verified op calls name, and nil if it has no such group.
func (op *Op) Group(name string) []*Value { return op.Row.Group(op, name) }
