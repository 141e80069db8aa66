package cabi

import (
	"fmt"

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
			if part, _ := ir.ScalarsOf(t); !ir.IsMemRef(t) && spell(target, part).Name == "" {
				return fmt.Errorf("no portable C type matches %s", t)
			}
		}
		return nil
	}
	if err := check(f.Type.Inputs, CPassed); err != nil {
		return err
	}
	if f.ReturnsByValue() {
		return check(f.Type.Results, CPassed)
	}
	return check(f.Type.Results, CStored)
}
