package function

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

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

// ruleOf knows only attributes that LLVM 14 has. The later ones are hints, and are dropped.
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

// attributes is what arg_attrs and res_attrs become.
type attributes struct {
	params []paramAttributes // by LLVM parameter
	result []llvm.ReturnAttribute
}

type paramAttributes struct {
	list      []llvm.ParamAttribute
	pointee   llbuild.Type // what byval or its kin says that the parameter points to
	extension llbuild.Extension
}

// readAttributes reads the attributes of a function or call. As upstream, it drops those of a memref, which is many
// parameters, and those of several results, which are one struct.
func readAttributes(m *codegen.Module, op *ir.Op, t *ir.FunctionType, sig *codegen.Native) (all attributes, err error) {
	if !op.Attrs.Has("arg_attrs") && !op.Attrs.Has("res_attrs") {
		return all, nil
	}
	all.params = make([]paramAttributes, len(sig.Type().Params))
	for i, entry := range ir.Get[ir.Array](op.Attrs, "arg_attrs") {
		if dict, _ := entry.(ir.Dict); i < len(t.Inputs) {
			first, _ := sig.Params(i)
			if dict.Has("llvm.sret") && (first > 0 || len(t.Results) > 0) {
				return all, fmt.Errorf("argument %d: llvm.sret is for the first argument of a function with no result", i+1)
			}
			all.params[first], err = translate(m, dict, t.Inputs[i], false)
			if err != nil {
				return all, fmt.Errorf("argument %d: %w", i+1, err)
			}
		}
	}
	if entries := ir.Get[ir.Array](op.Attrs, "res_attrs"); len(entries) == 1 && len(t.Results) == 1 {
		dict, _ := entries[0].(ir.Dict)
		result, err := translate(m, dict, t.Results[0], true)
		if err != nil {
			return all, fmt.Errorf("the result: %w", err)
		}
		for _, a := range result.list {
			all.result = append(all.result, a.(attribute))
		}
	}
	return all, nil
}

func translate(m *codegen.Module, dict ir.Dict, t ir.Type, isResult bool) (param paramAttributes, err error) {
	taken := map[string]string{}
	for _, entry := range dict {
		text, isLLVM := strings.CutPrefix(entry.Name, "llvm.")
		rule, known := ruleOf(text)
		switch {
		case !isLLVM || !known:
			continue
		case isResult && !rule.onResult:
			return param, fmt.Errorf("%s is for arguments only", entry.Name)
		case !rule.value.Has(entry.Value):
			return param, fmt.Errorf("%s must be %s, not %s", entry.Name, rule.value.Name, entry.Value)
		case !rule.on.Has(t) && ir.IsLLVM(t):
			return param, fmt.Errorf("%s is for %s, not %s", entry.Name, rule.on.Name, t)
		case !rule.on.Has(t) || opdef.MemRef.Has(t):
			continue
		case taken[rule.group] != "":
			return param, fmt.Errorf("%s and %s exclude each other", taken[rule.group], entry.Name)
		}
		taken[rule.group] = entry.Name
		if rule.group == "extension" {
			param.extension = llbuild.Extension(text)
		}
		switch value := entry.Value.(type) {
		case ir.Type:
			repr, err := m.Represent(value)
			if err != nil {
				return param, err
			}
			param.pointee = repr.Packed()
			text += "(" + param.pointee.String() + ")"
		case ir.Int:
			if text == "align" {
				text += fmt.Sprint(" ", value.Value)
			} else {
				text += fmt.Sprintf("(%d)", value.Value)
			}
		}
		param.list = append(param.list, attribute(text))
	}
	return param, nil
}

// retype makes typed pointers agree with the types that their attributes state, and calls with their extensions.
func (all attributes) retype(m *codegen.Module, sig *codegen.Native) {
	for i, param := range all.params {
		if lowered := &sig.Type().Params[i]; param.pointee != nil {
			*lowered = m.PointerIn(param.pointee, (*lowered).(*llbuild.Pointer).Space)
		}
		if param.extension != "" {
			sig.Extensions[i] = param.extension
		}
	}
}

func linkageOf(op *ir.Op) enum.Linkage {
	if op.Name == "llvm.func" {
		return common.LinkageOf(op.Attrs, "linkage")
	}
	return common.LinkageOf(op.Attrs, "llvm.linkage")
}

func checkLinkage(op *ir.Op) error {
	switch linkage := linkageOf(op); {
	case op.Regions[0].Empty() && linkage != enum.LinkageNone && linkage != enum.LinkageExternWeak:
		return fmt.Errorf("a function with no body cannot have %s linkage", linkage)
	case !op.Regions[0].Empty() &&
		slices.Contains([]enum.Linkage{enum.LinkageCommon, enum.LinkageAppending, enum.LinkageExternWeak}, linkage):
		return fmt.Errorf("a function with a body cannot have %s linkage", linkage)
	}
	return nil
}

// decorate gives a verified function its linkage and attributes.
func decorate(m *codegen.Module, fn *llvm.Func, op *ir.Op, sig codegen.Signature) {
	fn.Linkage = linkageOf(op)
	sig.Decorate(fn)
	if op.Name == "llvm.func" {
		decorateLLVM(fn, op)
	}
	if native := nativeOf(sig); native != nil {
		all, _ := readAttributes(m, op, TypeOf(op), native)
		fn.ReturnAttrs = all.result
		for i, param := range all.params {
			fn.Params[i].Attrs = param.list
		}
	}
}
