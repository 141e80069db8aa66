package llbuild

import (
	"slices"
	"strconv"

	llvm "github.com/llir/llvm/ir"
)

// MarkCPU tells LLVM which processor the unit's functions are for. One that names its own is left alone.
func (u *Unit) MarkCPU() {
	if u.CPU.Name == "" && u.CPU.Features == "" {
		return
	}
	for _, fn := range u.Module.Funcs {
		if len(fn.Blocks) == 0 || hasAttribute(fn, "target-cpu") || hasAttribute(fn, "target-features") {
			continue
		}
		addAttribute(fn, "target-cpu", u.CPU.Name)
		addAttribute(fn, "target-features", u.CPU.Features)
		// LLVM would split a vector of 512 bits in two.
		if bits := u.CPU.VectorBytes * 8; bits > 256 {
			addAttribute(fn, "prefer-vector-width", strconv.FormatInt(bits, 10))
			addAttribute(fn, "min-legal-vector-width", strconv.FormatInt(bits, 10))
		}
	}
}

func hasAttribute(fn *llvm.Func, key string) bool {
	return slices.ContainsFunc(fn.FuncAttrs, func(attr llvm.FuncAttribute) bool {
		pair, _ := attr.(llvm.AttrPair)
		return pair.Key == key || attr == llvm.AttrString(key)
	})
}

// addAttribute does nothing if the value is empty, or fn has its own.
func addAttribute(fn *llvm.Func, key, value string) {
	if value != "" && !hasAttribute(fn, key) {
		fn.FuncAttrs = append(fn.FuncAttrs, llvm.AttrPair{Key: key, Value: value})
	}
}
