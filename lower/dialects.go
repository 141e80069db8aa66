package lower

import (
	"github.com/memlower/memlower/lower/internal/dialect/affine"
	"github.com/memlower/memlower/lower/internal/dialect/arith"
	"github.com/memlower/memlower/lower/internal/dialect/bufferization"
	"github.com/memlower/memlower/lower/internal/dialect/builtin"
	"github.com/memlower/memlower/lower/internal/dialect/cf"
	"github.com/memlower/memlower/lower/internal/dialect/complex"
	"github.com/memlower/memlower/lower/internal/dialect/fir"
	"github.com/memlower/memlower/lower/internal/dialect/function"
	"github.com/memlower/memlower/lower/internal/dialect/index"
	"github.com/memlower/memlower/lower/internal/dialect/linalg"
	"github.com/memlower/memlower/lower/internal/dialect/llvm"
	"github.com/memlower/memlower/lower/internal/dialect/math"
	"github.com/memlower/memlower/lower/internal/dialect/memref"
	"github.com/memlower/memlower/lower/internal/dialect/mlprogram"
	"github.com/memlower/memlower/lower/internal/dialect/omp"
	"github.com/memlower/memlower/lower/internal/dialect/scf"
	"github.com/memlower/memlower/lower/internal/dialect/tensor"
	"github.com/memlower/memlower/lower/internal/dialect/ub"
	"github.com/memlower/memlower/lower/internal/dialect/vector"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// dialects is everything that memlower lowers.
var dialects = []*opdef.Dialect{
	arith.Dialect,
	builtin.Dialect,
	index.Dialect,
	ub.Dialect,
	function.Dialect,
	affine.Dialect,
	function.LLVMDialect,
	llvm.Dialect,
	linalg.Dialect,
	memref.Dialect,
	bufferization.Dialect,
	fir.Dialect,
	cf.Dialect,
	scf.Dialect,
	math.Dialect,
	complex.Dialect,
	vector.Dialect,
	tensor.Dialect,
	mlprogram.Dialect,
	omp.Dialect,
}
