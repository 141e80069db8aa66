package function

import (
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// forwardedAttrs are the attributes of llvm.func that a func.func may have, since upstream hands them on.
func forwardedAttrs() (attrs opdef.Attrs) {
	for _, attr := range slices.Concat(codeAttrs(), common.LLVMPlacementAttrs(), opdef.Attrs{convention}) {
		attrs = append(attrs, attr.Lenient().Discardable())
	}
	for _, name := range []string{
		"linkage", "comdat", "personality", "garbageCollector", "reqd_work_group_size", "intel_reqd_sub_group_size",
		"arm_streaming", "arm_locally_streaming", "arm_streaming_compatible",
		"arm_new_za", "arm_in_za", "arm_out_za", "arm_inout_za", "arm_preserves_za",
	} {
		attrs = append(attrs, opdef.Unlowered(name))
	}
	return attrs
}

func linkageOf(op *ir.Op) enum.Linkage {
	if op.Name == "llvm.func" {
		return common.LinkageOf(op.Attrs, "linkage")
	}
	return common.LinkageOf(op.Attrs, "llvm.linkage")
}

func checkLinkage(op *ir.Op) error {
	switch linkage := linkageOf(op); {
	case op.Regions[0].Empty() && linkage != enum.LinkageNone && linkage != enum.LinkageExternWeak:
		return fmt.Errorf("a function with no body cannot have %s linkage", linkage)
	case !op.Regions[0].Empty() &&
		slices.Contains([]enum.Linkage{enum.LinkageCommon, enum.LinkageAppending, enum.LinkageExternWeak}, linkage):
		return fmt.Errorf("a function with a body cannot have %s linkage", linkage)
	}
	return nil
}

func isLocal(linkage enum.Linkage) bool {
	return linkage == enum.LinkageInternal || linkage == enum.LinkagePrivate
}

// decorate gives a verified function its linkage and attributes.
func decorate(m *codegen.Module, fn *llvm.Func, op *ir.Op, sig codegen.Signature) {
	fn.Linkage = linkageOf(op)
	sig.Decorate(fn)
	fn.Section, fn.Align = op.Attrs.Text("section"), llvm.Align(op.Attrs.Int("alignment"))
	fn.Visibility, fn.UnnamedAddr = common.Exposure(op.Attrs, fn.Linkage)
	fn.FuncAttrs = append(fn.FuncAttrs, readCode(m, op, sig).attrs...)
}

func droppedFromFunction(m *codegen.Module, op *ir.Op) []string {
	// op is a copy, with its body parsed.
	declared, _ := m.Input.Lookup(op, op.Attrs.Text("sym_name"))
	sig := m.ItemOf(declared).Signature
	dropped := readCode(m, op, sig).dropped
	if nativeOf(sig) == nil {
		return append(dropped, droppedByFortran(op)...)
	}
	if wantsBarePointers(op) && bareOf(sig) == nil {
		why := fmt.Sprintf("one pointer cannot describe %s", needsDescriptor(m, TypeOf(op)))
		dropped = append(dropped, opdef.Dropped("'llvm.bareptr'", why))
	}
	if conventionOf(op) != conventionIn(sig) {
		dropped = append(dropped, opdef.Dropped("'CConv'", "a variadic function must use C's calling convention"))
	}
	if hasAttributeLists(op) {
		marker := markerFor(m, TypeOf(op), sig)
		marker.read(op)
		dropped = append(dropped, marker.dropped...)
	}
	return dropped
}

// droppedByFortran returns the warnings for a function or call that has flang's convention.
func droppedByFortran(op *ir.Op) []string {
	dropped := opdef.DroppedFrom(op, "arg_attrs", "res_attrs")
	drop := func(name string, given bool) {
		if given {
			dropped = append(dropped, opdef.Dropped(name, "a Fortran procedure has flang's calling convention"))
		}
	}
	drop("'CConv'", conventionOf(op) != enum.CallingConvNone)
	drop("'llvm.bareptr'", wantsBarePointers(op))
	drop("'func.varargs'", op.Name == "func.func" && op.Attrs.Bool("func.varargs"))
	return dropped
}
