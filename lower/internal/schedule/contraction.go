package schedule

import (
	"math"
	"math/bits"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Contraction is a reduction with two free loops, the row and the column, such that no input moves in both. A matrix
// product is one, and so is a convolution. The ordered loops make up its depth.
//
// A tile of the output stays in registers. The inputs that move with the column are packed into panels one tile wide,
// a block of which fills half of the second-level cache. The others are read where they are, an element at a time.
type Contraction struct {
	// Order lists the free loops in which the panels change, the column, the other free loops, the row, and the depth.
	Order []int
	// Column and Row are places in Order.
	Column, Row int
	Tile
	// Inputs says what becomes of each.
	Inputs []Role
	// Depth is the most trips of the ordered loops in one block, and BlockElements the size of its panels together.
	Depth, BlockElements int64
}

// A Tile has Rows rows, each of Vectors vectors of Lanes lanes.
type Tile struct{ Rows, Vectors, Lanes int64 }

// Width returns the number of columns.
func (t Tile) Width() int64 { return t.Vectors * t.Lanes }

// A Role is how an input reaches the tiles.
type Role int

// The roles.
const (
	// InPlace is read where it is.
	InPlace Role = iota
	// Gathered has the rows of a tile copied together first, because they need converting or would evict each other.
	Gathered
	// Packed is copied into panels.
	Packed
	// Prepacked is a constant that the output holds as panels.
	Prepacked
)

// InPanels reports whether the input moves with the column.
func (r Role) InPanels() bool { return r >= Packed }

const (
	// Each row of each input has a pointer in a register.
	mostRows    = 8
	mostVectors = 4
	// Below this many points, packing and the calls cost more than they save.
	fewestToContract = 8192
	// Each input takes some of the stack.
	mostContracted = 4
)

func (p Problem) contraction(free, ordered []int) (best Contraction, found bool) {
	if !p.Harmless || len(p.Inputs) > mostContracted || p.points(free)*p.points(ordered) < fewestToContract {
		return best, false
	}
	least := math.Inf(1)
	for _, column := range free {
		for _, row := range without(free, column) {
			if !p.crosses(row, column) {
				continue
			}
			c := p.arrange(free, ordered, row, column)
			for _, c.Tile = range p.tiles(c) {
				if cost := p.cost(c); cost <= least {
					best, least = c, cost
				}
			}
		}
	}
	return best, !math.IsInf(least, 1)
}

// crosses reports whether two loops can be the row and the column.
func (p Problem) crosses(row, column int) bool {
	movesIn := func(loops ...int) bool {
		return slices.ContainsFunc(p.Inputs, func(o Operand) bool { return count(loops, o.moves) == len(loops) })
	}
	return movesIn(row) && movesIn(column) && !movesIn(row, column) && len(without(p.Bounded, row, column)) == 0
}

// arrange returns all of a contraction but its tile.
func (p Problem) arrange(free, ordered []int, row, column int) (c Contraction) {
	var panels []Operand
	for _, input := range p.Inputs {
		scattered := len(ordered) == 1 && !Near(input.Strides[ordered[0]])
		switch {
		case input.moves(column) && input.Constant && !input.Converted:
			c.Inputs, panels = append(c.Inputs, Prepacked), append(panels, input)
		case input.moves(column):
			c.Inputs, panels = append(c.Inputs, Packed), append(panels, input)
		case input.Converted || scattered && input.moves(row):
			c.Inputs = append(c.Inputs, Gathered)
		default:
			c.Inputs = append(c.Inputs, InPlace)
		}
	}
	var outer, inner []int
	for _, loop := range without(free, row, column) {
		if slices.ContainsFunc(panels, func(o Operand) bool { return o.moves(loop) }) {
			outer = append(outer, loop)
		} else {
			inner = append(inner, loop)
		}
	}
	c.Order = slices.Concat(outer, []int{column}, inner, []int{row}, ordered)
	c.Column, c.Row = len(outer), len(free)-1
	// A deep block loads and stores the output less often, and a wide one the rows. A row stays in the first level.
	bytes := p.elementBytes()
	c.BlockElements = p.CPU.L2Bytes / 2 / bytes / int64(len(panels))
	c.Depth = min(int64(math.Sqrt(float64(3*c.BlockElements))), p.CPU.L1Bytes/mostRows/bytes*2/3)
	return c
}

// tiles returns those that fit the registers, beside a row of each panel, a broadcast element and a product.
func (p Problem) tiles(c Contraction) (tiles []Tile) {
	columns, panels := p.extent(c.Order[c.Column]), int64(count(c.Inputs, Role.InPanels))
	lanes := max(min(p.lanes(), 1<<bits.Len64(uint64(columns-1))), 2)
	withRows := int64(count(p.Inputs, func(o Operand) bool { return o.moves(c.Order[c.Row]) }))
	for vectors := int64(1); vectors <= mostVectors; vectors++ {
		spare := vectors*panels + int64(len(c.Inputs)) - panels + 1
		for rows := int64(1); rows*withRows <= mostRows && rows*vectors+spare <= p.CPU.Registers; rows++ {
			tiles = append(tiles, Tile{rows, vectors, lanes})
		}
	}
	return tiles
}

// cost estimates the time of a contraction, in units of one vector operation.
func (p Problem) cost(c Contraction) float64 {
	const (
		latency  = 8  // of an addition, times the additions that can start at once
		fetch    = 6  // of a vector from the second-level cache
		overhead = 40 // of a call
	)
	row, column, depth := c.Order[c.Row], c.Order[c.Column], p.points(c.Order[c.Row+1:])
	sums, panels := float64(c.Rows*c.Vectors), p.points(c.Order[:c.Column])*p.tilesAlong(column, c.Width())
	tiles := panels * p.points(c.Order[c.Column+1:c.Row]) * p.tilesAlong(row, c.Rows)

	step := max(sums, latency, fetch*float64(c.Vectors)) + float64(c.Rows+c.Vectors)/8
	ends := overhead + 2*sums*p.copyCost(p.Outputs[0], column, c.Lanes)
	total := tiles * (depth*step + ends*math.Ceil(depth/float64(c.Depth)))
	for i, role := range c.Inputs {
		switch role {
		case Packed:
			total += panels * (overhead + depth*float64(c.Vectors)*p.copyCost(p.Inputs[i], column, c.Lanes))
		case Gathered:
			blocks := math.Ceil(float64(p.extent(column)*c.Depth) / float64(c.BlockElements))
			total += tiles / p.tilesAlong(column, c.Width()) * blocks * depth * float64(c.Rows)
		}
	}
	return total
}

// tilesAlong returns how many tiles of a size cover a loop. If its extent is unknown, half of the last one is wasted.
func (p Problem) tilesAlong(loop int, size int64) float64 {
	if p.Extents[loop] == ir.Dynamic {
		return typicalExtent/float64(size) + 0.5
	}
	return float64(ceilDiv(p.Extents[loop], size))
}

// copyCost rates the copying of one vector of an operand that runs along a loop.
func (p Problem) copyCost(operand Operand, loop int, lanes int64) float64 {
	switch {
	case operand.Strides[loop] == 1:
		return 2
	case slices.Contains(operand.Strides, 1):
		return float64(lanes) // in squares
	}
	return 2 * float64(lanes)
}
