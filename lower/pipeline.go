package lower

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/fuse"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/pass"
	"github.com/memlower/memlower/lower/internal/raise"
)

// pipeline is all that happens to one function or global, in order. Items go through it independently, on all
// processors at once, and only their text is kept.
var pipeline = []phase{
	{"parsing", parse},
	{"verifying", verify},
	{"dropping the unreachable blocks of", rewrite(pass.DropUnreachable)},
	{"bufferizing", bufferizeItem},
	// Here the IR is at buffer level, and every op can be lowered as it stands. What follows only makes it faster.
	{checking, checkLowerable},
	{"finding the nests of", optimize(pass.FindNests)},
	{"raising the loops of", optimize(raise.Loops)},
	{"fusing the nests of", optimize(fuse.Run)},
	{"pooling the buffers of", optimize(pass.PoolBuffers)},
	{lowering, lowerItem},
	{"printing", printItem},
}

// The phases after which a command may stop.
const (
	checking = "checking"
	lowering = "lowering"
)

// A phase is one step of the pipeline.
type phase struct {
	doing string // as in "internal error while parsing func.func"
	run   func(j *job)
}

// through returns the pipeline up to and including a phase.
func through(last string) []phase {
	end := slices.IndexFunc(pipeline, func(p phase) bool { return p.doing == last }) + 1
	return pipeline[:end:end]
}

// A job is one item on its way through the pipeline.
type job struct {
	*compilation
	opdef.Findings
	item   *codegen.Item
	number int // the place of the item among all
	op     *ir.Op
	level  *ir.Module // in which op looks its symbols up
	unit   *llbuild.Unit
	piece  piece
}

// run stops after the first phase that finds a mistake.
func (j *job) run(phases []phase) {
	for _, p := range phases {
		where := func() (diag.Pos, string) { return j.where(p.doing) }
		if refusal := diag.Catch(where, func() { p.run(j) }); refusal != nil {
			j.fail(refusal)
		}
		if j.Failed {
			return
		}
	}
}

func (j *job) where(doing string) (diag.Pos, string) {
	if j.unit != nil {
		return j.unit.Pos, doing + " " + j.unit.Op.Name
	}
	return j.item.Op.Pos, doing + " " + j.item.Op.Name
}

func (j *job) fail(mistake *diag.Diagnostic) { j.Errors, j.Failed = append(j.Errors, mistake), true }

func parse(j *job) {
	var mistake *diag.Diagnostic
	j.op, mistake = j.item.Written.Loaded()
	if mistake != nil {
		j.fail(mistake)
	}
}

func verify(j *job) {
	j.level = j.written
	j.Findings = j.registry.Verify(j.level, j.op)
	if j.Failed {
		j.Errors = append(j.Errors, opdef.CheckSoundOps(j.Module, j.op).Errors...)
	}
}

// rewrite makes a phase of a pass, which is given each region of the item that is not empty. If the pass changes ops,
// the item is verified again.
func rewrite(pass func(b *ir.Builder)) func(*job) {
	return func(j *job) {
		changed := false
		for _, region := range j.op.Regions {
			if region.Empty() {
				continue
			}
			b := ir.NewBuilder(j.Types, region, j.registry.RowOf)
			pass(b)
			changed = changed || b.Changed
		}
		if !changed {
			return
		}
		if found := j.registry.Verify(j.level, j.op); found.Failed {
			panic(fmt.Sprint("the pass left invalid IR: ", found.Errors))
		}
	}
}

func bufferizeItem(j *job) {
	j.level = j.Input
	declared := j.item.Op
	if j.Tensors {
		rewrite(func(b *ir.Builder) {
			bufferize.Run(b, &j.written.Symbols, opdef.TensorRule, j.note)
			j.op.Attrs = declared.Attrs
		})(j)
	}
	j.op.Name, j.op.Row, j.op.Attrs = declared.Name, declared.Row, declared.Attrs
}

// optimize is rewrite for a pass on nests.
func optimize(pass func(*ir.Builder, nest.Options)) func(*job) {
	return func(j *job) {
		if !j.PlainLoops {
			options := nest.Options{
				Checking: j.RuntimeChecks, Threads: j.Threads, Heap: j.HasWorkspace(),
				IndexBits: llbuild.Width(j.IndexType), CacheBytes: j.CPU.L2Bytes,
			}
			rewrite(func(b *ir.Builder) { pass(b, options) })(j)
		}
	}
}

func checkLowerable(j *job) {
	found := opdef.CheckLowerable(j.Module, j.op)
	j.Errors, j.Failed = found.Errors, found.Failed
	j.Warnings = append(j.Warnings, found.Warnings...)
}

func lowerItem(j *job) {
	name := j.op.Attrs.Text("sym_name")
	if j.item.Object != nil {
		name = j.item.Object.Name // which no other module of the file has
	}
	j.unit = j.NewUnit(name)
	j.unit.Pos, j.unit.Op, j.unit.Number = j.op.Pos, j.op, j.number
	if define := opdef.RowOf(j.op).Define; define != nil && !j.item.Duplicate {
		define(j.Module, j.unit, j.item, j.op)
		j.unit.DropReplaced()
		j.unit.FillRepetitive()
	}
}

func printItem(j *job) { j.piece = printPiece(j.unit) }
