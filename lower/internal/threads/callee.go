package threads

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// deepestCall bounds the chains of calls that are followed.
const deepestCall = 8

// libraryWork is that of a call of an elementary function, or of malloc.
const libraryWork = 32

// A callee is what a loop needs to know of a function that it calls.
type callee struct {
	work    int64
	ordered bool // the order of its calls shows
}

var unknownCallee = callee{work: unknownWork}

// showsOrder reports whether threads that run a region at once could change what a program prints or computes, even
// though they do not race.
func showsOrder(m *codegen.Module, region *ir.Region, depth int) bool {
	// What an atomic or volatile access finds tells which trips came before it.
	telling := map[*ir.Op]bool{}
	for op := range region.Walk() {
		switch ordered := opdef.RowOf(op).Ordered; {
		case ordered != nil && ordered(op),
			op.Is(ir.Call) && calleeOf(m, op, depth).ordered,
			slices.ContainsFunc(op.Operands, func(v *ir.Value) bool { return telling[v.Def] }):
			return true
		case op.Effects()&ir.Observable != 0 && op.Effects() != ir.AnyEffect:
			telling[op] = true
		}
	}
	return false
}

func calleeOf(m *codegen.Module, call *ir.Op, depth int) callee {
	if depth == 0 || ir.Get[ir.SymbolRef](call.Attrs, "callee") == nil {
		return unknownCallee
	}
	item := m.Referenced(call, "callee")
	switch {
	case item == nil || item.Object == nil || item.Signature == nil:
		return unknownCallee
	case item.Op.Regions[0].Empty():
		return external(m, item.Op.Attrs.Text("sym_name"), item.Object.Content)
	}
	// With the depth in the key, what is found does not depend on which function asked first.
	type key struct {
		item  *codegen.Item
		depth int
	}
	known, ok := m.Callees.Load(key{item, depth})
	if !ok {
		known, _ = m.Callees.LoadOrStore(key{item, depth}, defined(m, m.Load(item), depth-1))
	}
	return known.(callee)
}

func defined(m *codegen.Module, function *ir.Op, depth int) callee {
	if function == nil {
		return unknownCallee
	}
	body := function.Regions[0]
	c := callee{work: 1, ordered: showsOrder(m, body, depth)}
	if isCyclic(body) {
		c.work = unknownWork
	}
	for op := range body.Walk() {
		switch {
		case op.Is(ir.Call):
			c.work += calleeOf(m, op, depth).work
		case isLoop(op), sweepsMemory(op), slices.ContainsFunc(op.Regions, isCyclic):
			c.work = unknownWork
		default:
			c.work += ownWork(op)
		}
	}
	c.work = min(c.work, unknownWork)
	return c
}

var (
	// orderedInLibc are the functions that print, and those that draw from one sequence.
	orderedInLibc = opdef.SetOf(`printf fprintf dprintf vprintf vfprintf puts fputs putchar putc fputc fwrite write
		rand random drand48 lrand48`)
	// elementary also stands for the forms that end in f or l.
	elementary = opdef.SetOf(`acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs
		floor fmax fmin fmod hypot log log10 log1p log2 pow round sin sinh sqrt tan tanh tgamma trunc`)
)

func external(m *codegen.Module, name string, content types.Type) callee {
	sig, _ := content.(*types.FuncType)
	isRunners := sig != nil && m.Library(name, sig) != nil
	switch {
	case isRunners, orderedInLibc[name], strings.HasPrefix(name, "print"), strings.HasPrefix(name, "_FortranAio"):
		return callee{work: unknownWork, ordered: true}
	case elementary[name], elementary[strings.TrimRight(name, "fl")], strings.HasPrefix(name, "llvm."):
		return callee{work: libraryWork}
	}
	return unknownCallee
}
