package linalg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// contractionOps returns the ops that add sums of products to their output.
func contractionOps() map[string]structured {
	product := func(what string, f formula) structured { return named("Adds "+what, f, multiplyAdd(signed)) }
	quantized := func(what string, f formula) structured {
		return named("Adds "+what+", with zero points", f, quantizedMultiplyAdd)
	}
	return map[string]structured{
		"linalg.dot":          product("a dot product", "k: k k -> _"),
		"linalg.matvec":       product("a matrix times a vector", "mk: mk k -> m"),
		"linalg.vecmat":       product("a vector times a matrix", "nk: k kn -> n"),
		"linalg.batch_matvec": product("matrices times vectors", "bmk: bmk bk -> bm"),
		"linalg.batch_vecmat": product("vectors times matrices", "bnk: bk bkn -> bn"),
		"linalg.mmt4d":        product("a product of tiled matrices", "mnkijl: mkil nkjl -> mnij"),
		"linalg.batch_mmt4d":  product("products of tiled matrices", "bmnkijl: bmkil bnkjl -> bmnij"),

		"linalg.quantized_matmul":       quantized("a matrix product", "mnk: mk kn _ _ -> mn"),
		"linalg.quantized_batch_matmul": quantized("matrix products", "bmnk: bmk bkn _ _ -> bmn"),

		"linalg.matmul":              matmul("a matrix product", "mnk: mk kn -> mn", "km k", "nk k", ""),
		"linalg.batch_matmul":        matmul("matrix products", "bmnk: bmk bkn -> bmn", batchLeft, batchRight, "bmn"),
		"linalg.batch_reduce_matmul": matmul("a sum of matrix products", "bmnk: bmk bkn -> mn", batchLeft, batchRight, "mn"),
		"linalg.contract": {
			summary: "Adds the sum of products that `indexing_maps` describe.",
			attrs:   opdef.Attrs{opdef.Required("indexing_maps", mapsAttr), castAttr()},
			space:   contractSpace, body: castingMultiplyAdd,
		},
	}
}

// The transposed and broadcast forms of a batch of matrices.
const (
	batchLeft  = "bkm mk bk k"
	batchRight = "bnk kn bk k"
)

func multiplyAdd(cast extension) body {
	return func(c *calculator, in []number, out number) number {
		return c.apply("add", out, c.apply("mul", c.cast(cast, in[0], out.typ), c.cast(cast, in[1], out.typ)))
	}
}

func castingMultiplyAdd(c *calculator, in []number, out number) number {
	return multiplyAdd(extensionOf(c.op))(c, in, out)
}

func quantizedMultiplyAdd(c *calculator, in []number, out number) number {
	centered := func(x, zero number) number {
		return c.apply("sub", c.cast(signed, x, out.typ), c.cast(signed, zero, out.typ))
	}
	return c.apply("add", out, c.apply("mul", centered(in[0], in[2]), centered(in[1], in[3])))
}

// matmul is the row of an op whose indexing_maps may replace each operand's indices with one of its variants.
// An operand with none may be indexed by any loops.
func matmul(what string, f formula, variants ...string) structured {
	row := named("Adds "+what+", which `indexing_maps` may transpose or broadcast", f, castingMultiplyAdd)
	row.attrs = opdef.Attrs{opdef.Optional("indexing_maps", mapsAttr), castAttr()}
	row.space = func(op *ir.Op) (space, error) {
		s, err := f.space(op)
		if err != nil || !op.Attrs.Has("indexing_maps") {
			return s, err
		}
		loops, usual := f.split()
		if s.maps, err = projections(op, len(loops)); err != nil {
			return s, err
		}
		for i, m := range s.maps {
			var letters []byte
			for _, index := range m.Results {
				letters = append(letters, loops[index.Value])
			}
			allowed := slices.Compact(strings.Fields(usual[i] + " " + variants[i]))
			if variants[i] != "" && !slices.Contains(allowed, string(letters)) {
				return s, fmt.Errorf("with the loops called %s, %%%s must be indexed by %s, not '%s'; linalg.contract allows more",
					loops, op.Operands[i].Name, strings.Join(allowed, " or "), letters)
			}
		}
		return s, nil
	}
	return row
}

// projections reads indexing maps that each pick distinct loops.
func projections(op *ir.Op, loops int) ([]*ir.AffineMap, error) {
	maps, err := givenMaps(op)
	for _, m := range maps {
		if m.Dims != loops {
			return nil, fmt.Errorf("it has %d loops, but %s has %d", loops, m, m.Dims)
		}
		// Permutation gives up on any result that is not a new dimension.
		if picked, _ := m.Permutation(); len(picked) != len(m.Results) {
			return nil, fmt.Errorf("the results of %s must be distinct dimensions", m)
		}
	}
	return maps, err
}

func contractSpace(op *ir.Op) (space, error) {
	if err := checkArity(op, 2); err != nil {
		return space{}, err
	}
	maps, err := givenMaps(op)
	if err == nil {
		maps, err = projections(op, maps[0].Dims)
	}
	if err != nil {
		return space{}, err
	}
	s, readers := inferSpace(2, maps...), make([]int, maps[0].Dims)
	for _, index := range slices.Concat(maps[0].Results, maps[1].Results) {
		readers[index.Value]++
	}
	for loop, kind := range s.iterators {
		if kind == reduction && readers[loop] < 2 {
			return s, fmt.Errorf("loop d%d must index the output, or else both inputs", loop)
		}
	}
	if !slices.Contains(s.iterators, reduction) {
		return s, errors.New("nothing is contracted: some loop must index both inputs but not the output")
	}
	return s, nil
}
