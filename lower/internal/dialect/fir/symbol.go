package fir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// objectName returns the name that flang gives a symbol in an object file.
func objectName(name string) string {
	switch {
	case name == "llvm.get.rounding":
		return "llvm.flt.rounds" // its name in LLVM 14, which later versions still read
	case !strings.HasPrefix(name, "_Q"):
		return name
	case name == "_QC":
		return "__BLNK__"
	case len(name) > 3 && (name[2] == 'P' || name[2] == 'C') && name[3:] == strings.ToLower(name[3:]):
		return name[3:] + "_" // an external procedure or a common block
	}
	return strings.ReplaceAll(name, ".", "X")
}

// checkTarget refuses FIR whose sizes, type codes and calls were chosen for something else.
func checkTarget(m *codegen.Module, module ir.Dict) error {
	if !isFromFlang(module) {
		return nil
	}
	triple := module.Text("llvm.target_triple")
	supported := strings.HasPrefix(triple, "x86_64-") && strings.Contains(triple, "-linux") &&
		!strings.HasSuffix(triple, "x32")
	if triple != "" && !supported {
		return fmt.Errorf("this FIR is for %s, but memlower knows flang's conventions only for x86-64 Linux", triple)
	}
	if kinds := module.Text("fir.kindmap"); kinds != "" {
		return fmt.Errorf("this FIR has the kind map %q, but memlower knows only flang's default kinds", kinds)
	}
	return checkMachine(m)
}

func checkMachine(m *codegen.Module) error {
	if !m.IsX8664Linux() || m.IndexType != m.SizeType() {
		return fmt.Errorf("FIR can be lowered only for x86-64 Linux with a 64-bit index, not for %s with a %d-bit one",
			cmp.Or(m.Triple, "this data layout"), m.IndexType.BitSize)
	}
	return nil
}

// refuseCUDA refuses a variable or a procedure that belongs on a GPU.
func refuseCUDA(op *ir.Op) error {
	if op.Attrs.Has("data_attr") || op.Attrs.Has("cuf.proc_attr") {
		return errors.New("memlower writes code for the CPU; produce the input without CUDA Fortran")
	}
	return nil
}

func isFromFlang(module ir.Dict) bool {
	return slices.ContainsFunc(module, func(attr ir.NamedAttr) bool { return strings.HasPrefix(attr.Name, "fir.") })
}

// convention claims the functions that are Fortran procedures, going by their module, their name or their types.
func convention(m *codegen.Module, function *ir.Op) (string, codegen.Signature, error) {
	name, t := function.Attrs.Text("sym_name"), functionType(function)
	if !isFromFlang(m.Attrs) && !strings.HasPrefix(name, "_Q") && !strings.Contains(t.String(), "!fir.") {
		return "", nil, nil
	}
	if err := checkMachine(m); err != nil {
		return "", nil, err
	}
	sig, err := newSignature(m, t, function.Attrs)
	err = cmp.Or(refuseCUDA(function), err)
	if err != nil {
		return "", nil, err
	}
	sig.name = sourceName(name)
	if name == "_QQmain" {
		sig.name = strings.ToLower(function.Attrs.Text("fir.bindc_name"))
	}
	return objectName(name), sig, nil
}

func functionType(function *ir.Op) *ir.FunctionType {
	return ir.Get[*ir.FunctionType](function.Attrs, "function_type")
}
