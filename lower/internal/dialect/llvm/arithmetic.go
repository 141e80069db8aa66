package llvm

import (
	"slices"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// uniform is the row of an op with some operands and a result, all of one type, short of its lowering.
func uniform(class opdef.Class, arity int) opdef.Row {
	return opdef.Row{
		Operands: slices.Repeat(opdef.Groups{class}, arity), Results: opdef.Groups{class}, Verify: opdef.SameTypes,
	}
}

// wrapping gives a row the flags nsw and nuw.
func wrapping(row opdef.Row) opdef.Row {
	row.Attrs = opdef.Attrs{opdef.Property("overflowFlags")}
	return row
}

// as completes a row for an op that means what an op of arith or math does. Those know how to compute on every
// version of LLVM with libm alone.
func as(twin string, row opdef.Row) opdef.Row {
	row.Summary, row.Effects = "The same as `"+twin+"`.", ir.Pure
	row.Lower = func(f *codegen.Function, op *ir.Op) {
		renamed := *op
		renamed.Name, renamed.Attrs = twin, arithFlags(op.Attrs)
		f.LowerAs(&renamed)
	}
	return onLanes(row)
}

// arithFlags spells an op's flags as arith does.
func arithFlags(attrs ir.Dict) (flags ir.Dict) {
	for _, attr := range attrs {
		switch attr.Name {
		case "fastmathFlags":
			flags = append(flags, ir.NamedAttr{Name: "fastmath", Value: attr.Value})
		case "overflowFlags":
			words := [...]string{"none", "nsw", "nuw", "nsw,nuw"}[attrs.Int(attr.Name)&3]
			flags = append(flags, ir.NamedAttr{Name: attr.Name, Value: ir.Dialect{Name: "arith.overflow", Body: words}})
		case "isExact":
			flags = append(flags, attr)
		}
	}
	return flags
}

func arithmeticOps() opdef.Table {
	integers, floats := uniform(integer, 2), uniform(float, 2)
	return opdef.Table{
		"llvm.add":  relocatable("add", as("arith.addi", wrapping(integers))),
		"llvm.sub":  relocatable("sub", as("arith.subi", wrapping(integers))),
		"llvm.mul":  as("arith.muli", wrapping(integers)),
		"llvm.sdiv": common.Dividing(as("arith.divsi", integers)),
		"llvm.udiv": common.Dividing(as("arith.divui", integers)),
		"llvm.srem": common.Dividing(as("arith.remsi", integers)),
		"llvm.urem": common.Dividing(as("arith.remui", integers)),
		"llvm.and":  as("arith.andi", integers),
		"llvm.or":   as("arith.ori", integers),
		"llvm.xor":  as("arith.xori", integers),
		"llvm.shl":  as("arith.shli", wrapping(integers)),
		"llvm.lshr": as("arith.shrui", integers),
		"llvm.ashr": as("arith.shrsi", integers),
		"llvm.fadd": as("arith.addf", floats),
		"llvm.fsub": as("arith.subf", floats),
		"llvm.fmul": as("arith.mulf", floats),
		"llvm.fdiv": as("arith.divf", floats),
		"llvm.frem": as("arith.remf", floats),
		"llvm.fneg": as("arith.negf", uniform(float, 1)),
		"llvm.icmp": comparison("Compares two integers or two pointers.",
			integer.Or(pointer), ir.IntPredicates, lowerIntCompare),
		"llvm.fcmp": comparison("Compares two floats.", float, ir.FloatPredicates, lowerFloatCompare),
		"llvm.select": as("arith.select", opdef.Row{
			Operands: opdef.Groups{opdef.Bool, value, value}, Results: opdef.Groups{value},
			Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands[1:], op.Results) },
		}),
		"llvm.freeze": {
			Summary:  "Settles an unspecified value on one that all its uses agree on.",
			Operands: opdef.Groups{value}, Results: opdef.Groups{value}, Verify: opdef.SameTypes,
			Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				x := operand(f, op, 0)
				f.SetPacked(op.Result(), f.Emit(&llvm.InstFreeze{X: x, Typ: x.Type()}))
			},
		},
	}
}

func comparison(
	summary string, class opdef.Class, predicates ir.Enum, lower func(*codegen.Function, *ir.Op),
) opdef.Row {
	return onLanes(opdef.Row{
		Summary:  summary,
		Operands: opdef.Groups{class, class}, Results: opdef.Groups{opdef.Bool},
		Attrs:   opdef.Attrs{opdef.Required("predicate", opdef.EnumAttr(predicates)).Of(ir.I64)},
		Verify:  func(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands) },
		Effects: ir.Pure, Lower: lower,
	})
}

func lowerIntCompare(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), f.Compare(scalar.IntPredicate(op.Attrs.Int("predicate")), operand(f, op, 0), operand(f, op, 1)))
}

func lowerFloatCompare(f *codegen.Function, op *ir.Op) {
	predicate, t := scalar.FloatPredicate(op.Attrs.Int("predicate")), op.Operands[0].Type.(*ir.FloatType)
	x, y := operand(f, op, 0), operand(f, op, 1)
	f.Set(op.Result(), scalar.CompareFloats(f.Builder, predicate, t, x, y, arithFlags(op.Attrs)))
}
