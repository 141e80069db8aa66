package llbuild

import (
	"bufio"
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
)

// An Image is a constant array of numbers, given as the bytes that a little-endian machine holds. LLVM reads a c"..."
// string many times as fast as a list. As a global's initial value it is spelled only while the output is written.
type Image struct {
	data     []byte // as in ir.Dense
	from, to int    // the bytes of one scalar, in data and in memory
	bits     int    // of a scalar that count; the others are zero in memory
	align    int64  // of the array that it stands for
}

// LongestList is the size in bytes up to which an array stays a list that people can read.
const LongestList = 1024

// ImageOf returns data as an array of elem, whose scalars are cut or padded with zeros to fit. It returns nil if the
// array is small or a splat, or if its layout is not the same in all versions of LLVM.
func (t *Target) ImageOf(elem Type, data *ir.Dense) *Image {
	size, align := t.Layout(elem)
	if data.Splat || data.Len()*size <= LongestList {
		return nil
	}
	scalar := elem
	if pair, ok := elem.(*types.StructType); ok {
		scalar = pair.Fields[0]
	}
	if !t.hasOneSize(scalar) {
		return nil
	}
	given, _ := ir.ScalarsOf(data.Type.Elem)
	return &Image{
		data: data.Data, from: ir.StoredBytes(given), to: int(t.SizeOf(scalar)),
		bits: min(ir.BitWidth(given), Width(scalar)), align: align,
	}
}

// TextImage returns text as an array of i8.
func TextImage(text string) *Image { return bytesImage([]byte(text)) }

func bytesImage(data []byte) *Image { return &Image{data: data, from: 1, to: 1, bits: 8, align: 1} }

// hasOneSize reports whether LLVM 14 gives a scalar the size that LLVM 18 does; see Storage.
func (t *Target) hasOneSize(scalar Type) bool {
	return Storage(scalar) == scalar || RoundUp(int64(Width(scalar)+7)/8, t.Align64) == t.SizeOf(scalar)
}

// IsConstant makes an Image one of llir's constants.
func (c *Image) IsConstant() {}

// Type returns an array of i8.
func (c *Image) Type() Type     { return types.NewArray(uint64(c.size()), types.I8) }
func (c *Image) String() string { return spellType(c.Type(), " ", c.Ident()) }

// Ident spells the whole image.
func (c *Image) Ident() string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	c.spell(out)
	out.Flush()
	return text.String()
}

func (c *Image) size() int64 { return int64(len(c.data)/c.from) * int64(c.to) }

// Alignment returns what a global that holds the image must state, to be placed as LLVM places the array of numbers.
// The rules are those of DataLayout::getPreferredAlign.
func (c *Image) Alignment(global *llvm.Global) llvm.Align {
	const ofLargeGlobal = 16
	switch {
	case global.Align == 0:
		return ofLargeGlobal
	case global.Section != "":
		return global.Align
	}
	return max(global.Align, llvm.Align(c.align))
}

// chunks yields the bytes in order. Each chunk is valid until the next.
func (c *Image) chunks() iter.Seq[[]byte] {
	const chunkBytes = 16 << 10
	scalars := max(chunkBytes/c.to, 1)
	given := slices.Chunk(c.data, scalars*c.from)
	if c.from == c.to && c.bits == 8*c.to {
		return given
	}
	return func(yield func([]byte) bool) {
		memory := make([]byte, scalars*c.to)
		for chunk := range given {
			if !yield(c.layOut(memory, chunk)) {
				return
			}
		}
	}
}

// layOut copies the bits that count of each scalar in data to memory, whose padding is zero, and returns the part used.
func (c *Image) layOut(memory, data []byte) []byte {
	count, last := len(data)/c.from, (c.bits-1)/8
	mask := byte(0xFF) >> (8*(last+1) - c.bits)
	for i := range count {
		from, to := data[i*c.from:], memory[i*c.to:]
		copy(to[:last], from)
		to[last] = from[last] & mask
	}
	return memory[:count*c.to]
}

// longestEscape is the length of \00.
const longestEscape = 3

// spell writes c"...", and gives up once out has failed.
func (c *Image) spell(out *bufio.Writer) {
	out.WriteString(`c"`)
	var text []byte
	for chunk := range c.chunks() {
		text = appendEscaped(text[:0], chunk)
		if _, err := out.Write(text); err != nil {
			return
		}
	}
	out.WriteByte('"')
}

// appendEscaped has no branch on the data, since none could be predicted.
func appendEscaped(text, data []byte) []byte {
	end := len(text)
	text = slices.Grow(text, longestEscape*len(data)+1)
	text = text[:cap(text)]
	for _, b := range data {
		escape := escapes[b]
		binary.LittleEndian.PutUint32(text[end:], escape)
		end += int(escape >> 24)
	}
	return text[:end]
}

// escapes has the spelling of each byte in its three low bytes, and the length of that in the high one.
var escapes = func() (table [256]uint32) {
	const digits = "0123456789ABCDEF"
	for b := range table {
		spelling := []byte{'\\', digits[b>>4], digits[b&15], longestEscape}
		if ' ' <= b && b <= '~' && b != '"' && b != '\\' {
			spelling = []byte{byte(b), 0, 0, 1}
		}
		table[b] = binary.LittleEndian.Uint32(spelling)
	}
	return table
}()
