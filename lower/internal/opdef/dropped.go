package opdef

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// This file sees to it that no attribute with a meaning is dropped in silence. One that upstream would act on is in
// its op's row, or is a hint, or gets a warning.

// IsDropped reports whether an attribute that nothing reads deserves a warning. Its name tells: these three dialects
// are those whose attributes upstream's conversion to LLVM acts on, wherever they stand.
func IsDropped(name string) bool {
	switch dialect, rest, _ := strings.Cut(name, "."); dialect {
	case "llvm", "func", "dlti":
		return rest != "" && !hints[rest]
	}
	return false
}

// Dropped words the warning for an attribute, or a part of one, that has no effect on the output.
func Dropped(what, why string) string {
	return fmt.Sprintf("%s is ignored: %s", diag.Shorten(what, 200), why)
}

// NotLowered is the reason for Dropped when there is no better one.
const NotLowered = "memlower does not lower it"

// screen warns of the attributes of op that its rules do not cover, and takes away those that fail a lenient rule.
func (f *Findings) screen(rules Attrs, op *ir.Op) {
	for _, attr := range op.Attrs {
		switch {
		case attr.Name == "arg_attrs" || attr.Name == "res_attrs":
			if !rules.Has(attr.Name) {
				f.warn(op, DroppedFrom(op, attr.Name)...)
			}
		case mayMatter(op, attr.Name) && !rules.Has(attr.Name):
			f.warn(op, Dropped("'"+attr.Name+"'", NotLowered))
		}
	}
	for i := range rules {
		if rule := &rules[i]; rule.lenient {
			f.screenValue(rule, op)
		}
	}
}

// mayMatter reports whether an attribute needs a rule. A name with no dialect is most often the user's own mark, but
// on an op of the llvm dialect it is likely to be one of LLVM's many.
func mayMatter(op *ir.Op, name string) bool {
	if strings.IndexByte(name, '.') >= 0 {
		return IsDropped(name)
	}
	return strings.HasPrefix(op.Name, "llvm.") && !hints[name]
}

func (f *Findings) screenValue(rule *Attr, op *ir.Op) {
	given := op.Attrs.Get(rule.Name)
	if given == nil || rule.Kind.Has(given) {
		return
	}
	why := NotLowered
	if rule.Kind.Name != "" {
		why = diag.Shorten(fmt.Sprintf("it must be %s, not %s", rule.Kind.Name, given), 200)
	}
	f.warn(op, Dropped("'"+rule.Name+"'", why))
	op.Attrs = slices.DeleteFunc(slices.Clone(op.Attrs), func(attr ir.NamedAttr) bool { return attr.Name == rule.Name })
}

// DroppedFrom returns the warnings for lists of dictionaries, such as arg_attrs, that nothing reads.
func DroppedFrom(op *ir.Op, lists ...string) (warnings []string) {
	for _, list := range lists {
		for _, entry := range ir.Get[ir.Array](op.Attrs, list) {
			dict, _ := entry.(ir.Dict)
			for _, attr := range dict {
				if IsDropped(attr.Name) {
					warnings = append(warnings, Dropped("'"+attr.Name+"' in '"+list+"'", NotLowered))
				}
			}
		}
	}
	return warnings
}
