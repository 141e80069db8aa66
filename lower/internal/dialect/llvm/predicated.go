package llvm

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

var explicitLength = opdef.Exactly("an i32", ir.I32)

// predicatedOps are llvm.intr.vp.*, most of which are made from the plain ops. A lane is active if it is set in a mask
// and comes before an explicit length.
func predicatedOps(plain opdef.Table) opdef.Table {
	const prefix = "llvm.intr.vp."
	choice := func(summary string, condition func(*codegen.Function, *ir.Op) *lanes.Vector) opdef.Row {
		return opdef.Row{
			Summary:  summary,
			Operands: opdef.Groups{maskVector, vector, vector, explicitLength}, Results: opdef.Groups{vector},
			Effects: ir.Pure,
			Verify:  verifyChoice,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), choose(f, condition(f, op), lanes.Of(f, op.Operands[1]), lanes.Of(f, op.Operands[2])))
			},
		}
	}
	table := opdef.Table{
		prefix + "select": choice("`llvm.select` for the lanes before a length.",
			func(f *codegen.Function, op *ir.Op) *lanes.Vector { return lanes.Of(f, op.Operands[0]) }),
		prefix + "merge": choice("Takes the active lanes from one vector, and the rest from another.",
			func(f *codegen.Function, op *ir.Op) *lanes.Vector { return within(f, op.Operands[0], op.Operands[3]) }),
		prefix + "load": {
			Summary:  "Reads the active lanes.",
			Operands: opdef.Groups{pointer, maskVector, explicitLength}, Results: opdef.Groups{vector},
			Effects: ir.Reads,
			Verify:  verifyLengths, Lowerable: checkUnpacked, Lower: lowerPredicatedLoad,
		},
		prefix + "store": {
			Summary:  "Writes the active lanes.",
			Operands: opdef.Groups{vector, pointer, maskVector, explicitLength},
			Effects:  ir.Writes,
			Verify:   verifyLengths, Lowerable: checkUnpacked, Lower: lowerPredicatedStore,
		},
	}
	family := func(plainPrefix, names string, guard *int64) {
		for name := range strings.FieldsSeq(names) {
			table[prefix+name] = predicated(plainPrefix+name, plain[plainPrefix+name], guard)
		}
	}
	var zero, one int64 = 0, 1
	family("llvm.", "add sub mul and or xor fadd fsub fmul fdiv frem fneg", nil)
	family("llvm.", "trunc zext sext fptrunc fpext uitofp sitofp ptrtoint inttoptr", nil)
	family("llvm.intr.", "smax smin umax umin fmuladd fma", nil)
	family("llvm.", "sdiv udiv srem urem", &one)
	family("llvm.", "shl lshr ashr fptosi fptoui", &zero)
	for name := range strings.FieldsSeq("add mul and or xor smax smin umax umin fadd fmul fmax fmin") {
		table[prefix+"reduce."+name] = predicatedReduction(name)
	}
	return table
}

// within returns the lanes of a mask that come before a length.
func within(f *codegen.Function, mask, length *ir.Value) *lanes.Vector {
	set := lanes.Of(f, mask)
	both := []*lanes.Vector{set, firstLanes(f, set.Type, f.Scalar(length))}
	return lanes.Map1(f.Builder, set.Type, both, func(bits []llbuild.Value) llbuild.Value {
		return f.And(bits[0], bits[1])
	})
}

// activeLanes is within for the last two operands of op.
func activeLanes(f *codegen.Function, op *ir.Op) *lanes.Vector {
	last := len(op.Operands) - 1
	return within(f, op.Operands[last-1], op.Operands[last])
}

func choose(f *codegen.Function, condition, x, y *lanes.Vector) *lanes.Vector {
	return lanes.Map1(f.Builder, x.Type, []*lanes.Vector{condition, x, y}, func(lane []llbuild.Value) llbuild.Value {
		return f.Select(lane[0], lane[1], lane[2])
	})
}

func verifyChoice(_ *ir.Module, op *ir.Op) error {
	if err := checkLengths(op); err != nil {
		return err
	}
	return opdef.AllSame(op.Operands[1:3], op.Results)
}

// predicated makes the row of an op that is a plain one in its active lanes, and poison in the others. All lanes are
// computed. If that could fault or fail a check, guard is what the last operand becomes in those that are not active.
func predicated(name string, plain opdef.Row, guard *int64) opdef.Row {
	unpredicated := func(op *ir.Op) *ir.Op {
		bare := *op
		bare.Name, bare.Attrs, bare.Operands = name, nil, op.Operands[:len(plain.Operands)]
		return &bare
	}
	row := opdef.Row{
		Summary:  "`" + name + "` in the active lanes.",
		Operands: append(vectorsOf(plain.Operands), maskVector, explicitLength), Results: vectorsOf(plain.Results),
		Effects: ir.Pure,
	}
	row.Verify = func(m *ir.Module, op *ir.Op) error {
		if err := checkLengths(op); err != nil || plain.Verify == nil {
			return err
		}
		return plain.Verify(m, lanes.OneLane(unpredicated(op)))
	}
	row.Lower = func(f *codegen.Function, op *ir.Op) {
		if guard != nil {
			last := op.Operands[len(plain.Operands)-1]
			given := lanes.Of(f, last)
			harmless := llbuild.Value(llbuild.Zero(given.Elem))
			if *guard != 0 {
				harmless = llbuild.Int(given.Elem, *guard)
			}
			f.Set(unnamed(last), choose(f, activeLanes(f, op), given, given.Splat(f.Builder, harmless)))
			defer f.Set(unnamed(last), given)
		}
		plain.Emit(f, unpredicated(op))
	}
	return row
}

func vectorsOf(scalars opdef.Groups) (vectors opdef.Groups) {
	for _, class := range scalars {
		vectors = append(vectors, vectorOf("a 1-D vector whose lane is "+class.Name, class))
	}
	return vectors
}

func predicatedReduction(name string) opdef.Row {
	reduction := reductions[name]
	return opdef.Row{
		Summary:  "Combines a start value with the active lanes, in order, by `arith." + reduction.arith + "`.",
		Operands: opdef.Groups{value, reduction.lanes, maskVector, explicitLength}, Results: opdef.Groups{value},
		Effects: ir.Pure,
		Verify: func(m *ir.Module, op *ir.Op) error {
			if err := checkLengths(op); err != nil {
				return err
			}
			return verifyAccumulation(m, op)
		},
		Lower: func(f *codegen.Function, op *ir.Op) {
			v := lanes.Of(f, op.Operands[1])
			read, isActive := v.Reader(), activeLanes(f, op).Reader()
			step := func(lane llbuild.Value, acc []llbuild.Value) []llbuild.Value {
				point := []llbuild.Value{lane}
				combined := scalar.Binary(f.Builder, reduction.arith, op.Result().Type, acc[0], read(point), nil)
				return []llbuild.Value{f.Select(isActive(point), combined, acc[0])}
			}
			f.Set(op.Result(), f.Fold(f.Index(v.Shape[0]), f.Scalars(op.Operands[:1]), step)[0])
		},
	}
}

func lowerPredicatedLoad(f *codegen.Function, op *ir.Op) {
	t := resultLanes(f, op)
	transfer := maskedTransfer(f, elementsAt(f, op.Operands[0], t), activeLanes(f, op), 0)
	f.Set(op.Result(), transfer.Read(f.Builder, t, t.Undefined(f.Builder).(*lanes.Vector)))
}

func lowerPredicatedStore(f *codegen.Function, op *ir.Op) {
	v := lanes.Of(f, op.Operands[0])
	maskedTransfer(f, elementsAt(f, op.Operands[1], v.Type), activeLanes(f, op), 0).Write(f.Builder, v)
}
