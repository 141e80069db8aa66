package ir

import (
	"fmt"
	"slices"
	"strconv"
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
	spelled
	Len  int64
	Elem Type
}

// LLVMArray returns !llvm.array<length x elem>.
func (ts *Types) LLVMArray(length int64, elem Type) *LLVMArrayType {
	return intern(ts, &LLVMArrayType{spelled{fmt.Sprintf("!llvm.array<%d x %s>", length, elem)}, length, elem})
}

// An LLVMStructType is !llvm.struct<"NAME", packed (FIELDS)>, in which the name and packed are optional.
type LLVMStructType struct {
	spelled
	Fields []Type
	Packed bool
	isLLVM bool // true of all fields
}

// LLVMStruct returns a struct type, whose name may be empty.
func (ts *Types) LLVMStruct(name string, fields []Type, packed bool) *LLVMStructType {
	body := "(" + Join(fields) + ")"
	if packed {
		body = "packed " + body
	}
	if name != "" {
		body = strconv.Quote(name) + ", " + body
	}
	isLLVM := !slices.ContainsFunc(fields, func(field Type) bool { return !IsLLVM(field) })
	return intern(ts, &LLVMStructType{spelled{"!llvm.struct<" + body + ">"}, fields, packed, isLLVM})
}

// An LLVMFunctionType is !llvm.func<RESULT (INPUTS, ...)>.
type LLVMFunctionType struct {
	spelled
	Fixed    *FunctionType // without the variadic part, and with no result for void
	Variadic bool
}

// LLVMFunction returns the type of an LLVM function.
func (ts *Types) LLVMFunction(inputs []Type, result Type, variadic bool) *LLVMFunctionType {
	parameters, results := Join(inputs), []Type{result}
	if variadic && len(inputs) > 0 {
		parameters += ", "
	}
	if variadic {
		parameters += "..."
	}
	if result == LLVMVoid {
		results = nil
	}
	spelling := fmt.Sprintf("!llvm.func<%s (%s)>", result, parameters)
	return intern(ts, &LLVMFunctionType{spelled{spelling}, ts.Function(inputs, results), variadic})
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
	LLVMOrderings    = Enum{"not_atomic", "unordered", "monotonic", "", "acquire", "release", "acq_rel", "seq_cst"}
)
