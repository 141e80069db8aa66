package ir

import "slices"

// Projection returns the dimension that each result of m is, with -1 for the constant 0. It fails if a result is
// anything else, or if a dimension comes twice.
func (m *AffineMap) Projection() (dims []int, ok bool) {
	seen := map[int64]bool{}
	for _, e := range m.Results {
		switch {
		case e.Kind == AffineConstant && e.Value == 0:
			dims = append(dims, -1)
		case e.Kind == AffineDim && !seen[e.Value]:
			dims, seen[e.Value] = append(dims, int(e.Value)), true
		default:
			return nil, false
		}
	}
	return dims, true
}

// TransferWindow returns the dimensions of a memref that a vector with this Projection extends in, in their own order,
// and how far. That is the shape of a transfer's mask. If there are none, it is one element along the dimension -1.
func TransferWindow(dims []int, vector Shape) (along []int, extents Shape) {
	along = slices.DeleteFunc(slices.Sorted(slices.Values(dims)), func(dim int) bool { return dim < 0 })
	if len(along) == 0 {
		return []int{-1}, Shape{1}
	}
	for _, dim := range along {
		extents = append(extents, vector[slices.Index(dims, dim)])
	}
	return along, extents
}
