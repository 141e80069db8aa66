package bufferize

import (
	"github.com/memlower/memlower/internal/ir"
)

// Forall is the rule of a parallel loop whose last operands and block arguments are the tensors that its trips share,
// and whose terminator holds an op for each tile that a trip inserts into one of them.
var Forall = &Rule{Use: Loop.Use, Origin: forallOrigin, Rewrite: rewriteForall}

func forallOrigin(_ *Pass, loop *ir.Op, n int) *ir.Value {
	initial, _ := carriedBy(loop)
	return initial[n]
}

func rewriteForall(p *Pass, loop *ir.Op) {
	initial, shared := carriedBy(loop)
	first, body, pins := len(loop.Operands)-len(initial), loop.Body(), p.pinInitial(loop, forallOrigin)
	p.Consume()
	p.freeUnused()
	reissued := p.Reissue(loop, loop.Operands[:first])
	reissued.Segments[len(reissued.Segments)-1] = 0
	p.Repeatedly(reissued.Regions, func() {
		body.Args = body.Args[:len(body.Args)-len(shared)]
		var untouched []capture // which no insertion keeps from being written
		for n, pin := range pins {
			p.Bind(shared[n], pin.Buffer)
			if t := p.tensorOf(shared[n]); len(t.insertions) == 0 {
				untouched = append(untouched, capture{t, countOf(Reads)})
			}
		}
		p.holding(untouched, func() { p.Block(body, p.insertTiles) })
	})
	p.finish(loop, reissued, pins)
}

// insertTiles empties the terminator of a parallel loop. All tiles are read before any is written.
func (p *Pass) insertTiles(terminator *ir.Op) {
	insertions := terminator.Body().Ops
	tiles, written := make([]*ir.Value, len(insertions)), map[*allocation]bool{}
	for _, insertion := range insertions {
		written[p.tensorOf(insertion.Operands[1]).in] = true
	}
	for n, insertion := range insertions {
		p.current = insertion
		switch tile := p.tensorOf(insertion.Operands[0]); {
		case p.IsInPlace(insertion, tile.value, insertion.Operands[1]):
		case written[tile.in]:
			copied := Owned(p.copyOf(tile, causeAbout(tile, "may overlap where a tile goes")))
			tiles[n], p.doubtful = copied.MemRef, append(p.doubtful, copied.in)
		default:
			tiles[n] = p.Read(tile.value)
		}
	}
	for n, insertion := range insertions {
		p.current = insertion
		if tiles[n] != nil {
			p.InsertTile(tiles[n], p.Read(insertion.Operands[1]))
		}
	}
	for _, insertion := range insertions {
		p.release(insertion)
		p.Erase(insertion)
	}
	p.current = terminator
	p.freeUnused()
}
