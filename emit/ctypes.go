package emit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// cTypes gathers the definitions of a header's types, each after those that it uses.
type cTypes struct {
	target  *llbuild.Target
	defined map[string]bool
	text    strings.Builder
}

// define adds a type under a guard, unless it is there, and returns its name.
func (c *cTypes) define(name, definition string) string {
	if !c.defined[name] {
		c.defined[name] = true
		fmt.Fprintf(&c.text, "\n#ifndef MEMLOWER_%s\n#define MEMLOWER_%[1]s\n%s#endif\n", name, definition)
	}
	return name
}

func cStruct(name string, fields []string) string {
	return fmt.Sprintf("typedef struct %s {\n  %s;\n} %[1]s;\n", name, strings.Join(fields, ";\n  "))
}

// stored returns the type of a t in memory, or "" if C has none.
func (c *cTypes) stored(t ir.Type) string {
	switch t := t.(type) {
	case *ir.ComplexType:
		return c.complex(t.Elem)
	case *ir.ShapedType:
		return c.vector(t)
	case *ir.MemRefType:
		return c.ranked(t.Elem, t.Rank())
	case *ir.UnrankedType:
		// An unranked memref points to a ranked one, so the caller needs some.
		const highestRank = 4
		for rank := range highestRank + 1 {
			c.ranked(t.Elem, rank)
		}
		name := "memref_unranked" + c.indexSuffix()
		return c.define(name, cStruct(name, descriptor.CUnrankedFields(c.stored(ir.Index))))
	}
	return cabi.CStored(c.target, t).Name
}

// indexSuffix sets apart the descriptors of a module whose index is not as wide as a pointer.
func (c *cTypes) indexSuffix() string {
	if c.target.IndexType == c.target.SizeType() {
		return ""
	}
	return fmt.Sprint("_index", c.target.IndexType.BitSize)
}

const cComplex = `#ifdef __cplusplus
extern "C++" {
#include <complex>
}
typedef std::complex<%[1]s> %[2]s;
#else
typedef %[1]s _Complex %[2]s;
#endif
`

func (c *cTypes) complex(part ir.Type) string {
	typ, name := c.stored(part), "complex_"+part.String()
	switch {
	case typ == "":
		return ""
	case part == ir.F32, part == ir.F64:
		return c.define(name, fmt.Sprintf(cComplex, typ, name))
	}
	return c.define(name, cStruct(name, []string{typ + " re, im"}))
}

func (c *cTypes) vector(t *ir.ShapedType) string {
	layout, ok := cabi.CVectorOf(c.target, t)
	if !ok {
		return ""
	}
	name := cabi.Word(strings.TrimSuffix(t.String(), ">"))
	if t.Elem == ir.Index {
		name += c.indexSuffix()
	}
	if layout.Bytes != 0 {
		const typedef = "typedef %s %s __attribute__((vector_size(%d)));\n"
		return c.define(name, fmt.Sprintf(typedef, layout.Lane, name, layout.Bytes))
	}
	lanes := layout.Lane + " lanes"
	for _, size := range layout.Sizes {
		lanes += fmt.Sprintf("[%d]", size)
	}
	return c.define(name, cStruct(name, []string{lanes}))
}

func (c *cTypes) ranked(elem ir.Type, rank int) string {
	// A descriptor is of use even if C has no type for its elements.
	typ, index := cmp.Or(c.stored(elem), "void"), c.stored(ir.Index)
	word := elem.String()
	switch {
	case c.defined[typ], typ == "void":
		word = typ
	case ir.Is[*ir.LLVMPointerType](elem):
		word = "ptr"
	}
	name, pointer := fmt.Sprintf("memref_%dd_%s%s", rank, word, c.indexSuffix()), pointerTo(typ)
	if c.defined[name] {
		return name
	}
	definition := cStruct(name, descriptor.CFields(pointer, index, rank))
	definition += descriptor.CHelpers(name, pointer, index, rank, typ != "void")
	return c.define(name, definition)
}

// freer returns the function that frees a tensor result, which is a memref of type t.
func (c *cTypes) freer(t ir.Type) string {
	name := c.stored(t)
	return c.define(name+"_free", descriptor.CFree(name, ir.Is[*ir.UnrankedType](t)))
}

// results returns the struct that holds the several results of a function.
func (c *cTypes) results(f cabi.Function) string {
	name, fields := "results_of_"+f.Spelling, make([]string, len(f.Type.Results))
	for i, t := range f.Type.Results {
		fields[i] = declaration(c.stored(t), fmt.Sprint("r", i))
	}
	return c.define(name, cStruct(name, fields))
}
