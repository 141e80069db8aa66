package cabi

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A CType is how C spells a scalar. The zero value says that it cannot.
type CType struct {
	Name string
	// Macro, if set, is defined by the compilers that have the type.
	Macro string
}

// CStored returns the type of a scalar in memory. A float that C lacks is given as its bits.
func CStored(target *llbuild.Target, t ir.Type) CType {
	switch t := t.(type) {
	case *ir.IntegerType:
		switch {
		case t.Width == 1:
			return CType{Name: "bool"}
		case isExactInteger(t.Width) && t.Sign == ir.Unsigned:
			return CType{Name: fmt.Sprintf("uint%d_t", t.Width)}
		case isExactInteger(t.Width):
			return CType{Name: fmt.Sprintf("int%d_t", t.Width)}
		}
	case *ir.FloatType:
		switch {
		case t == ir.F32:
			return CType{Name: "float"}
		case t == ir.F64:
			return CType{Name: "double"}
		case t.Width == target.LongDoubleBits:
			return CType{Name: "long double"}
		case t == ir.F128 && target.Float128:
			return CType{Name: "__float128"}
		case isExactInteger(t.Width):
			return CType{Name: fmt.Sprintf("uint%d_t", t.Width)}
		}
	case *ir.LLVMPointerType:
		return CType{Name: "void *"}
	}
	switch {
	case t != ir.Index:
		return CType{}
	case target.IndexType == target.SizeType():
		return CType{Name: "intptr_t"}
	}
	return CType{Name: fmt.Sprintf("int%d_t", target.IndexType.BitSize)}
}

// CPassed returns the type of a scalar that travels by value.
func CPassed(target *llbuild.Target, t ir.Type) CType {
	integer, _ := t.(*ir.IntegerType)
	switch {
	case t == ir.F16:
		return CType{"_Float16", "__FLT16_MAX__"}
	case t == ir.BF16:
		return CType{}
	case integer != nil && integer.Width == 128 && integer.Sign == ir.Unsigned:
		return CType{"__uint128_t", "__SIZEOF_INT128__"}
	case integer != nil && integer.Width == 128:
		return CType{"__int128_t", "__SIZEOF_INT128__"}
	}
	return CStored(target, t)
}

// CheckC returns why C cannot declare f, or nil.
func (f Function) CheckC(target *llbuild.Target) error {
	check := func(list []ir.Type, spell func(*llbuild.Target, ir.Type) CType) error {
		for _, t := range list {
			if part, _ := ir.ScalarsOf(t); !ir.IsMemRef(t) && !ir.IsVector(t) && spell(target, part).Name == "" {
				return fmt.Errorf("no portable C type matches %s", t)
			}
		}
		return nil
	}
	switch {
	case !f.BarePointers:
	case !isCName(f.Symbol):
		return errors.New("its name cannot be spelled in C")
	case len(f.Type.Results) > 0 && !f.ReturnsByValue():
		return errors.New("it returns a struct, and not in the way that C does")
	}
	if err := f.checkVectors(target); err != nil {
		return err
	}
	if err := check(f.Type.Inputs, CPassed); err != nil {
		return err
	}
	if f.ReturnsByValue() {
		return check(f.Type.Results, CPassed)
	}
	return check(f.Type.Results, CStored)
}

// cKeywords are those of C and C++.
const cKeywords = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t
	class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype
	default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int
	long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
	reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct switch
	template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile
	wchar_t while xor xor_eq`

func isCName(name string) bool {
	startsWell := isLetter(rune(name[0])) || name[0] == '_'
	return startsWell && Word(name) == name && !slices.Contains(strings.Fields(cKeywords), name)
}
