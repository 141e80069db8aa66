package fir

import (
	"slices"
	"strconv"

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

// fewestValues is the size of a body from which LLVM seldom inlines it.
const fewestValues = 100

// repaysACall reports whether a procedure gains more from exclusive arguments than from being inlined, for it cannot
// have both. One that uses its host's variables needs what is known in the host.
func (s *signature) repaysACall(body *ir.Region) bool {
	isExclusive := func(arg passing) bool { return arg.exclusive }
	return body.ValueCount >= fewestValues && !s.hosted && slices.ContainsFunc(s.args, isExclusive)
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
	object, declared := objectOf(f, address)
	if declared {
		f.Touches(llbuild.Numbers)
	}
	// Objects are told apart where that pays, which is where there may be a loop.
	if object != "" && (op.Block.Index > 0 || op.Parent().Name != "func.func") {
		f.TouchesObject(object)
	}
}

// longestChain keeps the time for an access constant. flang's chains have a few ops for each part of a designator.
const longestChain = 64

// objectOf names the storage that an address leads into, or gives "" if other names may lead there too. The storage of
// a variable takes in that of its allocatable parts. declared says that the address is that of some variable's data.
func objectOf(f *codegen.Function, address *ir.Value) (object string, declared bool) {
	var declaration *ir.Op // of the storage
	allocated, shared := false, false
	for range longestChain {
		def := address.Def
		switch {
		case def == nil || len(def.Operands) == 0 || def.Name == "fir.alloca":
			if declaration != nil && !shared && (!allocated || ownsItsParts(declaration)) {
				object = storageName(f, address, declaration)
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
func storageName(f *codegen.Function, storage *ir.Value, declaration *ir.Op) string {
	switch def := storage.Def; {
	case def != nil && def.Name == "fir.address_of":
		return "@" + objectName(ir.Get[ir.SymbolRef](def.Attrs, "symbol")[0])
	case def != nil && def.Name == "fir.alloca":
		return "%" + strconv.Itoa(storage.ID)
	case def == nil && f.IsOutOfLine() && declaration.Parent().Name == "func.func":
		function := declaration.Parent()
		n, attrs := slices.Index(function.Body().Args, storage), ir.Get[ir.Array](function.Attrs, "arg_attrs")
		if n >= 0 && n < len(attrs) && isExclusive(storage.Type, attrs[n].(ir.Dict)) {
			return "%" + strconv.Itoa(storage.ID)
		}
	}
	return ""
}
