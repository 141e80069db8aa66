package function

import (
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file reads the attributes that tell LLVM how to compile a function.

// settings are the attributes whose value is a string, which LLVM spells with dashes.
var settings = []string{
	"target_cpu", "tune_cpu", "prefer_vector_width", "denormal_fp_math", "denormal_fp_math_f32",
	"instrument_function_entry", "instrument_function_exit",
}

func codeAttrs() opdef.Attrs {
	attrs := opdef.Attrs{
		opdef.Optional("passthrough", opdef.ArrayAttr).Lenient(),
		opdef.Optional("target_features", featuresAttr).Lenient(),
		opdef.Optional("frame_pointer", opdef.DialectAttr("llvm.framePointerKind")).Lenient(),
		opdef.Optional("uwtable_kind", opdef.DialectAttr("llvm.uwtableKind")).Lenient(),
	}
	for _, name := range settings {
		attrs = append(attrs, opdef.Optional(name, opdef.StringAttr).Lenient())
	}
	return attrs
}

var (
	feature      = regexp.MustCompile(`"([+-][^"\\,]*)"`)
	featuresAttr = opdef.AttrKind{Name: `#llvm.target_features<["+name", "-name"]>`, Has: func(a ir.Attr) bool {
		list, _ := a.(ir.Dialect)
		rest := feature.ReplaceAllString(list.Body, "")
		return list.Name == "llvm.target_features" && strings.Trim(rest, "[], \t\r\n") == ""
	}}
)

// In passthrough, a name that LLVM has a keyword for is in one of these sets. Any other is a string attribute.
var (
	// keywords are in LLVM 14, and need nothing else of the function.
	keywords = opdef.SetOf(`alwaysinline cold convergent disable_sanitizer_instrumentation hot inlinehint minsize
		nobuiltin nocf_check noduplicate noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone
		noreturn nosanitize_coverage nounwind null_pointer_is_valid optforfuzzing optsize returns_twice safestack
		sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_thread shadowcallstack
		speculative_load_hardening ssp sspreq sspstrong strictfp uwtable`)
	// keywordHints are newer than LLVM 14, or promise what run-time checks would break.
	keywordHints = opdef.SetOf(`allockind allocsize argmemonly inaccessiblemem_or_argmemonly inaccessiblememonly memory
		mustprogress nocallback nocreateundeforpoison nodivergencesource nofree nosanitize_bounds nosync optdebug
		optnone readnone readonly skipprofile speculatable vscale_range willreturn writeonly`)
	otherKeywords = opdef.SetOf(`alignstack builtin coro_elide_safe coro_only_destroy_when_complete fn_ret_thunk_extern
		hybrid_patchable jumptable naked preallocated presplitcoroutine sanitize_alloc_token
		sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_type`)
)

// rivals are the sets of keywords of which a function can have one.
var rivals = [][]string{{"noinline", "alwaysinline"}, {"hot", "cold"}, {"ssp", "sspstrong", "sspreq"}}

// A keyword is a function attribute that is printed as it is.
type keyword string

func (k keyword) String() string { return string(k) }
func (keyword) IsFuncAttribute() {}

// code gathers the attributes of one function.
type code struct {
	m       *codegen.Module
	op      *ir.Op
	attrs   []llvm.FuncAttribute
	dropped []string
	// fortran says that flang's convention may keep the function out of line.
	fortran bool
}

func readCode(m *codegen.Module, op *ir.Op, sig codegen.Signature) code {
	c := code{m: m, op: op, fortran: nativeOf(sig) == nil}
	if op.Attrs.Has("no_inline") {
		c.addKeyword("noinline")
	} else if op.Attrs.Has("always_inline") {
		c.addKeyword("alwaysinline")
	}
	for _, attr := range op.Attrs {
		c.add(attr)
	}
	return c
}

func (c *code) add(attr ir.NamedAttr) {
	what := func() string { return "'" + attr.Name + "'" }
	switch own, _ := attr.Value.(ir.Dialect); {
	case attr.Name == "passthrough":
		for _, entry := range attr.Value.(ir.Array) {
			c.passThrough(entry)
		}
	case attr.Name == "target_features":
		var features []string
		for _, match := range feature.FindAllStringSubmatch(own.Body, -1) {
			features = append(features, match[1])
		}
		c.set(what(), "target-features", strings.Join(features, ","))
	case attr.Name == "frame_pointer":
		c.set(what(), "frame-pointer", strings.Trim(own.Body, `" `))
	case attr.Name == "uwtable_kind" && own.Body != "none":
		c.addKeyword("uwtable")
	case slices.Contains(settings, attr.Name):
		c.set(what(), strings.ReplaceAll(attr.Name, "_", "-"), string(attr.Value.(ir.String)))
	}
}

// passThrough adds an entry that is "name" or ["name", "value"].
func (c *code) passThrough(entry ir.Attr) {
	what := entry.String() + " in 'passthrough'"
	name, isName := entry.(ir.String)
	var value ir.String
	if pair, _ := entry.(ir.Array); len(pair) == 2 && opdef.StringsAttr.Has(pair) {
		name, value, isName = pair[0].(ir.String), pair[1].(ir.String), true
	}
	switch name := string(name); {
	case !isName:
		c.drop(what, "it must be a string or a pair of strings")
	case keywordHints[name]:
	case keywords[name], name == "naked" && len(TypeOf(c.op).Inputs) == 0:
		c.addKeyword(name)
	case name == "alignstack" && isStackAlignment(string(value)):
		c.addKeyword("alignstack(" + string(value) + ")")
	case otherKeywords[name]:
		c.drop(what, opdef.NotLowered)
	default:
		c.set(what, name, string(value))
	}
}

func isStackAlignment(text string) bool {
	n, err := strconv.ParseUint(text, 10, 8)
	return err == nil && bits.OnesCount64(n) == 1
}

func (c *code) addKeyword(name string) {
	has := func(name string) bool { return slices.Contains(c.attrs, llvm.FuncAttribute(keyword(name))) }
	if has(name) || c.fortran && name == "alwaysinline" {
		return
	}
	for _, set := range rivals {
		if rival := slices.IndexFunc(set, has); rival >= 0 && slices.Contains(set, name) {
			c.drop(strconv.Quote(name)+" in 'passthrough'", "the function is "+set[rival])
			return
		}
	}
	c.attrs = append(c.attrs, keyword(name))
}

// set adds a string attribute. what names its source in a warning.
func (c *code) set(what, key, value string) {
	switch {
	case slices.Contains([]string{"target-cpu", "tune-cpu", "target-features"}, key) && isRetargeted(c.m):
		c.drop(what, "it is for the module's own target")
	case key == "frame-pointer" && !slices.Contains([]string{"all", "non-leaf", "none"}, value):
		c.attrs = append(c.attrs, llvm.AttrPair{Key: key, Value: "all"}) // which covers each kind that LLVM 14 lacks
	case value == "":
		c.attrs = append(c.attrs, llvm.AttrString(key))
	default:
		c.attrs = append(c.attrs, llvm.AttrPair{Key: key, Value: value})
	}
}

func (c *code) drop(what, why string) { c.dropped = append(c.dropped, opdef.Dropped(what, why)) }

// isRetargeted reports whether the output is for another processor than the module names.
func isRetargeted(m *codegen.Module) bool {
	stated, _, _ := strings.Cut(m.Attrs.Text("llvm.target_triple"), "-")
	chosen, _, _ := strings.Cut(m.Triple, "-")
	return stated != "" && stated != chosen
}
