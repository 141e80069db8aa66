package llbuild

import (
	"math"
	"slices"

	"github.com/llir/llvm/ir/metadata"
)

func tuple(fields ...metadata.Field) *metadata.Tuple {
	return &metadata.Tuple{MetadataID: inPlace, Fields: fields}
}

// nextNode returns a new number. Each item has every nth number to itself, of which the first is its subprogram's.
func (b *Builder) nextNode() metadata.MetadataID {
	b.nodes++
	return metadata.MetadataID(firstSubprogramID + b.nodes*b.Items + b.Number)
}

// numbered defines a node.
func (b *Builder) numbered(fields ...metadata.Field) *metadata.Tuple {
	node := &metadata.Tuple{MetadataID: b.nextNode(), Fields: fields}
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
	const mostAtOnce = 4
	return b.Number != noItem && !b.Evaluating && !b.ahead &&
		int64(b.nodes+mostAtOnce+1)*int64(b.Items) < math.MaxUint32-firstSubprogramID
}

// attachTo adds to an instruction's metadata, whose list others may share.
func attachTo(inst any, more ...*metadata.Attachment) {
	list := attachments(inst)
	*list = slices.Concat(*list, more)
}

func (b *Builder) attach(more ...*metadata.Attachment) {
	attachTo(b.Block.Insts[len(b.Block.Insts)-1], more...)
}

// KeepScalar runs emit. If wanted, it asks LLVM not to vectorise the innermost loop that emit makes.
func (b *Builder) KeepScalar(wanted bool, emit func()) {
	b.keepScalar = wanted
	emit()
	b.keepScalar = false
}

// CloseLoop follows the branch that ends a trip.
func (b *Builder) CloseLoop() {
	if b.keepScalar && b.canDescribe() {
		b.Attribute(b.Block.Term)
		hint := b.uniqueNode(tuple(&metadata.String{Value: "llvm.loop.vectorize.enable"}, Bool(false)))
		attachTo(b.Block.Term, &metadata.Attachment{Name: "llvm.loop", Node: hint})
	}
	b.keepScalar = false
}
