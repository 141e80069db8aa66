package diag

// Bufferize is the advice for tensors. Its first pass is for arithmetic on whole tensors, which the second would leave
// as it is; its last frees the temporaries.
const Bufferize = "bufferize first, with 'mlir-opt --convert-elementwise-to-linalg " +
	`--one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" ` +
	"--buffer-deallocation-pipeline'"
