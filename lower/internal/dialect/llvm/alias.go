package llvm

import (
	"errors"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// addressable lists the ops whose symbols have an address.
var addressable = []string{"llvm.mlir.global", "llvm.func", "llvm.mlir.alias"}

func aliasOps() opdef.Table {
	return opdef.Table{"llvm.mlir.alias": {
		Summary: "A second name for a function, or for a place in a global.",
		Attrs:   common.LLVMSymbolAttrs(opdef.Required("alias_type", opdef.TypeAttr)),
		Regions: []opdef.Region{{Terminator: "llvm.return"}},
		Declare: declareAlias, Verify: verifyAlias, Define: defineAlias,
	}}
}

func declareAlias(m *codegen.Module, op *ir.Op) (item *codegen.Item, err error) {
	switch common.LinkageOf(op.Attrs, "linkage") {
	case enum.LinkageAppending, enum.LinkageCommon, enum.LinkageExternWeak, enum.LinkageAvailableExternally:
		return nil, errors.New("an alias cannot have this linkage")
	}
	// Every call casts the address to its own signature.
	content := llbuild.Type(types.NewFunc(types.Void))
	if t := ir.Get[ir.Type](op.Attrs, "alias_type"); !ir.Is[*ir.LLVMFunctionType](t) {
		content, err = held(m, t)
	}
	return &codegen.Item{Object: &llbuild.Symbol{Name: op.Attrs.Text("sym_name"), Content: content, Defined: true}}, err
}

func verifyAlias(m *ir.Module, op *ir.Op) error {
	given := op.Body().Terminator().Operands
	if len(op.Body().Args) > 0 || len(given) != 1 || given[0].Type != ir.Type(m.Types.LLVMPointer(0)) {
		return errors.New("its region must take nothing and return one !llvm.ptr")
	}
	return nil
}

// aliasee returns the item that the address of an alias is computed from, or nil.
func aliasee(m *codegen.Module, alias *ir.Op) *codegen.Item {
	source := alias.Body().Terminator()
	for source != nil && len(source.Operands) > 0 {
		source = source.Operands[0].Def
	}
	if source == nil || source.Name != "llvm.mlir.addressof" {
		return nil
	}
	return m.Referenced(source, "global_name")
}

// checkAliasee follows a chain of aliases to its end.
func checkAliasee(m *codegen.Module, op *ir.Op) {
	seen := map[*codegen.Item]bool{}
	for link := op; link != nil; {
		item := aliasee(m, link)
		if item == nil || !item.Object.Defined || seen[item] {
			codegen.Refuse(op, "an alias must lead to a function or global that this file defines")
		}
		seen[item], link = true, nil
		if item.Op.Name == op.Name {
			link = m.Load(item)
		}
	}
}

func defineAlias(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) {
	checkAliasee(m, op)
	content := item.Object.Content
	alias := &llvm.Alias{
		GlobalIdent: llvm.GlobalIdent{GlobalName: item.Object.Name}, Typ: types.NewPointer(content),
		Aliasee: llbuild.Recast(m.Evaluate(u, op.Regions[0]), u.PointerTo(content)),
		Linkage: common.LinkageOf(op.Attrs, "linkage"),
	}
	alias.Visibility, alias.UnnamedAddr = common.Exposure(op.Attrs, alias.Linkage)
	if op.Attrs.Has("thread_local_") {
		alias.TLSModel = enum.TLSModelGeneric
	}
	u.Module.Aliases = append(u.Module.Aliases, alias)
}
