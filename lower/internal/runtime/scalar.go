package runtime

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func addScalarPrinters(all table) {
	all["printI64"] = printf("%lld", types.I64)
	all["printU64"] = printf("%llu", types.I64)
	all["printF16"] = printFloat(ir.F16, types.I16)
	all["printBF16"] = printFloat(ir.BF16, types.I16)
	all["printF32"] = printFloat(ir.F32, types.Float)
	all["printF64"] = printFloat(ir.F64, types.Double)
	all["printString"] = printf("%s", pointer)
	all["printOpen"] = printf("( ")
	all["printClose"] = printf(" )")
	all["printComma"] = printf(", ")
	all["printNewline"] = printf("\n")
}

func printf(format string, params ...llbuild.Type) function {
	return procedure(func(b *llbuild.Builder, args []llbuild.Value) { b.Printf(format, args...) }, params...)
}

func printFloat(t *ir.FloatType, param llbuild.Type) function {
	return procedure(func(b *llbuild.Builder, args []llbuild.Value) { b.Printf("%g", toDouble(b, t, args[0])) }, param)
}

// toDouble converts a float, or its bits, to what printf takes.
func toDouble(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value) llbuild.Value {
	if t == ir.F16 {
		x = b.Coerce(x, types.Half)
	}
	return scalar.Round(b, x, t, ir.F64, scalar.NearestEven)
}
