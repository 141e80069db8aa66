package complex

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
)

// fortranPowers names the functions that flang calls for a power, by the type of the base's parts and then by the type
// of an integer exponent, or nil for a complex one.
func fortranPowers() map[ir.Type]map[ir.Type]string {
	return map[ir.Type]map[ir.Type]string{
		ir.F32:  {nil: "cpowf", ir.I32: "_FortranAcpowi", ir.I64: "_FortranAcpowk"},
		ir.F64:  {nil: "cpow", ir.I32: "_FortranAzpowi", ir.I64: "_FortranAzpowk"},
		ir.F128: {nil: "cpowf128", ir.I32: "_FortranAcqpowi", ir.I64: "_FortranAcqpowk"},
	}
}

// lowerPower gives a module from flang the results that flang would: its integer powers are exact where the polar form
// is not.
func lowerPower(f *codegen.Function, op *ir.Op) {
	if !f.Input.IsFromFlang() {
		lower(f, op)
		return
	}
	if n, known := op.Operands[1].ConstantInt(); known && numeric.IsSmallPower(n) {
		f.Set(op.Result(), numeric.SmallPower(f.Builder, op.Result().Type, f.Scalar(op.Operands[0]), n, op.Attrs))
		return
	}
	var exponent ir.Type
	if op.Name == "complex.powi" {
		exponent = op.Operands[1].Type
	}
	name := fortranPowers()[partType(op.Operands[0])][exponent]
	if name == "" {
		lower(f, op)
		return
	}
	declaration := &ir.Op{Name: "func.func", Pos: op.Pos, Attrs: ir.Dict{
		{Name: "sym_name", Value: ir.String(name)},
		{Name: "function_type", Value: f.Module.Types.Function(ir.TypesOf(op.Operands), ir.TypesOf(op.Results))},
	}}
	name, sig, err := f.Module.Convention(declaration)
	if err != nil {
		codegen.Refuse(op, "%v", err)
	}
	f.SetAll(op.Results, sig.Call(f, f.Extern(name, sig.Type()).Address, f.GetAll(op.Operands)))
}
