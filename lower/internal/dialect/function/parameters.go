package function

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// An attributeRule is one of LLVM's attributes for parameters. MLIR puts "llvm." before its name.
type attributeRule struct {
	on       opdef.Class
	value    opdef.AttrKind
	onResult bool
	// group names the attributes that exclude each other.
	group string
}

// ruleOf knows only attributes that LLVM 14 has.
func ruleOf(name string) (rule attributeRule, known bool) {
	switch name {
	case "noalias", "nonnull":
		return attributeRule{common.LLVMPointer, opdef.UnitAttr, true, name}, true
	case "nocapture", "nofree":
		return attributeRule{common.LLVMPointer, opdef.UnitAttr, false, name}, true
	case "readonly", "readnone", "writeonly":
		return attributeRule{common.LLVMPointer, opdef.UnitAttr, false, "access"}, true
	case "align":
		return attributeRule{common.LLVMPointer, opdef.AlignmentAttr, true, name}, true
	case "dereferenceable", "dereferenceable_or_null":
		positive := opdef.IntAttrWhere("a positive number", func(n int64) bool { return n > 0 })
		return attributeRule{common.LLVMPointer, positive, true, name}, true
	case "byval", "byref", "sret":
		return attributeRule{common.LLVMPointer, opdef.TypeAttr, false, "passing"}, true
	case "nest":
		return attributeRule{common.LLVMPointer, opdef.UnitAttr, false, "passing"}, true
	case "inreg":
		return attributeRule{opdef.Any, opdef.UnitAttr, true, "passing"}, true
	case "signext", "zeroext":
		return attributeRule{opdef.Integer.Or(opdef.Index), opdef.UnitAttr, true, "extension"}, true
	case "noundef":
		return attributeRule{opdef.Any, opdef.UnitAttr, true, name}, true
	}
	return rule, false
}

// An attribute is spelled as LLVM does. llir lacks some, and the types that others take.
type attribute string

func (a attribute) String() string   { return string(a) }
func (attribute) IsParamAttribute()  {}
func (attribute) IsReturnAttribute() {}

// A slot gathers the attributes of one argument or result.
type slot struct {
	typ      ir.Type
	isResult bool
	settled  bool                    // by the callee's definition, so that a call cannot change how it is passed
	taken    map[string]ir.NamedAttr // by group
	codegen.ParamMarks
	extension llbuild.Extension
}

// A marker turns arg_attrs and res_attrs into the marks of a signature. A call by name reads those of its callee, and
// then its own.
type marker struct {
	*codegen.Module
	args, results []slot
	// mistakes are what MLIR refuses, and dropped the warnings for what it accepts.
	mistakes []error
	dropped  []string
}

// markerFor returns a marker for a function of type t. To one with bare pointers, a memref is a pointer.
func markerFor(m *codegen.Module, t *ir.FunctionType, sig codegen.Signature) *marker {
	if bare := bareOf(sig); bare != nil {
		t = bare.passed
	}
	r := &marker{Module: m, args: make([]slot, len(t.Inputs)), results: make([]slot, len(t.Results))}
	for i, input := range t.Inputs {
		r.args[i].typ = input
	}
	for i, result := range t.Results {
		r.results[i] = slot{typ: result, isResult: true}
	}
	return r
}

func hasAttributeLists(op *ir.Op) bool { return op.Attrs.Has("arg_attrs") || op.Attrs.Has("res_attrs") }

// read adds the attributes of a function or call. As upstream, it drops those of several results, which are one struct.
func (r *marker) read(op *ir.Op) {
	for i, entry := range ir.Get[ir.Array](op.Attrs, "arg_attrs") {
		if dict, _ := entry.(ir.Dict); i < len(r.args) {
			r.readSlot(&r.args[i], dict, fmt.Sprint("argument ", i+1))
		}
	}
	if entries := ir.Get[ir.Array](op.Attrs, "res_attrs"); len(entries) == 1 && len(r.results) == 1 {
		dict, _ := entries[0].(ir.Dict)
		r.readSlot(&r.results[0], dict, "the result")
	} else {
		r.dropped = append(r.dropped, opdef.DroppedFrom(op, "res_attrs")...)
	}
}

// readCallee is read for the function that a call names, which reports its own mistakes.
func (r *marker) readCallee(function *ir.Op) {
	r.read(function)
	r.mistakes, r.dropped = nil, nil
	for i := range TypeOf(function).Inputs {
		r.args[i].settled = !function.Regions[0].Empty()
	}
}

func (r *marker) readSlot(s *slot, dict ir.Dict, place string) {
	earlier := maps.Clone(s.taken)
	for _, entry := range dict {
		name, isLLVM := strings.CutPrefix(entry.Name, "llvm.")
		rule, known := ruleOf(name)
		drop := func(why string) {
			if opdef.IsDropped(entry.Name) {
				r.dropped = append(r.dropped, opdef.Dropped("'"+entry.Name+"' on "+place, why))
			}
		}
		if !isLLVM || !known {
			drop(opdef.NotLowered)
			continue
		}
		callees, stated := earlier[rule.group]
		switch mistake := r.check(s, entry, rule); {
		case stated && ir.SameAttr(callees, entry):
		case stated, s.settled && rule.group == "passing":
			drop("the callee takes it in another way")
		case mistake != nil:
			r.mistakes = append(r.mistakes, fmt.Errorf("%s: %w", place, mistake))
			drop(mistake.Error())
		case !rule.on.Has(s.typ) || opdef.MemRef.Has(s.typ):
			drop("it does not apply to " + s.typ.String())
		default:
			r.add(s, entry, rule)
		}
	}
}

// check returns why MLIR refuses an attribute. It checks none against a type that it has yet to convert.
func (r *marker) check(s *slot, entry ir.NamedAttr, rule attributeRule) (err error) {
	rival, excluded := s.taken[rule.group]
	switch {
	case entry.Name == "llvm.sret" && !s.isResult && (s != &r.args[0] || len(r.results) > 0):
		return errors.New("llvm.sret is for the first argument of a function with no result")
	case s.isResult && !rule.onResult:
		return fmt.Errorf("%s is for arguments only", entry.Name)
	case !rule.value.Has(entry.Value):
		return fmt.Errorf("%s must be %s, not %s", entry.Name, rule.value.Name, entry.Value)
	case !rule.on.Has(s.typ) && ir.IsLLVM(s.typ):
		return fmt.Errorf("%s is for %s, not %s", entry.Name, rule.on.Name, s.typ)
	case !rule.on.Has(s.typ):
		return nil
	case excluded:
		return fmt.Errorf("%s and %s exclude each other", rival.Name, entry.Name)
	}
	if pointee, ok := entry.Value.(ir.Type); ok {
		_, err = r.Represent(pointee)
	}
	return err
}

func (r *marker) add(s *slot, entry ir.NamedAttr, rule attributeRule) {
	if s.taken == nil {
		s.taken = map[string]ir.NamedAttr{}
	}
	s.taken[rule.group] = entry
	text := strings.TrimPrefix(entry.Name, "llvm.")
	if rule.group == "extension" {
		s.extension = llbuild.Extension(text)
	}
	switch value := entry.Value.(type) {
	case ir.Type:
		s.Pointee = r.LLVM(value)
		text += "(" + s.Pointee.String() + ")"
	case ir.Int:
		if text == "align" {
			text += fmt.Sprint(" ", value.Value)
		} else {
			text += fmt.Sprintf("(%d)", value.Value)
		}
	}
	s.Attrs = append(s.Attrs, attribute(text))
}

// mark gives a signature what has been read. Arguments beyond its own are the rest of a variadic call.
func (r *marker) mark(sig *codegen.Native) {
	for i, arg := range r.args {
		if arg.Attrs != nil {
			sig.MarkArgument(r.Module, i, arg.ParamMarks, arg.extension)
		}
	}
	if len(r.results) == 1 {
		for _, a := range r.results[0].Attrs {
			sig.ResultAttrs = append(sig.ResultAttrs, a.(llvm.ReturnAttribute))
		}
	}
}
