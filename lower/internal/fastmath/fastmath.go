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
	switch name {
	case "exp":
		return c.exp(args[0])
	case "tanh":
		return c.tanh(args[0])
	case "erf":
		return c.erf(args[0])
	case "log":
		return c.log(args[0])
	case "sin":
		return c.wave(name, args[0], 0)
	case "cos":
		return c.wave(name, args[0], 1)
	case "powf":
		return c.pow(args[0], args[1])
	}
	return nil
}

// mayUseX87 reports whether floats may be kept in more bits than their type has.
func mayUseX87(b *llbuild.Builder) bool {
	return b.Family == target.X86 && b.PointerBits == 32 && (!b.CPU.IsChosen() || llbuild.HasOwnCPU(b.Func))
}
