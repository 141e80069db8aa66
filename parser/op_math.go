package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("math", mathDialect) }

func mathDialect() dialect {
	ops := map[string]opSyntax{
		"math.ipowi":  form[binaryForm](),
		"math.fpowi":  form[integerPowerForm](),
		"math.fma":    form[floatTernaryForm](),
		"math.clampf": form[clampForm](),
		"math.sincos": form[sinCosForm](),
	}
	share(ops, "math.", form[floatUnaryForm](), "absf", "acos", "acosh", "asin", "asinh", "atan", "atanh", "cbrt", "ceil",
		"cos", "cosh", "erf", "erfc", "exp", "exp2", "expm1", "floor", "log", "log10", "log1p", "log2", "round", "roundeven",
		"rsqrt", "sin", "sinh", "sqrt", "tan", "tanh", "trunc")
	share(ops, "math.", form[floatBinaryForm](), "atan2", "copysign", "powf")
	share(ops, "math.", form[integerUnaryForm](), "absi", "ctlz", "ctpop", "cttz")
	share(ops, "math.", form[classifyForm](), "isfinite", "isinf", "isnan", "isnormal")
	return dialect{ops: ops}
}

// share gives several ops of a dialect one syntax.
func share(ops map[string]opSyntax, prefix string, syntax opSyntax, mnemonics ...string) {
	for _, mnemonic := range mnemonics {
		ops[prefix+mnemonic] = syntax
	}
}

type integerUnaryForm struct{ consumeForm }

func (f *integerUnaryForm) build(b *opBuilder) { f.uniform(b, f.Operand) }

type classifyForm struct{ consumeForm }

func (f *classifyForm) build(b *opBuilder) {
	f.consumeForm.build(b)
	b.results(b.types.Like(b.typ(f.Type), ir.I1))
}

type sinCosForm struct{ floatUnaryForm }

func (f *sinCosForm) build(b *opBuilder) {
	f.floatUnaryForm.build(b)
	b.results(b.typ(f.Type))
}

type integerPowerForm struct {
	floatBinaryForm
	Exponent ref `parser:"',' @Type"`
}

func (f *integerPowerForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Left)
	b.operand(f.Right, b.typ(f.Exponent))
}

type floatTernaryForm struct {
	First ref `parser:"@Value ','"`
	floatBinaryForm
}

func (f *floatTernaryForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.First, f.Left, f.Right)
}

type clampForm struct {
	Operand ref  `parser:"@Value 'to'"`
	Bounds  pair `parser:"'[' @@ ']'"`
	fastmath
	typed
}

func (f *clampForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Operand, f.Bounds.Left, f.Bounds.Right)
}
