package llvm

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
)

// imageOf returns the initial value of a global as bytes, or nil if it is not a long string or array of numbers.
// The global need not have been verified.
func imageOf(m *codegen.Module, global *ir.Op) *llbuild.Image {
	t := globalType(global)
	shape, elem := splitArray(t)
	if common.LinkageOf(global.Attrs, "linkage") == enum.LinkageAppending {
		return nil // arrays are joined only if their elements have one type
	}
	if len(shape) == 0 || scalarIn(elem) == nil || m.SizeOf(m.LLVM(t)) <= llbuild.LongestList {
		return nil
	}
	switch value := attributeOf(global).(type) {
	case ir.String:
		if t == m.Types.LLVMArray(int64(len(value)), ir.I8) {
			return llbuild.TextImage(string(value))
		}
	case *ir.Dense:
		given, _ := ir.ScalarsOf(value.Type.Elem)
		_, err := denseConstant(m, t, value)
		if err == nil && ir.BitWidth(scalarIn(elem)) <= ir.BitWidth(given) { // an image does not extend signs
			return m.ImageOf(m.LLVM(elem), value)
		}
	}
	return nil
}

// scalarIn returns t if it is a number, the type of its parts if it can hold a complex number, and else nil.
func scalarIn(t ir.Type) ir.Type {
	if pair, ok := t.(*ir.LLVMStructType); ok && len(pair.Fields) == 2 && pair.Fields[0] == pair.Fields[1] {
		t = pair.Fields[0]
	}
	if ir.BitWidth(t) == 0 {
		return nil
	}
	return t
}

// attributeOf returns a global's value, or that of the constant which its region does nothing but return, or nil.
func attributeOf(global *ir.Op) ir.Attr {
	if global.Regions[0].Empty() {
		return global.Attrs.Get("value")
	}
	loaded, mistake := global.Loaded()
	if mistake != nil || loaded.Regions[0].Empty() || len(loaded.Body().Ops) != 2 {
		return nil
	}
	first := loaded.Body().Ops[0]
	if first.Name != "llvm.mlir.constant" {
		return nil
	}
	return first.Attrs.Get("value")
}
