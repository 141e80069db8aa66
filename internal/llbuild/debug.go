package llbuild

import (
	"math"
	"reflect"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
)

// Units are printed independently, so metadata is written in place. Of debug information, only what LLVM wants
// distinct has a number: the compile unit and the module's flags come first, then one subprogram for each item.
const (
	compileUnitID = iota
	versionFlagID
	dwarfFlagID
	firstSubprogramID

	inPlace metadata.MetadataID = -1
)

func debugFile(name string) *metadata.DIFile {
	return &metadata.DIFile{MetadataID: inPlace, Filename: name}
}

func (p *Program) compileUnit() *metadata.DICompileUnit {
	// DWARF has no code for MLIR. Line tables alone would leave out the names of functions.
	return &metadata.DICompileUnit{MetadataID: compileUnitID, Distinct: true, Language: enum.DwarfLangC,
		File: debugFile(p.Input.Source.Name), Producer: "memlower", EmissionKind: enum.EmissionKindFullDebug}
}

func defineCompileUnit(u *Unit) {
	const warnOnConflict = 2
	flag := func(id metadata.MetadataID, name string, value int64) *metadata.Tuple {
		fields := []metadata.Field{Int(types.I32, warnOnConflict), &metadata.String{Value: name}, Int(types.I32, value)}
		return &metadata.Tuple{MetadataID: id, Fields: fields}
	}
	unit := u.compileUnit()
	version, dwarf := flag(versionFlagID, "Debug Info Version", 3), flag(dwarfFlagID, "Dwarf Version", 4)
	u.Module.MetadataDefs = []metadata.Definition{unit, version, dwarf}
	u.Module.NamedMetadataDefs = map[string]*metadata.NamedDef{
		"llvm.dbg.cu":       {Name: "llvm.dbg.cu", Nodes: []metadata.Node{unit}},
		"llvm.module.flags": {Name: "llvm.module.flags", Nodes: []metadata.Node{version, dwarf}},
	}
}

// lineTable is the debug information of the function being built.
type lineTable struct {
	subprogram *metadata.DISubprogram
	op         *ir.Op // whose location is current
	current    llvm.Metadata
}

// Describe gives the function a line table, if debug information is wanted. It is for the one function of a unit
// that the input defines.
func (b *Builder) Describe(name string) {
	if !b.Debug {
		return
	}
	b.Need("\x00compile unit", defineCompileUnit)
	at := b.Input.Locate(b.Op)
	file := debugFile(at.File)
	subprogram := &metadata.DISubprogram{MetadataID: metadata.MetadataID(firstSubprogramID + b.Number), Distinct: true,
		Name: name, Scope: file, File: file, Line: int64(at.Line), ScopeLine: int64(at.Line),
		Type:    &metadata.DISubroutineType{MetadataID: inPlace, Types: &metadata.Tuple{MetadataID: inPlace}},
		SPFlags: enum.DISPFlagDefinition, IsDefinition: true, Unit: b.compileUnit()}
	b.describeAs(subprogram)
}

// describePartOf gives an outlined function a line table if the function that it is a part of has one.
func (b *Builder) describePartOf(whole *lineTable, role string) {
	if whole == nil || !b.canDescribe() {
		return
	}
	subprogram := *whole.subprogram
	subprogram.MetadataID, subprogram.Name = b.nextNode(), subprogram.Name+"."+role
	if at := b.Input.Locate(b.Op); at.File == subprogram.File.Filename {
		subprogram.Line, subprogram.ScopeLine = int64(at.Line), int64(at.Line)
	}
	b.describeAs(&subprogram)
}

func (b *Builder) describeAs(subprogram *metadata.DISubprogram) {
	b.Module.MetadataDefs = append(b.Module.MetadataDefs, subprogram)
	b.Func.Metadata = llvm.Metadata{{Name: "dbg", Node: subprogram}}
	b.lines = &lineTable{subprogram: subprogram}
}

// attachments returns the metadata of an instruction or terminator, which llir has no setter for.
func attachments(inst any) *llvm.Metadata {
	return reflect.ValueOf(inst).Elem().FieldByName("Metadata").Addr().Interface().(*llvm.Metadata)
}

// Attribute credits an instruction or terminator to the current op, unless another has it.
func (b *Builder) Attribute(inst any) {
	if b.lines == nil || inst == nil || len(*attachments(inst)) > 0 {
		return
	}
	if table := b.lines; table.op != b.Op {
		at := b.Input.Locate(b.Op)
		location := &metadata.DILocation{MetadataID: inPlace, Line: int64(at.Line), Scope: table.subprogram}
		if at.Column <= math.MaxUint16 {
			location.Column = int64(at.Column)
		}
		if at.File != table.subprogram.File.Filename {
			location.Scope = &metadata.DILexicalBlockFile{
				MetadataID: inPlace, Scope: table.subprogram, File: debugFile(at.File),
			}
		}
		table.op, table.current = b.Op, llvm.Metadata{{Name: "dbg", Node: location}}
	}
	*attachments(inst) = b.lines.current
}
