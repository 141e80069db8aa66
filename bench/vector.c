// The cases of vector.mlir.
#define CASES(X) \
  X(matmul, , "f 256 256", "f 256 256", "f 256 256") \
  X(matmul_wide_tile, , "f 256 256", "f 256 256", "f 256 256") \
  X(matmul_masked, , "f 125 131", "f 131 123", "f 125 123") \
  X(convolution, , "f 4 258 16", "f 3 16 32", "f 4 256 32") \
  X(depthwise, , "f 4 258 32", "f 3 32", "f 4 256 32") \
  X(sum_rows, , "f 256 256", "f 256", "") \
  X(sum_columns, , "f 256 256", "f 256", "") \
  X(sum_integer_rows, , "i 256 256", "i 256", "") \
  X(sum_rows_masked, , "f 250 250", "f 250", "")

#include "measure.h"
