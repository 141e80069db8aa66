package vector

import (
	"errors"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func printOps() opdef.Table {
	printable := opdef.Integer.Or(opdef.Index).Or(opdef.Float)
	printable.Name = "an integer, an index or a float"
	return opdef.Table{"vector.print": {
		Summary:  "Prints a scalar or a vector and its punctuation, or a string, to standard output.",
		Operands: opdef.Groups{printable.Or(opdef.VectorOf("a vector of them", printable)).Optional()},
		Attrs: opdef.Attrs{
			opdef.Optional("punctuation", punctuationAttr), opdef.Optional("stringLiteral", opdef.StringAttr),
		},
		Effects: ir.Observable, Ordered: opdef.Always,
		Verify: verifyPrint,
		Lower:  lowerPrint,
	}}
}

// punctuators holds the runner function for each kind of punctuation.
var punctuators = map[string]string{
	"no_punctuation": "", "newline": "printNewline", "comma": "printComma", "open": "printOpen", "close": "printClose",
}

var punctuationAttr = opdef.AttrKind{Name: "such as #vector.punctuation<comma>", Has: func(a ir.Attr) bool {
	attr, _ := a.(ir.Dialect)
	_, known := punctuators[attr.Body]
	return known && attr.Name == "vector.punctuation"
}}

func punctuation(op *ir.Op) string {
	if !op.Attrs.Has("punctuation") {
		return "newline"
	}
	return ir.Get[ir.Dialect](op.Attrs, "punctuation").Body
}

func verifyPrint(_ *ir.Module, op *ir.Op) error {
	if op.Attrs.Has("stringLiteral") && (len(op.Operands) > 0 || punctuation(op) != "newline") {
		return errors.New("a string is printed alone, with no value or punctuation")
	}
	return nil
}

func lowerPrint(f *codegen.Function, op *ir.Op) {
	if op.Attrs.Has("stringLiteral") {
		// As in MLIR, no newline follows a string.
		f.CallExtern("printString", types.Void, f.CString(op.Attrs.Text("stringLiteral")))
		return
	}
	for _, operand := range op.Operands {
		if ir.IsVector(operand.Type) {
			printVector(f.Builder, ir.ElemOf(operand.Type), lanes.Of(f, operand).Memory(), nil)
		} else {
			printScalar(f.Builder, operand.Type, f.Scalar(operand))
		}
	}
	if name := punctuators[punctuation(op)]; name != "" {
		f.CallExtern(name, types.Void)
	}
}

// printVector prints the part of a vector that starts with these indices, as ( 1, 2 ). Rank 0 prints as one row.
func printVector(b *llbuild.Builder, elem ir.Type, memory *descriptor.View, outer []llbuild.Value) {
	if memory.Rank() == 0 {
		memory = memory.RowMajor([]llbuild.Value{b.Index(1)})
	}
	if len(outer) == memory.Rank() {
		printScalar(b, elem, b.Load(memory.Unit(), memory.Inside(outer...)))
		return
	}
	b.CallExtern("printOpen", types.Void)
	b.Repeat(memory.Size(len(outer)), func(i llbuild.Value) {
		b.If(b.NonZero(i), func() { b.CallExtern("printComma", types.Void) })
		printVector(b, elem, memory, append(outer, i))
	})
	b.CallExtern("printClose", types.Void)
}

func printScalar(b *llbuild.Builder, t ir.Type, x llbuild.Value) {
	if float, ok := t.(*ir.FloatType); ok {
		printFloat(b, float, x)
	} else {
		printInteger(b, t, x)
	}
}

func printInteger(b *llbuild.Builder, t ir.Type, x llbuild.Value) {
	unsigned := t == ir.Index || ir.IsUnsigned(t)
	switch width := llbuild.Width(x.Type()); {
	case width > 64:
		printWide(b, x, !unsigned)
	case unsigned:
		b.CallExtern("printU64", types.Void, b.Resize(x, types.I64, false))
	default:
		b.CallExtern("printI64", types.Void, b.Resize(x, types.I64, width > 1)) // true prints as 1
	}
}

func printFloat(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value) {
	switch t {
	case ir.F16:
		b.CallExtern("printF16", types.Void, b.Coerce(x, types.I16))
	case ir.BF16:
		b.CallExtern("printBF16", types.Void, x)
	case ir.F64:
		b.CallExtern("printF64", types.Void, x)
	case ir.F80:
		scalar.RequireLibc(b, t)
		b.Printf("%Lg", x)
	case ir.F128:
		if b.LongDoubleBits == t.Width {
			b.Printf("%Lg", x)
			return
		}
		const room = 32
		text := b.Slot(types.NewArray(room, types.I8), 0)
		b.CallExtern("strfromf128", types.I32, text, llbuild.Int(b.SizeType(), room), b.CString("%g"), x)
		b.CallExtern("printString", types.Void, text)
	default:
		b.CallExtern("printF32", types.Void, scalar.Promote(b, t, x))
	}
}
