package codegen

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Evaluate returns the value that the region of a global ends with. The region is lowered like any other code. The
// builder folds what is constant, so no instruction may be left.
func (m *Module) Evaluate(u *llbuild.Unit, region *ir.Region) (initial constant.Constant) {
	u.Evaluating = true
	u.Define(&llvm.Func{}, func(b *llbuild.Builder, _ []llbuild.Value) {
		f, body := m.NewFunction(b, nil, region), region.Entry()
		for _, op := range body.Ops {
			if op == body.Terminator() {
				initial, _ = f.Repr(op.Operands[0].Type).Pack(b, f.Get(op.Operands[0])).(constant.Constant)
			} else {
				f.LowerOps([]*ir.Op{op})
			}
			if len(b.Func.Blocks) > 1 || len(b.Block.Insts) > 0 || op == body.Terminator() && initial == nil {
				Refuse(op, "this has no constant value, so it cannot initialise a global")
			}
		}
	})
	return initial
}
