package emit

import (
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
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
	case *llvm.InstFAdd:
		binary(p, inst.LocalIdent, "fadd ", inst.FastMathFlags, inst.X, inst.Y)
	case *llvm.InstFMul:
		binary(p, inst.LocalIdent, "fmul ", inst.FastMathFlags, inst.X, inst.Y)
	case *llvm.InstICmp:
		binary(p, inst.LocalIdent, "icmp ", []fmt.Stringer{inst.Pred}, inst.X, inst.Y)
	case *llvm.InstBitCast:
		p.result(inst.LocalIdent, "bitcast ")
		p.typed(inst.From)
		p.write(" to ")
		p.typ(inst.To)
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
		if inst.Atomic || inst.Volatile || inst.Align != 0 {
			return false
		}
		p.result(inst.LocalIdent, "load ")
		p.typ(inst.ElemType)
		p.more(inst.Src)
	case *llvm.InstStore:
		if inst.Atomic || inst.Volatile || inst.Align != 0 {
			return false
		}
		p.write("store ")
		p.typed(inst.Src)
		p.more(inst.Dst)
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
