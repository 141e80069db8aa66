package viewchain

import (
	"iter"
	"slices"
)

// A model is a view written out in full: it lists the buffer cell of every element, in row-major order.
// It has no strides, so it cannot share a mistake with the code under test.
type model struct {
	shape  []int
	cells  []int
	buffer []int
}

// wholeBuffer is the view of a new buffer that holds values.
func wholeBuffer(shape, values []int) model {
	return model{shape, upTo(len(values)), values}
}

func (m model) values() []int {
	return pick(m.buffer, m.cells)
}

func (m model) cellAt(index []int) int {
	place := 0
	for d, i := range index {
		place = place*m.shape[d] + i
	}
	return m.cells[place]
}

// gather makes the view whose element at each index is m's element at source(index).
func (m model) gather(shape []int, source func(index []int) []int) model {
	var cells []int
	for index := range indices(shape) {
		cells = append(cells, m.cellAt(source(index)))
	}
	return model{shape, cells, m.buffer}
}

// take keeps, in each dimension, the listed positions.
func (m model) take(positions [][]int) model {
	shape := each(positions, func(list []int) int { return len(list) })
	return m.gather(shape, func(index []int) []int {
		source := make([]int, len(index))
		for d, i := range index {
			source[d] = positions[d][i]
		}
		return source
	})
}

// transpose makes dimension order[n] of m dimension n of the result.
func (m model) transpose(order []int) model {
	return m.gather(pick(m.shape, order), func(index []int) []int {
		source := make([]int, len(index))
		for n, d := range order {
			source[d] = index[n]
		}
		return source
	})
}

func (m model) reshape(shape []int) model {
	return model{shape, m.cells, m.buffer}
}

// mirrored reverses the dimensions, which turns Fortran's order of elements into the model's and back.
func (m model) mirrored() model { return m.transpose(reversed(upTo(len(m.shape)))) }

// remap is reshape in Fortran's order.
func (m model) remap(shape []int) model { return m.mirrored().reshape(reversed(shape)).mirrored() }

// contiguous reports whether the elements follow each other in Fortran's order, each being width cells.
func (m model) contiguous(width int) bool {
	cells := m.mirrored().cells
	return len(cells) > 0 && slices.Equal(cells, each(upTo(len(cells)), func(i int) int { return cells[0] + i*width }))
}

// part selects, from each element, the cell at an offset.
func (m model) part(offset int) model {
	return model{m.shape, each(m.cells, func(cell int) int { return cell + offset }), m.buffer}
}

// spacing measures how far apart neighbours along dimension d lie, if there are any and all lie equally far.
func (m model) spacing(d int) (distance int, even bool) {
	var distances []int
	for index := range indices(m.shape) {
		if index[d] > 0 {
			previous := slices.Clone(index)
			previous[d]--
			distances = append(distances, m.cellAt(index)-m.cellAt(previous))
		}
	}
	if distances = slices.Compact(distances); len(distances) != 1 {
		return 0, false
	}
	return distances[0], true
}

// indices yields every index of shape, in row-major order.
func indices(shape []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for place := range product(shape) {
			index := make([]int, len(shape))
			for d, size := range slices.Backward(shape) {
				place, index[d] = place/size, place%size
			}
			if !yield(index) {
				return
			}
		}
	}
}

func product(sizes []int) int {
	result := 1
	for _, size := range sizes {
		result *= size
	}
	return result
}

func upTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

func each[A, B any](list []A, f func(A) B) []B {
	results := make([]B, len(list))
	for i, item := range list {
		results[i] = f(item)
	}
	return results
}

func pick(list, places []int) []int {
	return each(places, func(place int) int { return list[place] })
}

func reversed(list []int) []int {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
