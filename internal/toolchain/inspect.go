package toolchain

import (
	"bytes"
	"slices"
)

// hasLine reports whether a line of llvmIR starts with keyword and holds one of the parts.
func hasLine(llvmIR []byte, keyword string, parts ...string) bool {
	for line := range bytes.Lines(llvmIR) {
		holds := func(part string) bool { return bytes.Contains(line, []byte(part)) }
		if bytes.HasPrefix(line, []byte(keyword)) && slices.ContainsFunc(parts, holds) {
			return true
		}
	}
	return false
}

// tripleOf returns the target that llvmIR names, if any.
func tripleOf(llvmIR []byte) string {
	for line := range bytes.Lines(llvmIR) {
		if quoted, found := bytes.CutPrefix(line, []byte("target triple = ")); found {
			return string(bytes.Trim(quoted, "\"\n"))
		}
	}
	return ""
}

// HasMain reports whether llvmIR defines a function called main.
func HasMain(llvmIR []byte) bool { return hasLine(llvmIR, "define ", " @main(") }

// HasCMain reports whether that function suits C's start-up code: it takes nothing or argc first, and returns a status.
// flang's -fdefault-integer-8 widens both.
func HasCMain(llvmIR []byte) bool {
	return hasLine(llvmIR, "define ", " i32 @main()", " i32 @main(i32 ", " i64 @main()", " i64 @main(i32 ", " i64 @main(i64 ")
}
