package ir

import (
	"math"
	"math/big"
)

// Specials says how a float format spends its encodings on infinity and NaN.
type Specials int

// The conventions in use.
const (
	IEEE            Specials = iota // the top exponent holds infinity and the NaNs
	NaNAllOnes                      // no infinity; the largest magnitude is NaN
	NaNNegativeZero                 // no infinity; the bits of -0 are NaN
	FiniteOnly                      // neither
)

// A FloatType is a binary floating-point format.
type FloatType struct {
	spelled
	Width    int
	Exponent int // bits
	Fraction int // bits after the leading one
	Bias     int
	Specials Specials
}

// The float types that lowerings name.
var (
	F16  = &FloatType{spelled{"f16"}, 16, 5, 10, 15, IEEE}
	BF16 = &FloatType{spelled{"bf16"}, 16, 8, 7, 127, IEEE}
	F32  = &FloatType{spelled{"f32"}, 32, 8, 23, 127, IEEE}
	F64  = &FloatType{spelled{"f64"}, 64, 11, 52, 1023, IEEE}
	F80  = &FloatType{spelled{"f80"}, 80, 15, 63, 16383, IEEE} // stores its leading one
	F128 = &FloatType{spelled{"f128"}, 128, 15, 112, 16383, IEEE}
	// E8M0 is a bare exponent: no sign, no zero and no subnormals.
	E8M0 = &FloatType{spelled{"f8E8M0FNU"}, 8, 8, 0, 127, NaNAllOnes}
)

var floatTypes = []*FloatType{
	F32, F64, F16, BF16, F80, F128, E8M0,
	{spelled{"tf32"}, 19, 8, 10, 127, IEEE},
	{spelled{"f8E5M2"}, 8, 5, 2, 15, IEEE},
	{spelled{"f8E4M3"}, 8, 4, 3, 7, IEEE},
	{spelled{"f8E3M4"}, 8, 3, 4, 3, IEEE},
	{spelled{"f8E4M3FN"}, 8, 4, 3, 7, NaNAllOnes},
	{spelled{"f8E5M2FNUZ"}, 8, 5, 2, 16, NaNNegativeZero},
	{spelled{"f8E4M3FNUZ"}, 8, 4, 3, 8, NaNNegativeZero},
	{spelled{"f8E4M3B11FNUZ"}, 8, 4, 3, 11, NaNNegativeZero},
	{spelled{"f6E2M3FN"}, 6, 2, 3, 1, FiniteOnly},
	{spelled{"f6E3M2FN"}, 6, 3, 2, 3, FiniteOnly},
	{spelled{"f4E2M1FN"}, 4, 2, 1, 1, FiniteOnly},
}

// FloatNamed returns the float type with this name, or nil.
func FloatNamed(name string) *FloatType {
	for _, t := range floatTypes {
		if t.spelling == name {
			return t
		}
	}
	return nil
}

// Encode rounds x, which is no NaN, to the nearest value of t, ties to even.
func (t *FloatType) Encode(x float64) Float {
	switch t {
	case F64:
		return Float{Low: math.Float64bits(x), Type: t}
	case F32:
		return Float{Low: uint64(math.Float32bits(float32(x))), Type: t}
	}
	if bits, ok := t.ordinaryBits(x); ok {
		return Float{Low: bits, Type: t}
	}
	return t.EncodeBig(big.NewFloat(x))
}

// ordinaryBits is a short cut for long lists of narrow floats. It declines zero, and what reaches the top exponent.
func (t *FloatType) ordinaryBits(x float64) (bits uint64, ok bool) {
	if t.Width > 32 || t == E8M0 || x == 0 || math.IsInf(x, 0) {
		return 0, false
	}
	exponent := max(math.Ilogb(x), 1-t.Bias)
	significand := math.RoundToEven(math.Ldexp(math.Abs(x), t.Fraction-exponent))
	magnitude := uint64(significand) + uint64(exponent+t.Bias-1)<<t.Fraction
	sign := math.Float64bits(x) >> 63
	return sign<<(t.Width-1) | magnitude, magnitude > 0 && magnitude>>t.Fraction < 1<<t.Exponent-1
}

// EncodeBig is Encode for a number of any precision.
func (t *FloatType) EncodeBig(x *big.Float) Float {
	bits := t.magnitude(x)
	if t == F80 {
		exponent := new(big.Int).Rsh(bits, 63)
		bits.Add(bits, new(big.Int).Lsh(exponent, 63)).SetBit(bits, 63, uint(exponent.Sign()))
	}
	if x.Signbit() && t != E8M0 && (t.Specials != NaNNegativeZero || bits.Sign() != 0) {
		bits.SetBit(bits, t.Width-1, 1)
	}
	return t.FromBits(bits)
}

// FromBits returns the value of t with this bit pattern.
func (t *FloatType) FromBits(bits *big.Int) Float {
	low := new(big.Int).And(bits, new(big.Int).SetUint64(math.MaxUint64))
	return Float{Low: low.Uint64(), High: new(big.Int).Rsh(bits, 64).Uint64(), Type: t}
}

// Overflow returns the exponent and fraction fields of what a number too large for t becomes: infinity, NaN, or the
// largest number, by what the format has.
func (t *FloatType) Overflow() *big.Int {
	one := big.NewInt(1)
	bits := new(big.Int).Lsh(one, uint(t.Exponent+t.Fraction))
	switch t.Specials {
	case IEEE:
		return bits.Sub(bits, one.Lsh(one, uint(t.Fraction)))
	case NaNNegativeZero:
		return bits
	}
	return bits.Sub(bits, one)
}

// magnitude returns the exponent and fraction fields for |x|.
func (t *FloatType) magnitude(x *big.Float) *big.Int {
	if x.Sign() == 0 {
		return new(big.Int)
	}
	overflow := t.Overflow()
	if x.IsInf() {
		return overflow
	}
	lowest := 1 - t.Bias
	if t == E8M0 {
		lowest--
	}
	exponent := max(x.MantExp(nil)-1, lowest)
	scaled := new(big.Float).SetMantExp(new(big.Float).Abs(x), t.Fraction-exponent)
	bits, _ := scaled.Int(nil)
	rest := scaled.Sub(scaled, new(big.Float).SetInt(bits))
	if order := rest.Cmp(big.NewFloat(0.5)); order > 0 || order == 0 && bits.Bit(0) == 1 {
		bits.Add(bits, big.NewInt(1))
	}
	// The leading one adds itself to the exponent field, which also handles subnormals and a carry out of the fraction.
	bits.Add(bits, new(big.Int).Lsh(big.NewInt(int64(exponent+t.Bias-1)), uint(t.Fraction)))
	switch {
	case bits.Sign() < 0:
		return new(big.Int)
	case bits.Cmp(overflow) > 0:
		return overflow
	}
	return bits
}
