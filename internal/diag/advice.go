package diag

// Bufferize is the advice for tensors. Its first pass is for arithmetic on whole tensors, which the second would leave
// as it is; its last frees the temporaries.
const Bufferize = "bufferize first, with 'mlir-opt --convert-elementwise-to-linalg " +
	`--one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" ` +
	"--buffer-deallocation-pipeline'"

// WithoutOpenMP is for the constructs of OpenMP and OpenACC that are not lowered.
const WithoutOpenMP = "memlower takes only the loops that 'mlir-opt --convert-scf-to-openmp' makes; " +
	"produce the input without OpenMP and OpenACC"
