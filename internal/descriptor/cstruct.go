package descriptor

import "fmt"

// CFields declares the fields of a ranked descriptor in C, given the types of an index and of a pointer to an element.
func CFields(pointer, index string, rank int) []string {
	fields := []string{
		allocatedField: pointer + "allocated",
		alignedField:   pointer + "aligned",
		offsetField:    index + " offset",
		sizesField:     fmt.Sprintf("%s sizes[%d]", index, rank),
		stridesField:   fmt.Sprintf("%s strides[%d]", index, rank),
	}
	if rank == 0 {
		return fields[:sizesField]
	}
	return fields
}

// CUnrankedFields declares the fields of an UnrankedType in C.
func CUnrankedFields(index string) []string { return []string{index + " rank", "void *descriptor"} }

const cWrap = `// Describes a plain array, whose last index varies fastest. Nothing is copied.
MEMLOWER_INLINE %[1]s %[1]s_wrap(%[2]s) {
  %[1]s m;
  m.allocated = m.aligned = data;
  m.offset = 0;
%[3]s  return m;
}
`

const cAt = `// The address of an element.
MEMLOWER_INLINE %[2]s%[1]s_at(%[3]s) {
  return m->aligned + (%[4]s);
}
`

// CHelpers defines the C functions that go with the struct of CFields called name. Elements have an address only if
// they are typed.
func CHelpers(name, pointer, index string, rank int, typed bool) string {
	sizes, indices, place, layout, stride := pointer+"data", "const "+name+" *m", "m->offset", "", "1"
	for dim := range rank {
		sizes += fmt.Sprintf(", %s size%d", index, dim)
		indices += fmt.Sprintf(", %s i%d", index, dim)
		place += fmt.Sprintf(" + i%d * m->strides[%[1]d]", dim)
		inner := rank - 1 - dim
		layout += fmt.Sprintf("  m.sizes[%d] = size%[1]d;\n  m.strides[%[1]d] = %s;\n", inner, stride)
		stride = fmt.Sprintf("m.strides[%d] * size%[1]d", inner)
	}
	helpers := fmt.Sprintf(cWrap, name, sizes, layout)
	if typed {
		helpers += fmt.Sprintf(cAt, name, pointer, indices, place)
	}
	return helpers
}

const cFree = `#include <stdlib.h>
// Frees a tensor that a function has returned.
MEMLOWER_INLINE void %[1]s_free(%[1]s *m) {
  %[2]s
}
`

// CFree defines the C function that frees a result, whose struct is called name.
func CFree(name string, unranked bool) string {
	if unranked {
		return fmt.Sprintf(cFree, name, "free(*(void **)m->descriptor);\n  free(m->descriptor);")
	}
	return fmt.Sprintf(cFree, name, "free((void *)m->allocated);")
}
