package fir

import (
	"fmt"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func characterOps() opdef.Table {
	text := opdef.Class{Name: "a reference to characters", Has: func(t ir.Type) bool {
		return anyRef.Has(t) && charactersAt(t) != nil
	}}
	return opdef.Table{
		"fir.string_lit": {
			Summary: "A constant string of any kind.",
			Results: opdef.Groups{{Name: "a string", Has: ir.Is[*ir.CharType]}},
			Attrs: opdef.Attrs{
				opdef.Required("size", opdef.IntAttr).Discardable(),
				opdef.Optional("value", opdef.StringAttr).Discardable(),
				opdef.Optional("xlist", opdef.IntsAttr).Discardable(),
			},
			Effects: ir.Pure,
			Verify:  verifyStringLit, Lower: lowerStringLit,
		},
		"fir.emboxchar": {
			Summary:  "Pairs the address of a string with its length.",
			Operands: opdef.Groups{text, anyInteger}, Results: opdef.Groups{anyBoxChar},
			Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				checkVaryingSubstring(f, op)
				address, length := f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1])
				f.Set(op.Result(), codegen.Tuple{address, f.Resize(length, types.I64, true)})
			},
		},
		"fir.unboxchar": {
			Summary:  "The address and the length of a string.",
			Operands: opdef.Groups{anyBoxChar}, Results: opdef.Groups{anyRef, anyInteger},
			Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Results[0], f.Get(op.Operands[0]).(codegen.Tuple)[0])
				setLength(f, op, op.Results[1])
			},
		},
		"fir.boxchar_len": {
			Summary:  "The length of a string.",
			Operands: opdef.Groups{anyBoxChar}, Results: opdef.Groups{anyInteger},
			Effects: ir.Pure,
			Lower:   func(f *codegen.Function, op *ir.Op) { setLength(f, op, op.Result()) },
		},
		"fir.char_convert": {
			Summary:  "Copies characters to a string of another kind, extending with zeros or truncating.",
			Operands: opdef.Groups{text, anyInteger, text},
			Effects:  ir.Reads | ir.Writes,
			Verify:   verifyCharConvert, Lower: lowerCharConvert,
		},
	}
}

// charactersAt returns the type of the strings that a reference leads to, or nil.
func charactersAt(ref ir.Type) *ir.CharType {
	_, elem := ir.SplitArray(ir.Pointee(ref))
	char, _ := elem.(*ir.CharType)
	return char
}

func setLength(f *codegen.Function, op *ir.Op, result *ir.Value) {
	f.Set(result, f.Resize(f.Get(op.Operands[0]).(codegen.Tuple)[1], f.LLVM(result.Type), true))
}

func verifyStringLit(m *ir.Module, op *ir.Op) error {
	t, length := op.Result().Type.(*ir.CharType), len(op.Attrs.Text("value"))
	if !op.Attrs.Has("value") {
		length = len(op.Attrs.Ints("xlist"))
	} else if t.Kind != 1 {
		return fmt.Errorf("characters of kind %d are given as a list of numbers", t.Kind)
	}
	if size := op.Attrs.Int("size"); size != int64(length) {
		return fmt.Errorf("its size is %d, but it has %s", size, diag.Count(length, "character"))
	}
	return opdef.ResultIs(op, m.Types.Char(t.Kind, int64(length)))
}

func lowerStringLit(f *codegen.Function, op *ir.Op) {
	if op.Attrs.Has("value") {
		f.Set(op.Result(), llbuild.Bytes(op.Attrs.Text("value")))
		return
	}
	t, codes := f.LLVM(op.Result().Type).(*types.ArrayType), op.Attrs.Ints("xlist")
	f.Set(op.Result(), llbuild.Table(t, func(i int) llbuild.Value { return llbuild.Int(t.ElemType, codes[i]) }))
}

func verifyCharConvert(_ *ir.Module, op *ir.Op) error {
	if kind := charactersAt(op.Operands[0].Type).Kind; kind == charactersAt(op.Operands[2].Type).Kind {
		return fmt.Errorf("both strings have kind %d", kind)
	}
	return nil
}

func lowerCharConvert(f *codegen.Function, op *ir.Op) {
	source, target := op.Operands[0], op.Operands[2]
	from, to := llbuild.IntType(8*charactersAt(source.Type).Kind), llbuild.IntType(8*charactersAt(target.Type).Kind)
	f.Repeat(f.Max(f.ToIndex(f.Scalar(op.Operands[1])), f.Index(0)), func(i llbuild.Value) {
		code := f.Load(from, f.Advance(from, f.Scalar(source), i))
		f.Store(f.Resize(code, to, false), f.Advance(to, f.Scalar(target), i))
	})
}
