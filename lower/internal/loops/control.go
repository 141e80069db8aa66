package loops

import (
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// count runs body for 0, 1, ... up to the extent of the loop at this depth.
func count(f *codegen.Function, depth int, extent llbuild.Value, body func(i llbuild.Value)) {
	if llbuild.Is(extent, 1) {
		body(f.Index(0))
		return
	}
	trip := func(i llbuild.Value, _ []codegen.Value) []codegen.Value {
		body(f.Name(i, "d"+strconv.Itoa(depth)))
		return nil
	}
	f.For(enum.IPredSLT, f.Index(0), extent, f.Index(1), codegen.Carried{}, trip)
}

// RowMajor runs body for the points inside some extents, the last coordinate fastest.
func RowMajor(f *codegen.Function, extents []llbuild.Value, body func(point []llbuild.Value)) {
	var from func(outer []llbuild.Value)
	from = func(outer []llbuild.Value) {
		if depth := len(outer); depth < len(extents) {
			count(f, depth, extents[depth], func(i llbuild.Value) { from(append(outer, i)) })
		} else {
			body(outer)
		}
	}
	from(nil)
}

// blocks cuts an extent into blocks of a positive size, of which the last may be shorter.
func blocks(f *codegen.Function, extent, size llbuild.Value, body func(start, length llbuild.Value)) {
	whole, knownExtent := llbuild.Known(extent)
	part, knownSize := llbuild.Known(size)
	if knownExtent && whole <= 0 {
		return
	}
	if extent == size || knownExtent && knownSize && whole <= part {
		body(f.Index(0), extent)
		return
	}
	f.While(codegen.Carried{Types: []ir.Type{ir.Index}, Initial: []codegen.Value{f.Index(0)}},
		func(state []codegen.Value) llbuild.Value {
			return f.Compare(enum.IPredSLT, f.Name(state[0].(llbuild.Value), "block"), extent)
		},
		func(state []codegen.Value) []codegen.Value {
			start, length := state[0].(llbuild.Value), size
			if !knownExtent || !knownSize || whole%part != 0 {
				length = f.Min(size, f.Sub(extent, start))
			}
			body(start, length)
			return []codegen.Value{f.Add(start, size, enum.OverflowFlagNSW)}
		})
}

// choose runs one of two arms and returns its values. It emits only that one if the condition is known.
func choose(f *codegen.Function, condition llbuild.Value, then, otherwise func() []llbuild.Value) []llbuild.Value {
	switch truth, known := llbuild.Known(condition); {
	case !known:
		return f.IfElse(condition, then, otherwise)
	case truth != 0:
		return then()
	}
	return otherwise()
}

// either is choose for arms with no values.
func either(f *codegen.Function, condition llbuild.Value, then, otherwise func()) {
	choose(f, condition,
		func() []llbuild.Value { then(); return nil },
		func() []llbuild.Value { otherwise(); return nil })
}

// when is either with one arm.
func when(f *codegen.Function, condition llbuild.Value, then func()) {
	either(f, condition, then, func() {})
}

// andThen returns whether both conditions hold, and computes the second only if the first does.
func andThen(f *codegen.Function, first llbuild.Value, second func() llbuild.Value) llbuild.Value {
	askSecond := func() []llbuild.Value { return []llbuild.Value{second()} }
	fail := func() []llbuild.Value { return []llbuild.Value{llbuild.Bool(false)} }
	return choose(f, first, askSecond, fail)[0]
}
