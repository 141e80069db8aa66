package function

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// An Export is a function that another language calls, or defines.
type Export struct {
	cabi.Function
	Item *codegen.Item
	// Define emits the wrapper. It is nil for _mlir_ciface_NAME, which comes with the function.
	Define func(*llbuild.Unit)
}

// A Warner reports a function that is left out or renamed.
type Warner func(pos diag.Pos, message string)

func (warn Warner) about(item *codegen.Item, format string, args ...any) {
	name := diag.Shorten(item.Object.Name, 200)
	if quoted := strconv.Quote(name); len(quoted) > len(name)+2 {
		name = quoted
	}
	warn(item.Op.Pos, "@"+name+fmt.Sprintf(format, args...))
}

// isPublic reports whether op defines a function that --c-interface and --fortran-interface wrap.
func isPublic(op *ir.Op, sig codegen.Signature) bool {
	visibility := op.Attrs.Text("sym_visibility")
	return op.Name == "func.func" && (visibility == "" || visibility == "public") && nativeOf(sig) != nil
}

func newExport(m *codegen.Module, item *codegen.Item) Export {
	name := item.Object.Name
	f := cabi.Function{Name: name, Spelling: name, Type: TypeOf(item.Op), Written: TypeOf(item.Written)}
	for i, t := range f.Written.Inputs {
		if ir.IsAnyTensor(t) && isWritable(&m.Input.Symbols, item.Written, i) {
			f.Writable = append(f.Writable, i)
		}
	}
	return Export{Function: f, Item: item}
}

// ArgumentNames returns nil for a function with no body.
func ArgumentNames(function *ir.Op) []string {
	if function.Regions[0].Empty() {
		return nil
	}
	names := []string{}
	for _, arg := range function.Body().Args {
		names = append(names, arg.Name)
	}
	return names
}

// CExports lists the functions with a C interface that C can declare. One whose name C cannot spell gets a second
// wrapper, beside that under MLIR's name.
func CExports(m *codegen.Module, warn Warner) (exports []Export) {
	respelled := map[string]bool{}
	isFree := func(name string) bool {
		return !respelled[name] && m.Symbols[name] == nil && m.Symbols[interfacePrefix+name] == nil
	}
	for _, item := range m.Items {
		if item.Op.Name != "func.func" || item.Object == nil {
			continue
		}
		e, imported := newExport(m, item), item.Op.Regions[0].Empty()
		// The spelling must not depend on which other functions have a wrapper.
		if word := cabi.Word(e.Name); word != e.Name {
			e.Spelling = cabi.Numbered(word, math.MaxInt, isFree)
			respelled[e.Spelling] = true
		}
		if bareOf(item.Signature) != nil {
			exports = append(exports, bareExport(m, item, warn)...)
		}
		if item.Also == nil || imported && m.Library(item.Also[0].Name, item.Also[0].Content.(*types.FuncType)) != nil {
			continue
		}
		e.Symbol = interfacePrefix + e.Spelling
		switch err := e.CheckC(&m.Target); {
		case err != nil:
			warn.about(item, " is left out of the header: %v", err)
			continue
		case e.Spelling == e.Name:
		case imported:
			warn.about(item, " is left out of the header: C cannot define a function of that name")
			continue
		default:
			warn.about(item, " is called %s in C", e.Symbol)
			e.Define = func(u *llbuild.Unit) { defineCallIn(m, u, item, e.Symbol) }
		}
		exports = append(exports, e)
	}
	return exports
}

// bareExport returns the entry, if it has one, by which C calls or defines a function with bare pointers directly.
func bareExport(m *codegen.Module, item *codegen.Item, warn Warner) []Export {
	e, op := newExport(m, item), item.Op
	e.Symbol, e.BarePointers = e.Name, true
	isOffered := isPublic(op, item.Signature) && e.Name != "main"
	if !isOffered && !hasInterface(op) || isLocal(linkageOf(op)) {
		return nil
	}
	err := e.CheckC(&m.Target)
	if conventionOf(op) != enum.CallingConvNone || item.Signature.Type().Variadic {
		err = errors.New("it is variadic, or does not use C's calling convention")
	}
	if err != nil {
		warn.about(item, " is not declared with bare pointers in the header: %v", err)
		return nil
	}
	return []Export{e}
}
