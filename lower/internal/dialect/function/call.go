package function

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// callAttrs are those of func's calls. Upstream hands them all on to an llvm.call.
func callAttrs() opdef.Attrs {
	mayBeDropped := opdef.AttrKind{Name: "none, tail or notail", Has: func(a ir.Attr) bool {
		kind, _ := a.(ir.Dialect)
		return kind.Body != "musttail"
	}}
	return opdef.Attrs{
		opdef.Property("arg_attrs"), opdef.Property("res_attrs"), convention.Lenient().Discardable(),
		opdef.Optional("TailCallKind", mayBeDropped).Lenient().Discardable(),
	}
}

// A callSite is a call with the signature that its attributes and those of its callee give it.
type callSite struct {
	op      *ir.Op
	callee  *codegen.Item // nil for a call through the first operand
	args    []*ir.Value
	sig     codegen.Signature
	dropped []string
}

func (c callSite) address(f *codegen.Function) llbuild.Value {
	if c.callee == nil {
		return f.Scalar(c.op.Operands[0])
	}
	return f.Address(c.callee.Object)
}

// asDeclared has the call pass its arguments as the callee takes them.
func (c callSite) asDeclared() callSite {
	c.sig = c.callee.Signature
	if stated := conventionOf(c.op); stated != enum.CallingConvNone && stated != conventionIn(c.sig) {
		c.dropped = append(c.dropped, opdef.Dropped("'CConv'", "the callee has another calling convention"))
	}
	return c
}

// marked has the call use sig, a signature of its own, to which it adds the callee's attributes and then the call's.
func (c callSite) marked(m *codegen.Module, sig codegen.Signature) callSite {
	native, marker := nativeOf(sig), markerFor(m, m.Types.Function(ir.TypesOf(c.args), ir.TypesOf(c.op.Results)), sig)
	native.Convention = conventionOf(c.op)
	if c.callee != nil {
		c = c.asDeclared()
		native.Convention = conventionIn(c.sig)
		marker.readCallee(c.callee.Op)
	}
	marker.read(c.op)
	marker.mark(native)
	c.sig, c.dropped = sig, append(c.dropped, marker.dropped...)
	return c
}

func conventionIn(sig codegen.Signature) enum.CallingConv {
	if native := nativeOf(sig); native != nil {
		return native.Convention
	}
	return enum.CallingConvNone
}

// readSite takes a func.call or func.call_indirect apart. A call of a func.constant is one by name.
func readSite(m *codegen.Module, op *ir.Op) (callSite, error) {
	site := callSite{op: op, args: op.Operands}
	if op.Name == "func.call" {
		site.callee = m.Referenced(op, "callee")
		return site.byName(m), nil
	}
	function := op.Operands[0]
	site.args = op.Operands[1:]
	if def := function.Def; def != nil && def.Name == "func.constant" && def.Row != nil {
		site.callee = m.Referenced(def, "value")
		return site.byName(m), nil
	}
	_, sig, err := m.Convention(&ir.Op{Attrs: ir.Dict{{Name: "function_type", Value: function.Type}}})
	if err != nil {
		return site, err
	}
	if nativeOf(sig) == nil {
		site.sig, site.dropped = sig, droppedByFortran(op)
		return site, nil
	}
	return site.marked(m, sig), nil
}

func (c callSite) byName(m *codegen.Module) callSite {
	declared := c.callee.Signature
	switch {
	case nativeOf(declared) == nil:
		c.sig, c.dropped = declared, droppedByFortran(c.op)
		return c
	case !hasAttributeLists(c.op):
		return c.asDeclared()
	}
	t := TypeOf(c.callee.Op)
	native, _ := m.NativeSignature(t) // the callee has been declared
	sig := codegen.Signature(native)
	if bare := bareOf(declared); bare != nil {
		own := newBare(m, t, native)
		if !c.callee.Op.Regions[0].Empty() { // or the call's attributes may change how an argument is passed
			own.twin = bare.twin
		}
		sig = own
	}
	sig.Type().Variadic = declared.Type().Variadic
	return c.marked(m, sig)
}

func checkCallable(m *codegen.Module, op *ir.Op) error {
	_, err := readSite(m, op)
	return err
}

func droppedFromCall(m *codegen.Module, op *ir.Op) []string {
	if !hasAttributeLists(op) && !op.Attrs.Has("CConv") {
		return nil
	}
	site, _ := readSite(m, op)
	return site.dropped
}

func lowerCall(f *codegen.Function, op *ir.Op) {
	site, _ := readSite(f.Module, op)
	f.SetAll(op.Results, site.sig.Call(f, site.address(f), f.GetAll(site.args)))
}

// droppedFromConstant warns of a calling convention, which the type of a function value does not carry.
func droppedFromConstant(m *codegen.Module, op *ir.Op) []string {
	if conventionIn(m.Referenced(op, "value").Signature) == enum.CallingConvNone {
		return nil
	}
	const format = "the 'CConv' of %s is no part of its type, so a call through this value must state it too"
	return []string{fmt.Sprintf(format, op.Attrs.Get("value"))}
}

// lowerConstant gives a function value that takes descriptors, as its type says, unless it is meant for C.
func lowerConstant(f *codegen.Function, op *ir.Op) {
	item := f.Module.Referenced(op, "value")
	if bare := bareOf(item.Signature); bare.passesMemRefs() && !leavesModule(f.Module, op.Result()) {
		f.Set(op.Result(), bare.adapter(f, item))
	} else {
		f.Set(op.Result(), f.Address(item.Object))
	}
}

// leavesModule reports whether a function value is handed to a function with no body, or made an LLVM pointer.
func leavesModule(m *codegen.Module, function *ir.Value) bool {
	for user := range function.Def.Parent().Walk() {
		switch {
		case !slices.Contains(user.Operands, function):
		case user.Name == "func.call":
			if m.Referenced(user, "callee").Op.Regions[0].Empty() {
				return true
			}
		case !user.Is(ir.Call) && len(user.Results) == 1 && common.LLVMPointer.Has(user.Result().Type):
			return true
		}
	}
	return false
}
