package schedule

import (
	"reflect"
	"slices"
	"testing"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/target"
)

var (
	avx2   = target.CPU{VectorBytes: 32, Registers: 16, L1Bytes: 32 << 10, L2Bytes: 256 << 10}
	avx512 = target.CPU{VectorBytes: 64, Registers: 32, L1Bytes: 32 << 10, L2Bytes: 1 << 20}
)

// floats returns a problem on f32 whose last operand is the output.
func floats(cpu target.CPU, extents []int64, strides ...[]int64) Problem {
	p := Problem{CPU: cpu, Extents: extents, Vectorizes: true, Harmless: true}
	for _, list := range strides {
		p.Inputs = append(p.Inputs, Operand{Strides: list, Bytes: 4})
	}
	p.Inputs, p.Outputs = p.Inputs[:len(strides)-1], p.Inputs[len(strides)-1:]
	return p
}

// product has the loops i, j, k and row-major operands.
func product(cpu target.CPU, m, n, k int64) Problem {
	return floats(cpu, []int64{m, n, k}, []int64{k, 0, 1}, []int64{0, 1, n}, []int64{n, 1, 0})
}

func TestProductOfUnknownSizeGetsTheTileOfBLIS(t *testing.T) {
	p := product(avx2, 1000, 1000, 1000)
	p.Extents = []int64{ir.Dynamic, ir.Dynamic, ir.Dynamic}
	c := Choose(p).(Contraction)
	if c.Tile != (Tile{Rows: 6, Vectors: 2, Lanes: 8}) || !slices.Equal(c.Order, []int{1, 0, 2}) {
		t.Errorf("got %+v", c)
	}
}

func TestTilesAndBlocksFitTheProcessor(t *testing.T) {
	for _, cpu := range []target.CPU{avx2, avx512} {
		for _, m := range []int64{2, 5, 7, 32, 500} {
			for _, n := range []int64{3, 16, 56, 1000} {
				c := Choose(product(cpu, m, n, 4096)).(Contraction)
				fitsRegisters := c.Rows*c.Vectors+c.Vectors+2 <= cpu.Registers && 4*c.Lanes <= cpu.VectorBytes
				fitsCaches := 4*c.Rows*c.Depth < cpu.L1Bytes && 4*c.BlockElements < cpu.L2Bytes
				if !fitsRegisters || !fitsCaches {
					t.Errorf("%d x %d on %+v: got %+v", m, n, cpu, c)
				}
			}
		}
	}
}

func TestColumnMajorProductHasItsVectorsAlongTheFirstLoop(t *testing.T) {
	columnMajor := floats(avx2, []int64{300, 300, 300}, []int64{1, 0, 300}, []int64{0, 300, 1}, []int64{1, 300, 0})
	c := Choose(columnMajor).(Contraction)
	if c.Order[c.Column] != 0 || !slices.Equal(c.Inputs, []Role{Packed, InPlace}) {
		t.Errorf("got %+v", c)
	}
}

func TestRoles(t *testing.T) {
	p := product(avx512, 64, 512, 512)
	p.Inputs[0].Converted, p.Inputs[1].Constant = true, true
	if got := Choose(p).(Contraction).Inputs; !slices.Equal(got, []Role{Gathered, Prepacked}) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyAHarmlessBodyOnAFittingDomainContracts(t *testing.T) {
	faulting, triangularInDepth := product(avx2, 99, 99, 99), product(avx2, 99, 99, 99)
	faulting.Harmless, triangularInDepth.Bounded = false, []int{0, 2}
	for _, p := range []Problem{faulting, triangularInDepth, product(avx2, 8, 8, 8)} {
		if c, contracts := Choose(p).(Contraction); contracts {
			t.Errorf("%+v: got %+v", p, c)
		}
	}
}

func TestBandsCutOnlyTheFirstOrderedLoop(t *testing.T) {
	p := floats(avx2, []int64{99, 99, 99, 99}, []int64{9999, 0, 200, 1}, []int64{0, 1, 9999, 99}, []int64{99, 1, 0, 0})
	p.Bounded = []int{0, 2}
	if got := Choose(p); got != (Bands{Free: 0, Depth: 2, Trips: bandTrips}) {
		t.Errorf("got %+v", got)
	}
	p.Bounded = []int{0, 3}
	if got, hasBands := Choose(p).(Bands); hasBands {
		t.Errorf("got %+v", got)
	}
}

func TestReductions(t *testing.T) {
	rowSums := floats(avx2, []int64{100, 45}, []int64{45, 1}, []int64{1, 0})
	regrouped, columnSums := rowSums, floats(avx2, []int64{100, 64}, []int64{64, 1}, []int64{0, 1})
	regrouped.Regroups = true
	manyRegrouped := regrouped
	manyRegrouped.Extents = []int64{10000, 45}
	scalarColumnSums := columnSums
	scalarColumnSums.Vectorizes = false
	for _, c := range []struct {
		problem Problem
		want    Schedule
	}{
		{rowSums, SideBySide{Order: []int{0, 1}, Strips: []Strip{{8}, {1}}, Turned: true, Expected: []int64{1, 0}}},
		{regrouped, PartialSums{[]int{0, 1}, 1, 1, []Strip{{8, 8, 8, 8}, {8, 4, 1}}, []int64{1, 0}}},
		{manyRegrouped, PartialSums{[]int{0, 1}, 1, 8, []Strip{{8}, {4, 1}}, []int64{1, 0}}},
		{columnSums, SideBySide{Order: []int{1, 0}, Strips: []Strip{{8, 8, 8, 8}}, Depth: 8, Expected: []int64{1, 1}}},
		{scalarColumnSums, Interchange{[]int{0, 1}, []int64{1, 1}}},
	} {
		if got := Choose(c.problem); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%+v:\ngot  %+v\nwant %+v", c.problem, got, c.want)
		}
	}
}

func TestFreeLoopsFollowTheOutput(t *testing.T) {
	// Rows, columns, channels and a window, on arrays that have the channels outermost.
	depthwise := floats(avx2, []int64{56, 56, 64, 3}, []int64{58, 1, 3364, 1}, []int64{0, 0, 3, 1}, []int64{56, 1, 3136, 0})
	if got := Choose(depthwise).(SideBySide).Order; !slices.Equal(got, []int{2, 0, 1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestTransposedInputIsTurned(t *testing.T) {
	got := Choose(floats(avx2, []int64{64, 64}, []int64{1, 64}, []int64{64, 1}, []int64{64, 1})).(Pointwise)
	if got.Expected != nil || !slices.Equal(got.Squares.Turned, []bool{true, false, false}) {
		t.Errorf("got %+v with %+v", got, got.Squares)
	}
}
