package llvm

import (
	"math/big"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A floatClass is a range of magnitudes, read as integers, that ends where the next class starts.
type floatClass struct {
	least              *big.Int
	negative, positive int // the bit of the test mask that asks for each sign
}

func classesOf(t *ir.FloatType) []floatClass {
	bit := func(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }
	sum := func(x, y *big.Int) *big.Int { return new(big.Int).Add(x, y) }
	normal, infinity := bit(t.Width-1-t.Exponent), bit(t.Width-1)
	infinity.Sub(infinity, normal)
	if t == ir.F80 {
		infinity = sum(infinity, bit(t.Fraction)) // it stores its leading one
	}
	return []floatClass{
		{new(big.Int), 5, 6},                     // zero
		{bit(0), 4, 7},                           // subnormal
		{normal, 3, 8},                           // normal
		{infinity, 2, 9},                         // infinite
		{sum(infinity, bit(0)), 0, 0},            // signalling NaN
		{sum(infinity, bit(t.Fraction-1)), 1, 1}, // quiet NaN
	}
}

// lowerClassTest expands llvm.is.fpclass, which LLVM 14 lacks. Integer code raises no floating-point exception.
func lowerClassTest(f *codegen.Function, op *ir.Op) {
	t, mask := op.Operands[0].Type.(*ir.FloatType), op.Attrs.Int("bit")
	word := ir.Integer(t.Width, ir.Signless)
	number := func(n *big.Int) llbuild.Value { return llbuild.Constant(f.LLVM(word), ir.Wrap(n, word)) }
	bits := f.Coerce(operand(f, op, 0), f.LLVM(word))
	sign := new(big.Int).Lsh(big.NewInt(1), uint(t.Width-1))
	magnitude := f.And(bits, number(new(big.Int).Not(sign)))

	found, classes := llbuild.Value(llbuild.Bool(false)), append(classesOf(t), floatClass{least: sign})
	for i, class := range classes[:len(classes)-1] {
		negative, positive := mask>>class.negative&1 == 1, mask>>class.positive&1 == 1
		if !negative && !positive {
			continue
		}
		// With the sign left in, the range holds numbers of one sign only.
		tested, least := bits, class.least
		if negative && positive {
			tested = magnitude
		} else if negative {
			least = new(big.Int).Add(least, sign)
		}
		size := new(big.Int).Sub(classes[i+1].least, class.least)
		found = f.Or(found, f.Compare(enum.IPredULT, f.Sub(tested, number(least)), number(size)))
	}
	f.Set(op.Result(), found)
}
