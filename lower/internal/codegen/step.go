package codegen

import "github.com/memlower/memlower/internal/ir"

// A StepCheck is a value that an op needs to be other than zero, with the run-time check that says so.
type StepCheck struct {
	Value *ir.Value
	Check func()

	user *ir.Op
}

// CheckAsStep checks the divisor of a division in the words of the first op of its block that takes it as a step.
func (f *Function) CheckAsStep(division *ir.Op) {
	if !f.Checking() {
		return
	}
	if step, ok := f.stepsIn(division.Block)[division.Operands[1]]; ok {
		f.Op = step.user
		step.Check()
		f.Op = division
	}
}

func (f *Function) stepsIn(block *ir.Block) map[*ir.Value]StepCheck {
	if steps, ok := f.steps[block]; ok {
		return steps
	}
	steps := map[*ir.Value]StepCheck{}
	for _, op := range block.Ops {
		for _, step := range rowOf(op).StepChecks(f, op) {
			if _, taken := steps[step.Value]; !taken {
				step.user = op
				steps[step.Value] = step
			}
		}
	}
	if f.steps == nil {
		f.steps = map[*ir.Block]map[*ir.Value]StepCheck{}
	}
	f.steps[block] = steps
	return steps
}
