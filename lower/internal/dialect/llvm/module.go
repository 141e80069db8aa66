package llvm

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// moduleOps are the ops that speak to the linker and the loader.
func moduleOps() opdef.Table {
	name := opdef.Required("sym_name", opdef.StringAttr)
	return opdef.Table{
		"llvm.mlir.global_ctors": hooks("Functions that run before `main`.", "ctors", llbuild.Starting),
		"llvm.mlir.global_dtors": hooks("Functions that run at exit.", "dtors", llbuild.Exiting),
		"llvm.module_flags": {
			Summary: "How the source was compiled. The flags are dropped, with a warning for any that may change the code.",
			Attrs:   opdef.Attrs{opdef.Required("flags", opdef.ArrayAttr)},
			Declare: declareNothing, VerifyLate: warnOfFlags,
		},
		"llvm.comdat": {
			Summary: "A table of comdats, which functions and globals may name.",
			Attrs:   opdef.Attrs{name}, Regions: []opdef.Region{{Unterminated: true}},
			Declare: declareComdats,
		},
		"llvm.comdat_selector": {
			Summary: "A group of definitions that the linker keeps or drops as one.",
			Attrs:   opdef.Attrs{name, opdef.Required("comdat", selection).Of(ir.I64)}, Parents: []string{"llvm.comdat"},
			Effects: ir.Pure,
		},
	}
}

var selection = opdef.EnumAttr(ir.LLVMComdats)

func declareNothing(*codegen.Module, *ir.Op) (*codegen.Item, error) { return new(codegen.Item), nil }

// declareComdats checks all that the users of a selector rely on.
func declareComdats(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	if len(op.Regions[0].Blocks) != 1 || len(op.Body().Args) > 0 {
		return nil, errors.New("its region must have one block, with no arguments")
	}
	m.Input.AddScope(op.Body())
	for _, selector := range op.Body().Ops {
		name := selector.Attrs.Text("sym_name")
		switch {
		case selector.Name != "llvm.comdat_selector" || len(selector.Operands)+len(selector.Results) > 0:
			return nil, selector.Errorf("an llvm.comdat holds only selectors, which have no operands or results")
		case name == "" || strings.Contains(name, "\x00") || !selection.Has(selector.Attrs.Get("comdat")):
			return nil, selector.Errorf("it needs a name and a kind of selection")
		case m.Input.AddSymbol(selector) != nil:
			return nil, selector.Errorf("@%s is defined twice", name)
		}
	}
	return new(codegen.Item), nil
}

// harmlessFlags only repeat defaults of the compiler that reads the output, or speak of debug information.
var harmlessFlags = []string{
	"wchar_size", "PIC Level", "PIE Level", "uwtable", "frame-pointer", "Dwarf Version", "Debug Info Version",
	"debug-info-assignment-tracking", "CodeView", "SDK Version", "CG Profile", "ProfileSummary",
}

func warnOfFlags(_ *analysis.Roles, op *ir.Op) error {
	var dropped []string
	for _, entry := range ir.Get[ir.Array](op.Attrs, "flags") {
		flag, _ := entry.(ir.Dialect)
		_, rest, _ := strings.Cut(flag.Body, `"`)
		key, _, _ := strings.Cut(rest, `"`)
		if !slices.Contains(harmlessFlags, key) {
			dropped = append(dropped, ir.Quote(key))
		}
	}
	if dropped == nil {
		return nil
	}
	warning := op.Errorf("memlower drops %s; the compiler that reads the output decides", strings.Join(dropped, ", "))
	warning.Warning = true
	return warning
}

// hooks is the row of an op that lists functions in the attribute list.
func hooks(summary, list string, moment llbuild.Moment) opdef.Row {
	return opdef.Row{
		Summary: summary,
		Attrs: opdef.Attrs{
			opdef.Required(list, opdef.ArrayAttr), opdef.Required("priorities", opdef.ArrayAttr),
			opdef.Required("data", opdef.ArrayAttr),
		},
		Declare: declareNothing,
		Verify: func(m *ir.Module, op *ir.Op) error {
			_, err := readHooks(m, op, list)
			return err
		},
		Define: func(m *codegen.Module, u *llbuild.Unit, _ *codegen.Item, op *ir.Op) {
			entries, _ := readHooks(m.Input, op, list)
			for _, entry := range entries {
				hook := llbuild.Hook{Moment: moment, Priority: entry.priority}
				hook.Function = u.Address(m.ItemOf(entry.function).Object)
				if entry.data != nil {
					hook.Data = u.Address(m.ItemOf(entry.data).Object)
				}
				u.Hooks = append(u.Hooks, hook)
			}
		},
	}
}

type hookEntry struct {
	function, data *ir.Op // data may be nil
	priority       int64
}

func readHooks(m *ir.Module, op *ir.Op, list string) ([]hookEntry, error) {
	functions, data := ir.Get[ir.Array](op.Attrs, list), ir.Get[ir.Array](op.Attrs, "data")
	priorities := op.Attrs.Ints("priorities")
	if len(priorities) != len(functions) || len(data) != len(functions) {
		return nil, errors.New("each function needs one priority, which is an integer, and one item of data")
	}
	entries := make([]hookEntry, len(functions))
	for i := range entries {
		entry := &entries[i]
		entry.priority = priorities[i]
		if entry.priority < 0 || entry.priority > math.MaxInt32 {
			return nil, fmt.Errorf("the priority %d is out of range", entry.priority)
		}
		var err error
		entry.function, err = listedSymbol(m, op, functions[i], "llvm.func", "func.func")
		if zero, _ := data[i].(ir.Dialect); err == nil && zero.Name != "llvm.zero" {
			entry.data, err = listedSymbol(m, op, data[i], addressable...)
		}
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func listedSymbol(m *ir.Module, op *ir.Op, listed ir.Attr, kinds ...string) (*ir.Op, error) {
	if !opdef.SymbolAttr.Has(listed) {
		return nil, fmt.Errorf("%s is not %s", listed, opdef.SymbolAttr.Name)
	}
	return m.Lookup(op, listed.(ir.SymbolRef)[0], kinds...)
}
