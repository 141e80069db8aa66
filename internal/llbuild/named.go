package llbuild

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"
)

// A namedStruct is a struct type that is defined once, at the top of the output.
type namedStruct struct {
	typ         *types.StructType
	size, align int64
}

// Abbreviate gives a struct type a name if its spelling is long. Spelled out at each use, a struct of structs would
// make the output grow exponentially. Equal structs get the same name.
func (t *Target) Abbreviate(s *types.StructType) *types.StructType {
	const longest = 500
	if spelledLength(s) <= longest {
		return s
	}
	typeName := fmt.Sprintf("struct.%016x", hashOf(s.LLString()))
	named := namedStruct{typ: &types.StructType{TypeName: typeName, Packed: s.Packed, Fields: s.Fields}}
	named.size, named.align = t.Layout(s)
	known, _ := t.named.LoadOrStore(named.typ.TypeName, named)
	return known.(namedStruct).typ
}

func hashOf(text string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return hash.Sum64()
}

// spelledLength estimates len(t.String()).
func spelledLength(t Type) int {
	length := 8
	switch t := t.(type) {
	case *Pointer:
		return len(t.text) + 2
	case *types.ArrayType:
		length += spelledLength(t.ElemType)
	case *types.StructType:
		if t.TypeName != "" {
			return len(t.TypeName)
		}
		for _, field := range t.Fields {
			length += spelledLength(field)
		}
	}
	return length
}

// NamedTypes returns the structs that have been abbreviated, in the order of their names.
func (t *Target) NamedTypes() (list []Type) {
	for _, named := range t.named.Range {
		list = append(list, named.(namedStruct).typ)
	}
	slices.SortFunc(list, func(a, b Type) int { return strings.Compare(a.Name(), b.Name()) })
	return list
}
