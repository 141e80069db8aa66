package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// guardShapes checks at run time that every dimension that a loop indexes directly has that loop's extent. Other
// indices are checked element by element.
func (n *nest) guardShapes(f *ops.Function) {
	if !f.Checking() {
		return
	}
	for place, operand := range slices.Concat(n.inputs, n.outputs) {
		if operand.view == nil {
			continue
		}
		for dim, index := range operand.at.Results {
			if index.Kind == ir.AffineDim {
				size, extent := operand.view.Size(dim), n.extents[index.Value]
				f.Check(f.Equal(size, extent), fmt.Sprintf("dimension %d of operand %d has size %%lld, but an earlier one gives its loop the extent %%lld",
					dim, place+1), size, extent)
			}
		}
	}
}
