package lower

import (
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/fir"
	"github.com/memlower/memlower/lower/internal/dialect/nests"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/runtime"
)

// A compilation is one use of a parsed module. It works on a copy of the top level, so that the module can be used again.
type compilation struct {
	*codegen.Module
	written  *ir.Module           // whose symbols are as the input declares them, where those of Input are at buffer level
	note     func(bufferize.Note) // or nil
	registry *opdef.Registry
	options  Options
	assembly []string // the lines of every llvm.module_asm
	rejected bool     // the top level has a mistake
}

// declare verifies the top level of a module, and names its symbols.
func declare(module *opaque.Of[*ir.Module], options Options) (*compilation, error) {
	input := opaque.Unwrap(module).Clone()
	target, err := chooseTarget(input, options)
	if err != nil {
		return nil, err
	}
	program := &llbuild.Program{
		Target: target, Input: input.AtBufferLevel(), Symbols: map[string]*llbuild.Symbol{}, Library: runtime.Library,
		RuntimeChecks: options.RuntimeChecks, Debug: options.Debug, PlainLoops: options.PlainLoops,
		FastMath: options.FastMath, Threads: options.Threads,
	}
	registry := opdef.NewRegistry(append([]*opdef.Dialect{nests.Dialect, fir.NestDialect}, dialects...)...)
	c := &compilation{Module: codegen.NewModule(program, registry), written: input, registry: registry, options: options}
	c.CInterface, c.Load = options.CInterface, c.load

	if input.Script != nil {
		c.warn(input.Script.Pos, "the transform script is passed over; "+
			"to apply it, run 'mlir-opt --transform-interpreter' first")
	}

	var found opdef.Findings
	where := func() (diag.Pos, string) { return 0, "verifying the top level" }
	if fault := diag.Catch(where, func() { found = registry.Declare(input, c.Module) }); fault != nil {
		return nil, c.report(fault)
	}
	for _, warning := range found.Warnings {
		c.warn(warning.Pos, warning.Message)
	}
	if len(found.Errors) > 0 {
		c.rejected = true
		// The user hears of the mistakes in the bodies too.
		return nil, c.report(append(found.Errors, c.runAll(through(lowering), parallel.For, nil)...)...)
	}
	c.readModules(input.Body.Entry())
	return c, nil
}

// load drops the item's diagnostics, since its own job reports them.
func (c *compilation) load(item *codegen.Item) *ir.Op {
	j := &job{compilation: c, item: item}
	j.run(through(checking))
	if j.Failed {
		return nil
	}
	return j.op
}

// runAll takes every item through some phases, passes on their warnings, and returns their mistakes. each says how the
// items are spread over goroutines. keep, if not nil, is given each job that succeeds, which is dropped after that.
func (c *compilation) runAll(phases []phase, each func(count int, run func(i int)), keep func(*job)) []*diag.Diagnostic {
	findings := make([]opdef.Findings, len(c.Items))
	each(len(c.Items), func(i int) {
		j := &job{compilation: c, item: c.Items[i], number: i}
		j.run(phases)
		if keep != nil && !j.Failed {
			keep(j)
		}
		findings[i] = j.Findings
	})
	var mistakes []*diag.Diagnostic
	for _, found := range findings {
		for _, warning := range found.Warnings {
			c.warn(warning.Pos, warning.Message)
		}
		mistakes = append(mistakes, found.Errors...)
	}
	// An item may blame another for its failure. If none owns up, it must not go missing in silence.
	failed := slices.IndexFunc(findings, func(found opdef.Findings) bool { return found.Failed })
	if failed >= 0 && mistakes == nil && !c.rejected {
		return []*diag.Diagnostic{c.Items[failed].Op.Errorf("internal error: this failed, but no mistake was found; " +
			"this is a bug in memlower, please report it with this input")}
	}
	return mistakes
}

func (c *compilation) warn(pos diag.Pos, message string) { c.options.warn(c.Input, pos, message) }

func (c *compilation) report(mistakes ...*diag.Diagnostic) error {
	return diag.NewReport(c.Input.Source, mistakes...)
}
