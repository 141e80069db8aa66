package loops

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// A body is what a nest computes, cut loose from its function so that a kernel can hold it. It takes the elements of
// the inputs and outputs, then the counters, and then the values that it has captured. A nil body yields its one input.
type body struct {
	*ir.Region
	inputs int
	// spelling is the same for two bodies only if they are.
	spelling string
}

// isolate returns the body that a block is, as a function of some of its arguments, and the values that it captures.
func isolate(
	f *codegen.Function, block *ir.Block, params []*ir.Value, same map[*ir.Value]*ir.Value, inputs int,
) (*body, []llbuild.Value) {
	yield := block.Terminator()
	if inputs == 1 && len(params) == 2 && len(block.Ops) == 1 && yield.Operands[0] == params[0] {
		return nil, nil
	}
	region, captured := ir.Isolate(params, same, block.Ops)
	return newBody(region, inputs), f.Scalars(captured)
}

func newBody(region *ir.Region, inputs int) *body { return &body{region, inputs, region.Spelling()} }

func (b *body) String() string {
	if b == nil {
		return "copy"
	}
	return b.spelling
}

func usedIn(block *ir.Block) map[*ir.Value]bool {
	isUsed := map[*ir.Value]bool{}
	for op := range block.Walk() {
		for _, operand := range op.Operands {
			isUsed[operand] = true
		}
	}
	return isUsed
}

// run emits the body on scalars.
func (b *body) run(f *codegen.Function, args []llbuild.Value) (results []llbuild.Value) {
	if b == nil {
		return args[:1]
	}
	values := make([]codegen.Value, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	for _, result := range f.Inline(b.Region, values...) {
		results = append(results, result.(llbuild.Value))
	}
	return results
}

// formula returns the body as one that can run on vectors of these elements, or nil.
func (b *body) formula(f *codegen.Function, elements []llbuild.Type, captured []llbuild.Value) *llbuild.Formula {
	return f.Record(elements, func(args []llbuild.Value) []llbuild.Value {
		return b.run(f, slices.Concat(args, captured))
	})
}

// outputType returns that of the first output's elements.
func (b *body) outputType() ir.Type { return b.Entry().Args[b.inputs].Type }

// regrouping returns which of ir.ReductionKinds combines two partial results of the first output, if the body only
// folds things into that and may do so in any order, and otherwise "".
func (b *body) regrouping(f *codegen.Function) (kind string) {
	if b == nil {
		return ""
	}
	uses, block := ir.NewUses(b.Region), b.Entry()
	for sum := block.Args[b.inputs]; ; {
		user := uses.SoleUser(sum)
		if user == block.Terminator() {
			return kind
		}
		if user == nil || user.Block != block {
			return ""
		}
		folds := opdef.RowOf(user).Folds
		if !slices.Contains(folds.Sums, slices.Index(user.Operands, sum)) || kind != "" && kind != folds.Kind {
			return ""
		}
		if !scalar.MayRegroup(f.Program, folds.Kind, sum.Type, user.Attrs) {
			return ""
		}
		sum, kind = user.Result(), folds.Kind
	}
}
