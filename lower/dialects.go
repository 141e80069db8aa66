package lower

import (
	"github.com/memlower/memlower/lower/internal/affine"
	"github.com/memlower/memlower/lower/internal/arith"
	"github.com/memlower/memlower/lower/internal/builtin"
	"github.com/memlower/memlower/lower/internal/cf"
	"github.com/memlower/memlower/lower/internal/complex"
	"github.com/memlower/memlower/lower/internal/fir"
	"github.com/memlower/memlower/lower/internal/function"
	"github.com/memlower/memlower/lower/internal/index"
	"github.com/memlower/memlower/lower/internal/linalg"
	"github.com/memlower/memlower/lower/internal/llvm"
	"github.com/memlower/memlower/lower/internal/math"
	"github.com/memlower/memlower/lower/internal/memref"
	"github.com/memlower/memlower/lower/internal/ops"
	"github.com/memlower/memlower/lower/internal/scf"
	"github.com/memlower/memlower/lower/internal/ub"
	"github.com/memlower/memlower/lower/internal/vector"
)

// dialects is everything that memlower lowers.
var dialects = []*ops.Dialect{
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
	fir.Dialect,
	cf.Dialect,
	scf.Dialect,
	math.Dialect,
	complex.Dialect,
	vector.Dialect,
}
