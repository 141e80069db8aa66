package fir

import (
	"slices"
	"strconv"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file passes Fortran's rules of aliasing on to LLVM: two variables do not overlap unless they share storage or
// one is a pointer, and what is changed through a dummy argument is reached in no other way unless that is a target.
// Nothing is assumed of FIR that declares no variables.

// isExclusive reports whether the memory at an argument, which has these attributes, is reached through it alone.
func isExclusive(t ir.Type, attrs ir.Dict) bool {
	sharing := []string{"fir.target", "fir.volatile", "fir.asynchronous"}
	if !attrs.Has("fir.bindc_name") || slices.ContainsFunc(sharing, attrs.Has) {
		return false
	}
	box := boxTypeOf(t)
	return box == nil && anyRef.Has(t) || box != nil && descriptor.AttributeOf(box) != descriptor.Pointer
}

// fewestValues spares the estimate of work to a body that LLVM may well inline, whatever its loops.
const fewestValues = 100

// repaysACall reports whether a procedure gains more from exclusive arguments than from being inlined, for it cannot
// have both. One that uses its host's variables needs what is known in the host.
func (s *signature) repaysACall(f *codegen.Function) bool {
	body, isExclusive := f.Op.Regions[0], func(arg passing) bool { return arg.exclusive }
	if body.ValueCount < fewestValues || s.hosted || !slices.ContainsFunc(s.args, isExclusive) {
		return false
	}
	work := workOf(body)
	if f.Func.Linkage == enum.LinkageInternal { // LLVM inlines its only call, however long the code
		return work.repeated >= muchWork
	}
	return work.total() >= muchWork
}

// markExclusive makes arguments noalias. params has the parameters of each.
func (s *signature) markExclusive(f *codegen.Function, params [][]llbuild.Value) {
	volatile := volatileNames(f.Op)
	for i, arg := range s.args {
		if arg.exclusive && !volatile[argumentName(f.Op, i)] && !isCPointerValue(f, f.Op.Body().Args[i]) {
			param := params[i][0].(*llvm.Param)
			param.Attrs = slices.Concat(param.Attrs, []llvm.ParamAttribute{enum.ParamAttrNoAlias})
		}
	}
}

// volatileNames returns the names of a procedure's VOLATILE variables. flang does not mark them in its signature, and
// for one that is VOLATILE only in a BLOCK it marks just the addresses made there.
func volatileNames(procedure *ir.Op) map[string]bool {
	names := map[string]bool{}
	for op := range procedure.Regions[0].Walk() {
		if len(op.Results) == 0 || !givesVolatile(op) {
			continue
		}
		if declaration := nearestDeclaration(op); declaration != nil {
			names[sourceName(declaration.Attrs.Text("uniq_name"))] = true
		}
	}
	return names
}

func givesVolatile(op *ir.Op) bool {
	if box, ok := op.Results[0].Type.(*ir.BoxType); ok {
		return box.Volatile
	}
	return isVolatile(op.Results[0])
}

// nearestDeclaration returns that of the variable which an op declares or leads into, or nil.
func nearestDeclaration(op *ir.Op) *ir.Op {
	for range longestChain {
		if op == nil || len(op.Operands) == 0 {
			break
		}
		if op.Is(ir.NamedView) {
			return op
		}
		op = op.Operands[0].Def
	}
	return nil
}

// argumentName returns what the source calls the nth argument of a procedure that has exclusive ones.
func argumentName(procedure *ir.Op, n int) string {
	return ir.Get[ir.Array](procedure.Attrs, "arg_attrs")[n].(ir.Dict).Text("fir.bindc_name")
}

// isCPointerValue reports whether an argument is a TYPE(C_PTR) with VALUE, which may point to any target. flang gives
// it the type and attributes of an INTEGER(8) variable, and only its conversion to an integer tells them apart.
func isCPointerValue(f *codegen.Function, arg *ir.Value) bool {
	user := f.SoleUser(arg)
	return user != nil && user.Name == "fir.convert" && anyInteger.Has(user.Result().Type)
}

// describeAccess says what is known of the load or store just emitted for op.
func describeAccess(f *codegen.Function, op *ir.Op, address *ir.Value) {
	t := ir.Pointee(address.Type)
	if ir.BitWidth(t) == 0 && !opdef.Complex.Has(t) && !anyLogical.Has(t) {
		return
	}
	object, declared := objectOf(address, f.IsOutOfLine())
	if declared {
		f.Touches(llbuild.Numbers)
	}
	// Objects are told apart where that pays, which is where there may be a loop.
	if object != "" && !isVolatile(address) && (op.Block.Index > 0 || op.Parent().Name != "func.func") {
		f.TouchesObject(object)
	}
}

// longestChain keeps the time for an access constant. flang's chains have a few ops for each part of a designator.
const longestChain = 64

// objectOf names the storage that an address leads into, or gives "" if other names may lead there too. The storage of
// a variable takes in that of its allocatable parts. declared says that the address is that of some variable's data.
// Arguments have names only if outOfLine says that the answer will not outlive the procedure by being inlined.
func objectOf(address *ir.Value, outOfLine bool) (object string, declared bool) {
	var declaration *ir.Op // of the storage
	allocated, shared := false, false
	for range longestChain {
		def := address.Def
		switch {
		case def == nil || len(def.Operands) == 0 || def.Name == "fir.alloca":
			if declaration != nil && !shared && (!allocated || ownsItsParts(declaration)) {
				object = storageName(address, declaration, outOfLine)
			}
			return object, declared
		case def.Is(ir.NamedView):
			declaration, declared = def, true
		case def.Name == "fir.load":
			box, ok := address.Type.(*ir.BoxType)
			declaration, allocated = nil, true
			shared = shared || !ok || descriptor.AttributeOf(box) != descriptor.Allocatable
		case def.Name == "fir.convert":
			from := def.Operands[0].Type
			if anyRef.Has(from) && anyBox.Has(ir.Pointee(from)) && boxTypeOf(address.Type) == nil {
				return "", false // the bytes of a descriptor
			} else if ir.Pointee(from) == nil {
				return "", declared
			}
		case !def.Is(ir.BaseView | ir.PartView | ir.NewView):
			return "", declared
		}
		address = def.Operands[0]
	}
	return "", false
}

// ownsItsParts reports whether a variable is no shallow copy, as a temporary or an argument by value may be.
func ownsItsParts(declaration *ir.Op) bool {
	return sourceName(declaration.Attrs.Text("uniq_name")) != "" && !hasFortranAttr(declaration, "value")
}

// storageName names a global, a local or an exclusive argument. The members of a common block or an equivalence get
// one name.
func storageName(storage *ir.Value, declaration *ir.Op, outOfLine bool) string {
	switch def := storage.Def; {
	case def != nil && def.Name == "fir.address_of":
		return "@" + objectName(ir.Get[ir.SymbolRef](def.Attrs, "symbol")[0])
	case def != nil && def.Name == "fir.alloca":
		return "%" + strconv.Itoa(storage.ID)
	case def == nil && outOfLine && declaration.Parent().Name == "func.func":
		function := declaration.Parent()
		n, attrs := slices.Index(function.Body().Args, storage), ir.Get[ir.Array](function.Attrs, "arg_attrs")
		if n >= 0 && n < len(attrs) && isExclusive(storage.Type, attrs[n].(ir.Dict)) && !givesVolatile(declaration) {
			return "%" + strconv.Itoa(storage.ID)
		}
	}
	return ""
}
