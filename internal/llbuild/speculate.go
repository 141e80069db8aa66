package llbuild

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
)

// Speculate emits code ahead of the place where it belongs, without run-time checks. If that could trap or do more
// than compute, it takes the code back and says so. The caller may vouch for its loads.
func (b *Builder) Speculate(mayLoad bool, emit func()) (kept bool) {
	block, blocks, start, wasAhead := b.Block, len(b.Func.Blocks), len(b.Block.Insts), b.ahead
	b.ahead = true
	b.WithoutChecks(emit)
	b.ahead = wasAhead
	isRisky := func(inst llvm.Instruction) bool { return !isHarmless(inst, mayLoad) }
	if len(b.Func.Blocks) == blocks && !slices.ContainsFunc(block.Insts[start:], isRisky) {
		return true
	}
	b.Block, b.Func.Blocks, block.Insts, block.Term = block, b.Func.Blocks[:blocks], block.Insts[:start], nil
	return false
}

func isHarmless(inst llvm.Instruction, mayLoad bool) bool {
	switch inst := inst.(type) {
	case *llvm.InstAdd, *llvm.InstSub, *llvm.InstMul, *llvm.InstAnd, *llvm.InstOr, *llvm.InstXor,
		*llvm.InstShl, *llvm.InstLShr, *llvm.InstAShr, *llvm.InstICmp, *llvm.InstSelect, *llvm.InstFreeze,
		*llvm.InstTrunc, *llvm.InstZExt, *llvm.InstSExt, *llvm.InstBitCast, *llvm.InstGetElementPtr,
		*llvm.InstExtractValue, *llvm.InstInsertValue:
		return true
	case *llvm.InstSDiv, *llvm.InstUDiv, *llvm.InstSRem, *llvm.InstURem:
		divisor, known := Known(*inst.Operands()[1])
		return known && divisor > 0
	case *llvm.InstLoad:
		return mayLoad
	case *llvm.InstCall:
		extremes := []string{"llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax"}
		return slices.ContainsFunc(extremes, func(name string) bool {
			return len(inst.Args) == 2 && inst.Callee.Ident() == GlobalIdent(Overloaded(name, inst.Args[0].Type()))
		})
	}
	return false
}
