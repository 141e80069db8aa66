package ops

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A verifier checks one isolated op. It checks, for every op inside:
//   - that each operand is defined on every path to it;
//   - its place: its parent, and that terminators and only they end blocks;
//   - the number and kind of its operands, results, attributes, regions and successors;
//   - its own rules.
//
// An op yields at most one error, and its types are taken as written, so errors do not breed.
type verifier struct {
	*Module
	recent  [4]ir.Type // the last types found lowerable, which are quicker to search than the module's table
	visible []bool     // by value ID
	dead    bool       // in a block that nothing reaches, where dominance means nothing
	errors  []*diag.Diagnostic
	failed  bool
}

func newVerifier(m *Module, regions ...*ir.Region) *verifier {
	count := 0
	for _, region := range regions {
		count = max(count, region.ValueCount)
	}
	return &verifier{Module: m, visible: make([]bool, count)}
}

// Errorf makes an error that is reported at op, which need not be the one being verified.
func Errorf(op *ir.Op, format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(op.Pos, "%s: %s", op.Name, fmt.Sprintf(format, args...))
}

// report records err, and says whether there was none.
func (v *verifier) report(op *ir.Op, err error) bool {
	if err == nil {
		return true
	}
	v.failed = true
	if placed, ok := err.(*diag.Diagnostic); ok {
		v.errors = append(v.errors, placed)
	} else if !errors.Is(err, ErrReported) {
		v.errors = append(v.errors, Errorf(op, "%v", err))
	}
	return false
}

func (v *verifier) guard(op *ir.Op, check func() error) bool {
	var err error
	if fault := diag.Catch(func() (diag.Pos, string) { return op.Pos, "verifying " + op.Name }, func() { err = check() }); fault != nil {
		err = fault
	}
	return v.report(op, err)
}

func (v *verifier) op(op *ir.Op) (valid bool) {
	defer v.show(op.Results, true)
	def := v.defOf(op)
	switch {
	case def != nil && def.Declare != nil || op.Name == "builtin.module":
		return v.report(op, errors.New("this op belongs directly in a module"))
	case def == nil:
		return v.report(op, errors.New("memlower cannot lower this op"))
	}
	if v.guard(op, func() error { return v.outline(def, op) }) {
		return v.contents(def, op)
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

// outline checks all that the row states, short of looking into regions.
func (v *verifier) outline(def *Def, op *ir.Op) error {
	for _, operand := range op.Operands {
		if !v.visible[operand.ID] && !v.dead {
			return Errorf(op, "%%%s is not defined on every path to this use", operand.Name).Note(operand.Pos, "defined here")
		}
	}
	for _, values := range [...][]*ir.Value{op.Operands, op.Results} {
		if err := v.lowerable(values); err != nil && !def.ForeignTypes {
			return err
		}
	}
	if err := checkPlace(def, op); err != nil {
		return err
	}
	if len(op.Operands) == 0 && op.Segments == nil {
		op.Segments = make([]int64, len(def.Operands)) // the generic syntax may leave out sizes that are all 0
	}
	if err := def.Operands.check("operand", op.Operands, op.Segments); err != nil {
		return err
	}
	if err := def.Results.check("result", op.Results, nil); err != nil {
		return err
	}
	for _, rule := range def.Attrs {
		if err := rule.check(op.Attrs); err != nil {
			return err
		}
	}
	repeats := len(def.Regions) > 0 && def.Regions[len(def.Regions)-1].Repeated
	if want, got := len(def.Regions), len(op.Regions); got != want && !(repeats && got >= want-1) {
		return fmt.Errorf("expected %s, found %d", diag.Count(want, "region"), got)
	}
	return nil
}

func (v *verifier) lowerable(values []*ir.Value) error {
	for _, value := range values {
		if slices.Contains(v.recent[:], value.Type) {
			continue
		}
		if _, err := v.Represent(value.Type); err != nil {
			return err
		}
		copy(v.recent[1:], v.recent[:])
		v.recent[0] = value.Type
	}
	return nil
}

func checkPlace(def *Def, op *ir.Op) error {
	if parent := op.Parent(); def.Parents != nil && (parent == nil || !slices.Contains(def.Parents, parent.Name)) {
		return fmt.Errorf("this op belongs directly in %s", strings.Join(def.Parents, " or "))
	}
	if def.Terminator && op != op.Block.Terminator() {
		return errors.New("this op ends a block, but more ops follow it")
	}
	if def.Successors != AnyNumber && len(op.Successors) != def.Successors {
		return fmt.Errorf("expected %s, found %d", diag.Count(def.Successors, "successor"), len(op.Successors))
	}
	for _, successor := range op.Successors {
		if successor.Index == 0 {
			return Errorf(op.Parent(), "nothing may branch to the first block of a region").Note(op.Pos, "this branches to it")
		}
	}
	return nil
}

func (groups Groups) check(noun string, values []*ir.Value, segments []int64) error {
	fixed, variable, unbounded := 0, 0, false
	for _, group := range groups {
		if unbounded = unbounded || group.many; group.many || group.optional {
			variable++
		} else {
			fixed++
		}
	}
	switch {
	case len(values) < fixed && variable > 0:
		return fmt.Errorf("expected at least %s, found %d", diag.Count(fixed, noun), len(values))
	case len(values) != fixed && variable == 0:
		return fmt.Errorf("expected %s, found %d", diag.Count(fixed, noun), len(values))
	case len(values) > len(groups) && !unbounded:
		return fmt.Errorf("expected at most %s, found %d", diag.Count(len(groups), noun), len(values))
	case variable > 1 && !groups.fit(segments, len(values)):
		return fmt.Errorf("operandSegmentSizes must split the %s into the op's %d groups", diag.Count(len(values), noun), len(groups))
	}
	next := 0
	for i, group := range groups {
		length := 1
		if variable > 1 {
			length = int(segments[i])
		} else if group.many || group.optional {
			length = len(values) - fixed
		}
		for _, value := range values[next : next+length] {
			if next++; !group.Has(value.Type) {
				return fmt.Errorf("%s must be %s, not %s", describe(noun, next, value), group.Name, value.Type)
			}
		}
	}
	return nil
}

func describe(noun string, place int, value *ir.Value) string {
	if noun == "operand" {
		return fmt.Sprintf("operand %d (%%%s)", place, value.Name)
	}
	return fmt.Sprint(noun, " ", place)
}

func (groups Groups) fit(segments []int64, total int) bool {
	if len(segments) != len(groups) {
		return false
	}
	for i, length := range segments {
		if length < 0 || length > int64(total) || !groups[i].many && length != 1 && !(groups[i].optional && length == 0) {
			return false
		}
		total -= int(length)
	}
	return total == 0
}

// contents checks the shape of the regions, the op's own rules, and then the ops inside.
func (v *verifier) contents(def *Def, op *ir.Op) (valid bool) {
	valid = v.guard(op, func() error {
		for i, region := range op.Regions {
			if err := v.checkBlocks(def.Regions[min(i, len(def.Regions)-1)], op, region); err != nil {
				return err
			}
		}
		if def.Verify == nil {
			return nil
		}
		return def.Verify(v.Module, op)
	})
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
		if err := v.lowerable(block.Args); err != nil {
			return err
		}
		switch last := block.Terminator(); {
		case rule.Unterminated:
		case last == nil:
			return Errorf(op, "a block is empty, but must at least have a terminator").Note(block.Pos, "this block")
		case v.Def(last.Name) != nil && !v.Def(last.Name).Terminator:
			return Errorf(last, "the block ends here, with no %s", cmp.Or(rule.Terminator, "return, branch or other terminator"))
		case rule.Terminator != "" && last.Name != rule.Terminator:
			return Errorf(op, "its region must end in %s, not %s", rule.Terminator, last.Name).Note(last.Pos, "it ends here")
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
		graph := newFlowGraph(region)
		v.block(region.Entry(), graph.dominatorTree())
		wasDead := v.dead
		v.dead = true
		for _, block := range region.Blocks {
			if !graph.reaches(block) {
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
