package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// A tree is one loop op, the root, with all that is in it, read as loads and stores at linear indices.
//
// The terms of its sums are symbols: integers that do not change while the root runs. A narrow one stands for its
// signed value.
type tree struct {
	*function
	root *ir.Op

	blocks   map[*ir.Block]scope // that have been entered
	meanings map[*ir.Value]meaning
	sums     map[*ir.Value]*sum      // nil for a value that is none
	symbols  map[*ir.Value]*ir.Value // what invariant has answered
	hoisted  []*ir.Op                // the ops in the root that give symbols, no two alike
	terms    []*ir.Value             // every symbol, each after those that it is derived from
	formulas map[*ir.Value]formula   // of the symbols that no op gives yet

	loops      []scope // each by the scope of its body
	arrays     []*array
	refs       []*ref // in the order of the text
	variables  []*variable
	assigned   []*ir.Value // the addresses of the scalars that are stored to
	statements []*statement

	// What the nests may run under, and the loops as written run otherwise.
	limits []limit
	apart  [][2]*array
	// The unbounded symbols must fit in symbolBits.
	unbounded  []*ir.Value
	symbolBits int
	// hasCompared says that something relies on two indices being different.
	hasCompared bool
}

// A meaning says where a value in the root comes from, if it is not computed from the operands of its op.
type meaning struct {
	same    *ir.Value // it is this other value
	load    *ref
	formula formula // it is a counter, or follows from them
}

// A formula creates the ops that compute an index.
type formula func(c calculator) *ir.Value

// A scope is the loops around some code, from the root inwards. The counter of each has its place as its number.
type scope []*loop

// common returns how many loops two scopes share.
func (s scope) common(other scope) (n int) {
	for n < len(s) && n < len(other) && s[n] == other[n] {
		n++
	}
	return n
}

// An array is memory of the input's, or a temporary that holds a carried value for each point of a scope.
type array struct {
	nest.Array
	elem  ir.Type
	rank  int
	spans scope // of a temporary
}

func (a *array) isTemporary() bool { return a.Parts == nil }

// A ref is a load or a store.
type ref struct {
	array   *array
	indices []nest.Linear
	scope   scope
	time    int       // its place in the text
	op      *ir.Op    // whose position it has
	stored  *ir.Value // nil for a load
	// final says that this is the last store to a variable, which nothing in the root reads.
	final bool
}

func (r *ref) isStore() bool { return r.stored != nil }

// sameElement reports whether two refs are spelled alike.
func (r *ref) sameElement(other *ref) bool {
	return r.array == other.array && slices.EqualFunc(r.indices, other.indices, nest.Linear.Equal)
}

// moves reports whether the counter of a loop occurs in an index.
func (r *ref) moves(loop int) bool { return nest.Access{Indices: r.indices}.Moves(loop) }

// within returns a copy of r that runs in another scope.
func (r *ref) within(s scope) *ref {
	moved := *r
	moved.scope = s
	return &moved
}

// A statement is what becomes one nest: some stores, and all that their values come from.
type statement struct {
	scope  scope
	start  int // the time of its first store
	stores []*ref
	loads  []*ref
	ops    []*ir.Op
}

// refs returns the loads and stores as they run in the nest.
func (s *statement) refs() []*ref {
	refs := slices.Clone(s.stores)
	for _, load := range s.loads {
		refs = append(refs, load.within(s.scope))
	}
	return refs
}

func (s *statement) isFinal() bool { return s.stores[0].final }

// newValue returns a value that no op gives.
func newValue(t ir.Type) *ir.Value { return &ir.Value{Type: t} }

// resolve returns the value that v is known to be.
func (t *tree) resolve(v *ir.Value) *ir.Value {
	if same := t.meanings[v].same; same != nil {
		return same
	}
	return v
}

func (t *tree) equate(v, same *ir.Value) { t.meanings[v] = meaning{same: t.resolve(same)} }

// isOutside reports whether v is defined before the root.
func (t *tree) isOutside(v *ir.Value) bool {
	block := v.DefiningBlock()
	_, entered := t.blocks[block]
	return block != nil && !entered
}
