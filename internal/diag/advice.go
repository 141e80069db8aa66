package diag

// WithoutOpenMP is for the constructs of OpenMP and OpenACC that are not lowered.
const WithoutOpenMP = "memlower takes only the loops that 'mlir-opt --convert-scf-to-openmp' makes; " +
	"produce the input without OpenMP and OpenACC"
