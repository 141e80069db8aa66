package ops

import (
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// The classes of the llvm dialect.
var (
	LLVMValue   = Class{Name: "a value of an LLVM type", Has: ir.IsLLVM}
	LLVMPointer = Class{Name: "an !llvm.ptr", Has: ir.Is[*ir.LLVMPointerType]}
)

// Linkages maps keywords to what LLVM prints. External linkage needs no keyword.
var Linkages = map[string]enum.Linkage{
	"":                     enum.LinkageNone,
	"external":             enum.LinkageNone,
	"internal":             enum.LinkageInternal,
	"private":              enum.LinkagePrivate,
	"common":               enum.LinkageCommon,
	"weak":                 enum.LinkageWeak,
	"weak_odr":             enum.LinkageWeakODR,
	"linkonce":             enum.LinkageLinkOnce,
	"linkonce_odr":         enum.LinkageLinkOnceODR,
	"appending":            enum.LinkageAppending,
	"extern_weak":          enum.LinkageExternWeak,
	"available_externally": enum.LinkageAvailableExternally,
}

// LinkageAttr is the kind of #llvm.linkage<...>.
var LinkageAttr = AttrKind{"a linkage such as #llvm.linkage<internal>", func(a ir.Attr) bool {
	linkage, _ := a.(ir.Dialect)
	_, known := Linkages[strings.Trim(linkage.Body, `"`)]
	return known && linkage.Name == "llvm.linkage"
}}

// LinkageOf reads an optional LinkageAttr.
func LinkageOf(attrs ir.Dict, name string) enum.Linkage {
	return Linkages[strings.Trim(ir.Get[ir.Dialect](attrs, name).Body, `"`)]
}

// LLVMSymbolAttrs lists the attributes that llvm.func and llvm.mlir.global share, and then more.
func LLVMSymbolAttrs(more ...Attr) Attrs {
	return append(Attrs{
		Required("sym_name", StringAttr), Optional("linkage", LinkageAttr), Optional("section", StringAttr),
		Optional("visibility_", EnumAttr(ir.LLVMVisibilities)).Of(ir.I64), Optional("unnamed_addr", EnumAttr(ir.LLVMUnnamedAddrs)).Of(ir.I64),
		Optional("alignment", AlignmentAttr).Of(ir.I64),
	}, more...)
}

// Exposure reads from LLVMSymbolAttrs how a symbol with this linkage appears to other objects.
func Exposure(attrs ir.Dict, linkage enum.Linkage) (visibility enum.Visibility, address enum.UnnamedAddr) {
	if linkage != enum.LinkageInternal && linkage != enum.LinkagePrivate {
		visibility = [...]enum.Visibility{1: enum.VisibilityHidden, 2: enum.VisibilityProtected}[attrs.Int("visibility_")]
	}
	return visibility, [...]enum.UnnamedAddr{1: enum.UnnamedAddrLocalUnnamedAddr, 2: enum.UnnamedAddrUnnamedAddr}[attrs.Int("unnamed_addr")]
}

// Evaluate returns the value that the region of a global ends with. The region is lowered like any other code. The
// builder folds what is constant, so no instruction may be left.
func (m *Module) Evaluate(u *llbuild.Unit, region *ir.Region) (initial constant.Constant) {
	u.Evaluating = true
	u.Define(&llvm.Func{}, func(b *llbuild.Builder, _ []llbuild.Value) {
		f, body := m.NewFunction(b, nil, region), region.Entry()
		for _, op := range body.Ops {
			if op == body.Terminator() {
				initial, _ = f.Repr(op.Operands[0].Type).Pack(b, f.Get(op.Operands[0])).(constant.Constant)
			} else {
				f.LowerOps([]*ir.Op{op})
			}
			if len(b.Func.Blocks) > 1 || len(b.Block.Insts) > 0 || op == body.Terminator() && initial == nil {
				Refuse(op, "this has no constant value, so it cannot initialise a global")
			}
		}
	})
	return initial
}
