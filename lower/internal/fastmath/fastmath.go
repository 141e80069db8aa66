// Package fastmath emits elementary functions of f32 and f64 as code that can be vectorised.
//
// Each is within 4 ulp for every argument, whether or not the processor has FMA. The steps depend on how each of them
// rounds, so none carries a fast-math flag. scripts/accuracy measures the errors.
package fastmath

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/target"
)

// Apply computes the math op with this mnemonic, such as "exp". It returns nil where libm is needed or is faster.
func Apply(b *llbuild.Builder, name string, t *ir.FloatType, args []llbuild.Value) llbuild.Value {
	c := calculator{b, formats[t]}
	if c.format == nil || mayUseX87(b) {
		return nil
	}
	if formula := formulas[name]; formula != nil {
		return b.ExpandLaneFunction(c.laneFunction(name, 1, func(c calculator, args []value) (result, rare value) {
			return formula(c, args[0]), nil
		}), args...)
	}
	switch {
	case llbuild.HasOwnCPU(b.Func): // the rest are always called
	case name == "sin":
		return b.CallLaneFunction(c.laneFunction(name, 1, calculator.sin), args...)
	case name == "cos":
		return b.CallLaneFunction(c.laneFunction(name, 1, calculator.cos), args...)
	case name == "powf":
		return c.pow(args[0], args[1])
	}
	return nil
}

// formulas are short, and have no branch.
var formulas = map[string]func(calculator, value) value{
	"exp": calculator.exp, "log": calculator.log, "tanh": calculator.tanh, "erf": calculator.erf,
}

func (f *format) laneFunction(
	name string, arity int, usual func(c calculator, args []value) (result, rare value),
) *llbuild.LaneFunction {
	return &llbuild.LaneFunction{Name: name, Arity: arity, Usual: func(b *llbuild.Builder, args []value) (value, value) {
		return usual(calculator{b, f}, args)
	}}
}

// mayUseX87 reports whether floats may be kept in more bits than their type has.
func mayUseX87(b *llbuild.Builder) bool {
	return b.Family == target.X86 && b.PointerBits == 32 && (!b.CPU.IsChosen() || llbuild.HasOwnCPU(b.Func))
}
