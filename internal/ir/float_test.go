package ir

import (
	"math"
	"math/big"
	"testing"
)

// Each narrow format is tried at its own numbers, at the ties between them, and just beside both.
func TestEncodeAgreesWithExactArithmetic(t *testing.T) {
	for _, format := range floatTypes {
		if format.Width >= 32 {
			continue
		}
		steps := 2 << format.Fraction
		for exponent := -format.Bias - format.Fraction - 2; exponent <= format.Bias+4; exponent++ {
			for _, step := range []int{0, 1, 2, 3, steps / 2, steps - 3, steps - 2, steps - 1} {
				x := math.Ldexp(1+float64(step)/float64(steps), exponent)
				for _, x := range []float64{x, -x, math.Nextafter(x, 0), math.Nextafter(x, 2*x)} {
					if got, want := format.Encode(x), format.EncodeBig(big.NewFloat(x)); got != want {
						t.Fatalf("%g as %s has the bits %#x, want %#x", x, format, got.Low, want.Low)
					}
				}
			}
		}
	}
}
