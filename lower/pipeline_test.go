package lower

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/dialect/math"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/parser"
)

func lowerText(t *testing.T, source string) (string, error) {
	t.Helper()
	module, err := parser.Parse("in.mlir", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	program, err := Lower(module, Options{})
	if err != nil {
		return "", err
	}
	text, err := emit.LLVM(program)
	return string(text), err
}

// withoutNames numbers the values and labels of a function in the order in which they appear.
func withoutNames(llvmIR string) string {
	var names []string
	return regexp.MustCompile(`(?m)%[\w.]+|^[\w.]+:`).ReplaceAllStringFunc(llvmIR, func(word string) string {
		name := strings.Trim(word, "%:")
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		return fmt.Sprint("%", slices.Index(names, name))
	})
}

// addPass puts a pass at the end of the passes, until the test ends.
func addPass(t *testing.T, pass func(*ir.Builder)) {
	original := pipeline
	t.Cleanup(func() { pipeline = original })
	pipeline = slices.Insert(slices.Clone(original), len(through(checking))-1, phase{"testing", rewrite(pass)})
}

// each makes a pass that visits the ops with a name.
func each(name string, visit func(b *ir.Builder, op *ir.Op)) func(*ir.Builder) {
	return func(b *ir.Builder) {
		b.Rewrite(func(op *ir.Op) {
			if op.Name == name {
				visit(b, op)
			}
		})
	}
}

func replace(b *ir.Builder, op, substitute *ir.Op) {
	substitute.Result().Name = op.Result().Name
	b.Replace(op.Result(), substitute.Result())
	b.Erase(op)
}

// expandAbs writes math.absi as the greater of x and 0 - x.
var expandAbs = each("math.absi", func(b *ir.Builder, op *ir.Op) {
	x, types := op.Operands[0], ir.TypesOf(op.Results)
	zero := b.Create("arith.constant", nil, types, ir.NamedAttr{Name: "value", Value: ir.Int{Type: x.Type}})
	negated := b.Create("arith.subi", []*ir.Value{zero.Result(), x}, types)
	replace(b, op, b.Create("arith.maxsi", []*ir.Value{x, negated.Result()}, types))
})

// Each pass must give the IR of the program that a person would have written in its place.
func TestPasses(t *testing.T) {
	const head = "func.func @f(%x: i32, %c: i1) -> i32 {\n"
	for name, c := range map[string]struct {
		pass          func(*ir.Builder)
		before, after string
	}{
		"create, replace and erase": {
			expandAbs,
			`%a = math.absi %x : i32
			 %r = scf.if %c -> i32 { %b = math.absi %a : i32  scf.yield %b : i32 } else { scf.yield %a : i32 }
			 return %r : i32`,
			`%0 = arith.constant 0 : i32  %1 = arith.subi %0, %x : i32  %a = arith.maxsi %x, %1 : i32
			 %r = scf.if %c -> i32 {
			   %2 = arith.subi %0, %a : i32  %b = arith.maxsi %a, %2 : i32  scf.yield %b : i32
			 } else { scf.yield %a : i32 }
			 return %r : i32`,
		},
		"add blocks": {
			each("arith.select", func(b *ir.Builder, op *ir.Op) {
				choice := b.Insert(&ir.Op{Name: "scf.if", Operands: op.Operands[:1], Regions: []*ir.Region{{}, {}}}, ir.I32)
				for i, region := range choice.Regions {
					b.AddBlock(region, nil, func([]*ir.Value) { b.Create("scf.yield", op.Operands[i+1:i+2], nil) })
				}
				replace(b, op, choice)
			}),
			`%0 = arith.constant 7 : i32  %r = arith.select %c, %x, %0 : i32  return %r : i32`,
			`%0 = arith.constant 7 : i32
			 %r = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %0 : i32 }
			 return %r : i32`,
		},
		"clone regions with branches": {
			each("scf.execute_region", func(b *ir.Builder, op *ir.Op) {
				x := b.Scope.Entry().Args[0]
				first := b.Clone(op, map[*ir.Value]*ir.Value{})
				replace(b, op, b.Clone(op, map[*ir.Value]*ir.Value{x: first.Result()}))
			}),
			`%0 = scf.execute_region -> i32 { cf.br ^next(%x : i32)  ^next(%1: i32): %2 = arith.muli %1, %x : i32  scf.yield %2 : i32 }
			 return %0 : i32`,
			`%3 = scf.execute_region -> i32 { cf.br ^next(%x : i32)  ^next(%1: i32): %2 = arith.muli %1, %x : i32  scf.yield %2 : i32 }
			 %0 = scf.execute_region -> i32 { cf.br ^next(%3 : i32)  ^next(%1: i32): %2 = arith.muli %1, %3 : i32  scf.yield %2 : i32 }
			 return %0 : i32`,
		},
		"erase what becomes unused": {
			func(b *ir.Builder) {
				for range 2 {
					each("arith.muli", func(b *ir.Builder, op *ir.Op) {
						for range b.Uses().Of(op.Result()) {
							return
						}
						b.Erase(op)
					})(b)
				}
			},
			`%a = arith.muli %x, %x : i32  %b = arith.muli %a, %a : i32  %d = arith.muli %b, %x : i32  return %a : i32`,
			`%a = arith.muli %x, %x : i32  return %a : i32`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			want, err := lowerText(t, head+c.after+"}")
			if err != nil {
				t.Fatal(err)
			}
			addPass(t, c.pass)
			got, err := lowerText(t, head+c.before+"}")
			if withoutNames(got) != withoutNames(want) {
				t.Errorf("got %v\n%s\nwant\n%s", err, got, want)
			}
		})
	}
}

const absolute = "func.func @f(%x: i32) -> i32 {\n %y = math.absi %x : i32\n return %y : i32\n}"

func TestAnOpThatAPassReplacesNeedsNoLowering(t *testing.T) {
	table := math.Dialect.Ops()
	row := table["math.absi"]
	row.Lower = nil
	table["math.absi"] = row
	original := dialects
	defer func() { dialects = original }()
	dialects = slices.Clone(original)
	dialects[slices.Index(dialects, math.Dialect)] = &opdef.Dialect{
		Prefixes: []string{"math"}, Effects: ir.Pure, Ops: func() opdef.Table { return table },
	}

	const refusal = "in.mlir:2:7: error: math.absi: memlower cannot lower this op"
	if _, err := lowerText(t, absolute); err == nil || !strings.HasPrefix(err.Error(), refusal) {
		t.Errorf("with no pass, got %v", err)
	}
	addPass(t, expandAbs)
	if _, err := lowerText(t, absolute); err != nil {
		t.Error(err)
	}
}

func TestAFaultyPassIsBlamed(t *testing.T) {
	for name, fault := range map[string]func(b *ir.Builder, op *ir.Op){
		"wrong type":   func(b *ir.Builder, op *ir.Op) { b.Create("arith.negf", op.Operands, ir.TypesOf(op.Results)) },
		"unknown op":   func(b *ir.Builder, op *ir.Op) { b.Create("arith.nothing", nil, nil) },
		"still in use": func(b *ir.Builder, op *ir.Op) { b.Erase(op) },
	} {
		t.Run(name, func(t *testing.T) {
			addPass(t, each("math.absi", fault))
			const want = "internal error while testing func.func: the pass left invalid IR"
			if _, err := lowerText(t, absolute); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

// A value's name says which role a dependence test may give it.
func TestProvenRoles(t *testing.T) {
	const source = `func.func @f(%m: memref<?xindex>, %symbol: index) {
	  affine.for %dimension = 0 to 8 {
	    %symbol_sum = arith.addi %symbol, %symbol : index
	    %dimension_sum = affine.apply affine_map<(i)[s] -> (i + s)>(%dimension)[%symbol_sum]
	    %none_product = arith.muli %dimension, %dimension : index
	    %none_loaded = scf.for %none_i = %symbol to %symbol step %symbol iter_args(%none_a = %symbol) -> index {
	      %none_element = memref.load %m[%none_i] : memref<?xindex>
	      scf.yield %none_element : index
	    }
	    %none_captured = scf.for %none_i = %symbol to %symbol step %symbol iter_args(%none_a = %symbol) -> index {
	      scf.yield %dimension : index
	    }
	    %none_derived = affine.apply affine_map<(i)[s] -> (i + s)>(%dimension)[%none_loaded]
	    affine.store %symbol, %m[%none_derived + symbol(%none_captured)] : memref<?xindex>
	  }
	  return
	}`
	want := map[string]analysis.Role{"symbol": analysis.Symbol, "dimension": analysis.Dimension, "none": analysis.NotAffine}
	checked := 0
	addPass(t, func(b *ir.Builder) {
		var roles analysis.Roles
		for op := range b.Scope.Walk() {
			for _, v := range slices.Concat(op.Operands, op.Results) {
				if role, _, _ := strings.Cut(v.Name, "_"); v.Type == ir.Index && roles.Of(v) != want[role] {
					t.Errorf("%%%s has role %d", v.Name, roles.Of(v))
				}
				checked++
			}
		}
	})
	if _, err := lowerText(t, source); err != nil || checked == 0 {
		t.Errorf("checked %d values: %v", checked, err)
	}
}

func TestEveryRowStatesItsEffects(t *testing.T) {
	for _, dialect := range dialects {
		for _, table := range tablesOf(dialect) {
			for name, row := range table {
				if row.Effects == 0 && dialect.Effects == 0 && row.Declare == nil {
					t.Errorf("%s has no Effects", name)
				}
			}
		}
	}
}
