// Package weights checks that large constants, which are printed as bytes, give the objects that lists of numbers do.
package weights

import (
	"bytes"
	"debug/elf"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// An element is a type as MLIR spells it, and how LLVM holds each of its scalars in a memref.
type element struct {
	mlir, llvm string
	bits       int
}

var elements = []element{
	{"i1", "i1", 1}, {"i4", "i4", 4}, {"ui8", "i8", 8}, {"si12", "i12", 12}, {"i24", "i24", 24}, {"i32", "i32", 32},
	{"i40", "i40", 40}, {"i64", "i64", 64}, {"i72", "i128", 72}, {"i128", "i128", 128}, {"i130", "i256", 130},
	{"index", "index", 64}, {"f4E2M1FN", "i4", 4}, {"f8E4M3FN", "i8", 8}, {"f16", "half", 16}, {"bf16", "i16", 16},
	{"tf32", "i19", 19}, {"f32", "float", 32}, {"f64", "double", 64}, {"f80", "x86_fp80", 80}, {"f128", "fp128", 128},
	{"complex<f32>", "float", 32}, {"complex<f80>", "x86_fp80", 80}, {"complex<i12>", "i12", 12},
}

func (e element) parts() int { return 1 + strings.Count(e.mlir, "complex") }

// An array is random data.
type array struct {
	element
	count   int
	scalars []*big.Int
}

func newArray(e element, count int) array {
	a, random := array{element: e, count: count}, rand.NewChaCha8([32]byte{})
	for range count * e.parts() {
		noise := make([]byte, e.bits/8+1)
		random.Read(noise)
		n := new(big.Int).Rsh(new(big.Int).SetBytes(noise), uint(8*len(noise)-e.bits))
		if e.bits == 80 { // a normal number
			n.SetBit(n, 63, 1).SetBit(n, 64, 1).SetBit(n, 65, 0)
		}
		a.scalars = append(a.scalars, n)
	}
	return a
}

// bytes returns the data of a resource.
func (a array) bytes() (data []byte) {
	for _, n := range a.scalars {
		scalar := n.FillBytes(make([]byte, (a.bits+7)/8))
		slices.Reverse(scalar)
		data = append(data, scalar...)
	}
	return data
}

func (a array) hex() string {
	data := a.bytes()
	if a.bits == 1 {
		data = make([]byte, (a.count+7)/8)
		for i, n := range a.scalars {
			data[i/8] |= byte(n.Bit(0)) << (i % 8)
		}
	}
	return fmt.Sprintf(`dense<"0x%X">`, data)
}

// list returns the type and value of the array as LLVM writes numbers.
func (a array) list(indexType string) string {
	scalar := strings.Replace(a.llvm, "index", indexType, 1)
	spell := func(n *big.Int) string {
		switch {
		case a.llvm == "index" && indexType == "i32":
			return fmt.Sprintf("i32 %d", uint32(n.Uint64()))
		case scalar[0] == 'i':
			return fmt.Sprintf("%s %d", scalar, n)
		}
		return fmt.Sprintf("%s bitcast (i%d %d to %[1]s)", scalar, a.bits, n)
	}
	elem := scalar
	if a.parts() == 2 {
		elem = fmt.Sprintf("{%s, %[1]s}", scalar)
	}
	var items []string
	for parts := range slices.Chunk(a.scalars, a.parts()) {
		if len(parts) == 2 {
			items = append(items, fmt.Sprintf("%s {%s, %s}", elem, spell(parts[0]), spell(parts[1])))
		} else {
			items = append(items, spell(parts[0]))
		}
	}
	return fmt.Sprintf("[%d x %s] [%s]", a.count, elem, strings.Join(items, ", "))
}

// A pair is the same globals in MLIR and in LLVM IR.
type pair struct {
	mlir, llvm strings.Builder
	resources  []string
	count      int
}

// add writes a global, in whose text @g stands for its name.
func (p *pair) add(kind, mlir, llvm string) {
	name := fmt.Sprintf(`@"%s %d"`, kind, p.count)
	p.count++
	fmt.Fprintln(&p.mlir, strings.Replace(mlir, "@g", name, 1))
	fmt.Fprintln(&p.llvm, name, "=", llvm)
}

func (p *pair) addMemRefs(e element, indexType string) {
	// Just over 1 KiB, even where index has 32 bits.
	a := newArray(e, 1031/min((e.bits+7)/8, 4))
	global := fmt.Sprintf("memref.global @g : memref<%dx%s> = ", a.count, e.mlir)
	list := "global " + a.list(indexType)
	p.add(e.mlir, global+a.hex(), list)
	align := 2
	if e.bits > 64 && e.llvm[0] == 'i' {
		align = 32 // LLVM 14 and 22 would raise a lower one differently
	}
	resource := fmt.Sprintf("dense_resource<r%d> {alignment = %d}", len(p.resources), align)
	p.add(e.mlir, global+resource, fmt.Sprint(list, ", align ", align))
	p.resources = append(p.resources, fmt.Sprintf(`r%d: "0x04000000%X"`, len(p.resources), a.bytes()))
}

func (p *pair) addOthers() {
	floats, integers := newArray(element{"f32", "float", 32}, 600), newArray(element{"i24", "i24", 24}, 600)
	list, value := "global "+floats.list(""), floats.hex()+" : tensor<2x300xf32>"
	const nested = "!llvm.array<2 x array<300 x f32>>"
	p.add("llvm", "llvm.mlir.global @g("+value+") : "+nested, list)
	p.add("section", "llvm.mlir.global @g("+value+`) {section = "s", alignment = 1} : `+nested,
		list+`, section "s", align 1`)
	p.add("region", fmt.Sprintf("llvm.mlir.global @g() : %s {\n%%0 = llvm.mlir.constant(%s) : %[1]s\n"+
		"llvm.return %%0 : %[1]s\n}", nested, value), list)

	var decimals []string
	for _, n := range integers.scalars {
		decimals = append(decimals, n.String())
	}
	p.add("decimal", "llvm.mlir.global @g(dense<["+strings.Join(decimals, ", ")+"]> : tensor<600xi24>) : "+
		"!llvm.array<600 x i24>", "global "+integers.list(""))
	indices := newArray(element{"index", "index", 64}, 300)
	p.add("narrowed", "llvm.mlir.global @g("+indices.hex()+" : tensor<300xindex>) : !llvm.array<300 x i32>",
		"global "+indices.list("i32"))
	pairs := newArray(element{"complex<f64>", "double", 64}, 70)
	p.add("complex", "llvm.mlir.global @g("+pairs.hex()+" : tensor<70xcomplex<f64>>) : "+
		"!llvm.array<70 x struct<(f64, f64)>>", "global "+pairs.list(""))
	text := strings.Repeat(`a\00\22\5C\FF`, 300)
	p.add("string", `llvm.mlir.global @g("`+text+`") : !llvm.array<1500 x i8>`, `global [1500 x i8] c"`+text+`"`)
}

func (p *pair) addFIR() {
	floats := newArray(element{"f32", "float", 32}, 600)
	list, global := "global "+floats.list(""), "fir.global @g("+floats.hex()+" : tensor<2x300xf32>)"
	p.add("fir", global+" {alignment = 64} : !fir.array<300x2xf32>", list+", align 64")
	p.add("fir", global+" : !fir.array<300x2xf32>", list+", align 4")
}

// addLists adds what cannot be bytes: LLVM 18 changed the size of i130, and signs would have to be extended.
func (p *pair) addLists() {
	wide := newArray(element{"i130", "i130", 130}, 70)
	p.add("wide", "llvm.mlir.global @g("+wide.hex()+" : tensor<70xi130>) : !llvm.array<70 x i130>",
		"global "+wide.list(""))
	p.add("widened", `llvm.mlir.global @g(dense<"0x`+strings.Repeat("FF01", 300)+`"> : tensor<600xi8>) : `+
		"!llvm.array<600 x i32>", "global [600 x i32] [i32 -1, i32 1"+strings.Repeat(", i32 -1, i32 1", 299)+"]")
}

func (p *pair) source() []byte {
	return fmt.Appendf(nil, "%s{-# dialect_resources: {builtin: {%s}} #-}", &p.mlir, strings.Join(p.resources, ", "))
}

// An object is a global as the linker sees it.
type object struct {
	size, align uint64
	data        string
}

func (o object) String() string { return fmt.Sprintf("%d bytes at %d: %.32x", o.size, o.align, o.data) }

func compile(t *testing.T, llc, triple, llvmIR string) map[string]object {
	compiled := tooltest.Output(t, llvmIR, llc, "-mtriple="+triple, "-filetype=obj", "-data-sections")
	file, err := elf.NewFile(strings.NewReader(compiled))
	if err != nil {
		t.Fatal(err)
	}
	symbols, err := file.Symbols()
	if err != nil {
		t.Fatal(err)
	}
	objects := map[string]object{}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) != elf.STT_OBJECT {
			continue
		}
		section := file.Sections[symbol.Section]
		data, err := section.Data()
		if err != nil {
			t.Fatal(err)
		}
		objects[symbol.Name] = object{symbol.Size, section.Addralign, string(data)}
	}
	return objects
}

func TestBytesGiveTheObjectsThatListsGive(t *testing.T) {
	for triple, indexType := range map[string]string{"x86_64-linux-gnu": "i64", "i386-linux-gnu": "i32"} {
		var p pair
		for _, e := range elements {
			p.addMemRefs(e, indexType)
		}
		p.addOthers()
		if indexType == "i64" {
			p.addFIR()
		}
		images := p.count
		p.addLists()
		lowered, err := memlower.Lower("input", p.source(), memlower.Options{Target: triple})
		if err != nil {
			t.Fatal(err)
		}
		if got := bytes.Count(lowered, []byte(` x i8] c"`)); got != images {
			t.Errorf("%s: %d globals are bytes, want %d", triple, got, images)
		}
		header, _, _ := strings.Cut(string(lowered), "@")
		for _, llc := range []string{"llc-14", "llc-22"} {
			ours, theirs := compile(t, llc, triple, string(lowered)), compile(t, llc, triple, header+p.llvm.String())
			if len(theirs) != p.count {
				t.Fatalf("%s, %s: found %d of %d globals", triple, llc, len(theirs), p.count)
			}
			for name, want := range theirs {
				if got := ours[name]; got != want {
					t.Errorf("%s, %s, %s: got %v, want %v", triple, llc, name, got, want)
				}
			}
		}
	}
}

// Hex data in the input is what MLIR would print, so it comes out of --emit=mlir as it went in.
func TestPrintedMLIRKeepsHex(t *testing.T) {
	for _, e := range elements {
		value := newArray(e, 101).hex()
		module, err := parser.Parse("input", fmt.Appendf(nil, "memref.global @g : memref<101x%s> = %s", e.mlir, value))
		if err != nil {
			t.Fatal(err)
		}
		if printed, err := lower.MLIR(module, lower.Options{}); err != nil || !bytes.Contains(printed, []byte(value)) {
			t.Errorf("%s: got %.200s, %v", e.mlir, printed, err)
		}
	}
}
