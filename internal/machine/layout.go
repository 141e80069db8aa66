package machine

import (
	"fmt"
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
		case name == "" || strings.ContainsFunc(entry, isStray):
			return fmt.Errorf("%q is no LLVM data layout", layout)
		case name == "E":
			return fmt.Errorf("the data layout %q is big-endian, which memlower does not support", layout)
		case (name == "p" || name == "p0") && len(fields) > 1:
			pointerBits, _ = strconv.Atoi(fields[1])
		}
	}
	switch {
	case pointerBits != 32 && pointerBits != 64:
		return fmt.Errorf("the data layout %q must have pointers of 32 or 64 bits", layout)
	case pointerBits == m.PointerBits:
	case m.Triple != "":
		return fmt.Errorf("the data layout has pointers of %d bits, but those of %s have %d", pointerBits, m.Triple, m.PointerBits)
	case strings.Contains(layout, "-f64:32"):
		*m = processor("i386")
	default:
		m.PointerBits, m.Align80, m.WidestDivision = 32, 0, 64
	}
	m.DataLayout = layout
	return nil
}
