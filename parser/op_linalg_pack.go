package parser

import "github.com/memlower/memlower/internal/ir"

// tilingForm is what linalg.pack and linalg.unpack end in.
type tilingForm struct {
	Outer []ref     `parser:"('outer_dims_perm' '=' '[' (@Int (',' @Int)*)? ']')?"`
	Inner []ref     `parser:"'inner_dims_pos' '=' '[' (@Int (',' @Int)*)? ']'"`
	Tiles mixedList `parser:"'inner_tiles' '=' '[' @@ ']'"`
	Into  ref       `parser:"'into' @Value"`
	typed
	Result ref `parser:"'->' @Type"`
}

func (f *tilingForm) addTiles(b *opBuilder) {
	if len(f.Outer) > 0 {
		b.array("outer_dims_perm", ir.I64, b.integers(f.Outer))
	}
	b.array("inner_dims_pos", ir.I64, b.integers(f.Inner))
	f.Tiles.add(b, "static_inner_tiles")
	b.results(b.typ(f.Result))
}

type packForm struct {
	Source      ref `parser:"@Value"`
	Padding     ref `parser:"('padding_value' '(' @Value"`
	PaddingType ref `parser:"':' @Type ')')?"`
	tilingForm
}

func (f *packForm) build(b *opBuilder) {
	b.segment(f.finish(b), f.Source)
	b.segment(b.typ(f.Result), f.Into)
	if f.Padding != 0 {
		b.operand(f.Padding, b.typ(f.PaddingType))
	}
	b.endSegment()
	f.addTiles(b)
	b.endSegment()
}

type unpackForm struct {
	Source ref `parser:"@Value"`
	tilingForm
}

func (f *unpackForm) build(b *opBuilder) {
	b.operand(f.Source, f.finish(b))
	b.operand(f.Into, b.typ(f.Result))
	f.addTiles(b)
}
