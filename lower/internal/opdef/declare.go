package opdef

import (
	"cmp"
	"errors"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Declare verifies the top level of the input, and adds an item to m for each symbol. It parses no body.
func (r *Registry) Declare(input *ir.Module, m *codegen.Module) Findings {
	d := declarer{r.newVerifier(input, input.Body), m}
	// Outer modules come first, so that their symbols keep their names.
	var stray []*ir.Op
	for bodies := []*ir.Block{input.Body.Entry()}; len(bodies) > 0; bodies = bodies[1:] {
		input.AddScope(bodies[0])
		for _, op := range bodies[0].Ops {
			switch row := r.find(op); {
			case op.Name == ir.ModuleOp:
				if d.symbol(op, func() error { return d.checkModule(op) }) {
					bodies = append(bodies, op.Regions[0].Blocks...)
				}
			case row != nil && row.Declare != nil:
				d.symbol(op, func() error { return d.declare(row, op) })
			default:
				stray = append(stray, op)
			}
		}
	}
	m.CloseItems()
	d.refuseStray(stray)
	return d.Findings
}

type declarer struct {
	*verifier
	output *codegen.Module
}

// symbol enters the name of op, if it has one, and says whether op passes a check.
func (d declarer) symbol(op *ir.Op, check func() error) bool {
	if op.Attrs.Has("sym_name") {
		first := d.input.AddSymbol(op)
		if first != nil {
			twice := op.Errorf("@%s is defined twice", op.Attrs.Text("sym_name"))
			return d.report(op, twice.Note(first.Pos, "first defined here"))
		}
	}
	sound := d.guard(op, check)
	if !sound {
		d.input.Reject(op)
	}
	return sound
}

func (d declarer) declare(row *Row, op *ir.Op) error {
	if err := d.checkRow(row, op); err != nil {
		return err
	}
	d.screen(row.Attrs, op)
	declared := op
	if row.BufferForm != nil {
		declared = cmp.Or(row.BufferForm(d.input, op), op)
	}
	if declared != op {
		row = d.find(declared)
		declared.Row = row
		d.input.SetBufferForm(op, declared)
	}
	item, err := row.Declare(d.output, declared)
	if err != nil {
		return err
	}
	item.Op, item.Written = declared, op
	return d.output.AddItem(item)
}

func (d declarer) refuseStray(stray []*ir.Op) {
	advice := errors.New("this op is outside any function, so nothing would run it; put it in a func.func")
	for _, op := range stray {
		before := len(d.Errors)
		if d.op(op) && len(d.Errors) == before {
			d.report(op, advice)
			advice = ir.ErrReported // once, or it would crowd out the other mistakes
		}
	}
}

// moduleAttrs are those of a module op. Package lower reads the ones that speak of the target.
var moduleAttrs = Attrs{
	Optional("sym_name", StringAttr), Optional("sym_visibility", VisibilityAttr),
	Optional("llvm.target_triple", StringAttr).Lenient(), Optional("llvm.data_layout", StringAttr).Lenient(),
	Optional("dlti.dl_spec", DialectAttr("dlti.dl_spec")).Lenient(),
	Optional("llvm.module_asm", StringsAttr).Lenient(),
}

func (d declarer) checkModule(op *ir.Op) error {
	for _, rule := range moduleAttrs {
		if err := rule.check(op.Attrs); err != nil {
			return err
		}
	}
	d.screen(moduleAttrs, op)
	for _, dialect := range d.dialects {
		if dialect.CheckModule == nil {
			continue
		}
		if err := dialect.CheckModule(d.output, op.Attrs); err != nil {
			return err
		}
	}
	if err := CheckPrefixed("a module", op.Attrs, "sym_name", "sym_visibility"); err != nil {
		return err
	}
	oneBlock := len(op.Regions) == 1 && len(op.Regions[0].Blocks) == 1
	if !oneBlock || len(op.Operands)+len(op.Results)+len(op.Successors)+len(op.Body().Args) > 0 {
		return errors.New("a module holds one block with no arguments, and has no operands or results")
	}
	return nil
}
