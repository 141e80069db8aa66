package robust

import (
	"encoding/binary"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A class is a kind of phrase. One may stand in for another and leave the syntax whole.
type class struct {
	pattern *regexp.Regexp
	odd     []string // members that tests seldom write
}

const scalar = `(?:[su]?i\d+|b?f\d+|index)\b`

var classes = []class{
	{regexp.MustCompile(`%[\w#]+`), nil},
	{regexp.MustCompile(`[@^]\w+`), []string{"@malloc", "@free", "@printf", "@main", "@abort", "@printI64", `@"a\0A%s"`, `@"0"`}},
	{regexp.MustCompile(`-?\b\d+(?:\.\d+)?|\?`), strings.Fields("0 1 -1 2 3 ? 64 2147483648 4294967296 9223372036854775807 -9223372036854775808")},
	{regexp.MustCompile(scalar), strings.Fields("i0 i1 i7 ui8 si32 i64 i128 i300 index f16 bf16 f80 f128 f8E5M2 complex<f32> complex<i8>")},
	{regexp.MustCompile(`(?:memref|complex|tuple|![\w.]+)<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>|![\w.]+|\b` + scalar), strings.Fields(
		`none tuple<> memref<f32> memref<*xf32> memref<0xi1> memref<?xf32,1> memref<2xmemref<?xf32>> !llvm.ptr !llvm.ptr<1> !llvm.void
		!llvm.struct<()> !linalg.range !fir.ref<none> !fir.box<none> !fir.char<1,?> !fir.array<?xi8> !fir.box<!fir.array<*:f32>> !fir.logical<4>`)},
	{regexp.MustCompile(`\b(?:affine|arith|cf|complex|fir|func|index|linalg|llvm|math|memref|scf)\.[\w.]+`), nil},
	{regexp.MustCompile(`\w+ = (?:[^,<>{}\n]|<[^<>]*>)+`), nil},
	{regexp.MustCompile(`, [^,()<>\[\]{}:\n]+`), nil},
	{regexp.MustCompile(`\[[^\[\]\n]*\]`), []string{"[]"}},
	{regexp.MustCompile(`\([^()\n]*\)`), []string{"()"}},
	{regexp.MustCompile(`\w+`), nil},
	{regexp.MustCompile(`(?m)^[^{}\n]+\n`), nil},
}

// editSize is the number of bytes that decide one edit.
const editSize = 4

// mutate changes the text once for each editSize bytes of edits.
func mutate(text string, edits []byte) string {
	const mostEdits = 6
	for edit := range slices.Chunk(edits[:min(len(edits)/editSize, mostEdits)*editSize], editSize) {
		text = change(text, rand.New(rand.NewPCG(uint64(binary.LittleEndian.Uint32(edit)), uint64(len(text)))))
	}
	return text
}

// change edits a stretch of a few lines, so that what it swaps is likely to be in scope.
func change(text string, dice *rand.Rand) string {
	lines := strings.SplitAfter(text, "\n")
	last := dice.IntN(len(lines)) + 1
	first := max(last-2-dice.IntN(10), 0)
	before, stretch, after := strings.Join(lines[:first], ""), strings.Join(lines[first:last], ""), strings.Join(lines[last:], "")
	if dice.IntN(8) == 0 {
		return before + changeSignature(stretch, dice) + after
	}
	class := classes[dice.IntN(len(classes))]
	places := class.pattern.FindAllStringIndex(stretch, -1)
	if places == nil {
		return text
	}
	at, source := places[dice.IntN(len(places))], places[dice.IntN(len(places))]
	old, other := stretch[at[0]:at[1]], stretch[source[0]:source[1]]
	if class.odd != nil && dice.IntN(3) > 0 {
		other = class.odd[dice.IntN(len(class.odd))]
	}
	switch dice.IntN(8) {
	case 0:
		other = ""
	case 1:
		other = old + other
	case 2, 3, 4:
		// A type has to change wherever it is written for the values to keep agreeing with their uses.
		return strings.ReplaceAll(text, old, other)
	}
	return before + stretch[:at[0]] + other + stretch[at[1]:] + after
}

var genericOp = regexp.MustCompile(`(?m)"\((%.*?)\)(.*) : \((.*?)\) -> `)

// changeSignature drops, repeats or swaps an operand of an op in generic form, along with its type.
func changeSignature(text string, dice *rand.Rand) string {
	found := genericOp.FindStringSubmatch(text)
	if found == nil {
		return text
	}
	operands, types := splitList(found[1]), splitList(found[3])
	if len(operands) != len(types) {
		return text
	}
	i, j, how := dice.IntN(len(types)), dice.IntN(len(types)), dice.IntN(3)
	edit := func(list []string) string {
		switch how {
		case 0:
			list = slices.Delete(list, i, i+1)
		case 1:
			list = slices.Insert(list, i, list[j])
		default:
			list[i] = list[j]
		}
		return strings.Join(list, ",")
	}
	return strings.Replace(text, found[0], `"(`+edit(operands)+")"+found[2]+" : ("+edit(types)+") -> ", 1)
}

// splitList splits at the commas that are outside angle brackets.
func splitList(text string) (items []string) {
	depth, start := 0, 0
	for i, c := range text {
		switch {
		case c == '<':
			depth++
		case c == '>':
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, text[start:i]), i+1
		}
	}
	return append(items, text[start:])
}

var itemStart = regexp.MustCompile(`^\s*"?(?:func\.func|llvm\.func|\w[\w.]+\.global)\b`)

// withoutItems removes the functions and globals that hold any of these lines, which count from 1.
func withoutItems(text string, faulty map[int]bool) string {
	var kept, item strings.Builder
	number, depth, drop := 0, 0, false
	for line := range strings.Lines(text) {
		if number++; item.Len() == 0 && !itemStart.MatchString(line) {
			kept.WriteString(line)
			continue
		}
		item.WriteString(line)
		drop, depth = drop || faulty[number], depth+strings.Count(line, "{")+strings.Count(line, "(")-strings.Count(line, "}")-strings.Count(line, ")")
		if depth <= 0 {
			if !drop {
				kept.WriteString(item.String())
			}
			item.Reset()
			depth, drop = 0, false
		}
	}
	return kept.String()
}
