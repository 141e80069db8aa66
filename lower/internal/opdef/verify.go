package opdef

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
)

// A verifier checks one top-level op. It checks, for every op inside:
//   - that each operand is defined on every path to it;
//   - its place: its parent, and that terminators and only they end blocks;
//   - the number and kind of its operands, results, attributes, regions and successors;
//   - its own rules.
//
// An op yields at most one error, and its types are taken as written, so errors do not breed. Whether a valid op can
// be lowered is for CheckLowerable to say.
type verifier struct {
	*Registry
	Findings
	input   *ir.Module
	visible []bool   // by value ID
	dead    bool     // in a block that nothing reaches, where dominance means nothing
	late    []*ir.Op // that have a VerifyLate
}

// Verify checks a top-level op that has been declared and loaded, and gives each op in it its Row.
func (r *Registry) Verify(input *ir.Module, top *ir.Op) Findings {
	v := r.newVerifier(input, top.Regions...)
	for _, region := range top.Regions {
		v.Tensors = v.Tensors || len(region.Blocks) > 0 && bufferize.HasTensors(region.Entry().Args)
	}
	v.contents(RowOf(top), top)
	if !v.Failed {
		roles := new(analysis.Roles)
		for _, op := range v.late {
			v.guard(op, func() error { return RowOf(op).VerifyLate(roles, op) })
		}
	}
	return v.Findings
}

func (r *Registry) newVerifier(input *ir.Module, regions ...*ir.Region) *verifier {
	count := 0
	for _, region := range regions {
		count = max(count, region.ValueCount)
	}
	return &verifier{Registry: r, input: input, visible: make([]bool, count)}
}

var errUnknownOp = errors.New("memlower cannot lower this op")

func (v *verifier) op(op *ir.Op) (valid bool) {
	defer v.show(op.Results, true)
	row := v.find(op)
	switch {
	case row != nil && row.Declare != nil || op.Name == ir.ModuleOp:
		return v.report(op, errors.New("this op belongs directly in a module"))
	case row == nil:
		return v.report(op, errUnknownOp)
	}
	if v.guard(op, func() error { return v.checkRow(row, op) }) {
		if len(op.Attrs) > 0 {
			v.screen(row.Attrs, op)
		}
		return v.contents(row, op)
	}
	for _, region := range op.Regions {
		v.region(region)
	}
	return false
}

func (v *verifier) show(values []*ir.Value, visible bool) {
	for _, value := range values {
		v.visible[value.ID] = visible
	}
}

// checkRow checks all that the row states, short of looking into regions.
func (v *verifier) checkRow(row *Row, op *ir.Op) error {
	for _, operand := range op.Operands {
		if !v.visible[operand.ID] && !v.dead {
			return op.Errorf("%%%s is not defined on every path to this use", operand.Name).
				Note(operand.Pos, "defined here")
		}
	}
	v.Tensors = v.Tensors || row.ForeignTypes && bufferize.HasTensors(slices.Concat(op.Operands, op.Results))
	v.Tensors = v.Tensors || row.Tensors.Wants(op)
	for values := range typedValues(row, op) {
		if err := checkTypes(row, values); err != nil {
			return err
		}
		v.Tensors = v.Tensors || bufferize.HasTensors(values)
	}
	if err := checkPlace(row, op); err != nil {
		return err
	}
	if len(op.Operands) == 0 && op.Segments == nil {
		op.Segments = make([]int64, len(row.Operands)) // the generic syntax may leave out sizes that are all 0
	}
	subject := op
	for ; row.isLifted(subject); subject = lanes.OneLane(subject) {
		if err := checkShapes(v.input.Types, subject); err != nil {
			return err
		}
	}
	if err := row.Operands.check("operand", subject.Operands, op.Segments); err != nil {
		return err
	}
	if err := row.Results.check("result", subject.Results, nil); err != nil {
		return err
	}
	for _, rule := range row.Attrs {
		if err := rule.check(op.Attrs); err != nil {
			return err
		}
	}
	repeats := len(row.Regions) > 0 && row.Regions[len(row.Regions)-1].Repeated
	if want, got := len(row.Regions), len(op.Regions); got != want && !(repeats && got >= want-1) {
		return fmt.Errorf("expected %s, found %d", diag.Count(want, "region"), got)
	}
	op.Row = row
	return nil
}

// checkTypes refuses a type that no row is written for, and a layout that a view op cannot compute with. Otherwise the
// op would be blamed for breaking its row, with no word of what to do.
func checkTypes(row *Row, values []*ir.Value) error {
	for _, value := range values {
		t := value.Type
		if memref, ok := t.(*ir.MemRefType); ok && row.Traits&ir.AnyView != 0 && !descriptor.IsStrided(memref) {
			return codegen.RefuseLayout(memref)
		}
		for ir.IsMemRef(t) {
			t, _ = ir.Contents(t)
		}
		if elem := ir.ElemOf(t); ir.Is[*ir.OpaqueType](elem) {
			return codegen.RefuseType(elem)
		}
	}
	return nil
}

func checkPlace(row *Row, op *ir.Op) error {
	if parent := op.Parent(); row.Parents != nil && (parent == nil || !slices.Contains(row.Parents, parent.Name)) {
		return fmt.Errorf("this op belongs directly in %s", strings.Join(row.Parents, " or "))
	}
	if row.Terminator && op != op.Block.Terminator() {
		return errors.New("this op ends a block, but more ops follow it")
	}
	if row.Successors != AnyNumber && len(op.Successors) != row.Successors {
		return fmt.Errorf("expected %s, found %d", diag.Count(row.Successors, "successor"), len(op.Successors))
	}
	for _, successor := range op.Successors {
		if successor.Index == 0 {
			return op.Parent().Errorf("nothing may branch to the first block of a region").
				Note(op.Pos, "this branches to it")
		}
	}
	return nil
}

// contents checks the shape of the regions, the op's own rules, and then the ops inside.
func (v *verifier) contents(row *Row, op *ir.Op) (valid bool) {
	valid = v.guard(op, func() error {
		for i, region := range op.Regions {
			if err := v.checkBlocks(row.Regions[min(i, len(row.Regions)-1)], op, region); err != nil {
				return err
			}
		}
		if row.VerifyLate != nil && !v.dead {
			v.late = append(v.late, op)
		}
		if row.Verify == nil {
			return nil
		}
		return row.Verify(v.input, row.subject(op))
	})
	if !valid {
		op.Row = nil
	}
	for _, region := range op.Regions {
		v.region(region)
	}
	return valid
}

func (v *verifier) checkBlocks(rule Region, op *ir.Op, region *ir.Region) error {
	switch count := len(region.Blocks); {
	case count == 0 && !rule.Optional:
		return errors.New("its region is empty")
	case count > 1 && (rule.Terminator != "" || rule.Unterminated):
		return fmt.Errorf("its region must have one block, not %d", count)
	}
	for _, block := range region.Blocks {
		last := block.Terminator()
		var ending *Row
		if last != nil {
			ending = v.find(last)
		}
		switch {
		case rule.Unterminated && ending != nil && ending.Terminator && !slices.Contains(ending.Parents, op.Name):
			return last.Errorf("the body of %s has no terminator", op.Name)
		case rule.Unterminated:
		case last == nil:
			return op.Errorf("a block is empty, but must at least have a terminator").Note(block.Pos, "this block")
		case ending != nil && !ending.Terminator:
			want := cmp.Or(rule.Terminator, "return, branch or other terminator")
			return last.Errorf("the block ends here, with no %s", want)
		case rule.Terminator != "" && last.Name != rule.Terminator:
			return op.Errorf("its region must end in %s, not %s", rule.Terminator, last.Name).Note(last.Pos, "it ends here")
		}
	}
	return nil
}

func (v *verifier) region(region *ir.Region) {
	switch len(region.Blocks) {
	case 0:
	case 1:
		v.block(region.Entry(), nil)
	default:
		graph := analysis.NewFlowGraph(region)
		v.block(region.Entry(), graph.DominatorTree())
		wasDead := v.dead
		v.dead = true
		v.findConstants(region, graph)
		for _, block := range region.Blocks {
			if !graph.Reaches(block) {
				v.block(block, nil)
			}
		}
		v.dead = wasDead
	}
}

// block verifies a block and those that it dominates, which are the ones that see its values.
func (v *verifier) block(block *ir.Block, dominated [][]*ir.Block) {
	v.show(block.Args, true)
	for _, op := range block.Ops {
		v.op(op)
	}
	if dominated != nil {
		for _, child := range dominated[block.Index] {
			v.block(child, dominated)
		}
	}
	v.show(block.Args, false)
	for _, op := range block.Ops {
		v.show(op.Results, false)
	}
}

// findConstants gives their rows to the constants in unreachable blocks, where a use may be verified first.
func (v *verifier) findConstants(region *ir.Region, graph *analysis.FlowGraph) {
	for _, block := range region.Blocks {
		if graph.Reaches(block) {
			continue
		}
		for _, op := range block.Ops {
			if row := v.find(op); row != nil && row.Has(ir.ConstantLike) {
				_ = v.checkRow(row, op) // reported in its turn
			}
		}
	}
}
