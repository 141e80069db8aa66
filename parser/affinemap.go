package parser

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/memlower/memlower/internal/ir"
)

// affineExpr is a sum of products.
type affineExpr affineSum

// Parse implements participle.Parseable.
func (e *affineExpr) Parse(tokens *lexer.PeekingLexer) error {
	return parseShared((*affineSum)(e), tokens)
}

type affineSum struct {
	First affineProduct `parser:"@@"`
	Rest  []affineTerm  `parser:"@@*"`
}

type affineTerm struct {
	Minus   bool          `parser:"('+' | @'-')"`
	Product affineProduct `parser:"@@"`
}

type affineProduct struct {
	First affineOperand  `parser:"@@"`
	Rest  []affineFactor `parser:"@@*"`
}

type affineFactor struct {
	Operator string        `parser:"@('*' | 'mod' | 'floordiv' | 'ceildiv')"`
	Operand  affineOperand `parser:"@@"`
}

type affineOperand struct {
	Minuses []string    `parser:"@'-'*"`
	Number  ref         `parser:"( @Int"`
	Group   *affineExpr `parser:"| '(' @@ ')'"`
	Symbol  ref         `parser:"| 'symbol' '(' @Value ')'"`
	Name    ref         `parser:"| @(Value | Ident | Type) )"`
}

// affineLeaves says what a name in an affine expression stands for. Inside symbol(...), isSymbol is set.
type affineLeaves func(name ref, isSymbol bool) *ir.AffineExpr

func (p phrase) affineExpr(e *affineExpr, leaves affineLeaves) *ir.AffineExpr {
	sum := p.affineProduct(&e.First, leaves)
	for i := range e.Rest {
		term := p.affineProduct(&e.Rest[i].Product, leaves)
		if e.Rest[i].Minus {
			term = negated(term)
		}
		sum = ir.Combine(ir.AffineAdd, sum, term)
	}
	return sum
}

func negated(e *ir.AffineExpr) *ir.AffineExpr { return ir.Combine(ir.AffineMul, e, ir.Constant(-1)) }

func (p phrase) affineProduct(e *affineProduct, leaves affineLeaves) *ir.AffineExpr {
	product := p.affineOperand(&e.First, leaves)
	for i := range e.Rest {
		factor := &e.Rest[i]
		right, kind := p.affineOperand(&factor.Operand, leaves), ir.AffineMul
		switch factor.Operator {
		case "mod":
			kind = ir.AffineMod
		case "floordiv":
			kind = ir.AffineFloorDiv
		case "ceildiv":
			kind = ir.AffineCeilDiv
		}
		switch at := p.pos(factor.Operand.firstLeaf()); {
		case !right.HasDims():
		case kind != ir.AffineMul:
			fail(at, "this is not affine: the right side of '%s' may use only constants and symbols", factor.Operator)
		case product.HasDims():
			fail(at, "this is not affine: one side of '*' may use only constants and symbols")
		}
		product = ir.Combine(kind, product, right)
	}
	return product
}

func (e *affineOperand) firstLeaf() ref {
	if e.Group != nil {
		return e.Group.First.First.firstLeaf()
	}
	return max(e.Number, e.Symbol, e.Name)
}

func (p phrase) affineOperand(e *affineOperand, leaves affineLeaves) (operand *ir.AffineExpr) {
	checkNesting(len(e.Minuses), p.pos(e.firstLeaf()))
	switch {
	case e.Number != 0:
		operand = ir.Constant(p.integer(e.Number))
	case e.Group != nil:
		operand = p.affineExpr(e.Group, leaves)
	default:
		operand = leaves(e.firstLeaf(), e.Symbol != 0)
	}
	if len(e.Minuses)%2 == 1 {
		return negated(operand)
	}
	return operand
}

// affineInputs is (dimensions)[symbols].
type affineInputs struct {
	Dims    []ref `parser:"'(' (@(Ident | Type) (',' @(Ident | Type))*)? ')'"`
	Symbols []ref `parser:"('[' (@(Ident | Type) (',' @(Ident | Type))*)? ']')?"`
}

func (f *affineInputs) leaves(p phrase) affineLeaves {
	declared := map[string]*ir.AffineExpr{}
	declare := func(names []ref, leaf func(int) *ir.AffineExpr) {
		for i, name := range names {
			if declared[p.text(name)] != nil {
				fail(p.pos(name), "'%s' is declared twice", p.text(name))
			}
			declared[p.text(name)] = leaf(i)
		}
	}
	declare(f.Dims, ir.Dim)
	declare(f.Symbols, ir.Symbol)
	return func(name ref, _ bool) *ir.AffineExpr {
		leaf := declared[p.text(name)]
		if leaf == nil {
			fail(p.pos(name), "'%s' is not one of the declared dimensions and symbols", p.text(name))
		}
		return leaf
	}
}

type affineMapForm struct {
	affineInputs
	Results []*affineExpr `parser:"'->' '(' (@@ (',' @@)*)? ')'"`
}

func (p phrase) affineMap(f *affineMapForm) *ir.AffineMap {
	leaves := f.leaves(p)
	results := each(f.Results, func(e *affineExpr) *ir.AffineExpr { return p.affineExpr(e, leaves) })
	return &ir.AffineMap{Dims: len(f.Dims), Symbols: len(f.Symbols), Results: results}
}

type integerSetForm struct {
	affineInputs
	Constraints []*affineConstraint `parser:"':' '(' (@@ (',' @@)*)? ')'"`
}

type affineConstraint struct {
	Left     affineExpr `parser:"@@"`
	Relation string     `parser:"@('>' | '<' | '=') '='"`
	Right    affineExpr `parser:"@@"`
}

func (p phrase) integerSet(f *integerSetForm) *ir.IntegerSet {
	leaves := f.leaves(p)
	set := &ir.IntegerSet{Constraints: &ir.AffineMap{Dims: len(f.Dims), Symbols: len(f.Symbols)}}
	for _, constraint := range f.Constraints {
		larger, smaller := p.affineExpr(&constraint.Left, leaves), p.affineExpr(&constraint.Right, leaves)
		if constraint.Relation == "<" {
			larger, smaller = smaller, larger
		}
		set.Constraints.Results = append(set.Constraints.Results, ir.Combine(ir.AffineAdd, larger, negated(smaller)))
		set.IsEquality = append(set.IsEquality, constraint.Relation == "=")
	}
	if len(f.Constraints) == 0 {
		set.Constraints.Results, set.IsEquality = []*ir.AffineExpr{ir.Constant(0)}, []bool{true}
	}
	return set
}
