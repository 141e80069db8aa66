package function

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

// A tensor argument is a memref with any strides, and a tensor result a fresh row-major one that the caller frees. The
// callee neither writes nor frees an argument, but for two cases. It may write one that is marked
// bufferization.writable. And a private function takes, after its other arguments, an i1 for each tensor that says
// whether it is the owner now. Neither holds for a function whose address is taken, since a call of that knows its type
// alone.

// takesOwnership reports whether a function is given those bits.
func takesOwnership(symbols *ir.Symbols, function *ir.Op) bool {
	visibility := function.Attrs.Text("sym_visibility")
	return visibility == "private" && !function.Regions[0].Empty() && !hasInterface(function) &&
		!symbols.MayBeAddressed(function.Attrs.Text("sym_name"))
}

func argumentAttrs(function *ir.Op, arg int) ir.Dict {
	attrs := ir.Get[ir.Array](function.Attrs, "arg_attrs")
	if arg >= len(attrs) {
		return nil
	}
	own, _ := attrs[arg].(ir.Dict)
	return own
}

func isWritable(symbols *ir.Symbols, function *ir.Op, arg int) bool {
	attrs := argumentAttrs(function, arg)
	if !function.Regions[0].Empty() {
		return attrs.Bool("bufferization.writable") && !symbols.MayBeAddressed(function.Attrs.Text("sym_name"))
	}
	access := attrs.Text("bufferization.access")
	return attrs.Bool("bufferization.writable") || access != "" && access != "read" && access != "none"
}

// demandedLayout returns the bufferization.buffer_layout of an argument, or nil. Only a declaration can demand one,
// since a function that memlower lowers takes any strides.
func demandedLayout(function *ir.Op, arg int) ir.Attr {
	if !function.Regions[0].Empty() || !ir.IsTensor(TypeOf(function).Inputs[arg]) {
		return nil
	}
	return argumentAttrs(function, arg).Get("bufferization.buffer_layout")
}

// demandedType returns the memref that the callee needs for an operand of a call, or nil if any will do.
func demandedType(types *ir.Types, call, callee *ir.Op, arg int) ir.Type {
	layout := demandedLayout(callee, arg)
	if layout == nil {
		return nil
	}
	tensor := call.Operands[arg].Type.(*ir.ShapedType)
	affine, _ := layout.(*ir.AffineMap)
	strides, _ := layout.(*ir.Strided)
	if affine != nil && affine.Dims == tensor.Rank() || strides != nil && len(strides.Strides) == tensor.Rank() {
		t := types.MemRef(tensor.Shape, tensor.Elem, layout, nil)
		if _, strided := descriptor.StaticOf(t); strided {
			return t
		}
	}
	panic(call.Errorf("the bufferization.buffer_layout of argument %d must give strides for a %s", arg+1, tensor))
}

func hasTensors(t *ir.FunctionType) bool {
	return slices.ContainsFunc(t.Inputs, ir.IsAnyTensor) || slices.ContainsFunc(t.Results, ir.IsAnyTensor)
}

// bufferType returns the type of a function once its tensors are buffers, with any further inputs.
func bufferType(types *ir.Types, t *ir.FunctionType, further ...ir.Type) *ir.FunctionType {
	var inputs, results []ir.Type
	for _, input := range t.Inputs {
		inputs = append(inputs, bufferize.ArgumentType(types, input))
	}
	for _, result := range t.Results {
		results = append(results, bufferize.OwnedType(types, result))
	}
	return types.Function(append(inputs, further...), results)
}

func bufferForm(m *ir.Module, function *ir.Op) *ir.Op {
	t := TypeOf(function)
	if !hasTensors(t) {
		return nil
	}
	var bits []ir.Type
	for _, input := range t.Inputs {
		if ir.IsAnyTensor(input) && takesOwnership(&m.Symbols, function) {
			bits = append(bits, ir.I1)
		}
	}
	form := *function
	form.Attrs = slices.Clone(function.Attrs)
	for i, attr := range form.Attrs {
		switch list, _ := attr.Value.(ir.Array); attr.Name {
		case "function_type":
			form.Attrs[i].Value = bufferType(m.Types, t, bits...)
		case "arg_attrs":
			form.Attrs[i].Value = slices.Concat(list, slices.Repeat(ir.Array{ir.Dict{}}, len(bits)))
		}
	}
	return &form
}

func bufferizeBody(p *bufferize.Pass, function *ir.Op) {
	entry := function.Body()
	var bits []*ir.Value
	entry.Args = slices.Clone(entry.Args)
	for i, arg := range entry.Args {
		if !ir.IsAnyTensor(arg.Type) {
			continue
		}
		memref := p.NewArgument(entry, bufferize.ArgumentType(p.Types, arg.Type))
		entry.Args[i] = memref
		switch {
		case takesOwnership(p.Symbols, function):
			bit := p.NewArgument(entry, ir.I1)
			bit.Name, bits = arg.Name+"_owned", append(bits, bit)
			p.Bind(arg, bufferize.OwnedIf(memref, bit))
		case isWritable(p.Symbols, function, i):
			p.Bind(arg, bufferize.Borrowed(memref))
		default:
			p.Bind(arg, bufferize.ReadOnly(memref, "an argument"))
		}
	}
	entry.Args = append(entry.Args, bits...)
	p.Region(function.Regions[0], p.HandOver)
}

func bufferizeCall(p *bufferize.Pass, call *ir.Op) {
	callee, _ := p.Symbols.Referenced(call, "callee")
	args := slices.Clone(call.Operands)
	for i, v := range call.Operands {
		switch demanded := demandedType(p.Types, call, callee, i); {
		case !ir.IsAnyTensor(v.Type):
			continue
		case demanded != nil && (isWritable(p.Symbols, callee, i) || !bufferize.Conforms(p.Read(v).Type, demanded)):
			args[i] = p.CloneAs(p.Read(v), demanded, "the callee has a bufferization.buffer_layout")
			defer p.Free(args[i])
		case takesOwnership(p.Symbols, callee):
			args[i] = p.Read(v)
			args = append(args, p.Offer(v))
		case isWritable(p.Symbols, callee, i):
			args[i] = p.Destination(i).MemRef
		default:
			args[i] = p.Read(v)
		}
		args[i] = p.Cast(args[i], bufferize.ArgumentType(p.Types, v.Type))
	}
	p.Receive(call.Results, p.Reissue(call, args, p.OwnedTypes(call.Results)...).Results)
}

// A function value keeps its type, tensors and all, between the op that makes it and the op that calls it.
const retype = "builtin.unrealized_conversion_cast"

func addressesTensors(constant *ir.Op) bool {
	return len(constant.Results) == 1 && ir.Is[*ir.FunctionType](constant.Result().Type) &&
		hasTensors(constant.Result().Type.(*ir.FunctionType))
}

func bufferizeConstant(p *bufferize.Pass, constant *ir.Op) {
	function, _ := p.Symbols.Referenced(constant, "value")
	t := TypeOf(function)
	for i := range t.Inputs {
		if demandedLayout(function, i) != nil {
			panic(constant.Errorf("a call through this address could not know the layout of argument %d; "+
				"take that of a function which calls it", i+1))
		}
		if isWritable(p.Symbols, function, i) {
			panic(constant.Errorf("a call through this address could not know that argument %d is written; "+
				"take that of a function which calls it", i+1))
		}
	}
	address := p.Reissue(constant, nil, bufferType(p.Types, t))
	p.Substitute(constant.Result(), p.Value(retype, t, address.Results))
}

func bufferizeIndirectCall(p *bufferize.Pass, call *ir.Op) {
	t := bufferType(p.Types, call.Operands[0].Type.(*ir.FunctionType))
	operands := []*ir.Value{p.Value(retype, t, call.Operands[:1])}
	for i, v := range call.Operands[1:] {
		operands = append(operands, p.Cast(p.Read(v), t.Inputs[i]))
	}
	p.Receive(call.Results, p.Reissue(call, operands, t.Results...).Results)
}
