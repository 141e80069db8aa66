package bufferize

import (
	"github.com/memlower/memlower/internal/ir"
)

// Region bufferizes a region whose entry block's arguments are bound. exit is as the end of Block, for each terminator
// that leaves the region.
func (p *Pass) Region(region *ir.Region, exit func(terminator *ir.Op)) {
	switch len(region.Blocks) {
	case 0:
	case 1:
		p.Block(region.Entry(), exit)
	default:
		panic(region.Owner.Errorf("memlower cannot lower tensors in a region of several blocks"))
	}
}
