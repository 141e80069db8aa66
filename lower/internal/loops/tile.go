package loops

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// A tiling is the register kernel of contractions. It depends on the body and the tile's size, and on no layout, so a
// module needs few.
type tiling struct {
	schedule.Tile
	body *body
	// elems has the type of each input and of the output, and inPanels which inputs are panels.
	elems    []llbuild.Type
	inPanels []bool
	// captured keeps the body's constants, without which it might not run on vectors.
	captured pattern
}

// callTile runs the depth of a block for a tile whose rows are whole vectors.
func (c *contraction) callTile(s space) {
	f := s.f
	captured, args := patternOf(s.captured)
	t := tiling{Tile: c.Tile, body: c.rest, captured: captured}
	var values []llbuild.Value
	for i, view := range s.views {
		inPanels := i < s.inputs && c.Inputs[i].InPanels()
		t.elems, t.inPanels = append(t.elems, view.Unit()), append(t.inPanels, inPanels)
		values = append(values, view.Rebased().Aligned())
		if !inPanels {
			values = append(values, view.Stride(c.Row))
		}
		if !inPanels && i < s.inputs {
			values = append(values, c.offsets[i])
		}
	}
	values = append(values, s.extent(c.Row), c.depthOf(s, s.views[0].Sizes()))
	key := fmt.Sprint(t.Tile, t.body, t.elems, t.inPanels, t.captured)
	callHelper(f, "tile", key, false, append(values, args...), t.emit)
}

func (t tiling) emit(f *codegen.Function, values []llbuild.Value) {
	next := func() (v llbuild.Value) {
		v, values = values[0], values[1:]
		return v
	}
	inputs := len(t.elems) - 1
	views, offsets := make([]*descriptor.View, len(t.elems)), make([]llbuild.Value, inputs)
	for i, elem := range t.elems {
		first, stride := next(), f.Index(t.Width())
		if !t.inPanels[i] {
			stride = next()
		}
		if !t.inPanels[i] && i < inputs {
			offsets[i] = next()
		}
		unusedSizes, strides := []llbuild.Value{f.Index(0), f.Index(0)}, []llbuild.Value{stride, f.Index(1)}
		views[i] = descriptor.At(f.Builder, elem, first, first).Restride(f.Index(0), unusedSizes, strides)
	}
	rows, depth := next(), next()
	formula := t.body.formula(f, t.elems, t.captured.fill(values))

	// If rows are missing, the last one stands in for them.
	byRow := make([][]*descriptor.View, t.Rows)
	var sums []llbuild.Value
	for r := range byRow {
		row := f.Min(f.Index(int64(r)), f.Sub(rows, f.Index(1)))
		for _, view := range views {
			byRow[r] = append(byRow[r], view.Window(0, row, f.Index(1)).Rebased())
		}
		sums = append(sums, t.loadRow(f, byRow[r][inputs])...)
	}
	sums = f.Fold(depth, sums, func(step llbuild.Value, sums []llbuild.Value) (updated []llbuild.Value) {
		across, places := make([][]llbuild.Value, inputs), make([]llbuild.Value, inputs)
		for i := range inputs {
			if t.inPanels[i] {
				across[i] = t.loadRow(f, views[i].Window(0, step, f.Index(1)))
			} else {
				places[i] = f.Load(f.IndexType, f.AdvanceInside(f.IndexType, offsets[i], step))
			}
		}
		for _, row := range byRow {
			for i, place := range places {
				if place != nil {
					element := f.Load(t.elems[i], row[i].Within(place).Inside())
					across[i] = slices.Repeat([]llbuild.Value{f.Splat(element, uint64(t.Lanes))}, int(t.Vectors))
				}
			}
			for v := range t.Vectors {
				var args []llbuild.Value
				for _, vectors := range across {
					args = append(args, vectors[v])
				}
				updated = append(updated, f.Vectorize(formula, append(args, sums[len(updated)]))[0])
			}
		}
		return updated
	})
	for n, sum := range sums {
		row, vector := int64(n)/t.Vectors, int64(n)%t.Vectors
		byRow[row][inputs].Within(f.Index(vector*t.Lanes)).StoreVector(1, sum)
	}
}

func (t tiling) loadRow(f *codegen.Function, row *descriptor.View) (vectors []llbuild.Value) {
	for vector := range t.Vectors {
		vectors = append(vectors, row.Within(f.Index(vector*t.Lanes)).LoadVector(1, int(t.Lanes)))
	}
	return vectors
}
