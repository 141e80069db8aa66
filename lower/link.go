package lower

import (
	"cmp"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/parallel"
)

// A piece is what is left of a unit once it is printed.
type piece struct {
	text            llbuild.Text
	needs           []llbuild.Need
	hooks           []llbuild.Hook
	kept            []llbuild.Value
	reads, replaced []*llbuild.Symbol
	pos             diag.Pos
	flangRuntime    bool
}

// printUnit is a variable so that tests can look at each unit.
var printUnit = emit.Unit

func printPiece(unit *llbuild.Unit) piece {
	unit.MarkCPU()
	return piece{
		text: printUnit(unit), needs: unit.Needs, hooks: unit.Hooks, kept: unit.Kept,
		reads: unit.Reads, replaced: unit.Replaced, pos: unit.Pos, flangRuntime: unit.CallsFlangRuntime(),
	}
}

// dropReplaced empties the piece of each constant that some function reads in another form, and none as it is.
func (c *compilation) dropReplaced(items []piece) {
	isNeeded := map[*llbuild.Symbol]bool{}
	for _, item := range items {
		for _, symbol := range item.reads {
			isNeeded[symbol] = true
		}
	}
	isReplaced := map[*llbuild.Symbol]bool{}
	for _, item := range items {
		for _, symbol := range item.replaced {
			isReplaced[symbol] = !isNeeded[symbol]
		}
	}
	for i, item := range c.Items {
		if isReplaced[item.Object] {
			items[i] = piece{}
		}
	}
}

// link puts the pieces into output. What they need follows in the order of first use, so that the bytes do not depend
// on the number of threads.
func (c *compilation) link(output *llbuild.Output, pieces []piece) error {
	head := c.NewUnit("")
	head.Module.TargetTriple, head.Module.DataLayout = c.Triple, c.DataLayout
	head.Module.ModuleAsms = c.assembly
	output.Texts = append(output.Texts, printUnit(head))

	var hooks []llbuild.Hook
	var kept []llbuild.Value
	done := map[string]bool{}
	for len(pieces) > 0 {
		var wanted []wantedNeed
		for _, user := range pieces {
			output.Texts, hooks = append(output.Texts, user.text), append(hooks, user.hooks...)
			kept = append(kept, user.kept...)
			output.FlangRuntime = output.FlangRuntime || user.flangRuntime
			for _, need := range user.needs {
				if !done[need.Name] {
					done[need.Name], wanted = true, append(wanted, wantedNeed{need, user.pos})
				}
			}
		}
		pieces = make([]piece, len(wanted))
		refusals := make([]*diag.Diagnostic, len(wanted))
		parallel.For(len(wanted), func(i int) { pieces[i], refusals[i] = c.define(wanted[i]) })
		if refusal := cmp.Or(refusals...); refusal != nil {
			return c.report(refusal)
		}
	}

	tail := c.NewUnit("")
	tail.Module.TypeDefs = c.NamedTypes()
	tail.DefineHooks(hooks)
	tail.DefineKept(kept)
	output.Texts = append(output.Texts, printUnit(tail))
	return nil
}

// A wantedNeed has the position of the first item that asks for it, which gets the blame if it fails.
type wantedNeed struct {
	llbuild.Need
	pos diag.Pos
}

// define lowers and prints a need.
func (c *compilation) define(need wantedNeed) (defined piece, refusal *diag.Diagnostic) {
	unit := c.NewUnit(need.Name)
	unit.Pos = need.pos
	where := func() (diag.Pos, string) { return unit.Pos, "lowering a function that this needs" }
	refusal = diag.Catch(where, func() {
		need.Define(unit)
		defined = printPiece(unit)
	})
	return defined, refusal
}
