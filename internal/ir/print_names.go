package ir

import (
	"slices"
	"strconv"
	"strings"
)

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
)

func madeOf(text, chars string) bool { return text != "" && strings.Trim(text, chars) == "" }

// isIdentifier reports whether the name of a symbol or an attribute needs no quotes.
func isIdentifier(name string) bool {
	return madeOf(name, letters+digits+"$.") && madeOf(name[:1], letters)
}

// isLocalName reports whether MLIR allows name after a % or a ^, and a suffix after that.
func isLocalName(name string) bool {
	return madeOf(name, letters+digits+"$.-") && !madeOf(name[:1], digits)
}

// names hands out distinct names.
type names struct {
	taken  map[string]bool
	order  []string
	suffix int // the next to try
}

// take returns wanted if that is valid and free. Otherwise it numbers wanted, or failing that the stem.
func (n *names) take(wanted, stem string) string {
	name := wanted
	if isLocalName(wanted) {
		stem = wanted + "_"
	} else if !madeOf(wanted, digits) {
		name = ""
	}
	for ; name == "" || n.taken[name]; n.suffix++ {
		name = stem + strconv.Itoa(n.suffix)
	}
	if n.taken == nil {
		n.taken = map[string]bool{}
	}
	n.taken[name], n.order = true, append(n.order, name)
	return name
}

// mark returns the state that forget goes back to.
func (n *names) mark() (count, suffix int) { return len(n.order), n.suffix }

func (n *names) forget(count, suffix int) {
	for _, name := range n.order[count:] {
		delete(n.taken, name)
	}
	n.order, n.suffix = n.order[:count], suffix
}

// nameValues names all that a region itself defines, since a use may be printed ahead of its definition.
func (p *printer) nameValues(region *Region) {
	for _, block := range region.Blocks {
		p.nameEach(block.Args)
		for _, op := range block.Ops {
			p.nameResults(op.Results)
		}
	}
}

func (p *printer) nameEach(values []*Value) {
	for _, v := range values {
		p.values[v] = p.visible.take(v.Name, "v")
	}
}

func (p *printer) nameResults(results []*Value) {
	inGroup := func(v *Value) bool { return v.Name == "" || strings.Contains(v.Name, "#") }
	if len(results) < 2 || !slices.ContainsFunc(results, inGroup) {
		p.nameEach(results)
		return
	}
	wanted, _, _ := strings.Cut(results[0].Name, "#")
	group := p.visible.take(wanted, "v")
	for i, v := range results {
		p.values[v] = group + "#" + strconv.Itoa(i)
	}
}

// nameBlocks comes to the entry last, because that seldom has a name of its own.
func (p *printer) nameBlocks(region *Region) {
	var labels names
	for _, block := range slices.Backward(region.Blocks) {
		p.blocks[block] = labels.take(block.Name, "bb")
	}
}
