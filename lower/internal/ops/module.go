package ops

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Module is what is known of the whole input. Once Declare has run it is safe for concurrent use.
type Module struct {
	*llbuild.Program
	Source *diag.Source
	Types  *ir.Types
	// Attrs are those of the outermost module op.
	Attrs ir.Dict
	// CInterface says that every public function gets a C interface.
	CInterface bool
	// Items are the top-level ops that define something, in order.
	Items []*Symbol

	dialects  []*Dialect
	tables    map[string]func() map[string]*Def // by prefix
	scopes    map[*ir.Block]map[string]*Symbol  // by the body of each module op
	declaring map[*llbuild.Symbol][]*Symbol     // the items that only declare each object
	reprs     sync.Map                          // ir.Type -> represented
}

// A Symbol is a top-level op with a name.
type Symbol struct {
	Op *ir.Op // its regions are not parsed
	// Object is what the op becomes in the output.
	Object *llbuild.Symbol
	// Signature is set for a function.
	Signature Signature
	// Also lists further names that Define adds to the output.
	Also []*llbuild.Symbol
	// Wrappers emit further ways to call a function, after it in its unit.
	Wrappers []func(*llbuild.Unit)

	invalid, duplicate bool
}

// ErrReported says that an op cannot be verified because of a mistake that is reported elsewhere.
var ErrReported = errors.New("reported elsewhere")

// NewModule prepares to lower input with these dialects.
func NewModule(input *ir.Module, program *llbuild.Program, dialects []*Dialect) *Module {
	m := &Module{Program: program, Source: input.Source, Types: input.Types, dialects: dialects,
		tables: map[string]func() map[string]*Def{}, scopes: map[*ir.Block]map[string]*Symbol{},
		declaring: map[*llbuild.Symbol][]*Symbol{}}
	sharing := map[string][]*Dialect{}
	for _, dialect := range dialects {
		for _, prefix := range dialect.Prefixes {
			sharing[prefix] = append(sharing[prefix], dialect)
			m.tables[prefix] = sync.OnceValue(func() map[string]*Def { return merge(sharing[prefix]) })
		}
	}
	return m
}

func merge(dialects []*Dialect) map[string]*Def {
	defs := map[string]*Def{}
	for _, dialect := range dialects {
		for name, def := range dialect.Ops() {
			if defs[name] != nil {
				panic(name + " is defined twice")
			}
			defs[name] = &def
		}
	}
	return defs
}

// Def returns the definition of the op with this name, or nil.
func (m *Module) Def(name string) *Def {
	prefix, _, _ := strings.Cut(name, ".")
	if table := m.tables[prefix]; table != nil {
		return table()[name]
	}
	return nil
}

// defOf is Def for an op in a body, where a name may have a Variant.
func (m *Module) defOf(op *ir.Op) *Def {
	def := m.Def(op.Name)
	if def == nil || def.Variant == nil {
		return def
	}
	return cmp.Or(def.Variant(op), def)
}

// Convention returns the name in the output and the signature of a func.func.
func (m *Module) Convention(function *ir.Op) (name string, sig Signature, err error) {
	for _, dialect := range m.dialects {
		if dialect.Convention == nil {
			continue
		}
		if name, sig, err = dialect.Convention(m, function); sig != nil || err != nil {
			return name, sig, err
		}
	}
	sig, err = m.NativeSignature(ir.Get[*ir.FunctionType](function.Attrs, "function_type"))
	return function.Attrs.Text("sym_name"), sig, err
}

// Lookup finds a symbol in the module that holds user. kinds, if given, lists the ops that may define it.
func (m *Module) Lookup(user *ir.Op, name string, kinds ...string) (*Symbol, error) {
	for m.scopes[user.Block] == nil {
		user = user.Parent()
	}
	switch s := m.scopes[user.Block][name]; {
	case s == nil:
		return nil, fmt.Errorf("@%s is not defined in this module", name)
	case len(kinds) > 0 && !slices.Contains(kinds, s.Op.Name):
		return nil, fmt.Errorf("@%s is a %s, not a %s", name, s.Op.Name, strings.Join(kinds, " or "))
	case s.invalid:
		return nil, ErrReported
	default:
		return s, nil
	}
}

// Referenced is Lookup for the symbol that an attribute of user names.
func (m *Module) Referenced(user *ir.Op, attr string, kinds ...string) (*Symbol, error) {
	return m.Lookup(user, ir.Get[ir.SymbolRef](user.Attrs, attr)[0], kinds...)
}

// Declare verifies the top level of the file and gives every symbol its name in the output.
func (m *Module) Declare(file *ir.Region) []*diag.Diagnostic {
	v := newVerifier(m, file)
	if top := file.Entry().Ops; len(top) == 1 && top[0].Name == "builtin.module" {
		m.Attrs = top[0].Attrs
	}
	// Outer modules come first, so that their symbols keep their names.
	var stray []*ir.Op
	for bodies := []*ir.Block{file.Entry()}; len(bodies) > 0; bodies = bodies[1:] {
		scope := map[string]*Symbol{}
		m.scopes[bodies[0]] = scope
		for _, op := range bodies[0].Ops {
			switch def := m.Def(op.Name); {
			case op.Name == "builtin.module":
				if v.reserve(scope, op) && v.guard(op, func() error { return m.checkModule(op) }) {
					bodies = append(bodies, op.Regions[0].Blocks...)
				}
			case def != nil && def.Declare != nil:
				v.declare(scope, def, op)
			default:
				stray = append(stray, op)
			}
		}
	}
	m.Program.Items = len(m.Items)
	for _, s := range m.Items {
		for _, object := range s.Also {
			if m.Symbols[object.Name] == nil {
				m.Symbols[object.Name] = object
			}
		}
	}
	advice := errors.New("this op is outside any function, so nothing would run it; put it in a func.func")
	for _, op := range stray {
		if before := len(v.errors); v.op(op) && len(v.errors) == before {
			v.report(op, advice)
			advice = ErrReported // once, or it would crowd out the other mistakes
		}
	}
	return v.errors
}

func (m *Module) checkModule(op *ir.Op) error {
	for _, rule := range (Attrs{Optional("sym_name", StringAttr), Optional("sym_visibility", VisibilityAttr)}) {
		if err := rule.check(op.Attrs); err != nil {
			return err
		}
	}
	for _, dialect := range m.dialects {
		if dialect.CheckModule == nil {
			continue
		}
		if err := dialect.CheckModule(m, op.Attrs); err != nil {
			return err
		}
	}
	if err := CheckPrefixed("a module", op.Attrs, "sym_name", "sym_visibility"); err != nil {
		return err
	}
	if len(op.Operands)+len(op.Results)+len(op.Successors) > 0 || len(op.Regions) != 1 || len(op.Regions[0].Blocks) != 1 || len(op.Body().Args) > 0 {
		return errors.New("a module holds one block with no arguments, and has no operands or results")
	}
	return nil
}

// reserve enters the name of op, if it has one, as a symbol that nothing can use yet. It fails if the name is taken.
func (v *verifier) reserve(scope map[string]*Symbol, op *ir.Op) bool {
	name := op.Attrs.Text("sym_name")
	if first := scope[name]; first != nil && name != "" {
		return v.report(op, diag.Errorf(op.Pos, "%s: @%s is defined twice", op.Name, name).Note(first.Op.Pos, "first defined here"))
	}
	if op.Attrs.Has("sym_name") {
		scope[name] = &Symbol{Op: op, invalid: true}
	}
	return true
}

func (v *verifier) declare(scope map[string]*Symbol, def *Def, op *ir.Op) {
	if !v.reserve(scope, op) {
		return
	}
	v.guard(op, func() error {
		if err := v.outline(def, op); err != nil {
			return err
		}
		s, err := def.Declare(v.Module, op)
		if err != nil {
			return err
		}
		s.Op = op
		if s.Object != nil {
			if err := v.claim(s); err != nil {
				return err
			}
		}
		scope[op.Attrs.Text("sym_name")], v.Items = s, append(v.Items, s)
		return nil
	})
}

// claim enters a symbol into the output's one namespace, which all modules of the file share.
func (m *Module) claim(s *Symbol) error {
	object := s.Object
	object.Pos = s.Op.Pos
	switch rival := m.Symbols[object.Name]; {
	case object.Name == "" || strings.Contains(object.Name, "\x00"):
		return errors.New("a symbol's name cannot be empty or hold a NUL")
	case object.Defined && strings.HasPrefix(object.Name, "llvm."):
		return errors.New("LLVM reserves the names that start with 'llvm.'")
	case rival == nil:
		if !object.Defined {
			m.declaring[object] = []*Symbol{s}
		}
	case !object.Defined:
		s.Object, s.duplicate = rival, true
		m.declaring[rival] = append(m.declaring[rival], s)
		return nil
	default:
		// A definition takes over from the declarations of the same name; a second definition gives way.
		if !rival.Defined {
			for _, other := range m.declaring[rival] {
				other.Object, other.duplicate = object, true
			}
			break
		}
		fresh := m.FreshName(fmt.Sprint(object.Name, "_", len(m.Items)))
		for _, wrapper := range s.Also {
			if wrapper.Defined {
				wrapper.Name += strings.TrimPrefix(fresh, object.Name)
			}
		}
		object.Name = fresh
	}
	m.Symbols[object.Name] = object
	return nil
}

// Load returns a copy of an item's op whose regions are parsed and verified, or nil if they have a mistake.
func (m *Module) Load(s *Symbol) (*ir.Op, []*diag.Diagnostic) {
	op := *s.Op
	op.Regions = slices.Clone(op.Regions)
	for i, region := range op.Regions {
		if region.Load == nil {
			continue
		}
		loaded, problem := region.Load()
		if problem != nil {
			return nil, []*diag.Diagnostic{problem}
		}
		op.Regions[i], loaded.Owner = loaded, &op
	}
	v := newVerifier(m, op.Regions...)
	if v.contents(m.Def(op.Name), &op); v.failed {
		return nil, v.errors
	}
	return &op, nil
}

// Define parses, verifies and lowers one item.
func (m *Module) Define(item int) (*llbuild.Unit, []*diag.Diagnostic) {
	s := m.Items[item]
	op, problems := m.Load(s)
	if op == nil {
		return nil, problems
	}
	def := m.Def(op.Name)
	unit := m.NewUnit(op.Attrs.Text("sym_name"))
	unit.Pos, unit.Op, unit.Number = op.Pos, op, item
	if def.Define == nil || s.duplicate {
		return unit, nil
	}
	if problem := Emit(unit, "lowering", func() {
		def.Define(m, unit, s, op)
		unit.FillRepetitive()
	}); problem != nil {
		return nil, []*diag.Diagnostic{problem}
	}
	return unit, nil
}

// Emit runs code that fills a unit, and returns its refusal if it gives up.
func Emit(unit *llbuild.Unit, phase string, work func()) *diag.Diagnostic {
	return diag.Catch(func() (diag.Pos, string) {
		if unit.Op == nil {
			return unit.Pos, phase + " a function that this needs"
		}
		return unit.Pos, phase + " " + unit.Op.Name
	}, work)
}
