package llbuild

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
)

// This file tells LLVM which loads and stores cannot overlap. An access of which nothing is said may overlap any other.

// A Kind is a sort of memory that no access of another Kind touches, anywhere in the program.
type Kind string

// The kinds of memory.
const (
	BoxFields Kind = "descriptor"
	Numbers   Kind = "data"
)

// mostObjects bounds the lists of objects, whose total length is its square.
const mostObjects = 128

// aliasing is what has been said about the accesses of one function.
type aliasing struct {
	kinds   map[Kind]*metadata.Attachment
	objects map[string][]*metadata.Attachment
	domain  *metadata.Tuple
	scopes  []metadata.Field

	outOfLine bool
}

// KeepOutOfLine must precede any fact that holds for one call alone, as those about arguments do. Once such a function
// is inlined into a loop, LLVM wrongly applies them across trips, in LICM and, before LLVM 18, in the vectoriser.
func (b *Builder) KeepOutOfLine() {
	b.alias.outOfLine = true
	b.Func.FuncAttrs = append(b.Func.FuncAttrs, enum.FuncAttrNoInline)
}

// IsOutOfLine reports whether KeepOutOfLine has been called.
func (b *Builder) IsOutOfLine() bool { return b.alias.outOfLine }

// Touches says what kind of memory the last instruction reads or writes.
func (b *Builder) Touches(kind Kind) {
	if !b.canDescribe() {
		return
	}
	if b.alias.kinds == nil {
		b.alias.kinds, b.alias.objects = map[Kind]*metadata.Attachment{}, map[string][]*metadata.Attachment{}
	}
	if b.alias.kinds[kind] == nil {
		zero := Int(types.I64, 0)
		t := tuple(&metadata.String{Value: string(kind)}, tuple(&metadata.String{Value: "memlower"}), zero)
		b.alias.kinds[kind] = &metadata.Attachment{Name: "tbaa", Node: b.numbered(t, t, zero)}
	}
	b.attach(b.alias.kinds[kind])
}

// TouchesObject follows Touches. It says that what is written through one name is not touched through another.
func (b *Builder) TouchesObject(name string) {
	a := &b.alias
	if a.objects[name] == nil && b.canDescribe() && len(a.scopes) < mostObjects {
		if a.domain == nil {
			a.domain = b.uniqueNode()
		}
		scope := b.uniqueNode(a.domain, &metadata.String{Value: name})
		list := b.numbered(scope)
		if a.outOfLine {
			b.declareScope(list)
		}
		a.objects[name] = []*metadata.Attachment{{Name: "alias.scope", Node: list}}
		// One of two accesses is enough to rule out the other.
		if len(a.scopes) > 0 {
			noalias := &metadata.Attachment{Name: "noalias", Node: b.numbered(a.scopes...)}
			a.objects[name] = append(a.objects[name], noalias)
		}
		a.scopes = append(a.scopes, scope)
	}
	b.attach(a.objects[name]...)
}

// declareScope starts a scope anew with each call, even after LLVM has turned a recursion into a loop.
func (b *Builder) declareScope(list *metadata.Tuple) {
	current := b.Block
	b.Block = b.Func.Blocks[0]
	b.CallExtern("llvm.experimental.noalias.scope.decl", types.Void, &metadata.Value{Value: list})
	b.Block = current
}
