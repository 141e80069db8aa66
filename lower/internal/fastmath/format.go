package fastmath

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A format has the constants for one float type.
//
// Each polynomial is a Remez fit of the function that its comment names, weighted for the relative error of the final
// result. Its coefficients start with the constant, and the leading three were rounded one by one, refitting the rest.
type format struct {
	float, word    llbuild.Type
	fraction, bias int

	// ln2 is split so that the product of its first part and an exponent is exact.
	ln2 []float64
	// expLeast and expMost bound the arguments for which exp is neither 0 nor infinite, with a little to spare.
	expLeast, expMost float64
	// expTail is (exp(r) - 1 - r) / r², for |r| ≤ ln 2 / 2.
	expTail []float64
	// From tanhMost and erfMost on, these functions round to 1.
	tanhMost, erfMost float64
	// erfExponent is -log(erfc(x)) / x - 1, for 0 ≤ x ≤ erfMost.
	erfExponent []float64
	// logTail is (2 atanh(s) / s - 2) / s², in s², for |s| ≤ 3 - 2√2.
	logTail []float64
	// sinTail is (sin(r) / r - 1) / r² and cosTail (cos(r) - 1) / r², in r², for |r| up to a little over π/4.
	sinTail, cosTail []float64
	// fused reduces angles with FMA, and unfused without.
	fused, unfused reduction
}

// A reduction takes multiples of π/2 from an angle of up to limit.
type reduction struct {
	limit float64
	// Without FMA, all parts but the last are short enough for their multiples to be exact.
	halfPi []float64
}

func (f *format) width() int { return llbuild.Width(f.word) }

var formats = map[*ir.FloatType]*format{ir.F32: single, ir.F64: double}

var single = &format{
	float: types.Float, word: types.I32, fraction: 23, bias: 127,

	ln2:      []float64{0x1.62e4p-1, 0x1.7f7d1cp-20},
	expLeast: -105, expMost: 89,
	expTail:  []float64{0.49999997, 0.16666627, 0.041667785, 0.008358565, 0.0013836707},
	tanhMost: 10, erfMost: 4,
	erfExponent: []float64{
		0.12837921, 0.63661623, 0.10281726, -0.019332308, 0.00022306043, 0.0012383984, -0.00037646183, 4.0207156e-05,
	},
	logTail: []float64{0.66666776, 0.39977583, 0.29870877},
	sinTail: []float64{-0.16666651, 0.008331925, -0.00019484371},
	cosTail: []float64{-0.5, 0.041666638, -0.0013886959, 2.4393625e-05},
	fused:   reduction{0x1p19, []float64{0x1.921fb6p0, -0x1.777a5cp-25, -0x1.ee59dap-50}},
	unfused: reduction{0x1p13, []float64{0x1.92p0, 0x1.fb4p-12, 0x1.444p-24, 0x1.68cp-39, 0x1.1a6264p-54}},
}

var double = &format{
	float: types.Double, word: types.I64, fraction: 52, bias: 1023,

	ln2:      []float64{0x1.62e42fefa38p-1, 0x1.ef35793c7673p-45},
	expLeast: -746, expMost: 710,
	expTail: []float64{
		0.5000000000000006, 0.16666666666666685, 0.04166666666658015, 0.008333333333338922, 0.0013888888928237746,
		0.00019841269740761286, 2.4801510373156103e-05, 2.7557465327217876e-06, 2.762388673420318e-07,
		2.5015215615701385e-08,
	},
	tanhMost: 20, erfMost: 6,
	erfExponent: []float64{
		0.1283791670955125, 0.6366197723676107, 0.10277260330008384, -0.01912844696333354, -0.00020919522895683005,
		0.001696210529072617, -0.0005901468391143066, 2.5955370935244195e-05, 6.428946282947999e-05,
		-2.932231559147754e-05, 2.793896833372334e-06, 3.5670519484157054e-06, -2.4319748036365685e-06,
		8.552657220154436e-07, -1.7495358150552761e-07, 8.742720203716825e-09, 7.658047322734204e-09,
		-3.1211781266839503e-09, 6.749319833216053e-10, -9.461904411499507e-11, 8.638275004870108e-12,
		-4.706310295715182e-13, 1.1668814808138914e-14,
	},
	logTail: []float64{
		0.6666666666666734, 0.39999999999416536, 0.28571428742078575, 0.22222198596797055, 0.18183563455707805,
		0.15314064636504712, 0.14795884397498246,
	},
	sinTail: []float64{
		-0.1666666666666663, 0.00833333333332184, -0.00019841269829358544, 2.7557313538524568e-06,
		-2.5050734391254972e-08, 1.5895433407970476e-10,
	},
	cosTail: []float64{
		-0.5, 0.041666666666666595, -0.001388888888887332, 2.48015872889796e-05, -2.7557314208450825e-07,
		2.087570399572872e-09, -1.135866645119698e-11,
	},
	fused:   reduction{0x1p40, []float64{0x1.921fb54442d18p0, 0x1.1a62633145c07p-54, -0x1.f1976b7ed8fbcp-110}},
	unfused: reduction{0x1p24, []float64{0x1.921fb54p0, 0x1.10b461p-30, 0x1.a626331p-58, 0x1.1701b839a252p-88}},
}

// pow multiplies the error of a logarithm by up to the largest exponent, so it has polynomials of its own.
var (
	// singlePowTail is logTail to 37 bits.
	singlePowTail = []float64{0.6666666564516167, 0.400003353331045, 0.2853729616874758, 0.23582438686870255}
	// doublePowTail is (logTail - 2/3) / s², to 66 bits of the logarithm.
	doublePowTail = []float64{
		0.40000000000002256, 0.28571428570099666, 0.22222222519897478, 0.18181784370010795, 0.15386757172471993,
		0.13256821950135572, 0.1319628569057497,
	}
)
