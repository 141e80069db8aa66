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
