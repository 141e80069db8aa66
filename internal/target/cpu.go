package target

// A CPU is what schedules need to know of a processor.
type CPU struct {
	// VectorBytes is the width of a vector register, and Registers their number.
	VectorBytes, Registers int64
	// FMA says that a fused multiply-add is one instruction.
	FMA bool
	// MaskedAccess says that a load or store under a mask is one instruction, for lanes of 32 bits or more.
	MaskedAccess bool
	// L1Bytes and L2Bytes are the sizes of one core's data caches.
	L1Bytes, L2Bytes int64
}

// baseline is any processor of a target.
var baseline = CPU{VectorBytes: 16, Registers: 16, L1Bytes: 32 << 10, L2Bytes: 256 << 10}
