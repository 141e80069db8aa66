package loops

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A conversion is what a body does to one input before it looks at any other: a cast, say, or the product with alpha
// in alpha * A * B. A contraction does that once for each element, as it copies the input.

// split returns a body for the conversion of each input, which is nil where there is none, and the body that takes the
// converted elements. All of them take the captured values.
func (s space) split() (conversions []*body, rest *body) {
	if s.body == nil {
		return []*body{nil}, nil
	}
	block, uses := s.body.Entry(), ir.NewUses(s.body.Region)
	params, ops := slices.Clone(block.Args), slices.Clone(block.Ops)
	captured := block.Args[len(block.Args)-len(s.captured):]
	conversions = make([]*body, s.inputs)
	for i := range conversions {
		chain := conversionOf(block.Args[i], uses, captured)
		if chain == nil {
			continue
		}
		converted := chain[len(chain)-1].Result()
		yield := *block.Terminator()
		yield.Operands = []*ir.Value{converted}
		elements := []*ir.Value{block.Args[i], {Type: converted.Type}}
		region, _ := ir.Isolate(append(elements, captured...), nil, append(chain, &yield))
		conversions[i], params[i] = newBody(region, 1), converted
		ops = slices.DeleteFunc(ops, func(op *ir.Op) bool { return slices.Contains(chain, op) })
	}
	if len(ops) == len(block.Ops) {
		return conversions, s.body
	}
	region, _ := ir.Isolate(params, nil, ops)
	return conversions, newBody(region, s.inputs)
}

// conversionOf returns the ops, one after another, through which alone a body sees an input.
func conversionOf(input *ir.Value, uses *ir.Uses, captured []*ir.Value) (chain []*ir.Op) {
	for value := input; ; value = chain[len(chain)-1].Result() {
		user := uses.SoleUser(value)
		if !user.Is(ir.Elementwise) || user.Block != input.Block || len(user.Results) != 1 {
			return chain
		}
		varies := func(v *ir.Value) bool {
			return v != value && !v.Def.Is(ir.ConstantLike) && !slices.Contains(captured, v)
		}
		// Only casts and float ops: an integer division could fault on an element that the loops as written skip.
		result := user.Result().Type
		isCast := len(user.Operands) == 1 && result != value.Type
		isFloatOp := result == value.Type && ir.Is[*ir.FloatType](result)
		if !isCast && !isFloatOp || slices.ContainsFunc(user.Operands, varies) {
			return chain
		}
		chain = append(chain, user)
	}
}
