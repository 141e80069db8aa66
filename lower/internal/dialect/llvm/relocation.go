package llvm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// relocatable lets an op give a global its value from addresses, which only the linker knows. LLVM has constant
// expressions for add, sub and trunc.
func relocatable(opcode string, row opdef.Row) opdef.Row {
	const longest = 4096 // each use spells an expression out
	lower := row.Lower
	row.Lower = func(f *codegen.Function, op *ir.Op) {
		if !f.Evaluating || !slices.ContainsFunc(f.Scalars(op.Operands), isAddress) {
			lower(f, op)
			return
		}
		t := f.LLVM(op.Result().Type)
		text := fmt.Sprintf("%s (%s to %s)", opcode, operand(f, op, 0), t)
		if len(op.Operands) == 2 {
			text = fmt.Sprintf("%s (%s, %s)", opcode, operand(f, op, 0), operand(f, op, 1))
		}
		if len(text) > longest {
			codegen.Refuse(op, "this expression is too long to initialise a global")
		}
		f.Set(op.Result(), llbuild.Literal(t, text))
	}
	return row
}

// isAddress reports whether an integer constant is computed from a symbol.
func isAddress(v llbuild.Value) bool { return strings.Contains(v.Ident(), "@") }
