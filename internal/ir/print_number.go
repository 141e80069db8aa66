package ir

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// number spells an Int, a Float or the two parts of a complex number, without the type.
func number(a Attr) string {
	switch a := a.(type) {
	case Int:
		return a.literal()
	case Float:
		return a.literal()
	}
	return "(" + spellAll(number, a.(Array)) + ")"
}

func (a Int) literal() string {
	n := a.Big()
	switch {
	case a.Type == I1:
		return strconv.FormatBool(n.Sign() != 0)
	case IsUnsigned(a.Type) && n.Sign() < 0:
		modulus := new(big.Int).Lsh(big.NewInt(1), uint(BitWidth(a.Type)))
		return modulus.Add(modulus, n).String()
	}
	return n.String()
}

// literal is decimal if that reads back as the same bits. MLIR reads a decimal as an f64, and then rounds it.
func (a Float) literal() string {
	if text, ok := a.decimal(); ok {
		if x, err := strconv.ParseFloat(text, 64); err == nil && a.Type.Encode(x) == a {
			return text
		}
	}
	if a.High != 0 {
		return fmt.Sprintf("0x%X%016X", a.High, a.Low)
	}
	return fmt.Sprintf("0x%X", a.Low)
}

// decimal spells a finite number of an IEEE format that is no wider than f64.
func (a Float) decimal() (text string, ok bool) {
	t := a.Type
	top := uint64(1)<<t.Exponent - 1
	exponent, fraction := a.Low>>t.Fraction&top, a.Low&(1<<t.Fraction-1)
	if t.Specials != IEEE || t.Width > 64 || exponent == top {
		return "", false
	}
	if exponent > 0 {
		fraction |= 1 << t.Fraction
	}
	x := math.Ldexp(float64(fraction), int(max(exponent, 1))-t.Bias-t.Fraction)
	if a.Low>>(t.Width-1) != 0 {
		x = -x
	}
	text = strconv.FormatFloat(x, 'g', -1, max(t.Width, 32))
	switch {
	case strings.Contains(text, "."):
		return text, true
	case strings.Contains(text, "e"):
		return strings.Replace(text, "e", ".0e", 1), true
	}
	return text + ".0", true
}
