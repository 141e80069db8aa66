package fir

import (
	"fmt"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func characterOps() ops.Table {
	text := ops.Class{Name: "a reference to characters", Has: func(t ir.Type) bool { return anyRef.Has(t) && charactersAt(t) != nil }}
	return ops.Table{
		"fir.string_lit": {
			Summary: "A constant string of any kind.",
			Results: ops.Groups{{Name: "a string", Has: ir.Is[*ir.CharType]}},
			Attrs:   ops.Attrs{ops.Required("size", ops.IntAttr), ops.Optional("value", ops.StringAttr), ops.Optional("xlist", ops.IntsAttr)},
			Verify:  verifyStringLit, Lower: lowerStringLit,
		},
		"fir.emboxchar": {
			Summary:  "Pairs the address of a string with its length.",
			Operands: ops.Groups{text, anyInteger}, Results: ops.Groups{anyBoxChar},
			Lower: func(f *ops.Function, op *ir.Op) {
				checkVaryingSubstring(f, op)
				f.Set(op.Result(), ops.Tuple{f.Scalar(op.Operands[0]), f.Resize(f.Scalar(op.Operands[1]), types.I64, true)})
			},
		},
		"fir.unboxchar": {
			Summary:  "The address and the length of a string.",
			Operands: ops.Groups{anyBoxChar}, Results: ops.Groups{anyRef, anyInteger},
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Results[0], f.Get(op.Operands[0]).(ops.Tuple)[0])
				setLength(f, op, op.Results[1])
			},
		},
		"fir.boxchar_len": {
			Summary:  "The length of a string.",
			Operands: ops.Groups{anyBoxChar}, Results: ops.Groups{anyInteger},
			Lower: func(f *ops.Function, op *ir.Op) { setLength(f, op, op.Result()) },
		},
		"fir.char_convert": {
			Summary:  "Copies characters to a string of another kind, extending with zeros or truncating.",
			Operands: ops.Groups{text, anyInteger, text},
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

func setLength(f *ops.Function, op *ir.Op, result *ir.Value) {
	f.Set(result, f.Resize(f.Get(op.Operands[0]).(ops.Tuple)[1], f.LLVM(result.Type), true))
}

func verifyStringLit(m *ops.Module, op *ir.Op) error {
	t, length := op.Result().Type.(*ir.CharType), len(op.Attrs.Text("value"))
	if !op.Attrs.Has("value") {
		length = len(op.Attrs.Ints("xlist"))
	} else if t.Kind != 1 {
		return fmt.Errorf("characters of kind %d are given as a list of numbers", t.Kind)
	}
	if size := op.Attrs.Int("size"); size != int64(length) {
		return fmt.Errorf("its size is %d, but it has %s", size, diag.Count(length, "character"))
	}
	return ops.ResultIs(op, m.Types.Char(t.Kind, int64(length)))
}

func lowerStringLit(f *ops.Function, op *ir.Op) {
	if op.Attrs.Has("value") {
		f.Set(op.Result(), llbuild.Bytes(op.Attrs.Text("value")))
		return
	}
	t, codes := f.LLVM(op.Result().Type).(*types.ArrayType), op.Attrs.Ints("xlist")
	f.Set(op.Result(), llbuild.Table(t, func(i int) llbuild.Value { return llbuild.Int(t.ElemType, codes[i]) }))
}

func verifyCharConvert(_ *ops.Module, op *ir.Op) error {
	if kind := charactersAt(op.Operands[0].Type).Kind; kind == charactersAt(op.Operands[2].Type).Kind {
		return fmt.Errorf("both strings have kind %d", kind)
	}
	return nil
}

func lowerCharConvert(f *ops.Function, op *ir.Op) {
	source, target := op.Operands[0], op.Operands[2]
	from, to := llbuild.IntType(8*charactersAt(source.Type).Kind), llbuild.IntType(8*charactersAt(target.Type).Kind)
	f.Repeat(f.Max(f.ToIndex(f.Scalar(op.Operands[1])), f.Index(0)), func(i llbuild.Value) {
		code := f.Load(from, f.Advance(from, f.Scalar(source), i))
		f.Store(f.Resize(code, to, false), f.Advance(to, f.Scalar(target), i))
	})
}
