package transfers

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// An element is a type, which holds the whole numbers below a limit exactly.
type element struct {
	name  string
	limit int
}

var elements = []element{
	{"i1", 2}, {"i4", 8}, {"i8", 128}, {"i16", 9999}, {"i24", 9999}, {"i32", 9999}, {"i64", 9999}, {"index", 9999},
	{"i100", 9999}, {"i128", 9999},
	{"f8E4M3FN", 16}, {"f16", 2048}, {"bf16", 256}, {"f32", 9999}, {"f64", 9999}, {"f80", 9999},
}

const broadcast = -1

// A transfer is one random read or write.
type transfer struct {
	*rand.Rand
	element
	buffer []int

	offset         int
	sizes, strides []int

	writes bool
	start  []int
	shape  []int
	dims   []int // of the view, or broadcast, for each dimension of the vector
	mask   []int // in the order of the view's dimensions, or nil
	// lanes is the vector that is written.
	lanes   []int
	padding int
}

func randomTransfer(random *rand.Rand) *transfer {
	x := &transfer{Rand: random, element: elements[random.IntN(len(elements))], writes: random.IntN(2) == 0}
	x.chooseVector(x.IntN(4))
	x.padding, x.lanes = x.IntN(x.limit), x.numbers(product(x.shape), x.limit)
	if x.oneIn(2) {
		x.mask = x.numbers(product(x.maskShape()), 2)
	}
	return x
}

func (x *transfer) oneIn(n int) bool { return x.IntN(n) == 0 }

func (x *transfer) numbers(count, limit int) []int {
	list := make([]int, count)
	for i := range list {
		list[i] = x.IntN(limit)
	}
	return list
}

// chooseVector picks the vector, and then a view of this rank that it fits, overhangs or misses.
func (x *transfer) chooseVector(rank int) {
	x.dims = x.Perm(rank)
	if x.oneIn(2) {
		slices.Sort(x.dims)
	}
	if x.oneIn(2) {
		x.dims = x.dims[x.IntN(rank+1):]
	}
	for !x.writes && len(x.dims) < 4 && x.oneIn(4) {
		x.dims = slices.Insert(x.dims, x.IntN(len(x.dims)+1), broadcast)
	}
	for range x.dims {
		x.shape = append(x.shape, 1+x.IntN(5))
	}
	const mostInRegisters = 256
	for large := len(x.shape) > 0 && x.oneIn(4); large && product(x.shape) <= mostInRegisters; {
		x.shape[x.IntN(len(x.shape))] += 3
	}
	inside := x.oneIn(3)
	for dim := range rank {
		extent := 1
		if n := slices.Index(x.dims, dim); n >= 0 {
			extent = x.shape[n]
		}
		x.addDimension(extent, inside || !slices.Contains(x.dims, dim) || x.oneIn(3))
	}
	x.chooseLayout()
}

func (x *transfer) addDimension(extent int, inside bool) {
	start := x.IntN(2)
	size := start + extent + x.IntN(2)
	switch {
	case inside:
	case x.oneIn(8):
		start = []int{-1 << 40, 1 << 40, 1 << 32, -extent}[x.IntN(4)]
	default:
		size = x.IntN(extent + 3)
		start = x.IntN(size+3) - 2
	}
	x.start, x.sizes = append(x.start, start), append(x.sizes, size)
}

// chooseLayout lays the view in a buffer, perhaps transposed, stepped or reversed, with elements to spare all round.
func (x *transfer) chooseLayout() {
	order, plain := x.Perm(len(x.sizes)), x.oneIn(2)
	if plain {
		slices.Sort(order)
	}
	x.offset, x.strides = 2, make([]int, len(order))
	span := 1
	for _, dim := range slices.Backward(order) {
		if !plain && x.oneIn(4) {
			span *= 2
		}
		x.strides[dim] = span
		if !plain && x.oneIn(3) {
			x.offset += span * max(x.sizes[dim]-1, 0)
			x.strides[dim] = -span
		}
		span = span*max(x.sizes[dim], 1) + x.IntN(2)
	}
	x.buffer = x.numbers(span+4, x.limit)
}

func product(sizes []int) int {
	count := 1
	for _, size := range sizes {
		count *= size
	}
	return count
}

func (x *transfer) maskShape() (shape []int) {
	for dim := range x.sizes {
		if n := slices.Index(x.dims, dim); n >= 0 {
			shape = append(shape, x.shape[n])
		}
	}
	if shape == nil {
		return []int{1}
	}
	return shape
}

// unmasked yields the number of each lane that the mask sets, and its indices in the view.
func (x *transfer) unmasked() iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		for lane := range product(x.shape) {
			indices, rest := slices.Clone(x.start), lane
			for n, size := range slices.Backward(x.shape) {
				if x.dims[n] != broadcast {
					indices[x.dims[n]] += rest % size
				}
				rest /= size
			}
			bit := 0
			for dim, index := range indices {
				if n := slices.Index(x.dims, dim); n >= 0 {
					bit = bit*x.shape[n] + index - x.start[dim]
				}
			}
			if (x.mask == nil || x.mask[bit] == 1) && !yield(lane, indices) {
				return
			}
		}
	}
}

// staysInside reports whether in_bounds may be promised of a dimension of the vector.
func (x *transfer) staysInside(n int) bool {
	for _, indices := range x.unmasked() {
		if dim := x.dims[n]; dim != broadcast && (indices[dim] < 0 || indices[dim] >= x.sizes[dim]) {
			return false
		}
	}
	return true
}

// outcome returns the lanes that are read, or the whole buffer after the write.
func (x *transfer) outcome() []int {
	read, buffer := slices.Repeat([]int{x.padding}, len(x.lanes)), slices.Clone(x.buffer)
	for lane, indices := range x.unmasked() {
		place, inside := x.offset, true
		for dim, index := range indices {
			place, inside = place+index*x.strides[dim], inside && 0 <= index && index < x.sizes[dim]
		}
		if inside {
			read[lane], buffer[place] = x.buffer[place], x.lanes[lane]
		}
	}
	if x.writes {
		return buffer
	}
	return read
}
