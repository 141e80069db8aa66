package llbuild

import (
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// C widens a narrow integer that it passes or returns in a register. The output does so for what it hands over, and
// assumes nothing of what it receives, since MLIR's own output does not widen.

// SizeType returns the type of C's size_t.
func (t *Target) SizeType() *types.IntType { return IntType(t.PointerBits) }

// ToSize converts an index that is not negative to a size_t.
func (b *Builder) ToSize(x Value) Value { return b.Resize(x, b.SizeType(), false) }

// An Extension is the attribute signext or zeroext.
type Extension string

const signExtension, zeroExtension Extension = "signext", "zeroext"

func (e Extension) String() string   { return string(e) }
func (Extension) IsParamAttribute()  {}
func (Extension) IsReturnAttribute() {}

// Extension returns how C widens an integer of this type and signedness, or "" if it does not.
func (t *Target) Extension(typ Type, signed bool) Extension {
	integer, ok := typ.(*types.IntType)
	switch {
	case !ok:
	case integer.BitSize == 1, integer.BitSize < 32 && !signed:
		return zeroExtension
	case integer.BitSize < 32, integer.BitSize == 32 && t.ExtendsInt32:
		return signExtension
	}
	return ""
}

// sureExtension is Extension for the types whose signedness makes no difference.
func (t *Target) sureExtension(typ Type) Extension {
	if extension := t.Extension(typ, true); extension == t.Extension(typ, false) {
		return extension
	}
	return ""
}

func isExtension[Attr interface{ String() string }](a Attr) bool {
	return a.String() == string(signExtension) || a.String() == string(zeroExtension)
}

// Extended returns an argument with an extension, unless that is "" or it has one.
func Extended(arg Value, extension Extension) Value {
	if extension == "" {
		return arg
	}
	marked, ok := arg.(*llvm.Arg)
	switch {
	case !ok:
		return llvm.NewArg(arg, extension)
	case slices.ContainsFunc(marked.Attrs, isExtension):
		return arg
	}
	return llvm.NewArg(marked.Value, append(slices.Clip(marked.Attrs), extension)...)
}

// ExtendResult gives the result of a function an extension, unless that is "" or it has one.
func ExtendResult(fn *llvm.Func, extension Extension) {
	if extension != "" && !slices.ContainsFunc(fn.ReturnAttrs, isExtension) {
		fn.ReturnAttrs = append(fn.ReturnAttrs, extension)
	}
}

// ExtendParams marks the parameters of a declaration as calls mark its arguments.
func (t *Target) ExtendParams(fn *llvm.Func) {
	for _, param := range fn.Params {
		if extension := t.sureExtension(param.Typ); extension != "" && !strings.HasPrefix(fn.GlobalName, "llvm.") &&
			!slices.ContainsFunc(param.Attrs, isExtension) {
			param.Attrs = append(slices.Clip(param.Attrs), extension)
		}
	}
}

func (b *Builder) extendArguments(callee Callee, args []Value) {
	for i, arg := range args {
		extension := b.sureExtension(arg.Type())
		if extension != "" && !strings.HasPrefix(callee.Address.Ident(), "@llvm.") {
			args[i] = Extended(arg, extension)
		}
	}
}
