package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// names spells the instructions that one op has emitted as formulas. It holds the values at which a formula stops.
type names map[llbuild.Value]string

// unknown stands for a number that the op reads from memory.
const unknown = "?"

func (n names) add(v llbuild.Value, name string) {
	if _, taken := n[v]; !taken {
		n[v] = name
	}
}

// addView names the fields of a view as the LLVM IR does.
func (n names) addView(view *descriptor.View, name string) {
	n.add(view.Offset(), name+".offset")
	for dim := range view.Rank() {
		n.add(view.Size(dim), name+".size"+strconv.Itoa(dim))
		n.add(view.Stride(dim), name+".stride"+strconv.Itoa(dim))
	}
}

// addOperands names what an op computes with. A range, shape or slice stands for the operands that it was made of.
// Those after the source come first, because a size that is an operand too is better known as that.
func (n names) addOperands(f *codegen.Function, op *ir.Op) {
	for _, operand := range slices.Backward(op.Operands) {
		if !f.Has(operand) {
			continue
		}
		name := "%" + operand.Name
		switch value := f.Get(operand).(type) {
		case *descriptor.View:
			n.addView(value, name)
		case codegen.Tuple:
			if def := operand.Def; def != nil && (def.Name == "linalg.range" || ir.Is[*ir.DimsType](operand.Type)) {
				n.addOperands(f, def)
			} else if operand.Type == ir.Range {
				for i, part := range [...]string{".min", ".max", ".step"} {
					n.add(value[i], name+part)
				}
			}
		case llbuild.Value:
			if box := descriptor.Contents(value); box != nil {
				n.addView(box.View, name)
			}
			n.add(value, name)
		}
	}
}

// How tightly a formula binds.
const (
	choice = iota
	comparison
	sum
	product
	atom
)

// list puts formulas on one line if they fit, and else each under the one before.
func (n names) list(values []llbuild.Value) string {
	formulas := make([]string, len(values))
	for i, v := range values {
		formulas[i] = n.spell(v, choice)
	}
	const room, indent = 100, len("  strides  [")
	if line := strings.Join(formulas, ", "); indent+len(line) < room {
		return "[" + line + "]"
	}
	return "[" + strings.Join(formulas, ",\n"+strings.Repeat(" ", indent)) + "]"
}

// spell returns the formula for v, in parentheses if it binds less tightly than least.
func (n names) spell(v llbuild.Value, least int) string {
	text, binding := n.formula(v)
	if binding < least {
		return "(" + text + ")"
	}
	return text
}

func (n names) formula(v llbuild.Value) (text string, binding int) {
	if number, known := llbuild.Known(v); known {
		return strconv.FormatInt(number, 10), atom
	}
	if name, named := n[v]; named {
		return name, atom
	}
	switch v := v.(type) {
	case *llvm.InstAdd, *llvm.InstSub:
		return n.sum(v)
	case *llvm.InstMul:
		return n.factor(v.X) + " * " + n.factor(v.Y), product
	case *llvm.InstSDiv:
		return n.spell(v.X, product) + " / " + n.spell(v.Y, atom), product
	case *llvm.InstUDiv:
		return n.spell(v.X, product) + " / " + n.spell(v.Y, atom), product
	case *llvm.InstICmp:
		symbols := map[enum.IPred]string{
			enum.IPredEQ: " == ", enum.IPredNE: " != ", enum.IPredSLT: " < ", enum.IPredSLE: " <= ",
			enum.IPredSGT: " > ", enum.IPredSGE: " >= ",
		}
		if symbol := symbols[v.Pred]; symbol != "" {
			return n.spell(v.X, sum) + symbol + n.spell(v.Y, sum), comparison
		}
	case *llvm.InstSelect:
		return n.choice(v)
	case *llvm.InstSExt:
		return n.formula(v.From)
	case *llvm.InstZExt:
		return n.formula(v.From)
	case *llvm.InstTrunc:
		return n.formula(v.From)
	}
	return unknown, atom
}

// factor leaves out the parentheses round a product, but not those round a quotient, which is rounded.
func (n names) factor(v llbuild.Value) string {
	if _, isProduct := v.(*llvm.InstMul); isProduct {
		return n.spell(v, product)
	}
	return n.spell(v, atom)
}

// sum spells additions and subtractions as one list of terms, with all numbers added up.
func (n names) sum(v llbuild.Value) (text string, binding int) {
	var (
		terms  []string
		number int64
		gather func(v llbuild.Value, sign int64)
	)
	gather = func(v llbuild.Value, sign int64) {
		_, named := n[v]
		if known, ok := llbuild.Known(v); ok {
			number += sign * known
		} else if add, ok := v.(*llvm.InstAdd); ok && !named {
			gather(add.X, sign)
			gather(add.Y, sign)
		} else if sub, ok := v.(*llvm.InstSub); ok && !named {
			gather(sub.X, sign)
			gather(sub.Y, -sign)
		} else {
			terms = append(terms, map[int64]string{1: " + ", -1: " - "}[sign]+n.spell(v, product))
		}
	}
	gather(v, 1)
	switch digits := strconv.FormatInt(number, 10); {
	case len(terms) == 0 || strings.HasPrefix(terms[0], " - "):
		terms = slices.Insert(terms, 0, digits)
	case number < 0:
		terms = append(terms, " - "+digits[1:])
	case number > 0:
		terms = append(terms, " + "+digits)
	}
	binding = sum
	if len(terms) == 1 {
		binding = product
	}
	return strings.TrimPrefix(strings.Join(terms, ""), " + "), binding
}

func (n names) choice(v *llvm.InstSelect) (text string, binding int) {
	if test, ok := v.Cond.(*llvm.InstICmp); ok && test.X == v.ValueTrue && test.Y == v.ValueFalse {
		if function := map[enum.IPred]string{enum.IPredSLT: "min", enum.IPredSGT: "max"}[test.Pred]; function != "" {
			return fmt.Sprintf("%s(%s, %s)", function, n.spell(test.X, choice), n.spell(test.Y, choice)), atom
		}
	}
	condition := n.spell(v.Cond, comparison)
	return condition + " ? " + n.spell(v.ValueTrue, comparison) + " : " + n.spell(v.ValueFalse, choice), choice
}
