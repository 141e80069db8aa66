package llbuild

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// NewBlock makes a block, which joins the function when it is entered.
func (b *Builder) NewBlock(name string) *llvm.Block {
	room := new(struct {
		block llvm.Block
		insts [4]llvm.Instruction
	})
	room.block = llvm.Block{LocalIdent: llvm.LocalIdent{LocalName: b.unique(name)}, Insts: room.insts[:0]}
	return &room.block
}

// Enter appends a block to the function and makes it the current one.
func (b *Builder) Enter(block *llvm.Block) {
	if b.Block != nil {
		b.Attribute(b.Block.Term)
	}
	b.Func.Blocks = append(b.Func.Blocks, block)
	b.Block = block
}

// Return ends the current block. v is nil in a void function.
func (b *Builder) Return(v Value) {
	if v != nil {
		v = b.Coerce(v, b.Func.Sig.RetType)
	}
	b.Block.NewRet(v)
}

// A Join is a block with arguments, which become phis.
type Join struct {
	Block *llvm.Block
	Args  []Value
	last  *llvm.Block // the latest predecessor
}

// NewJoin makes a block with arguments of these types. Enter its Block to fill it.
func (b *Builder) NewJoin(name string, args ...Type) *Join {
	join := &Join{Block: b.NewBlock(name), Args: make([]Value, len(args))}
	for i, t := range args {
		phi := &llvm.InstPhi{Typ: t}
		join.Block.Insts = append(join.Block.Insts, phi)
		join.Args[i] = phi
	}
	return join
}

// Edge passes args to a Join, and returns the block that the current block's terminator has to name for it.
func (b *Builder) Edge(to *Join, args ...Value) *llvm.Block {
	if len(args) > 0 && to.last == b.Block {
		// A phi cannot tell two edges from one block apart.
		from, detour := b.Block, b.NewBlock("edge")
		b.Enter(detour)
		b.Jump(to, args...)
		b.Block, to.last = from, from
		return detour
	}
	for i, arg := range args {
		phi := to.Args[i].(*llvm.InstPhi)
		phi.Incs = append(phi.Incs, llvm.NewIncoming(b.Coerce(arg, phi.Typ), b.Block))
	}
	to.last = b.Block
	return to.Block
}

// Jump ends the current block with a branch.
func (b *Builder) Jump(to *Join, args ...Value) { b.Block.NewBr(b.Edge(to, args...)) }

func typesOf(values []Value) []Type {
	list := make([]Type, len(values))
	for i, v := range values {
		list[i] = v.Type()
	}
	return list
}

// If runs then when condition holds.
func (b *Builder) If(condition Value, then func()) {
	b.IfElse(condition, func() []Value { then(); return nil }, nil)
}

// IfElse runs one of two arms, and returns the values of the one that ran. otherwise may be nil if there are none.
func (b *Builder) IfElse(condition Value, then, otherwise func() []Value) []Value {
	from, thenBlock := b.Block, b.NewBlock("then")
	b.Enter(thenBlock)
	results := then()
	end := b.NewJoin("endif", typesOf(results)...)
	b.Jump(end, results...)
	elseBlock := end.Block
	if otherwise != nil {
		elseBlock = b.NewBlock("else")
		b.Enter(elseBlock)
		b.Jump(end, otherwise()...)
	}
	from.NewCondBr(condition, thenBlock, elseBlock)
	b.Enter(end.Block)
	return end.Args
}

// Repeat runs body count times, count being unsigned, and passes it the number of the trip.
func (b *Builder) Repeat(count Value, body func(i Value)) {
	b.Fold(count, nil, func(i Value, _ []Value) []Value { body(i); return nil })
}

// Fold is Repeat with values carried from trip to trip. It returns their final state.
func (b *Builder) Fold(count Value, initial []Value, body func(i Value, carried []Value) []Value) []Value {
	state := append([]Value{Zero(count.Type())}, initial...)
	head, trip, end := b.NewJoin("loop", typesOf(state)...), b.NewBlock("body"), b.NewBlock("endloop")
	b.Jump(head, state...)
	b.Enter(head.Block)
	i, carried := head.Args[0], head.Args[1:]
	b.Block.NewCondBr(b.Compare(enum.IPredULT, i, count), trip, end)
	b.Enter(trip)
	next := body(i, carried)
	b.Jump(head, append([]Value{b.Add(i, Int(i.Type(), 1), enum.OverflowFlagNUW)}, next...)...)
	b.Enter(end)
	return carried
}

// AbortUnless prints message and stops the program unless condition holds.
func (b *Builder) AbortUnless(condition Value, message string) {
	failed, passed := b.NewBlock("failed"), b.NewBlock("passed")
	b.Block.NewCondBr(condition, passed, failed)
	b.Enter(failed)
	b.claimLastWord()
	b.CallExtern("puts", types.I32, b.CString(message))
	b.CallExtern("fflush", types.I32, Zero(b.BytePointer()))
	b.CallExtern("abort", types.Void)
	b.Block.NewUnreachable()
	b.Enter(passed)
}

// A Mark is a place between two instructions.
type Mark struct {
	block *llvm.Block
	index int
}

// Here returns the place where the next instruction will go.
func (b *Builder) Here() Mark { return Mark{b.Block, len(b.Block.Insts)} }

// ReleaseStack frees all that has been put on the stack since the code passed a Mark.
func (b *Builder) ReleaseStack(since Mark) {
	current := b.Block
	b.Block = &llvm.Block{}
	saved := b.CallExtern("llvm.stacksave", b.BytePointer())
	since.block.Insts = slices.Insert(since.block.Insts, since.index, llvm.Instruction(saved))
	b.Block = current
	b.CallExtern("llvm.stackrestore", types.Void, saved)
}
