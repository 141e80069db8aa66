package emit

import (
	"fmt"
	"strconv"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

func (p *printer) line(inst llvm.LLStringer) {
	p.write("\t")
	if attached, _ := inst.(interface{ MDAttachments() []*metadata.Attachment }); attached != nil && p.common(inst) {
		for _, attachment := range attached.MDAttachments() {
			p.write(", !", attachment.Name, " ", attachment.Node.Ident())
		}
	} else {
		p.write(inst.LLString())
	}
	p.write("\n")
}

// common prints an instruction if it has one of the commonest forms, and otherwise prints nothing.
func (p *printer) common(inst llvm.LLStringer) bool {
	switch inst := inst.(type) {
	case *llvm.InstAdd:
		binary(p, inst.LocalIdent, "add ", inst.OverflowFlags, inst.X, inst.Y)
	case *llvm.InstSub:
		binary(p, inst.LocalIdent, "sub ", inst.OverflowFlags, inst.X, inst.Y)
	case *llvm.InstMul:
		binary(p, inst.LocalIdent, "mul ", inst.OverflowFlags, inst.X, inst.Y)
	case *llvm.InstAnd:
		binary[fmt.Stringer](p, inst.LocalIdent, "and ", nil, inst.X, inst.Y)
	case *llvm.InstFAdd:
		binary(p, inst.LocalIdent, "fadd ", inst.FastMathFlags, inst.X, inst.Y)
	case *llvm.InstFMul:
		binary(p, inst.LocalIdent, "fmul ", inst.FastMathFlags, inst.X, inst.Y)
	case *llvm.InstICmp:
		binary(p, inst.LocalIdent, "icmp ", []fmt.Stringer{inst.Pred}, inst.X, inst.Y)
	case *llvm.InstFCmp:
		if inst.FastMathFlags != nil {
			return false
		}
		binary(p, inst.LocalIdent, "fcmp ", []fmt.Stringer{inst.Pred}, inst.X, inst.Y)
	case *llvm.InstBitCast:
		p.cast(inst.LocalIdent, "bitcast ", inst.From, inst.To)
	case *llvm.InstSExt:
		p.cast(inst.LocalIdent, "sext ", inst.From, inst.To)
	case *llvm.InstTrunc:
		p.cast(inst.LocalIdent, "trunc ", inst.From, inst.To)
	case *llvm.InstExtractValue:
		p.result(inst.LocalIdent, "extractvalue ")
		p.typed(inst.X)
		p.path(inst.Indices)
	case *llvm.InstInsertValue:
		p.result(inst.LocalIdent, "insertvalue ")
		p.typed(inst.X)
		p.more(inst.Elem)
		p.path(inst.Indices)
	case *llvm.InstAlloca:
		if inst.NElems != nil {
			return false
		}
		p.result(inst.LocalIdent, "alloca ")
		p.typ(inst.ElemType)
		p.align(inst.Align)
	case *llvm.InstCall:
		return p.call(inst)
	case *llvm.InstSelect:
		p.result(inst.LocalIdent, "select ")
		flags(p, inst.FastMathFlags)
		p.typed(inst.Cond)
		p.more(inst.ValueTrue, inst.ValueFalse)
	case *llvm.InstGetElementPtr:
		p.result(inst.LocalIdent, "getelementptr ")
		if inst.InBounds {
			p.write("inbounds ")
		}
		p.typ(inst.ElemType)
		p.more(inst.Src)
		p.more(inst.Indices...)
	case *llvm.InstLoad:
		if inst.Atomic || inst.Volatile {
			return false
		}
		p.result(inst.LocalIdent, "load ")
		p.typ(inst.ElemType)
		p.more(inst.Src)
		p.align(inst.Align)
	case *llvm.InstStore:
		if inst.Atomic || inst.Volatile {
			return false
		}
		p.write("store ")
		p.typed(inst.Src)
		p.more(inst.Dst)
		p.align(inst.Align)
	case *llvm.InstPhi:
		p.phi(inst)
	case *llvm.TermBr:
		p.write("br ")
		p.typed(inst.Target)
	case *llvm.TermCondBr:
		p.write("br ")
		p.typed(inst.Cond)
		p.more(inst.TargetTrue, inst.TargetFalse)
	default:
		return false
	}
	return true
}

func (p *printer) result(ident llvm.LocalIdent, opcode string) {
	p.local(ident)
	p.write(" = ", opcode)
}

// more continues a list of operands.
func (p *printer) more(operands ...value.Value) {
	for _, operand := range operands {
		p.write(", ")
		p.typed(operand)
	}
}

func flags[Flag fmt.Stringer](p *printer, list []Flag) {
	for _, flag := range list {
		p.write(flag.String(), " ")
	}
}

func binary[Flag fmt.Stringer](p *printer, result llvm.LocalIdent, opcode string, list []Flag, x, y value.Value) {
	p.result(result, opcode)
	flags(p, list)
	p.typed(x)
	p.write(", ")
	p.ident(y)
}

func (p *printer) cast(result llvm.LocalIdent, opcode string, from value.Value, to types.Type) {
	p.result(result, opcode)
	p.typed(from)
	p.write(" to ")
	p.typ(to)
}

func (p *printer) path(indices []uint64) {
	for _, index := range indices {
		p.text = strconv.AppendUint(append(p.text, ", "...), index, 10)
	}
}

func (p *printer) align(bytes llvm.Align) {
	if bytes != 0 {
		p.text = strconv.AppendUint(append(p.text, ", align "...), uint64(bytes), 10)
	}
}

func (p *printer) call(call *llvm.InstCall) bool {
	if call.CallingConv != 0 || call.ReturnAttrs != nil || call.FuncAttrs != nil || call.Sig().Variadic {
		return false
	}
	if types.IsVoid(call.Type()) {
		p.write("call ")
	} else {
		p.result(call.LocalIdent, "call ")
	}
	flags(p, call.FastMathFlags)
	p.typ(call.Type())
	p.write(" ", call.Callee.Ident(), "(")
	for i, arg := range call.Args {
		if i > 0 {
			p.write(", ")
		}
		if marked, ok := arg.(*llvm.Arg); ok {
			p.write(marked.String())
		} else {
			p.typed(arg)
		}
	}
	p.write(")")
	return true
}

func (p *printer) phi(phi *llvm.InstPhi) {
	p.result(phi.LocalIdent, "phi ")
	flags(p, phi.FastMathFlags)
	p.typ(phi.Type())
	p.write(" ")
	for i, incoming := range phi.Incs {
		if i > 0 {
			p.write(", ")
		}
		p.write("[ ")
		p.ident(incoming.X)
		p.write(", ")
		p.ident(incoming.Pred)
		p.write(" ]")
	}
}
