package affine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// checkMap checks that a map can be evaluated on this many operands.
func checkMap(m *ir.AffineMap, operands int) error {
	if inputs := m.Dims + m.Symbols; inputs != operands {
		return fmt.Errorf("%s takes %s, not %d", m, diag.Count(inputs, "operand"), operands)
	}
	return nil
}

// checkOperands is checkMap, and also holds the operands to the dialect's rules for dimensions and symbols.
func checkOperands(op *ir.Op, m *ir.AffineMap, operands []*ir.Value) error {
	if err := checkMap(m, len(operands)); err != nil {
		return err
	}
	for i, v := range operands {
		switch role := roleOf(v, op); {
		case i >= m.Dims && role != symbol:
			return notSymbol(v)
		case role == neither:
			return fmt.Errorf("%%%s cannot be a dimension: it is not an affine function of affine loop counters and symbols", v.Name)
		}
	}
	return nil
}

func notSymbol(v *ir.Value) error {
	return fmt.Errorf("%%%s cannot be a symbol: it is neither defined at the top level of the function, nor computed from such indices alone", v.Name)
}

// A role is the most that a value may be in a map. A symbol may also be a dimension.
type role int8

const (
	neither role = iota + 1 // 0 is a value's Memo before its role is known
	dimension
	symbol
)

// roleOf returns the role of an operand of user.
func roleOf(v *ir.Value, user *ir.Op) role {
	switch holder := holderOf(v, user); {
	case v.Type != ir.Index:
		return neither
	case holder == nil:
		return symbol
	case v.Def != nil:
	case holder.Name == "affine.parallel", holder.Name == "affine.for" && slices.Index(holder.Body().Args, v) == 0:
		return dimension
	default:
		return neither
	}
	// A chain of ops may reach a value by many paths.
	if v.Memo == 0 {
		v.Memo = int8(neither) // unreachable code may define a value by itself
		v.Memo = int8(roleOfResult(v.Def))
	}
	return role(v.Memo)
}

// holderOf returns the op in whose region an operand of user is defined, or nil if that is the function.
func holderOf(v *ir.Value, user *ir.Op) *ir.Op {
	if v.Def != nil {
		user = v.Def
	}
	for ; isNested(user); user = user.Parent() {
		if v.Def != nil || slices.ContainsFunc(user.Block.Region.Blocks, func(b *ir.Block) bool { return slices.Contains(b.Args, v) }) {
			return user.Parent()
		}
	}
	return nil
}

func isNested(op *ir.Op) bool {
	parent := op.Parent()
	return parent != nil && !slices.Contains([]string{"func.func", "llvm.func", "builtin.module"}, parent.Name)
}

func roleOfResult(def *ir.Op) role {
	if def.Name == "memref.dim" && len(def.Operands) == 2 {
		return roleOfSize(def)
	}
	least := symbol
	for _, operand := range def.Operands {
		least = min(least, roleOf(operand, def))
	}
	switch def.Name {
	case "affine.apply", "affine.delinearize_index", "affine.linearize_index":
		return least
	}
	if least == symbol && isPure(def) {
		return symbol
	}
	return neither
}

// isPure reports whether an op whose operands are all indices can be moved out of any loop.
func isPure(op *ir.Op) bool {
	if strings.HasPrefix(op.Name, "arith.div") || strings.HasPrefix(op.Name, "arith.ceildiv") {
		return len(op.Operands) == 2 && isSafeDivisor(op.Operands[1])
	}
	if strings.HasPrefix(op.Name, "index.") {
		return !strings.Contains(op.Name, "div") && !strings.Contains(op.Name, "rem")
	}
	return !strings.HasSuffix(op.Name, ".call") && op.Name != "scf.execute_region"
}

func isSafeDivisor(v *ir.Value) bool {
	n, known := v.ConstantInt()
	return known && n != 0 && n != -1
}

// ofSize returns the role of a memref.dim, which is that of the number the memref was given as its size.
func roleOfSize(dim *ir.Op) role {
	memref := dim.Operands[0]
	if holderOf(memref, dim) == nil {
		return symbol
	}
	for memref.Def != nil && memref.Def.Name == "memref.cast" && len(memref.Def.Operands) == 1 && memref.Def.Operands[0].ID < memref.ID {
		memref = memref.Def.Operands[0]
	}
	t, ranked := memref.Type.(*ir.MemRefType)
	n, constant := dim.Operands[1].ConstantInt()
	if memref.Def == nil || !ranked || !constant || n < 0 || n >= int64(t.Rank()) {
		return neither
	}
	var sizes []*ir.Value
	switch maker := memref.Def; {
	case maker.Name == "memref.alloc":
		sizes = maker.Operands
	case maker.Name == "memref.view" && len(maker.Operands) >= 2:
		sizes = maker.Operands[2:]
	case maker.Name == "memref.subview" && len(maker.Segments) == 4:
		sizes = maker.Segment(2)
	default:
		return neither
	}
	if place := ir.CountDynamic(t.Shape[:n]); t.Shape[n] != ir.Dynamic || place < len(sizes) && roleOf(sizes[place], memref.Def) == symbol {
		return symbol
	}
	return neither
}
