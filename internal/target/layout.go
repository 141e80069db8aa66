package target

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// SetDataLayout has the output carry this layout. With a triple, LLVM's code generator goes by that, so the pointers
// must agree. Without one, the layout is all that is known of the machine.
func (m *Machine) SetDataLayout(layout string) error {
	pointerBits := 64
	for entry := range strings.SplitSeq(layout, "-") {
		fields := strings.Split(entry, ":")
		switch name := fields[0]; {
		case !isLayoutEntry(name, fields[1:]):
			return fmt.Errorf("%q is no LLVM data layout", layout)
		case name == "E":
			return fmt.Errorf("the data layout %q is big-endian, which memlower does not support", layout)
		case (name[0] == 'A' || name[0] == 'P') && name[1:] != "0":
			return fmt.Errorf("the data layout %q puts the stack or the code outside address space 0, "+
				"which memlower does not support", layout)
		case (name == "p" || name == "p0") && len(fields) > 1:
			pointerBits, _ = strconv.Atoi(fields[1])
		}
	}
	switch {
	case pointerBits != 32 && pointerBits != 64:
		return fmt.Errorf("the data layout %q must have pointers of 32 or 64 bits", layout)
	case pointerBits == m.PointerBits:
	case m.Triple != "":
		return fmt.Errorf("the data layout has pointers of %d bits, but those of %s have %d",
			pointerBits, m.Triple, m.PointerBits)
	case strings.Contains(layout, "-f64:32"):
		*m = processor("i386")
	default:
		m.PointerBits, m.Align80, m.Float128, m.WidestDivision = 32, 0, false, 64
	}
	m.DataLayout = layout
	return nil
}

// isLayoutEntry checks one entry of a data layout, split at its colons, by the rules of LLVM's language reference.
func isLayoutEntry(name string, fields []string) bool {
	const invalid = -1
	number := func(text string) int {
		n, err := strconv.ParseUint(text, 10, 24)
		if err != nil {
			return invalid
		}
		return int(n)
	}
	isAlignment := func(n int) bool { return 8 <= n && n < 1<<16 && bits.OnesCount(uint(n)) == 1 }
	areAlignments := func(list []int) bool {
		return 1 <= len(list) && len(list) <= 2 && isAlignment(list[0]) &&
			isAlignment(list[len(list)-1]) && slices.IsSorted(list)
	}
	kind := strings.TrimRight(name, "0123456789")
	first, numbers := number(name[len(kind):]), make([]int, len(fields))
	for i, field := range fields {
		numbers[i] = number(field)
	}
	switch positive := len(numbers) == 0 || slices.Min(numbers) > 0; kind {
	case "e", "E":
		return name == kind && len(fields) == 0
	case "m":
		return name == kind && len(fields) == 1 && len(fields[0]) == 1 && strings.Contains("aelmowx", fields[0])
	case "A", "G", "P":
		return first >= 0 && len(fields) == 0
	case "S", "Fi", "Fn":
		return isAlignment(first) && len(fields) == 0
	case "n":
		return first > 0 && positive
	case "ni":
		return name == kind && len(fields) > 0 && positive
	case "a":
		return first <= 0 && len(numbers) > 0 && areAlignments(slices.Replace(numbers, 0, 1, cmp.Or(numbers[0], 8)))
	case "f", "i", "v":
		return first > 0 && areAlignments(numbers) && (name != "i8" || numbers[0] == 8)
	case "p":
		if len(numbers) == 4 && numbers[3] <= numbers[0] { // the width of an index
			numbers = numbers[:3]
		}
		return (name == kind || first >= 0) && positive && len(numbers) > 0 && areAlignments(numbers[1:])
	}
	return false
}
