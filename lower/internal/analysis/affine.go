package analysis

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Role is the most that a value may be in an affine map. A symbol may also be a dimension.
type Role int8

// The roles, from the least to the most.
const (
	NotAffine Role = iota
	Dimension
	Symbol
)

// A Claim is the role that MLIR's rules give to a value, if they go by the operands of each op alone.
type Claim struct {
	Role Role
	// Unproven says that the value depends on an op with regions. Those may use memory and other values, so the op's
	// results can change while its operands do not.
	Unproven bool
	// Impure is an op with effects in such a region, or nil.
	Impure *ir.Op
}

// Roles finds the roles of the indices in one function. The zero value is ready for use.
type Roles struct {
	results map[*ir.Value]Claim // a chain of ops may reach a value by many paths
}

// Of returns the role that v is proven to have. A dependence test may rely on it.
func (r *Roles) Of(v *ir.Value) Role {
	if claim := r.ClaimOf(v); !claim.Unproven {
		return claim.Role
	}
	return NotAffine
}

// ClaimOf is for deciding whether input is accepted, and for nothing else.
func (r *Roles) ClaimOf(v *ir.Value) Claim {
	switch holder := holderOf(v); {
	case v.Type != ir.Index:
		return Claim{Role: NotAffine}
	case holder == nil:
		return Claim{Role: Symbol}
	case v.Def == nil && slices.Contains(countersOf(holder), v):
		return Claim{Role: Dimension}
	case v.Def == nil:
		return Claim{Role: NotAffine}
	}
	claim, known := r.results[v]
	if !known {
		claim = r.claimOfResults(v.Def)
		if r.results == nil {
			r.results = map[*ir.Value]Claim{}
		}
		r.results[v] = claim
	}
	return claim
}

// holderOf returns the op in whose region v is defined, or nil if that is the function.
func holderOf(v *ir.Value) *ir.Op {
	if holder := v.DefiningBlock().Region.Owner; !holder.Is(ir.TopLevel) {
		return holder
	}
	return nil
}

func countersOf(loop *ir.Op) []*ir.Value {
	if !loop.Is(ir.AffineLoop) {
		return nil
	}
	args := loop.Body().Args
	return args[:len(args)-len(loop.Group("initial"))]
}

func (r *Roles) claimOfResults(op *ir.Op) Claim {
	if op.Name == "memref.dim" {
		return r.claimOfSize(op.Operands[0], op.Operands[1])
	}
	least := Claim{Role: Symbol}
	for _, operand := range op.Operands {
		claim := r.ClaimOf(operand)
		least.Role = min(least.Role, claim.Role)
		least.Unproven, least.Impure = least.Unproven || claim.Unproven, cmp.Or(least.Impure, claim.Impure)
	}
	switch {
	case op.Is(ir.AffineFunction):
		return least
	case least.Role != Symbol, op.Is(ir.NeverAffine), op.Is(ir.AffineDivision) && !isSafeDivisor(op.Operands[1]):
		return Claim{Role: NotAffine}
	case len(op.Regions) > 0:
		return Claim{Role: Symbol, Unproven: true, Impure: cmp.Or(least.Impure, FirstWithEffects(op))}
	case op.Effects() != 0:
		return Claim{Role: NotAffine}
	}
	return least
}

func isSafeDivisor(v *ir.Value) bool {
	n, known := v.ConstantInt()
	return known && n != 0 && n != -1
}

// claimOfSize is for the size of a dimension, which is a symbol if the memref was given one as that size.
func (r *Roles) claimOfSize(memref, dim *ir.Value) Claim {
	if holderOf(memref) == nil {
		return Claim{Role: Symbol}
	}
	memref = Underlying(memref, ir.SameView)
	t, ranked := memref.Type.(*ir.MemRefType)
	n, constant := dim.ConstantInt()
	if memref.Def == nil || !ranked || !constant || n < 0 || n >= int64(t.Rank()) {
		return Claim{Role: NotAffine}
	}
	sizes, place := memref.Def.Group("sizes"), ir.CountDynamic(t.Shape[:n])
	switch {
	case sizes == nil:
	case t.Shape[n] != ir.Dynamic:
		return Claim{Role: Symbol}
	case place < len(sizes) && r.ClaimOf(sizes[place]).Role == Symbol:
		return r.ClaimOf(sizes[place])
	}
	return Claim{Role: NotAffine}
}
