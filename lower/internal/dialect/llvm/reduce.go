package llvm

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// reductions holds, by LLVM's name, the lanes that each takes, its vector.kind, and the op of arith that it repeats.
var reductions = map[string]struct {
	lanes       opdef.Class
	kind, arith string
}{
	"add": {integerVector, "add", "addi"}, "mul": {integerVector, "mul", "muli"},
	"and": {integerVector, "and", "andi"}, "or": {integerVector, "or", "ori"}, "xor": {integerVector, "xor", "xori"},
	"smax": {integerVector, "maxsi", "maxsi"}, "smin": {integerVector, "minsi", "minsi"},
	"umax": {integerVector, "maxui", "maxui"}, "umin": {integerVector, "minui", "minui"},
	"fadd": {floatVector, "add", "addf"}, "fmul": {floatVector, "mul", "mulf"},
	"fmax": {floatVector, "maxnumf", "maxnumf"}, "fmin": {floatVector, "minnumf", "minnumf"},
	"fmaximum": {floatVector, "maximumf", "maximumf"}, "fminimum": {floatVector, "minimumf", "minimumf"},
}

func reductionOps() opdef.Table {
	table := opdef.Table{}
	for name, reduction := range reductions {
		row := opdef.Row{
			Summary:  "The same as `vector.reduction <" + reduction.kind + ">`.",
			Operands: opdef.Groups{reduction.lanes}, Results: opdef.Groups{value},
			Effects: ir.Pure,
			Verify:  verifyLaneOfFirst, Lower: lowerReduction(reduction.kind),
		}
		if name == "fadd" || name == "fmul" {
			row.Operands, row.Verify = opdef.Groups{float, reduction.lanes}, verifyAccumulation
		}
		table["llvm.intr.vector.reduce."+name] = row
	}
	return table
}

// verifyAccumulation checks a reduction whose operands start with an accumulator and the vector.
func verifyAccumulation(m *ir.Module, op *ir.Op) error {
	if start, want := op.Operands[0].Type, ir.ElemOf(op.Operands[1].Type); start != want {
		return fmt.Errorf("the start value must be %s, not %s", want, start)
	}
	return verifyLikeFirst(m, op)
}

func lowerReduction(kind string) func(*codegen.Function, *ir.Op) {
	kindAttr := ir.NamedAttr{Name: "kind", Value: ir.Dialect{Name: "vector.kind", Body: kind}}
	return func(f *codegen.Function, op *ir.Op) {
		twin := *op
		twin.Name, twin.Attrs = "vector.reduction", append(arithFlags(op.Attrs), kindAttr)
		twin.Operands = slices.Clone(op.Operands)
		slices.Reverse(twin.Operands) // its accumulator comes last
		f.LowerAs(&twin)
	}
}
