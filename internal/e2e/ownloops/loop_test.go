package ownloops

import (
	"fmt"
	"strings"
)

// loop writes a loop that carries nothing.
func (k *kernel) loop(body func()) {
	counter := k.newName()
	switch choice := k.IntN(8); {
	case choice > 1:
		k.carry(nil, func([]string) []string {
			body()
			return nil
		})
		return
	case k.dialect == "affine":
		k.line("affine.parallel (%s) = (%d) to (symbol(%s)) step (%d) {", counter, k.IntN(2), k.size(), k.step())
	default:
		from, to, step := k.scfRange()
		name := []string{"scf.parallel", "scf.forall"}[choice]
		k.line("%s (%s) = (%s) to (%s) step (%s) {", name, counter, from, to, step)
	}
	k.inside([]string{counter}, body)
}

// carry writes a loop whose body gives the next of some floats, and returns the last.
func (k *kernel) carry(initial []string, body func(current []string) (next []string)) (results []string) {
	var current, bindings, types []string
	for i, start := range initial {
		results, current, types = append(results, k.newName()), append(current, k.newName()), append(types, "f32")
		bindings = append(bindings, current[i]+" = "+start)
	}
	list := func(items []string) string { return strings.Join(items, ", ") }
	counter := k.newName()
	header := fmt.Sprintf("%s.for %s = %s", k.dialect, counter, k.rangeText())
	if initial != nil {
		header = fmt.Sprintf("%s = %s iter_args(%s) -> (%s)", list(results), header, list(bindings), list(types))
	}
	k.line("%s {", header)
	k.inside([]string{counter}, func() {
		if next := body(current); next != nil {
			k.line("%s.yield %s : %s", k.dialect, list(next), list(types))
		}
	})
	return results
}

// inside writes the body of a loop, and closes it.
func (k *kernel) inside(counters []string, body func()) {
	outer, values := k.counters, k.values
	k.counters = append(k.counters, counters...)
	body()
	k.counters, k.values = outer, values
	k.line("}")
}

func (k *kernel) size() string { return pick(k.Rand, sizes...) }
func (k *kernel) step() int    { return pick(k.Rand, 1, 1, 1, 1, 1, 1, 2, 3) }

// The shapes of ranges. Any other number stands for one from a constant to a size.
const (
	fixed = iota
	fromOuter
	upToOuter
	tile
	betweenSizes
	shapes = 10
)

func (k *kernel) shape() (shape int, outer string) {
	shape = k.IntN(shapes)
	if len(k.counters) == 0 {
		return pick(k.Rand, fixed, betweenSizes, shapes, shapes, shapes), ""
	}
	return shape, pick(k.Rand, k.counters...)
}

func (k *kernel) rangeText() string {
	if k.dialect == "scf" {
		from, to, step := k.scfRange()
		return fmt.Sprintf("%s to %s step %s", from, to, step)
	}
	from, to := fmt.Sprint(k.IntN(3)/2), k.size()
	switch shape, outer := k.shape(); shape {
	case fixed:
		to = fmt.Sprint(longest - k.IntN(6))
	case fromOuter:
		from = fmt.Sprintf("affine_map<(i) -> (i + %d)>(%s)", k.IntN(2), outer)
	case upToOuter:
		to = fmt.Sprintf("affine_map<(i) -> (i + %d)>(%s)", k.IntN(2), outer)
	case tile:
		from = fmt.Sprintf("affine_map<(i) -> (i)>(%s)", outer)
		to = fmt.Sprintf("min affine_map<(i)[n] -> (i + 17, n)>(%s)[%s]", outer, to)
	case betweenSizes:
		from = fmt.Sprintf("max affine_map<()[n] -> (n - 20, 0)>()[%s]", k.size())
		to = fmt.Sprintf("min affine_map<()[n, m] -> (n, m)>()[%s, %s]", to, k.size())
	}
	return fmt.Sprintf("%s to %s step %d", from, to, k.step())
}

func (k *kernel) scfRange() (from, to, step string) {
	from, to = k.number(k.IntN(3)/2), k.size()
	switch shape, outer := k.shape(); shape {
	case fixed:
		to = k.number(longest - k.IntN(6))
	case fromOuter:
		from = k.op("arith.addi %s, %s : index", outer, from)
	case upToOuter:
		from, to = k.number(0), k.op("arith.addi %s, %s : index", outer, from)
	case betweenSizes:
		from = k.op("arith.maxsi %s, %s : index", k.op("arith.subi %s, %s : index", k.size(), k.number(20)), from)
	}
	return from, to, k.number(k.step())
}
