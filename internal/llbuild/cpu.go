package llbuild

import (
	"slices"
	"strconv"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
)

// MarkCPU tells LLVM which processor the unit's functions are for. One that names its own is left alone.
func (u *Unit) MarkCPU() {
	if !u.CPU.IsChosen() {
		return
	}
	for _, fn := range u.Module.Funcs {
		switch {
		case len(fn.Blocks) == 0:
		case !HasOwnCPU(fn):
			u.markCPU(&fn.FuncAttrs)
		case u.CPU.VectorBytes > narrowVectorBytes && u.passesWideVectors(fn):
			panic(diag.Errorf(u.Pos, "this function names its own processor, so it might not pass vectors of more "+
				"than %d bytes in the registers that --cpu makes the others use; drop one of the two", narrowVectorBytes))
		}
	}
}

func (u *Unit) markCPU(attrs *[]llvm.FuncAttribute) {
	addAttribute(attrs, "target-cpu", u.CPU.Name)
	addAttribute(attrs, "target-features", u.CPU.Features)
	// LLVM would split a vector of 512 bits in two.
	if bits := u.CPU.VectorBytes * 8; bits > 256 {
		addAttribute(attrs, "prefer-vector-width", strconv.FormatInt(bits, 10))
		addAttribute(attrs, "min-legal-vector-width", strconv.FormatInt(bits, 10))
	}
}

// HasOwnCPU reports whether the input gave fn a processor or features.
func HasOwnCPU(fn *llvm.Func) bool {
	return hasAttribute(fn.FuncAttrs, "target-cpu") || hasAttribute(fn.FuncAttrs, "target-features")
}

// narrowVectorBytes is the most that all processors of a target pass alike.
const narrowVectorBytes = 16

// passesWideVectors looks at the signatures of fn and of what it calls.
func (u *Unit) passesWideVectors(fn *llvm.Func) bool {
	for _, block := range fn.Blocks {
		for _, inst := range block.Insts {
			if call, ok := inst.(*llvm.InstCall); ok && !isIntrinsic(call) && u.holdsWideVector(call.Sig()) {
				return true
			}
		}
	}
	return u.holdsWideVector(fn.Sig)
}

func isIntrinsic(call *llvm.InstCall) bool { return strings.HasPrefix(call.Callee.Ident(), "@llvm.") }

func (u *Unit) holdsWideVector(t Type) bool {
	switch t := t.(type) {
	case *types.VectorType:
		return u.SizeOf(t) > narrowVectorBytes
	case *types.ArrayType:
		return u.holdsWideVector(t.ElemType)
	case *types.StructType:
		return slices.ContainsFunc(t.Fields, u.holdsWideVector)
	case *types.FuncType:
		return u.holdsWideVector(t.RetType) || slices.ContainsFunc(t.Params, u.holdsWideVector)
	}
	return false
}

func hasAttribute(attrs []llvm.FuncAttribute, key string) bool {
	return slices.ContainsFunc(attrs, func(attr llvm.FuncAttribute) bool {
		pair, _ := attr.(llvm.AttrPair)
		return pair.Key == key || attr == llvm.AttrString(key)
	})
}

// addAttribute does nothing if the value is empty, or the key is there.
func addAttribute(attrs *[]llvm.FuncAttribute, key, value string) {
	if value != "" && !hasAttribute(*attrs, key) {
		*attrs = append(*attrs, llvm.AttrPair{Key: key, Value: value})
	}
}
