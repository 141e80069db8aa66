package lower

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/target"
)

// chooseTarget reads the option and the attributes of the outermost module op. The option replaces the module's triple
// and data layout, but not a width that it gives to index.
func chooseTarget(input *ir.Module, options Options) (chosen llbuild.Target, err error) {
	chosen = llbuild.NewTarget(target.Portable(), options.OpaquePointers)
	module := input.Outermost()
	triple, layout := module.Attrs.Text("llvm.target_triple"), module.Attrs.Text("llvm.data_layout")
	if options.Target != "" {
		if chosen.Machine, err = target.ForTriple(options.Target); err != nil {
			return chosen, err
		}
		layout = ""
	} else if triple != "" {
		if chosen.Machine, err = target.ForTriple(triple); err != nil {
			options.warn(input, module.Pos, fmt.Sprintf("the module's target %q is not supported, so the output names none and assumes 64-bit pointers", triple))
			layout = ""
		}
	}
	if layout != "" {
		if err := chosen.SetDataLayout(layout); err != nil {
			return chosen, refuse(input, module, err)
		}
	}
	if options.CPU != "" {
		if err := chosen.SetCPU(options.CPU); err != nil {
			return chosen, err
		}
	}
	if options.Threads && !chosen.HasOpenMP() {
		return chosen, fmt.Errorf("the target %s has no OpenMP, which threads need; leave out --threads", chosen.Triple)
	}
	chosen.IndexType = chosen.SizeType()
	switch stated := statedIndexBits(ir.Get[ir.Dialect](module.Attrs, "dlti.dl_spec")); stated {
	case "":
	case "32", "64":
		bits, _ := strconv.Atoi(stated)
		chosen.IndexType = llbuild.IntType(bits)
	default:
		return chosen, refuse(input, module, fmt.Errorf("dlti.dl_spec must give index 32 or 64 bits, not %s", stated))
	}
	return chosen, nil
}

// statedIndexBits finds the entry "index = 32 : i32", or in the older spelling "#dlti.dl_entry<index, 32 : i32>".
func statedIndexBits(spec ir.Dialect) string {
	words := strings.FieldsFunc(spec.Body, func(c rune) bool { return c <= ' ' || strings.ContainsRune("<>,=:", c) })
	for i := 1; i < len(words); i++ {
		if words[i-1] == "index" && '0' <= words[i][0] && words[i][0] <= '9' {
			return words[i]
		}
	}
	return ""
}
