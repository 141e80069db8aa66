package common

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The classes of the llvm dialect.
var (
	LLVMValue   = opdef.Class{Name: "a value of an LLVM type", Has: ir.IsLLVM}
	LLVMPointer = opdef.Class{Name: "an !llvm.ptr", Has: ir.Is[*ir.LLVMPointerType]}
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
var LinkageAttr = opdef.AttrKind{Name: "a linkage such as #llvm.linkage<internal>", Has: func(a ir.Attr) bool {
	linkage, _ := a.(ir.Dialect)
	_, known := Linkages[strings.Trim(linkage.Body, `"`)]
	return known && linkage.Name == "llvm.linkage"
}}

// LinkageOf reads an optional LinkageAttr.
func LinkageOf(attrs ir.Dict, name string) enum.Linkage {
	return Linkages[strings.Trim(ir.Get[ir.Dialect](attrs, name).Body, `"`)]
}

// LLVMSymbolAttrs lists the attributes that llvm.func and llvm.mlir.global share, and then more.
func LLVMSymbolAttrs(more ...opdef.Attr) opdef.Attrs {
	naming := opdef.Attrs{
		opdef.Required("sym_name", opdef.StringAttr), opdef.Optional("linkage", LinkageAttr), opdef.Property("comdat"),
	}
	return slices.Concat(naming, LLVMPlacementAttrs(), more)
}

// LLVMPlacementAttrs lists those of LLVMSymbolAttrs that say where a symbol lies and who sees it.
func LLVMPlacementAttrs() opdef.Attrs {
	return opdef.Attrs{
		opdef.Optional("section", opdef.StringAttr),
		opdef.Optional("visibility_", opdef.EnumAttr(ir.LLVMVisibilities)).Of(ir.I64),
		opdef.Optional("unnamed_addr", opdef.EnumAttr(ir.LLVMUnnamedAddrs)).Of(ir.I64),
		opdef.Optional("alignment", opdef.AlignmentAttr).Of(ir.I64),
	}
}

// Exposure reads from LLVMSymbolAttrs how a symbol with this linkage appears to other objects.
func Exposure(attrs ir.Dict, linkage enum.Linkage) (visibility enum.Visibility, address enum.UnnamedAddr) {
	if linkage != enum.LinkageInternal && linkage != enum.LinkagePrivate {
		visibilities := [...]enum.Visibility{1: enum.VisibilityHidden, 2: enum.VisibilityProtected}
		visibility = visibilities[attrs.Int("visibility_")]
	}
	unnamed := [...]enum.UnnamedAddr{1: enum.UnnamedAddrLocalUnnamedAddr, 2: enum.UnnamedAddrUnnamedAddr}
	return visibility, unnamed[attrs.Int("unnamed_addr")]
}
