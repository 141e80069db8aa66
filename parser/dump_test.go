package parser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
)

// A dumper spells all that the parser decides about a module, without names and positions. It checks the links too.
type dumper struct {
	strings.Builder
	t       *testing.T
	values  map[*ir.Value]int
	mistake *diag.Diagnostic
}

// dump parses text, function bodies included.
func dump(t *testing.T, text string) (string, error) {
	boxed, err := Parse("input", []byte(text))
	if err != nil {
		return "", err
	}
	module, d := opaque.Unwrap(boxed), &dumper{t: t, values: map[*ir.Value]int{}}
	body := module.Body
	if ops := body.Entry().Ops; len(ops) == 1 && ops[0].Name == "builtin.module" && len(ops[0].Regions) == 1 {
		body = ops[0].Regions[0]
	}
	if d.region(body, body.Owner, module.Body.ValueCount); d.mistake != nil {
		return "", diag.NewReport(module.Source, d.mistake)
	}
	return d.String(), nil
}

func mustDump(t *testing.T, text string) string {
	t.Helper()
	dumped, err := dump(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return dumped
}

func (d *dumper) list(values []*ir.Value, valueCount int) []string {
	return each(values, func(v *ir.Value) string {
		if v.ID >= valueCount {
			d.t.Errorf("%%%s has ID %d of %d", v.Name, v.ID, valueCount)
		}
		if _, seen := d.values[v]; !seen {
			d.values[v] = len(d.values)
		}
		return fmt.Sprintf("%%%d: %s", d.values[v], v.Type)
	})
}

func (d *dumper) region(r *ir.Region, owner *ir.Op, valueCount int) {
	if r.Load != nil {
		loaded, mistake := r.Load()
		if mistake != nil {
			d.mistake = mistake
			return
		}
		r, valueCount = loaded, loaded.ValueCount
	}
	d.WriteString("{\n")
	for i, block := range r.Blocks {
		if r.Owner != owner || block.Region != r || block.Index != i {
			d.t.Errorf("block %d at %d is not linked", i, block.Pos)
		}
		fmt.Fprintln(d, "^", d.list(block.Args, valueCount))
		for _, op := range block.Ops {
			if op.Block != block || slices.ContainsFunc(op.Results, func(v *ir.Value) bool { return v.Def != op }) {
				d.t.Errorf("%s at %d is not linked", op.Name, op.Pos)
			}
			d.op(op, valueCount)
		}
	}
	d.WriteString("}\n")
}

func (d *dumper) op(op *ir.Op, valueCount int) {
	attrs := each(op.Attrs, ir.NamedAttr.String)
	slices.Sort(attrs)
	successors := each(op.Successors, func(b *ir.Block) int { return b.Index })
	fmt.Fprintln(d, d.list(op.Results, valueCount), op.Name, d.list(op.Operands, valueCount), op.Segments, successors, attrs)
	for _, r := range op.Regions {
		d.region(r, op, valueCount)
	}
}
