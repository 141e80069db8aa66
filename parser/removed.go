package parser

// removedOps says what to write in place of each op that MLIR once had.
var removedOps = map[string]string{
	"linalg.matmul_transpose_a":       transposed("linalg.matmul", "m, n, k", "k, m", "k, n", "m, n"),
	"linalg.matmul_transpose_b":       transposed("linalg.matmul", "m, n, k", "m, k", "n, k", "m, n"),
	"linalg.batch_matmul_transpose_a": transposed("linalg.batch_matmul", "b, m, n, k", "b, k, m", "b, k, n", "b, m, n"),
	"linalg.batch_matmul_transpose_b": transposed("linalg.batch_matmul", "b, m, n, k", "b, m, k", "b, n, k", "b, m, n"),
	"linalg.matmul_unsigned":          "'linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}'",

	"linalg.elemwise_unary":  "'linalg.elementwise kind = #linalg.elementwise_kind<exp>'" + sameFunction,
	"linalg.elemwise_binary": "'linalg.elementwise kind = #linalg.elementwise_kind<add>'" + sameFunction,
	"linalg.indexed_generic": "'linalg.generic', with a 'linalg.index' in place of each index argument",
	"linalg.tiled_loop":      "'scf.for' or 'scf.forall'",

	"linalg.init_tensor":           "'tensor.empty(%size, ...) : type', with only the dynamic sizes",
	"linalg.pad_tensor":            "'tensor.pad'",
	"linalg.tensor_collapse_shape": "'tensor.collapse_shape'",
	"linalg.tensor_expand_shape":   "'tensor.expand_shape', with an 'output_shape [...]'",
	"linalg.tensor_reshape":        "'tensor.collapse_shape' or 'tensor.expand_shape'",
	"linalg.collapse_shape":        "'memref.collapse_shape'",
	"linalg.expand_shape":          "'memref.expand_shape', with an 'output_shape [...]'",
	"linalg.reshape":               "'memref.collapse_shape' or 'memref.expand_shape'",

	"tensor.pack":   "'linalg.pack'; the rest stays as it is",
	"tensor.unpack": "'linalg.unpack'; the rest stays as it is",

	"vector.splat":           "'vector.broadcast'",
	"vector.extractelement":  "'vector.extract'",
	"vector.insertelement":   "'vector.insert'",
	"vector.matrix_multiply": "'vector.contract'",
	"vector.flat_transpose":  "'vector.shape_cast' and 'vector.transpose'",
	"vector.reshape":         "'vector.shape_cast'",
}

const sameFunction = ", with the name in 'fun' as the kind if it has one, and inputs of the output's type"

// transposed spells the start of a matrix product with these loops and indices.
func transposed(name, loops, left, right, output string) string {
	indexed := func(indices string) string { return "affine_map<(" + loops + ") -> (" + indices + ")>" }
	return "'" + name + " indexing_maps = [" + indexed(left) + ", " + indexed(right) + ", " + indexed(output) + "]'"
}
