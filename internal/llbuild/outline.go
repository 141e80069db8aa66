package llbuild

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// A Closure is a function whose last parameters stand for values of the function that it was taken out of.
type Closure struct {
	Callee
	Captured []Value
}

// Outline emits body as an internal function that takes these parameters and returns nothing. role goes into its name.
//
// The builder itself moves to the new function meanwhile, so whatever holds it, such as a view, emits there. The body
// may use any value that is at hand here; those that it does use, and that are not constant, are captured.
func (b *Builder) Outline(role string, params []Type, body func(params []Value)) Closure {
	outer := *b
	name := b.FreshName(fmt.Sprintf("%s.%s.%d", b.name, role, len(b.Module.Funcs)))
	fn := b.NewFunc(name, types.NewFunc(types.Void, slices.Clone(params)...))
	fn.Linkage, fn.FuncAttrs = enum.LinkageInternal, inherited(outer.Func.FuncAttrs)

	// The two functions share their names, because the body may name a value that it captures.
	*b = Builder{Unit: b.Unit, Func: fn, names: b.names, alias: aliasing{outOfLine: b.alias.outOfLine}}
	b.describePartOf(outer.lines, role)
	b.build(func(b *Builder, params []Value) {
		body(params)
		b.Return(nil)
		b.Attribute(b.Block.Term)
	})
	*b = outer

	captured := capture(fn)
	return Closure{Callee{b.Address(&Symbol{Name: name, Content: fn.Sig}), fn.Sig}, captured}
}

// ofOneFunction are the attributes that say how a function is called, and not how its code is compiled.
var ofOneFunction = strings.Fields("alwaysinline inlinehint naked noinline norecurse noreturn returns_twice")

func inherited(attrs []llvm.FuncAttribute) []llvm.FuncAttribute {
	return slices.DeleteFunc(slices.Clone(attrs), func(attr llvm.FuncAttribute) bool {
		return slices.Contains(ofOneFunction, attr.String())
	})
}

// A capturer turns the values that a function uses but does not define into further parameters.
type capturer struct {
	fn       *llvm.Func
	inside   map[any]Value // what stands for a local value in fn
	captured []Value
}

func capture(fn *llvm.Func) []Value {
	c := capturer{fn: fn, inside: map[any]Value{}}
	for _, param := range fn.Params {
		c.inside[param] = param
	}
	for _, block := range fn.Blocks {
		for _, inst := range block.Insts {
			c.inside[inst], _ = inst.(Value)
		}
	}
	for _, block := range fn.Blocks {
		for _, inst := range block.Insts {
			switch inst := inst.(type) { // whoever made the instruction may still hold these lists
			case *llvm.InstGetElementPtr:
				inst.Indices = slices.Clone(inst.Indices)
			case *llvm.InstCall:
				inst.Args = slices.Clone(inst.Args)
			}
			c.replaceAll(inst.Operands())
		}
		c.replaceAll(block.Term.Operands())
	}
	return c.captured
}

func (c *capturer) replaceAll(operands []*Value) {
	for _, operand := range operands {
		*operand = c.replace(*operand)
	}
}

func (c *capturer) replace(v Value) Value {
	switch v := v.(type) {
	case *llvm.Arg:
		return llvm.NewArg(c.replace(v.Value), v.Attrs...)
	case *retyped:
		if slot, ok := v.Value.(*llvm.InstAlloca); ok {
			return &retyped{c.standIn(slot, v), v.typ}
		}
		return &retyped{c.replace(v.Value), v.typ}
	case *llvm.Param, llvm.Instruction:
		return c.standIn(v, v)
	}
	return v
}

// standIn returns what fn has for a local value. typed is that value with its right type.
func (c *capturer) standIn(v, typed Value) Value {
	if c.inside[v] == nil {
		param := &llvm.Param{Typ: typed.Type()}
		if !Unnamed(v) {
			param.SetName(v.(value.Named).Name())
		}
		c.fn.Params, c.fn.Sig.Params = append(c.fn.Params, param), append(c.fn.Sig.Params, param.Typ)
		c.inside[v], c.captured = param, append(c.captured, typed)
	}
	return c.inside[v]
}
