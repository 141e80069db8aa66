package llvm

import (
	"errors"
	"fmt"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func assemblyOps() opdef.Table {
	// MLIR's importer gives a statement with no outputs a result all the same.
	output := value.Or(opdef.Exactly("!llvm.void", ir.LLVMVoid))
	return opdef.Table{"llvm.inline_asm": {
		Summary:  "Assembly code, which is passed on as it is.",
		Operands: opdef.Groups{value.Many()}, Results: opdef.Groups{output.Optional()}, ForeignTypes: true,
		Attrs: opdef.Attrs{
			opdef.Required("asm_string", opdef.StringAttr), opdef.Required("constraints", opdef.StringAttr),
			opdef.Optional("asm_dialect", opdef.EnumAttr(ir.LLVMAsmDialects)).Of(ir.I64),
			opdef.Optional("operand_attrs", opdef.ArrayAttr),
			opdef.Property("has_side_effects"), opdef.Property("is_align_stack"), opdef.Property("tail_call_kind"),
		},
		Effects: ir.AnyEffect,
		Verify:  verifyAssembly, Lowerable: checkAssembly, Lower: lowerAssembly,
	}}
}

// outputOf returns the type of what the assembly leaves in registers, or nil.
func outputOf(op *ir.Op) ir.Type {
	if len(op.Results) == 0 || op.Result().Type == ir.LLVMVoid {
		return nil
	}
	return op.Result().Type
}

// pointeeOf returns the type of the memory that the nth operand stands for, or nil.
func pointeeOf(op *ir.Op, n int) ir.Type {
	list := ir.Get[ir.Array](op.Attrs, "operand_attrs")
	if n >= len(list) {
		return nil
	}
	attrs, _ := list[n].(ir.Dict)
	return ir.Get[ir.Type](attrs, "elementtype")
}

// readConstraints counts the outputs in registers, and tells for each operand whether it stands for memory.
func readConstraints(text string) (outputs int, indirect []bool) {
	for constraint := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' }) {
		rest, isOutput := strings.CutPrefix(constraint, "=")
		switch inMemory := strings.HasPrefix(rest, "*"); {
		case strings.HasPrefix(constraint, "~"):
		case isOutput && !inMemory:
			outputs++
		default:
			indirect = append(indirect, inMemory)
		}
	}
	return outputs, indirect
}

func verifyAssembly(_ *ir.Module, op *ir.Op) error {
	outputs, indirect := readConstraints(op.Attrs.Text("constraints"))
	if len(indirect) != len(op.Operands) {
		return fmt.Errorf("the constraints call for %s, not %d", diag.Count(len(indirect), "operand"), len(op.Operands))
	}
	for n, inMemory := range indirect {
		if inMemory != (pointeeOf(op, n) != nil) || inMemory && !pointer.Has(op.Operands[n].Type) {
			return fmt.Errorf("operand %d must be a pointer with an 'elementtype' "+
				"if its constraint has a '*', and else have none", n+1)
		}
	}
	output := outputOf(op)
	several, isStruct := output.(*ir.LLVMStructType)
	if (outputs > 0) != (output != nil) || (outputs > 1) != isStruct || isStruct && len(several.Fields) != outputs {
		return fmt.Errorf("the result does not fit the constraints, which have %s", diag.Count(outputs, "output"))
	}
	return nil
}

func checkAssembly(m *codegen.Module, op *ir.Op) error {
	if ir.Get[ir.Dialect](op.Attrs, "tail_call_kind").Body == "musttail" {
		return errors.New("assembly cannot be musttail")
	}
	used := append(ir.TypesOf(op.Operands), outputOf(op))
	for n := range op.Operands {
		used = append(used, pointeeOf(op, n))
	}
	for _, t := range used {
		if t == nil {
			continue
		}
		if _, err := held(m, t); err != nil {
			return err
		}
	}
	return nil
}

func lowerAssembly(f *codegen.Function, op *ir.Op) {
	sig, args := types.NewFunc(types.Void), f.PackedAll(op.Operands)
	if output := outputOf(op); output != nil {
		sig.RetType = f.LLVM(output)
	}
	for n := range args {
		if pointee := pointeeOf(op, n); pointee != nil {
			args[n] = llvm.NewArg(f.Cast(args[n], f.LLVM(pointee)), llvm.ElementType{Typ: f.LLVM(pointee)})
		}
		sig.Params = append(sig.Params, args[n].Type())
	}
	code := llvm.InlineAsm{
		Asm: op.Attrs.Text("asm_string"), Constraint: op.Attrs.Text("constraints"),
		SideEffect: op.Attrs.Has("has_side_effects"), AlignStack: op.Attrs.Has("is_align_stack"),
		IntelDialect: ir.LLVMAsmDialects[op.Attrs.Int("asm_dialect")] == "intel",
	}
	call := f.Call(llbuild.Callee{Address: llbuild.Literal(f.PointerTo(sig), code.Ident()), Sig: sig}, args...)
	if outputOf(op) != nil {
		f.SetPacked(op.Result(), call)
	}
}
