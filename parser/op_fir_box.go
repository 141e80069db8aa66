package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("fircg", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"fircg.ext_embox":      form[fusedEmboxForm](),
			"fircg.ext_rebox":      form[fusedReboxForm](),
			"fircg.ext_array_coor": form[fusedArrayCoorForm](),
			"fircg.ext_declare":    form[fusedDeclareForm](),
		}}
	})
}

func firBoxOps() map[string]opSyntax {
	table := map[string]opSyntax{
		"fir.slice":               form[firSliceForm](),
		"fir.embox":               form[emboxForm](),
		"fir.rebox":               form[reboxForm](),
		"fir.rebox_assumed_rank":  form[reboxAssumedRankForm](),
		"fir.array_coor":          form[arrayCoorForm](),
		"fir.coordinate_of":       form[coordinateForm](),
		"fir.field_index":         form[fieldIndexForm](),
		"fir.box_offset":          form[boxOffsetForm](),
		"fir.is_contiguous_box":   form[isContiguousForm](),
		"fir.pack_array":          form[packArrayForm](),
		"fir.unpack_array":        form[unpackArrayForm](),
		"fir.absent":              form[absentForm](),
		"fir.assumed_size_extent": form[resultOnlyForm](),
	}
	for _, name := range []string{"shape", "shape_shift", "shift", "box_addr", "box_dims", "box_elesize", "box_isalloc",
		"box_isarray", "box_isptr", "box_rank", "box_tdesc", "box_total_elements", "box_typecode", "is_assumed_size",
		"is_assumed_size_extent", "is_present"} {
		table["fir."+name] = form[firOperandsForm]()
	}
	return table
}

// commaValues is %a, %b.
type commaValues struct {
	Values []ref `parser:"@Value (',' @Value)*"`
}

func (f *commaValues) list() []ref {
	if f == nil {
		return nil
	}
	return f.Values
}

// optional returns a group of one operand, or of none if r is absent.
func optional(r ref) []ref {
	if r == 0 {
		return nil
	}
	return []ref{r}
}

// applyGroups is apply for an op whose operands come in groups.
func (f *signature) applyGroups(b *opBuilder, groups ...[]ref) {
	var operands []ref
	for _, group := range groups {
		operands, b.op.Segments = append(operands, group...), append(b.op.Segments, int64(len(group)))
	}
	f.apply(b, operands)
}

// firOperandsForm is %a, %b : (types) -> types.
type firOperandsForm struct {
	Operands *commaValues `parser:"@@?"`
	signature
}

func (f *firOperandsForm) build(b *opBuilder) { f.apply(b, f.Operands.list()) }

type resultOnlyForm struct{ typed }

func (f *resultOnlyForm) build(b *opBuilder) { f.uniform(b) }

type absentForm struct {
	Type  ref `parser:"@Type"`
	Attrs ref `parser:"@Braces?"`
}

func (f *absentForm) build(b *opBuilder) { (&typed{f.Attrs, f.Type}).uniform(b) }

// subobject selects a part of each element.
type subobject struct {
	Path      *commaValues `parser:"('path' @@)?"`
	Substring *commaValues `parser:"('substr' @@)?"`
}

type typeParams struct {
	Lengths *commaValues `parser:"('typeparams' @@)?"`
}

type firSliceForm struct {
	Triples *commaValues `parser:"@@?"`
	subobject
	signature
}

func (f *firSliceForm) build(b *opBuilder) {
	f.applyGroups(b, f.Triples.list(), f.Path.list(), f.Substring.list())
}

// section is %base(%shape) [%slice].
type section struct {
	Base  ref `parser:"@Value"`
	Shape ref `parser:"('(' @Value ')')?"`
	Slice ref `parser:"('[' @Value ']')?"`
}

func (f *section) groups(rest ...[]ref) [][]ref {
	return append([][]ref{{f.Base}, optional(f.Shape), optional(f.Slice)}, rest...)
}

// fusedSection is a section with the operands of its shape and slice written in their place.
type fusedSection struct {
	Base    ref          `parser:"@Value"`
	Extents *commaValues `parser:"('(' @@ ')')?"`
	Origins *commaValues `parser:"('origin' @@)?"`
	Triples *commaValues `parser:"('[' @@ ']')?"`
}

func (f *fusedSection) groups(rest ...[]ref) [][]ref {
	return append([][]ref{{f.Base}, f.Extents.list(), f.Origins.list(), f.Triples.list()}, rest...)
}

type emboxTail struct {
	typeParams
	Source ref `parser:"('source_box' @Value)?"`
	signature
}

type emboxForm struct {
	section
	emboxTail
}

func (f *emboxForm) build(b *opBuilder) {
	f.applyGroups(b, f.groups(f.Lengths.list(), optional(f.Source))...)
}

type fusedEmboxForm struct {
	fusedSection
	subobject
	emboxTail
}

func (f *fusedEmboxForm) build(b *opBuilder) {
	f.applyGroups(b, f.groups(f.Path.list(), f.Substring.list(), f.Lengths.list(), optional(f.Source))...)
}

type reboxForm struct {
	section
	signature
}

func (f *reboxForm) build(b *opBuilder) { f.applyGroups(b, f.groups()...) }

type fusedReboxForm struct {
	fusedSection
	subobject
	signature
}

func (f *fusedReboxForm) build(b *opBuilder) {
	f.applyGroups(b, f.groups(f.Path.list(), f.Substring.list())...)
}

type arrayCoorForm struct {
	section
	Indices *commaValues `parser:"@@?"`
	typeParams
	signature
}

func (f *arrayCoorForm) build(b *opBuilder) {
	f.applyGroups(b, f.groups(f.Indices.list(), f.Lengths.list())...)
}

type fusedArrayCoorForm struct {
	fusedSection
	Path    *commaValues `parser:"('path' @@)?"`
	Indices *commaValues `parser:"'<' @@ '>'"`
	typeParams
	signature
}

func (f *fusedArrayCoorForm) build(b *opBuilder) {
	f.applyGroups(b, f.groups(f.Path.list(), f.Indices.list(), f.Lengths.list())...)
}

type reboxAssumedRankForm struct {
	Box    ref `parser:"@Value 'lbs'"`
	Bounds ref `parser:"@Ident"`
	signature
}

func (f *reboxAssumedRankForm) build(b *opBuilder) {
	b.attr("lbs_modifier", b.enum(f.Bounds, ir.LowerBoundModifiers, ir.I32))
	f.apply(b, []ref{f.Box})
}

type boxOffsetForm struct {
	Box   ref `parser:"@Value"`
	Field ref `parser:"@Ident"`
	signature
}

func (f *boxOffsetForm) build(b *opBuilder) {
	b.attr("field", b.enum(f.Field, ir.BoxFields, ir.I32))
	f.apply(b, []ref{f.Box})
}

type isContiguousForm struct {
	Box       ref  `parser:"@Value"`
	Innermost bool `parser:"(@'innermost' | 'whole')"`
	signature
}

func (f *isContiguousForm) build(b *opBuilder) {
	b.unit("innermost", f.Innermost)
	f.apply(b, []ref{f.Box})
}

// packArrayForm drops the hints on when packing pays, which change no result.
type packArrayForm struct {
	Array     ref        `parser:"@Value"`
	Stack     bool       `parser:"(@'stack' | 'heap')"`
	Innermost bool       `parser:"(@'innermost' | 'whole')"`
	NoCopy    bool       `parser:"@'no_copy'? ('constraints' Braces)? ('heuristics' (Ident | Type))?"`
	Lengths   []ref      `parser:"('typeparams' @Value (',' @Value)*)?"`
	Safety    *attribute `parser:"('is_safe' @@)?"`
	signature
}

func (f *packArrayForm) build(b *opBuilder) {
	b.unit("stack", f.Stack)
	b.unit("innermost", f.Innermost)
	b.unit("no_copy", f.NoCopy)
	f.apply(b, append([]ref{f.Array}, f.Lengths...))
}

type unpackArrayForm struct {
	Arrays []ref      `parser:"@Value 'to' @Value"`
	Stack  bool       `parser:"(@'stack' | 'heap')"`
	NoCopy bool       `parser:"@'no_copy'?"`
	Safety *attribute `parser:"('is_safe' @@)?"`
	typed
}

func (f *unpackArrayForm) build(b *opBuilder) {
	b.unit("stack", f.Stack)
	b.unit("no_copy", f.NoCopy)
	b.operandsOf(f.finish(b), f.Arrays...)
}

type fieldIndexForm struct {
	Name    word         `parser:"@@ ','"`
	Record  ref          `parser:"@Type"`
	Lengths *typedValues `parser:"('(' @@ ')')?"`
}

func (f *fieldIndexForm) build(b *opBuilder) {
	b.attr("field_id", ir.String(b.text(ref(f.Name))))
	b.attr("on_type", b.typ(f.Record))
	f.Lengths.add(b)
	b.results(ir.Field)
}

type coordinateForm struct {
	Base ref          `parser:"@Value"`
	Path []coordinate `parser:"(',' @@)*"`
	signature
}

type coordinate struct {
	Value ref  `parser:"@Value"`
	Field word `parser:"| @@"`
}

func (f *coordinateForm) build(b *opBuilder) {
	operands := []ref{f.Base}
	for _, selector := range f.Path {
		operands = append(operands, optional(selector.Value)...)
	}
	if f.apply(b, operands); len(operands) <= len(f.Path) {
		b.array("field_indices", ir.I32, f.fieldIndices(b))
	}
	b.implied("baseType", b.op.Operands[0].Type)
}

// fieldIndices numbers the fields that are named, for which it has to follow the path through the base's type.
func (f *coordinateForm) fieldIndices(b *opBuilder) ir.Ints {
	indices := make(ir.Ints, len(f.Path))
	operands := b.op.Operands[1:]
	shape, t := ir.SplitArray(ir.Pointee(b.op.Operands[0].Type))
	for i, selector := range f.Path {
		var member int
		if selector.Value != 0 {
			indices[i], member = ir.DynamicField, memberNamed(t, operands[0])
			operands = operands[1:]
		} else {
			name := b.text(ref(selector.Field))
			record, ok := t.(*ir.RecordType)
			if !ok || len(shape) > 0 {
				fail(b.pos(ref(selector.Field)), "'%s' names a field, but the coordinates before it do not lead to a record", name)
			}
			if member = record.FieldIndex(name); member < 0 {
				fail(b.pos(ref(selector.Field)), "%s has no field '%s'", record, name)
			}
			indices[i] = int64(member)
		}
		switch members, _ := ir.Members(t); {
		case len(shape) > 0:
			shape = shape[1:]
		case member >= 0 && member < len(members):
			shape, t = ir.SplitArray(members[member])
		default:
			t = nil
		}
	}
	return indices
}

// memberNamed is ir.MemberNamed before ops have their rows. Any op with an integer value counts as a constant here, and
// the verifier checks the result.
func memberNamed(t ir.Type, v *ir.Value) int {
	if v.Def != nil && v.Def.Attrs.Has("value") {
		return int(v.Def.Attrs.Int("value"))
	}
	return ir.MemberNamed(t, v)
}
