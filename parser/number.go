package parser

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// number reads an Int or Float token, or true or false, as an ir.Int or ir.Float of type t.
func (f *file) number(at token, t ir.Type) ir.Attr {
	text := f.spelling(at)
	format, isFloat := t.(*ir.FloatType)
	switch {
	case (text == "true" || text == "false") && ir.BitWidth(t) == 1:
		return ir.Int{Value: ir.Bool(text == "true").Value, Type: t}
	case at.kind != intToken && at.kind != floatToken:
		fail(at.start, "expected a number of type '%s', found %s", t, f.describe(at))
	case isFloat && at.kind == floatToken:
		return decimalFloat(text, format)
	case isFloat:
		return f.floatFromBits(at, format)
	case t != ir.Index && !ir.Is[*ir.IntegerType](t):
		fail(at.start, "a number cannot have type '%s'", t)
	case at.kind == floatToken:
		fail(at.start, "expected an integer for type '%s', found %s", t, f.describe(at))
	}
	return f.integerOf(at, t)
}

func (f *file) int64Of(at token) int64 {
	if n, err := strconv.ParseInt(f.spelling(at), 10, 64); err == nil {
		return n
	}
	n := f.bigInteger(at)
	if !n.IsInt64() {
		fail(at.start, "%s does not fit in 64 bits", f.describe(at))
	}
	return n.Int64()
}

func (f *file) bigInteger(at token) *big.Int {
	// Conversion takes quadratic time.
	const mostDigits = 100_000
	text, base := f.spelling(at), 10
	if len(text) > mostDigits {
		fail(at.start, "a number has at most %d digits", mostDigits)
	}
	if strings.Contains(text, "x") {
		base = 0
	}
	n, _ := new(big.Int).SetString(text, base)
	return n
}

// integerOf reads an Int token. A signless type takes both its signed and its unsigned range.
func (f *file) integerOf(at token, t ir.Type) ir.Int {
	width := ir.BitWidth(t)
	integer, _ := t.(*ir.IntegerType)
	check := func(negative bool, bits int) {
		if negative || integer == nil || integer.Sign == ir.Signed {
			bits++
		}
		if bits > width || negative && ir.IsUnsigned(t) {
			fail(at.start, "%s does not fit in type '%s'", f.describe(at), t)
		}
	}
	if n, err := strconv.ParseInt(f.spelling(at), 10, 64); err == nil {
		check(n < 0, big.NewInt(max(n, ^n)).BitLen())
		return ir.Int{Value: ir.SignExtend(n, width), Type: t}
	}
	n := f.bigInteger(at)
	if n.Sign() < 0 {
		check(true, new(big.Int).Not(n).BitLen())
	} else {
		check(false, n.BitLen())
	}
	return ir.Wrap(n, t)
}

// decimalFloat rounds twice, through float64, as MLIR does. The types that are wider than that get all their digits.
func decimalFloat(text string, t *ir.FloatType) ir.Float {
	x, _ := strconv.ParseFloat(text, 64) // one that is out of range becomes infinite
	if t.Width <= 64 {
		return t.Encode(x)
	}
	// No type reaches 10^±5000, and a larger exponent is slow to apply.
	_, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	if power, _ := strconv.ParseFloat(exponent, 64); math.Abs(power) > float64(5000+len(text)) {
		return t.Encode(x)
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok || exact.Sign() == 0 {
		return t.Encode(x)
	}
	// With this many bits, the quotient lands on a tie only if the number is one.
	precision := uint(exact.Num().BitLen() + exact.Denom().BitLen() + 2*t.Width)
	return t.EncodeBig(new(big.Float).SetPrec(precision).SetRat(exact))
}

func (f *file) floatFromBits(at token, t *ir.FloatType) ir.Float {
	switch text := f.spelling(at); {
	case strings.HasPrefix(text, "-0x"):
		fail(at.start, "a float in hexadecimal gives all its bits, so it takes no minus sign")
	case !strings.HasPrefix(text, "0x"):
		fail(at.start, "a number of type '%s' needs a decimal point: write %s.0", t, text)
	}
	bits := f.bigInteger(at)
	if bits.BitLen() > t.Width {
		fail(at.start, "%s has more bits than type '%s'", f.describe(at), t)
	}
	return t.FromBits(bits)
}
