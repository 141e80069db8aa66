package cabi

import (
	"errors"
	"fmt"
	"strings"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A FortranType is Keyword(Kind), where Kind is a name from iso_c_binding. The zero value says that there is none.
type FortranType struct{ Keyword, Kind string }

// FortranTypeOf returns the type of a scalar, or of the elements of a memref. An unsigned integer keeps its bits.
func FortranTypeOf(target *llbuild.Target, t ir.Type) FortranType {
	if ir.IsMemRef(t) {
		t, _ = ir.Contents(t)
	}
	part, count := ir.ScalarsOf(t)
	switch c := CStored(target, part).Name; {
	case c == "float", c == "double", c == "long double":
		if count > 1 {
			return FortranType{"complex", "c_" + Word(c) + "_complex"}
		}
		return FortranType{"real", "c_" + Word(c)}
	case c == "", count > 1, ir.Is[*ir.FloatType](t):
		return FortranType{}
	case c == "bool":
		return FortranType{"logical", "c_bool"}
	case c == "void *":
		return FortranType{"type", "c_ptr"}
	default:
		return FortranType{"integer", "c_" + strings.TrimPrefix(c, "u")}
	}
}

// IsContiguous reports whether an argument of this type is declared contiguous, which has the caller copy if need be.
func IsContiguous(t *ir.MemRefType) bool { return t.Layout == nil && t.Rank() > 0 }

// CheckFortran returns why Fortran cannot call f, or nil.
func (f Function) CheckFortran(target *llbuild.Target) error {
	for i, t := range f.Type.Results {
		if ir.IsAnyTensor(f.Written.Results[i]) {
			return errors.New("it returns a tensor, which Fortran could not free; " +
				"write it to a memref argument with bufferization.materialize_in_destination")
		}
		if ir.IsMemRef(t) {
			return errors.New("it returns a memref, which Fortran could not free; pass the buffer as an argument")
		}
	}
	for _, list := range [][]ir.Type{f.Type.Inputs, f.Type.Results} {
		for _, t := range list {
			if ranked, ok := t.(*ir.MemRefType); ok && ranked.Rank() > descriptor.MaxBoxRank {
				return fmt.Errorf("%s has more than %d dimensions", t, descriptor.MaxBoxRank)
			}
			if FortranTypeOf(target, t).Kind == "" {
				return fmt.Errorf("no interoperable Fortran type matches %s", t)
			}
		}
	}
	return nil
}

const longestFortranName = 63

// A FortranScope is the names in use in one scope, in lower case, since Fortran ignores it.
type FortranScope map[string]bool

// NewFortranScope returns a scope that holds only what an interface takes from iso_c_binding.
func NewFortranScope() FortranScope {
	scope := FortranScope{}
	for name := range strings.FieldsSeq(`iso_c_binding c_bool c_ptr c_intptr_t c_int8_t c_int16_t c_int32_t c_int64_t
		c_float c_double c_long_double c_float_complex c_double_complex c_long_double_complex`) {
		scope[name] = true
	}
	return scope
}

// Has reports whether a name is in use.
func (s FortranScope) Has(name string) bool { return s[strings.ToLower(name)] }

// Spell enters names into the scope and returns their spellings. Those that are legal and free keep theirs, so the
// others come second. prefix goes before a name that does not start with a letter.
func (s FortranScope) Spell(prefix string, names ...string) []string {
	spellings := make([]string, len(names))
	for _, respell := range []bool{false, true} {
		for i, name := range names {
			stem := Word(name)
			if stem == "" || !isLetter(rune(stem[0])) {
				stem = prefix + stem
			}
			if spellings[i] == "" && (respell || stem == name && len(name) <= longestFortranName && !s.Has(name)) {
				spellings[i] = Numbered(stem, longestFortranName, func(name string) bool { return !s.Has(name) })
				s[strings.ToLower(spellings[i])] = true
			}
		}
	}
	return spellings
}
