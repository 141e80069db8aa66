package ir

import (
	"fmt"
	"slices"
)

// LLVMVoid is the result of an LLVM function type that returns nothing.
var LLVMVoid Type = &KeywordType{spelled{"!llvm.void"}}

// An LLVMPointerType is !llvm.ptr, or !llvm.ptr<SPACE>.
type LLVMPointerType struct {
	spelled
	Space int
}

// LLVMPointer returns the pointer type of an address space.
func (ts *Types) LLVMPointer(space int) *LLVMPointerType {
	spelling := "!llvm.ptr"
	if space != 0 {
		spelling += fmt.Sprintf("<%d>", space)
	}
	return intern(ts, &LLVMPointerType{spelled{spelling}, space})
}

// An LLVMArrayType is !llvm.array<LEN x ELEM>.
type LLVMArrayType struct {
	composed
	Len  int64
	Elem Type
}

// LLVMArray returns !llvm.array<length x elem>.
func (ts *Types) LLVMArray(length int64, elem Type) *LLVMArrayType {
	spell := func(s speller) string { return fmt.Sprintf("!llvm.array<%d x %s>", length, s(elem)) }
	return intern(ts, &LLVMArrayType{compose(spell), length, elem})
}

// An LLVMStructType is !llvm.struct<"NAME", packed (FIELDS)>, in which the name and packed are optional.
type LLVMStructType struct {
	composed
	Fields []Type
	Packed bool
	isLLVM bool // true of all fields
}

// LLVMStruct returns a struct type, whose name may be empty.
func (ts *Types) LLVMStruct(name string, fields []Type, packed bool) *LLVMStructType {
	spell := func(s speller) string {
		body := "(" + spellAll(s, fields) + ")"
		if packed {
			body = "packed " + body
		}
		if name != "" {
			body = s(String(name)) + ", " + body
		}
		return "!llvm.struct<" + body + ">"
	}
	isLLVM := !slices.ContainsFunc(fields, func(field Type) bool { return !IsLLVM(field) })
	return intern(ts, &LLVMStructType{compose(spell), fields, packed, isLLVM})
}

// An LLVMFunctionType is !llvm.func<RESULT (INPUTS, ...)>.
type LLVMFunctionType struct {
	composed
	Fixed    *FunctionType // without the variadic part, and with no result for void
	Variadic bool
}

// LLVMFunction returns the type of an LLVM function.
func (ts *Types) LLVMFunction(inputs []Type, result Type, variadic bool) *LLVMFunctionType {
	spell := func(s speller) string {
		parameters := spellAll(s, inputs)
		if variadic && len(inputs) > 0 {
			parameters += ", "
		}
		if variadic {
			parameters += "..."
		}
		return fmt.Sprintf("!llvm.func<%s (%s)>", s(result), parameters)
	}
	results := []Type{result}
	if result == LLVMVoid {
		results = nil
	}
	return intern(ts, &LLVMFunctionType{compose(spell), ts.Function(inputs, results), variadic})
}

// IsLLVM reports whether the ops of the llvm dialect take values of type t.
func IsLLVM(t Type) bool {
	switch t := t.(type) {
	case *IntegerType:
		return t.Sign == Signless
	case *FloatType:
		return t.Width >= 16 && t.Width%16 == 0
	case *LLVMArrayType:
		return IsLLVM(t.Elem)
	case *LLVMStructType:
		return t.isLLVM
	case *ShapedType:
		return IsVector(t) && t.Rank() == 1 && IsLLVM(t.Elem)
	}
	return Is[*LLVMPointerType](t)
}

// LLVMMember returns the type of member n of a struct or array, or nil if there is none.
func LLVMMember(aggregate Type, n int64) Type {
	switch t := aggregate.(type) {
	case *LLVMArrayType:
		if 0 <= n && n < t.Len {
			return t.Elem
		}
	case *LLVMStructType:
		if 0 <= n && n < int64(len(t.Fields)) {
			return t.Fields[n]
		}
	}
	return nil
}

// LLVMDynamicIndex stands, among the constant indices of an llvm.getelementptr, for the next operand.
const LLVMDynamicIndex = -1 << 31

// The enums of the llvm dialect. No ordering has the number 3.
var (
	LLVMLinkages = Enum{"external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "appending",
		"internal", "private", "extern_weak", "common"}
	LLVMVisibilities = Enum{"default", "hidden", "protected"}
	LLVMUnnamedAddrs = Enum{"", "local_unnamed_addr", "unnamed_addr"}
	LLVMComdats      = Enum{"any", "exactmatch", "largest", "nodeduplicate", "samesize"}
	LLVMAsmDialects  = Enum{"att", "intel"}
	LLVMOrderings    = Enum{"not_atomic", "unordered", "monotonic", "", "acquire", "release", "acq_rel", "seq_cst"}

	LLVMRoundings          = Enum{"towardzero", "tonearest", "upward", "downward", "tonearestaway", "", "", "dynamic"}
	LLVMExceptionBehaviors = Enum{"ignore", "maytrap", "strict"}

	LLVMAtomicUpdates = Enum{"xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin",
		"fadd", "fsub", "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum"}
)
