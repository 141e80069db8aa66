package ir

import "slices"

// Sparse is a tensor that is zero but for a few elements. The parser gives one only for a sparse<...> that is too large
// to be Dense.
type Sparse struct {
	Type *ShapedType
	// Places are row-major positions. Where two are the same, the last counts.
	Places []int64
	// Data holds an element for each place, as in Dense.
	Data []byte
	// Text is the attribute as it was written, without its type.
	Text string
}

func (s *Sparse) String() string { return s.Text + " : " + s.Type.String() }

// Sparse returns the nonzero elements of an attribute that is no splat.
func (d *Dense) Sparse() *Sparse {
	s := &Sparse{Type: d.Type}
	for place, element := range d.nonzeros {
		s.Places, s.Data = append(s.Places, place), append(s.Data, element...)
	}
	return s
}

// HasAtMostNonzeros is for an attribute that is no splat.
func (d *Dense) HasAtMostNonzeros(most int64) bool {
	for range d.nonzeros {
		if most--; most < 0 {
			return false
		}
	}
	return true
}

func (d *Dense) nonzeros(yield func(place int64, element []byte) bool) {
	size := d.ElementBytes()
	for start := 0; start < len(d.Data); start += size {
		element := d.Data[start : start+size]
		if slices.Max(element) != 0 && !yield(int64(start/size), element) {
			return
		}
	}
}
