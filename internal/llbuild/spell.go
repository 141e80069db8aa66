package llbuild

import (
	"strconv"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// AppendType appends t.String() to text. llir would call package fmt for each member of each struct.
func AppendType(text []byte, t Type) []byte {
	switch t := t.(type) {
	case *types.IntType:
		return strconv.AppendUint(append(text, 'i'), t.BitSize, 10)
	case *types.ArrayType:
		text = append(strconv.AppendUint(append(text, '['), t.Len, 10), " x "...)
		return append(AppendType(text, t.ElemType), ']')
	case *types.VectorType:
		text = append(strconv.AppendUint(append(text, '<'), t.Len, 10), " x "...)
		return append(AppendType(text, t.ElemType), '>')
	case *types.StructType:
		if t.TypeName == "" && !t.Packed && len(t.Fields) > 0 {
			return append(appendTypes(append(text, "{ "...), t.Fields), " }"...)
		}
	case *types.FuncType:
		if !t.Variadic {
			return append(appendTypes(append(AppendType(text, t.RetType), " ("...), t.Params), ')')
		}
	}
	return append(text, t.String()...)
}

func appendTypes(text []byte, list []Type) []byte {
	for i, t := range list {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = AppendType(text, t)
	}
	return text
}

// spellType returns t.String() and a suffix.
func spellType(t Type, suffix ...string) string {
	const usualType = 24
	room := usualType
	for _, part := range suffix {
		room += len(part)
	}
	text := AppendType(make([]byte, 0, room), t)
	for _, part := range suffix {
		text = append(text, part...)
	}
	return string(text)
}

// NeedsNoQuotes reports whether a name is plainly one that LLVM reads bare. Some others are too.
func NeedsNoQuotes(name string) bool {
	for i := range len(name) {
		if c := name[i]; !('a' <= c|' ' && c|' ' <= 'z' || c == '.' || c == '_' || i > 0 && '0' <= c && c <= '9') {
			return false
		}
	}
	return name != ""
}

// GlobalIdent spells a symbol's name. llir forgets to quote one that starts with a digit.
func GlobalIdent(name string) string {
	if NeedsNoQuotes(name) {
		return "@" + name
	}
	ident := llvm.GlobalIdent{GlobalName: name}.Ident()
	if '0' <= ident[1] && ident[1] <= '9' {
		return `@"` + ident[1:] + `"`
	}
	return ident
}

// LocalIdent returns the name of the commonest kinds of local value, which llir has no cheap way to ask for, or nil.
func LocalIdent(v Value) *llvm.LocalIdent {
	switch v := v.(type) {
	case *llvm.Param:
		return &v.LocalIdent
	case *llvm.Block:
		return &v.LocalIdent
	case *llvm.InstPhi:
		return &v.LocalIdent
	case *llvm.InstLoad:
		return &v.LocalIdent
	case *llvm.InstAdd:
		return &v.LocalIdent
	case *llvm.InstMul:
		return &v.LocalIdent
	case *llvm.InstICmp:
		return &v.LocalIdent
	case *llvm.InstSelect:
		return &v.LocalIdent
	case *llvm.InstGetElementPtr:
		return &v.LocalIdent
	case *llvm.InstFAdd:
		return &v.LocalIdent
	case *llvm.InstFMul:
		return &v.LocalIdent
	case *llvm.InstBitCast:
		return &v.LocalIdent
	case *llvm.InstCall:
		return &v.LocalIdent
	case *llvm.InstAlloca:
		return &v.LocalIdent
	case *llvm.InstInsertValue:
		return &v.LocalIdent
	case *llvm.InstExtractValue:
		return &v.LocalIdent
	case *retyped:
		return LocalIdent(v.Value)
	}
	return nil
}
