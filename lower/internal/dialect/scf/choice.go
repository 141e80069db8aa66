package scf

import (
	"errors"
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// checkArms checks regions that take nothing and yield the op's results.
func checkArms(op *ir.Op) error {
	for _, region := range op.Regions {
		if len(region.Entry().Args) > 0 {
			return errors.New("its regions take no arguments")
		}
		for _, block := range region.Blocks {
			if last := block.Terminator(); last.Name == "scf.yield" {
				results := ir.TypesOf(op.Results)
				if err := opdef.Match("its results are", results, "scf.yield gives", last.Operands); err != nil {
					return op.Errorf("%v", err).Note(last.Pos, "the scf.yield is here")
				}
			}
		}
	}
	return nil
}

func verifyIndexSwitch(_ *ir.Module, op *ir.Op) error {
	cases := op.Attrs.Ints("cases")
	if regions := len(op.Regions) - 1; regions != len(cases) {
		return fmt.Errorf("it has %s, but %s for them", diag.Count(len(cases), "case"), diag.Count(regions, "region"))
	}
	seen := map[int64]bool{}
	for _, n := range cases {
		if seen[n] {
			return fmt.Errorf("case %d appears twice", n)
		}
		seen[n] = true
	}
	return checkArms(op)
}

func lowerIndexSwitch(f *codegen.Function, op *ir.Op) {
	arms := []*llvm.Block{f.NewBlock("default")}
	var cases []constant.Constant
	for _, n := range op.Attrs.Ints("cases") {
		cases, arms = append(cases, llbuild.Int(f.IndexType, n)), append(arms, f.NewBlock("case"))
	}
	f.Switch(f.Scalar(op.Operands[0]), cases, func(n int) *llvm.Block { return arms[n] })
	end := f.NewLabel("endswitch", ir.TypesOf(op.Results))
	for n, region := range op.Regions {
		f.Enter(arms[n])
		f.Goto(end, f.Run(region.Entry()))
	}
	f.SetAll(op.Results, f.Arrive(end))
}

func verifyExecuteRegion(_ *ir.Module, op *ir.Op) error { return checkArms(op) }

func lowerExecuteRegion(f *codegen.Function, op *ir.Op) {
	end := f.NewLabel("endregion", ir.TypesOf(op.Results))
	f.LowerBlocks(op.Regions[0], end)
	f.SetAll(op.Results, f.Arrive(end))
}
