package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// What counts as small, and where the row of a buffer with one dimension is broken.
const mostElements, mostColumns, lineColumns = 256, 32, 16

// An array is where the elements of a small static view lie.
type array struct {
	sizes     []int64 // with the dimension that varies fastest last
	starts    []int64 // of each element in order, in bytes
	elemBytes int64
	fortran   bool
	absent    map[int]bool // by number: the lanes of a transfer that touch no memory
}

// newArray asks package descriptor for the place of each element. It returns nil unless the view is small and static.
// The view's strides count unit bytes, and its base lies shift bytes into the buffer.
func newArray(view *descriptor.View, unit, shift int64, elemBytes llbuild.Value, fortran bool) *array {
	if fortran {
		reversed := make([]int, view.Rank())
		for dim := range reversed {
			reversed[dim] = view.Rank() - 1 - dim
		}
		view = view.Permute(reversed)
	}
	static, count := view.Static(), int64(1)
	for _, size := range static.Sizes {
		count *= size
		if size < 0 || size > mostElements || count > mostElements {
			return nil
		}
	}
	a := &array{sizes: static.Sizes, fortran: fortran}
	a.elemBytes, _ = llbuild.Known(elemBytes)
	if a.elemBytes <= 0 {
		return nil
	}
	abstract, indices := static.Abstract(), make([]int64, len(a.sizes))
	for n := range count {
		for dim, size := range slices.Backward(a.sizes) {
			indices[dim], n = n%size, n/size
		}
		place, known := llbuild.Known(abstract.Place(descriptor.AbstractAll(indices)))
		if !known {
			return nil
		}
		a.starts = append(a.starts, shift+place*unit)
	}
	return a
}

// A buffer is the array that a chain of views began with.
type buffer struct {
	*array
	value *ir.Value
}

// draw returns the buffer as a grid, with the number of each of the view's elements in the cells that it touches.
func (b *buffer) draw(view *array) (lines []string) {
	cells, outside := make([]string, len(b.starts)), 0
	for n, start := range view.starts {
		if view.absent[n] {
			continue
		}
		inside := false
		for i, cell := range b.starts {
			if start >= cell+b.elemBytes || cell >= start+view.elemBytes {
				continue
			}
			inside = true
			if cells[i] == "" {
				cells[i] = strconv.Itoa(n)
			} else {
				cells[i] = strings.TrimSuffix(cells[i], "+") + "+"
			}
		}
		if !inside {
			outside++
		}
	}
	width := 1
	for i, cell := range cells {
		width = max(width, len(cell))
		if cell == "" {
			cells[i] = "."
		}
	}
	rows := b.rows(cells)
	if rows == nil {
		return nil
	}
	lines = append(lines, "in %"+b.value.Name+":")
	for _, row := range rows {
		line := ""
		for _, cell := range row {
			line += fmt.Sprintf("  %*s", width, cell)
		}
		lines = append(lines, line)
	}
	if outside > 0 {
		lines = append(lines, fmt.Sprintf("and %s outside it", diag.Count(outside, "element")))
	}
	return lines
}

// rows arranges cells as a matrix is written, in Fortran too, with an empty row between planes. It returns nil if
// they are too wide.
func (a *array) rows(cells []string) (rows [][]string) {
	rank := len(a.sizes)
	if rank < 2 || len(cells) == 0 {
		return slices.Collect(slices.Chunk(cells, lineColumns))
	}
	height, width := int(a.sizes[rank-2]), int(a.sizes[rank-1])
	down, across := width, 1
	if a.fortran {
		height, width, down, across = width, height, 1, width
	}
	if width > mostColumns {
		return nil
	}
	for plane := range slices.Chunk(cells, height*width) {
		for y := range height {
			row := make([]string, width)
			for x := range row {
				row[x] = plane[y*down+x*across]
			}
			rows = append(rows, row)
		}
		rows = append(rows, nil)
	}
	return rows[:len(rows)-1]
}
