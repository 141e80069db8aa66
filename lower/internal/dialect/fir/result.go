package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// In FIR a function loads its whole result from a variable and returns it, and the caller saves it to memory. Where
// the caller passes that memory as a hidden argument, the variable is that memory, and nothing is copied.

// inPlace stands for a result that is already in the caller's memory.
type inPlace struct{}

// returnsInPlace reports whether op is a load of the result variable whose value is only returned.
func returnsInPlace(f *codegen.Function, op *ir.Op) bool {
	if sig, ok := f.Signature.(*signature); !ok || !sig.hiddenResult() {
		return false
	}
	user := f.SoleUser(op.Result())
	return user != nil && user.Name == "func.return" && isResultVariable(f, variableOf(op.Operands[0]))
}

// isResultVariable reports whether op is the fir.alloca that every return of a hidden result loads from.
func isResultVariable(f *codegen.Function, op *ir.Op) bool {
	sig, ok := f.Signature.(*signature)
	if !ok || !sig.hiddenResult() || op == nil || op.Name != "fir.alloca" ||
		ir.Pointee(op.Result().Type) != sig.result.typ {
		return false
	}
	return op.Parent().Name == "func.func" && !slices.ContainsFunc(op.Block.Region.Blocks, func(block *ir.Block) bool {
		if block.Terminator().Name != "func.return" {
			return false
		}
		load := block.Terminator().Operands[0].Def
		return load == nil || load.Name != "fir.load" || variableOf(load.Operands[0]) != op || !isFinalLoad(load)
	})
}

// isFinalLoad reports whether a load is in a block that returns, and nothing after it stores to its variable.
func isFinalLoad(load *ir.Op) bool {
	list := load.Block.Ops
	return load.Block.Terminator().Name == "func.return" &&
		!slices.ContainsFunc(list[slices.Index(list, load):], func(op *ir.Op) bool {
			return op.Name == "fir.store" && variableOf(op.Operands[1]) == variableOf(load.Operands[0])
		})
}

// variableOf returns the op that made an address, looking through those that only describe it.
func variableOf(address *ir.Value) *ir.Op {
	return analysis.Underlying(address, ir.SameView|ir.NamedView).Def
}

// needStaticSize refuses a result that has to be copied, and whose type does not say how large it is.
func needStaticSize(f *codegen.Function, t ir.Type) {
	if !hasStaticSize(t) {
		panic(diag.Errorf(f.Pos, "a result of type %s has no fixed size, so it must be loaded from one fir.alloca just to "+
			"be returned, and go from a call straight to fir.save_result", t))
	}
}

func storeResult(f *codegen.Function, t ir.Type, v codegen.Value, address llbuild.Value) {
	needStaticSize(f, t)
	f.Store(f.Repr(t).Pack(f.Builder, v), address)
}

// destinationOf returns the memory that the result of a call is saved to, if it is there before the call, or nil.
func destinationOf(f *codegen.Function, call *ir.Op) llbuild.Value {
	save := f.SoleUser(call.Result())
	if save == nil || save.Name != "fir.save_result" || save.Block != call.Block {
		return nil
	}
	address, _ := f.Get(save.Operands[1]).(llbuild.Value)
	return address
}

func verifySaveResult(_ *ir.Module, op *ir.Op) error {
	t := op.Operands[0].Type
	if held := ir.Pointee(op.Operands[1].Type); held != t {
		return fmt.Errorf("it saves %s, but the memory holds %s", t, held)
	}
	if ir.Is[*ir.ArrayType](t) != (len(op.Segment(2)) > 0) {
		return errors.New("it takes a shape if, and only if, it saves an array")
	}
	return nil
}

func lowerSaveResult(f *codegen.Function, op *ir.Op) {
	if v := f.Get(op.Operands[0]); v != (inPlace{}) {
		storeResult(f, op.Operands[0].Type, v, f.Scalar(op.Operands[1]))
	}
}
