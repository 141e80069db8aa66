package parser

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
)

// unknownOp explains an op that no dialect has.
func unknownOp(name string, pos diag.Pos) *diag.Diagnostic {
	if replacement, removed := removedOps[name]; removed {
		return diag.Errorf(pos, "'%s' has been removed from MLIR: write %s", name, replacement)
	}
	if advice := adviceFor(name); advice != "" {
		return diag.Errorf(pos, "'%s' is not supported: %s", name, advice)
	}
	unknown := diag.Errorf(pos, "unknown op '%s'", diag.Shorten(name, 100))
	unknown.Hint = func() string {
		if nearest := nearestOp(name); nearest != "" {
			return fmt.Sprintf("; did you mean '%s'?", nearest)
		}
		return ""
	}
	return unknown
}

const sparsify = "turn sparse tensors into memrefs first, with " +
	"'mlir-opt --sparsification-and-bufferization --sparse-storage-specifier-to-llvm'"

// adviceFor says what to do about an op of MLIR's that memlower leaves to other tools.
func adviceFor(name string) string {
	if name == "vector.vscale" || strings.HasPrefix(name, "vector.scalable.") {
		return "memlower has only vectors of fixed length; vectorize with fixed sizes"
	}
	if strings.HasSuffix(name, ".dma_start") || strings.HasSuffix(name, ".dma_wait") {
		return "there is no DMA on a CPU; use memref.copy"
	}
	if strings.HasPrefix(name, "linalg.winograd_") {
		return "decompose it first, with the transform op 'transform.structured.decompose_winograd_op'"
	}
	if rest, ok := strings.CutPrefix(name, "fir.array_"); ok && slices.Contains([]string{"load", "fetch", "update", "modify", "access", "amend", "merge_store"}, rest) {
		return "array values are from flang's old lowering; remove them with 'fir-opt-22 --array-value-copy'"
	}
	switch prefix, _, _ := strings.Cut(name, "."); prefix {
	case "tosa":
		return "convert it to linalg first, with 'mlir-opt --pass-pipeline=\"builtin.module(tosa-to-mlprogram," +
			"func.func(tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg," +
			"tosa-to-arith{include-apply-rescale},tosa-to-tensor),canonicalize)\"'"
	case "stablehlo":
		return "convert it to linalg first, with 'stablehlo-opt --stablehlo-legalize-to-linalg --canonicalize'"
	case "sparse_tensor":
		return sparsify
	case "arm_neon", "arm_sve", "arm_sme", "x86vector", "amx":
		return "it belongs to one kind of processor; give memlower the vector ops before they are mapped to that"
	case "gpu", "nvgpu", "nvvm", "amdgpu", "rocdl", "spirv", "xegpu", "xevm":
		return "memlower writes code for the CPU; give it the loops before they are mapped to a GPU"
	case "async":
		return "memlower writes sequential code; give it the program before the async passes run"
	case "omp", "acc":
		return diag.WithoutOpenMP
	case "llvm":
		if editDistance(name, nearestOp(name)) > 1 {
			return "memlower has only a part of the llvm dialect; " +
				"move this function to a file for mlir-translate, and link the two"
		}
	case "cuf":
		return "memlower writes code for the CPU; produce the input without CUDA Fortran"
	case "mif":
		return "memlower writes code for one image; produce the input without coarrays"
	case "hlfir":
		return "memlower reads FIR; produce it with 'flang-22 -fc1 -emit-fir prog.f90 -o prog.fir'"
	case "transform":
		return "apply the script first, and remove it, with " +
			"'mlir-opt --transform-interpreter --test-transform-dialect-erase-schedule'"
	}
	return ""
}

// nearestOp returns the known op that name is most likely a slip for, or "".
func nearestOp(name string) (nearest string) {
	const longestName = 64
	if len(name) > longestName {
		return ""
	}
	var known []string
	for _, tables := range dialects {
		known = slices.AppendSeq(known, maps.Keys(tables().ops))
	}
	slices.Sort(known)
	best := len(name)/3 + 1
	for _, candidate := range known {
		distance := editDistance(name, candidate)
		// Early MLIR wrote many ops without a prefix, or with std.
		if _, bare, _ := strings.Cut(candidate, "."); bare == strings.TrimPrefix(name, "std.") {
			if distance = 1; strings.HasPrefix(candidate, "func.") {
				distance = 0
			}
		}
		if distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
