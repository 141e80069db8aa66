package llvm

import (
	"errors"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// roundings gives the number in ir.RoundingModes of each of ir.LLVMRoundings that is fixed.
var roundings = [...]scalar.Rounding{3, 0, 2, 1, 4}

// directedTruncation is the row of what MLIR makes of an arith.truncf with a rounding mode.
func directedTruncation() opdef.Row {
	row := resize(float, narrower)
	row.Attrs = opdef.Attrs{
		opdef.Required("roundingmode", opdef.EnumAttr(ir.LLVMRoundings)).Of(ir.I64),
		opdef.Required("fpExceptionBehavior", opdef.EnumAttr(ir.LLVMExceptionBehaviors)).Of(ir.I64),
	}
	row.Lowerable = func(_ *codegen.Module, op *ir.Op) error {
		if op.Attrs.Int("roundingmode") >= int64(len(roundings)) || op.Attrs.Int("fpExceptionBehavior") != 0 {
			return errors.New("memlower lowers this only with a fixed rounding mode, and exceptions ignored")
		}
		return nil
	}
	round := func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
		to := op.Result().Type.(*ir.FloatType)
		return scalar.Round(f.Builder, args[0], formatOf(op), to, roundings[op.Attrs.Int("roundingmode")])
	}
	return expanded("Narrows a float with a fixed rounding mode, and exceptions ignored.", row, round)
}
