package llbuild

import (
	"cmp"
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
)

// DenseArray returns the elements of data, in order, as the initial value of a global that is read as an array of
// elem. Its type is DenseType: a large array is given as bytes.
func (t *Target) DenseArray(elem Type, data *ir.Dense) constant.Constant {
	if image := t.ImageOf(elem, data); image != nil {
		return image
	}
	array := types.NewArray(uint64(data.Len()), elem)
	if data.IsZero() || data.Len() == 0 {
		return Zero(array)
	}
	if data.Splat {
		return Uniform(array, stored(elem, data.At(0)))
	}
	prefix := elem.String() + " "
	text := []byte{'['}
	for i := range data.Len() {
		text = append(append(append(text, prefix...), stored(elem, data.At(i)).Ident()...), ", "...)
	}
	return Literal(array, string(text[:len(text)-2])+"]")
}

// DenseType returns the type of DenseArray's result.
func (t *Target) DenseType(elem Type, data *ir.Dense) Type {
	if image := t.ImageOf(elem, data); image != nil {
		return image.Type()
	}
	return types.NewArray(uint64(data.Len()), elem)
}

// stored is Constant for an element whose Storage is t. A load of the element relies on its padding being zero.
func stored(t Type, a ir.Attr) constant.Constant {
	n, ok := a.(ir.Int)
	if !ok || Width(t) <= max(64, ir.BitWidth(n.Type)) {
		return Constant(t, a)
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(ir.BitWidth(n.Type)))
	return Literal(t, new(big.Int).Mod(cmp.Or(n.Wide, big.NewInt(n.Value)), modulus).String())
}
