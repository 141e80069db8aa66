package lower

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/pass"
)

// MLIR prints a module at buffer level, in MLIR's generic syntax. With Options.Debug, every op has a location.
func MLIR(module *opaque.Of[*ir.Module], options Options) ([]byte, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	phases := append(through(checking), phase{"completing", rewrite(pass.Complete)})
	loaded := make([]*ir.Op, len(c.Items))
	if mistakes := c.runAll(phases, parallel.For, func(j *job) { loaded[j.number] = j.op }); len(mistakes) > 0 {
		return nil, c.report(mistakes...)
	}
	for i, item := range c.Items {
		*item.Written = *loaded[i]
	}
	return ir.Print(c.Input, ir.PrintOptions{SplitAttrs: opdef.SplitAttrs, LocateAll: options.Debug}), nil
}
