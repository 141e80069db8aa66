package function

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

// A tensor argument is a memref with any strides, and a tensor result a fresh row-major one that the caller frees. The
// callee neither writes nor frees an argument, but for two cases. It may write one that is marked
// bufferization.writable. And a private function takes, after its other arguments, an i1 for each tensor that says
// whether it is the owner now.

// takesOwnership reports whether a function is given those bits.
func takesOwnership(function *ir.Op) bool {
	visibility := function.Attrs.Text("sym_visibility")
	return visibility == "private" && !function.Regions[0].Empty() && !hasInterface(function)
}

func isWritable(function *ir.Op, arg int) bool {
	attrs := ir.Get[ir.Array](function.Attrs, "arg_attrs")
	if arg >= len(attrs) {
		return false
	}
	own, _ := attrs[arg].(ir.Dict)
	return own.Bool("bufferization.writable")
}

func bufferForm(types *ir.Types, function *ir.Op) *ir.Op {
	t := TypeOf(function)
	if !slices.ContainsFunc(slices.Concat(t.Inputs, t.Results), ir.IsAnyTensor) {
		return nil
	}
	var inputs, bits, results []ir.Type
	for _, input := range t.Inputs {
		inputs = append(inputs, bufferize.ArgumentType(types, input))
		if ir.IsAnyTensor(input) && takesOwnership(function) {
			bits = append(bits, ir.I1)
		}
	}
	for _, result := range t.Results {
		results = append(results, bufferize.OwnedType(types, result))
	}
	form := *function
	form.Attrs = slices.Clone(function.Attrs)
	for i, attr := range form.Attrs {
		switch list, _ := attr.Value.(ir.Array); attr.Name {
		case "function_type":
			form.Attrs[i].Value = types.Function(append(inputs, bits...), results)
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
		case takesOwnership(function):
			bit := p.NewArgument(entry, ir.I1)
			bit.Name, bits = arg.Name+"_owned", append(bits, bit)
			p.Bind(arg, bufferize.OwnedIf(memref, bit))
		case isWritable(function, i):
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
		switch {
		case !ir.IsAnyTensor(v.Type):
			continue
		case takesOwnership(callee):
			args[i] = p.Read(v)
			args = append(args, p.Offer(v))
		case isWritable(callee, i):
			args[i] = p.Destination(i).MemRef
		default:
			args[i] = p.Read(v)
		}
		args[i] = p.Cast(args[i], bufferize.ArgumentType(p.Types, v.Type))
	}
	p.Receive(call.Results, p.Reissue(call, args, p.OwnedTypes(call.Results)...).Results)
}
