package ir

import "iter"

// Walk yields the ops of the region, each before those in its own regions. They must not change meanwhile.
func (r *Region) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { r.walk(yield) }
}

// Walk is Region.Walk for one block.
func (b *Block) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { b.walk(yield) }
}

// Walk yields op, and then the ops in its regions.
func (op *Op) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { op.walk(yield) }
}

func (r *Region) walk(yield func(*Op) bool) bool {
	for _, block := range r.Blocks {
		if !block.walk(yield) {
			return false
		}
	}
	return true
}

func (b *Block) walk(yield func(*Op) bool) bool {
	for _, op := range b.Ops {
		if !op.walk(yield) {
			return false
		}
	}
	return true
}

func (op *Op) walk(yield func(*Op) bool) bool {
	if !yield(op) {
		return false
	}
	for _, region := range op.Regions {
		if !region.walk(yield) {
			return false
		}
	}
	return true
}
