package parser

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// A transform script says how another tool is to rewrite the program. It is not code, so its syntax need not be known.

// passOverScript skips the rest of op, if it is a transform op outside any function.
func (r *regionBuilder) passOverScript(op *ir.Op, c *cursor) bool {
	owner := r.region.Owner
	if !strings.HasPrefix(op.Name, "transform.") || owner != nil && owner.Name != ir.ModuleOp || r.complete {
		return false
	}
	if r.script == nil {
		r.script = &ir.Op{Name: op.Name, Pos: op.Pos}
	}
	for !c.atTopLevelEntry() {
		c.next++
	}
	return true
}

// atTopLevelEntry reports whether the next token names an op, defines an alias, or ends the list of those.
func (c *cursor) atTopLevelEntry() bool {
	switch t := c.peek(); t.kind {
	case endToken, metadataToken:
		return true
	case identToken:
		return c.spelling(t) == "module" || strings.Contains(c.spelling(t), ".")
	case stringToken:
		return c.spelling(c.tokens[c.next+1]) == "("
	case hashToken, typeToken:
		return c.spelling(c.tokens[c.next+1]) == "="
	}
	return false
}

// heldOnlyScript reports whether op is a module that is empty without its script.
func heldOnlyScript(op *ir.Op) bool {
	if op.Name != ir.ModuleOp || !op.Attrs.Has("transform.with_named_sequence") || len(op.Regions) != 1 {
		return false
	}
	blocks := op.Regions[0].Blocks
	return len(blocks) == 1 && len(blocks[0].Ops) == 0
}
