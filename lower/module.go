package lower

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// readModules gathers the assembly of the verified module ops in a block, and warns where they ask for another target
// than the one chosen.
func (c *compilation) readModules(body *ir.Block) {
	for _, op := range body.Ops {
		if op.Name != ir.ModuleOp {
			continue
		}
		for _, line := range ir.Get[ir.Array](op.Attrs, "llvm.module_asm") {
			c.assembly = append(c.assembly, string(line.(ir.String)))
		}
		if op != c.Input.Outermost() {
			c.compareTarget(op, "llvm.target_triple", c.Triple)
			c.compareTarget(op, "llvm.data_layout", c.DataLayout)
		}
		c.compareLayout(op)
		c.readModules(op.Body())
	}
}

func (c *compilation) drop(module *ir.Op, what, why string) {
	c.warn(module.Pos, module.Errorf("%s", opdef.Dropped(what, why)).Message)
}

func (c *compilation) compareTarget(module *ir.Op, name, chosen string) {
	if stated := module.Attrs.Text(name); stated != "" && stated != chosen && c.options.Target == "" {
		c.drop(module, "'"+name+"'", "only a module that holds the whole file can choose the target")
	}
}

// layoutEntry matches the key of an entry in dlti.dl_spec and the first word of its value, in "key = value" or in the
// older spelling "#dlti.dl_entry<key, value>".
var layoutEntry = regexp.MustCompile(
	`(?:^|[,<])\s*("dlti\.\w+"|!llvm\.ptr(?:<0>)?|index|i\d{1,3}|f32|f64)\s*[=,]\s*(?:dense<\s*\[?\s*)?("?\w*"?)`)

// layoutHints are the keys that only steer LLVM's code generator, which has them from the triple.
var layoutHints = opdef.SetOf(`"dlti.function_pointer_alignment" "dlti.legal_int_widths" "dlti.mangling_mode"
	"dlti.stack_alignment"`)

func (c *compilation) compareLayout(module *ir.Op) {
	for _, entry := range layoutEntry.FindAllStringSubmatch(ir.Get[ir.Dialect](module.Attrs, "dlti.dl_spec").Body, -1) {
		key, stated := entry[1], entry[2]
		if actual, fact := c.layoutFact(key); stated != actual && !layoutHints[key] {
			c.drop(module, "the entry for "+key+" in 'dlti.dl_spec'", fact)
		}
	}
}

// layoutFact returns the value that a key of dlti.dl_spec has in the output, and that as a sentence.
func (c *compilation) layoutFact(key string) (value, fact string) {
	bits := func(format string, n int) (string, string) { return strconv.Itoa(n), fmt.Sprintf(format, n) }
	switch {
	case key == `"dlti.endianness"`:
		return `"little"`, "every target of memlower is little-endian"
	case strings.HasSuffix(key, `_memory_space"`):
		return "0", "memlower uses address space 0"
	case key[0] == '"':
		return "", opdef.NotLowered
	case key == "index":
		return bits("index has %d bits in the output", llbuild.Width(c.IndexType))
	case key[0] == '!':
		return bits("the target's pointers have %d bits; choose another with --target", c.PointerBits)
	}
	width, _ := strconv.Atoi(key[1:])
	_, align := c.Layout(llbuild.IntType(max(width, 1))) // f32 and f64 are aligned as the integers are
	return bits("the target aligns it to %d bits", 8*int(align))
}
