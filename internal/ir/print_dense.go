package ir

import "slices"

// appendDense spells dense<...> : type.
func (p *attrPrinter) appendDense(text []byte, d *Dense) []byte {
	const longestList = 100
	scalar, parts := ScalarsOf(d.Type.Elem)
	text = append(text, "dense<"...)
	switch {
	case d.Len() == 0:
	case d.Splat:
		text = append(text, number(d.At(0))...)
	case d.Len() <= longestList, BitWidth(scalar) == 1 && parts > 1:
		text = d.appendList(text, d.Type.Shape, 0)
	default:
		text = appendHex(text, d.rawData())
	}
	return append(append(text, "> : "...), p.typ(d.Type)...)
}

// appendList spells the nth part of the elements that has this shape.
func (d *Dense) appendList(text []byte, shape Shape, n int64) []byte {
	if len(shape) == 0 {
		return append(text, number(d.At(n))...)
	}
	text = append(text, '[')
	for i := range shape[0] {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = d.appendList(text, shape[1:], n*shape[0]+i)
	}
	return append(text, ']')
}

// rawData returns the bytes as MLIR stores them: booleans eight to a byte, and the spare bits of other scalars zero.
func (d *Dense) rawData() []byte {
	scalar, _ := ScalarsOf(d.Type.Elem)
	width, size := BitWidth(scalar), StoredBytes(scalar)
	switch {
	case width%8 == 0:
		return d.Data
	case width == 1:
		packed := make([]byte, (len(d.Data)+7)/8)
		for i, truth := range d.Data {
			packed[i/8] |= (truth & 1) << (i % 8)
		}
		return packed
	}
	raw := slices.Clone(d.Data)
	for top := size - 1; top < len(raw); top += size {
		raw[top] &= 1<<(width%8) - 1
	}
	return raw
}

// appendHex spells "0x...".
func appendHex(text, data []byte) []byte {
	const digits = "0123456789ABCDEF"
	// Without room for what follows, a few more ops would have it all copied.
	spare := len(data) / 8
	text = append(slices.Grow(text, 2*len(data)+spare), `"0x`...)
	for _, b := range data {
		text = append(text, digits[b>>4], digits[b&15])
	}
	return append(text, '"')
}
