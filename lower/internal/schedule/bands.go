package schedule

import "slices"

// Bands is for a contraction whose depth depends on a free loop, as in a product with a triangular matrix. A band of
// some trips of that loop shares most of its depth, and that part is a plain contraction.
type Bands struct {
	Free, Depth int
	Trips       int64
}

// Most tiles fit a band of this many trips. A wider one packs less often, but leaves a larger corner to slower code.
const bandTrips = 24

func (p Problem) bands(free, ordered []int) (b Bands, found bool) {
	// To cut a later ordered loop would change the order of the updates.
	others := without(p.Bounded, ordered[0])
	if len(p.Bounded) != 2 || len(others) != 1 || !slices.Contains(free, others[0]) {
		return b, false
	}
	b = Bands{Free: others[0], Depth: ordered[0], Trips: bandTrips}
	p.Bounded = nil
	_, contracts := p.contraction(free, ordered)
	return b, contracts
}
