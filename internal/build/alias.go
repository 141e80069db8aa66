package build

import (
	"math"
	"slices"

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
}

func tuple(fields ...metadata.Field) *metadata.Tuple {
	return &metadata.Tuple{MetadataID: inPlace, Fields: fields}
}

// numbered defines a node. Each item has every nth number to itself, of which the first is its subprogram's.
func (b *Builder) numbered(fields ...metadata.Field) *metadata.Tuple {
	b.nodes++
	node := &metadata.Tuple{MetadataID: metadata.MetadataID(firstSubprogramID + b.nodes*b.Items + b.Number), Fields: fields}
	b.Module.MetadataDefs = append(b.Module.MetadataDefs, node)
	return node
}

// uniqueNode refers to itself, which makes LLVM copy it each time that it inlines the function.
func (b *Builder) uniqueNode(fields ...metadata.Field) *metadata.Tuple {
	node := b.numbered()
	node.Distinct, node.Fields = true, append([]metadata.Field{node}, fields...)
	return node
}

// canDescribe reports whether the code here belongs to an item, and LLVM has numbers enough for its nodes.
func (b *Builder) canDescribe() bool {
	return b.Number != noItem && !b.Evaluating && b.Items < math.MaxUint32/(4*mostObjects)
}

func (b *Builder) attach(more ...*metadata.Attachment) {
	list := attachments(b.Block.Insts[len(b.Block.Insts)-1])
	*list = slices.Concat(*list, more)
}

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

// TouchesObject follows Touches. It says that, during one call of this function, what is written through one name is
// not touched through another.
func (b *Builder) TouchesObject(name string) {
	a := &b.alias
	if a.objects[name] == nil && b.canDescribe() && len(a.scopes) < mostObjects {
		if a.domain == nil {
			a.domain = b.uniqueNode()
		}
		scope := b.uniqueNode(a.domain, &metadata.String{Value: name})
		a.objects[name] = []*metadata.Attachment{{Name: "alias.scope", Node: b.numbered(scope)}}
		// One of two accesses is enough to rule out the other.
		if len(a.scopes) > 0 {
			a.objects[name] = append(a.objects[name], &metadata.Attachment{Name: "noalias", Node: b.numbered(a.scopes...)})
		}
		a.scopes = append(a.scopes, scope)
	}
	b.attach(a.objects[name]...)
}
