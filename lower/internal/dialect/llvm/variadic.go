package llvm

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func variadicOps() opdef.Table {
	const effects = ir.Reads | ir.Writes
	list := opdef.Groups{pointer}
	return opdef.Table{
		"llvm.intr.vastart": {
			Summary: "Starts a list of the function's variadic arguments.", Operands: list,
			Effects: effects,
			Lower: func(f *codegen.Function, op *ir.Op) {
				if f.Func.Sig == nil || !f.Func.Sig.Variadic {
					codegen.Refuse(op, "this function is not variadic")
				}
				callVoid("llvm.va_start")(f, op)
			},
		},
		"llvm.intr.vacopy": {
			Summary: "Copies a list of variadic arguments.", Operands: opdef.Groups{pointer, pointer},
			Effects: effects, Lower: callVoid("llvm.va_copy"),
		},
		"llvm.intr.vaend": {
			Summary: "Ends a list of variadic arguments.", Operands: list,
			Effects: effects, Lower: callVoid("llvm.va_end"),
		},
		"llvm.va_arg": {
			Summary:  "Takes the next variadic argument from a list.",
			Operands: list, Results: opdef.Groups{integer.Or(float).Or(pointer)},
			Effects: effects,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.Emit(llvm.NewVAArg(operand(f, op, 0), f.LLVM(op.Result().Type))))
			},
		},
	}
}

// callVoid lowers an op to an intrinsic that takes its operands and returns nothing.
func callVoid(intrinsic string) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) { f.CallExtern(intrinsic, types.Void, f.Scalars(op.Operands)...) }
}
