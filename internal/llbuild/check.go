package llbuild

import (
	"fmt"
	"math/big"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Checking reports whether run-time checks are wanted here. memlower's own helper functions have none, nor has
// the initial value of a global.
func (u *Unit) Checking() bool {
	return u.RuntimeChecks && u.Op != nil && !u.Evaluating && !u.unchecked
}

// WithoutChecks emits code that is known to pass its run-time checks.
func (u *Unit) WithoutChecks(emit func()) {
	outer := u.unchecked
	u.unchecked = true
	emit()
	u.unchecked = outer
}

// Verbatim makes a user's text part of a message for Check.
func Verbatim(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\x00", ""), "%", "%%")
}

// faultNumbers is the most numbers that a message can show.
const faultNumbers = 6

// Check stops the program at the current op's position unless ok holds. Each %lld in the message shows one of the
// numbers. Call it only when Checking.
func (b *Builder) Check(ok Value, message string, numbers ...Value) {
	if Is(ok, -1) {
		return
	}
	failed, passed := b.NewBlock("fault"), b.NewBlock("checked")
	b.Block.NewCondBr(ok, passed, failed)
	b.Enter(failed)
	at := b.Input.Locate(b.Op)
	where := fmt.Sprintf("%s:%d:%d: runtime error: %s: ", at.File, at.Line, at.Column, b.Op.WrittenName())
	args := []Value{b.CString(Verbatim(where) + message + "\n")}
	for i := range faultNumbers {
		args = append(args, Undef(types.I64))
		if i < len(numbers) {
			args[i+1] = b.Resize(numbers[i], types.I64, true)
		}
	}
	cold := []llvm.FuncAttribute{enum.FuncAttrCold, enum.FuncAttrNoInline, enum.FuncAttrNoReturn}
	b.Call(b.fault(), args...).FuncAttrs = cold
	b.Block.NewUnreachable()
	b.Enter(passed)
}

// CheckDivisor checks an integer that is about to divide another.
func (b *Builder) CheckDivisor(divisor Value) {
	if b.Checking() {
		b.Check(b.NonZero(divisor), "division by zero")
	}
}

func (u *Unit) fault() Callee {
	sig := types.NewFunc(types.Void, u.BytePointer())
	for range faultNumbers {
		sig.Params = append(sig.Params, types.I64)
	}
	return u.Helper("fault", sig, func(b *Builder, params []Value) {
		b.claimLastWord()
		b.CallExtern("fflush", types.I32, Zero(b.BytePointer()))
		// A stream of its own is flushed after the exit handlers, one of which flushes Fortran's output.
		stream := b.CallExtern("fdopen", b.BytePointer(), Int(types.I32, 2), b.CString("w"))
		b.If(b.NonZero(stream), func() {
			fprintf := &types.FuncType{
				RetType: types.I32, Params: []Type{b.BytePointer(), b.BytePointer()}, Variadic: true,
			}
			b.Call(b.Extern("fprintf", fprintf), append([]Value{stream}, params...)...)
		})
		b.CallExtern("exit", types.Void, Int(types.I32, 1))
		b.Block.NewUnreachable()
	})
}

// claimLastWord lets the first thread that fails go on to report that. Any other waits for the end of the program.
func (b *Builder) claimLastWord() {
	if !b.Threads {
		return
	}
	b.Call(b.Helper("claim_last_word", types.NewFunc(types.Void), func(b *Builder, _ []Value) {
		claimed := &Symbol{Name: b.FreshName("memlower.last_word_claimed"), Content: types.I32}
		b.NewGlobal(claimed, Zero(types.I32)).Linkage = enum.LinkageInternal
		retry, first := b.NewJoin("retry"), b.NewBlock("first")
		b.Jump(retry)
		b.Enter(retry.Block)
		before := b.Emit(&llvm.InstAtomicRMW{
			Op: enum.AtomicOpXChg, Dst: b.Address(claimed), X: Int(types.I32, 1), Typ: types.I32,
			Ordering: enum.AtomicOrderingMonotonic,
		})
		b.Block.NewCondBr(b.NonZero(before), retry.Block, first)
		b.Enter(first)
		b.Return(nil)
	}))
}

// Equal returns x == y.
func (b *Builder) Equal(x, y Value) Value {
	if x == y {
		return Bool(true)
	}
	return b.Compare(enum.IPredEQ, x, y)
}

// NonZero returns x != 0, for an integer or a pointer.
func (b *Builder) NonZero(x Value) Value { return b.Compare(enum.IPredNE, x, Zero(x.Type())) }

// ExactMul returns x * y, and whether that is the true product of the two signed integers.
func (b *Builder) ExactMul(x, y Value) (product, exact Value) {
	switch m, n, known := both(x, y); {
	case known:
		product = b.Mul(x, y)
		wrapped, _ := Known(product)
		return product, Bool(new(big.Int).Mul(big.NewInt(m), big.NewInt(n)).Cmp(big.NewInt(wrapped)) == 0)
	case Is(x, 0), Is(x, 1), Is(y, 0), Is(y, 1):
		return b.Mul(x, y), Bool(true)
	}
	pair := b.CallExtern(Overloaded("llvm.smul.with.overflow", x.Type()), types.NewStruct(x.Type(), types.I1), x, y)
	return b.Extract(pair, 0), b.Equal(b.Extract(pair, 1), Bool(false))
}
