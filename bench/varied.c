// The cases of varied.mlir.
#define CASES(X) \
  X(copy_rank3, , "d 60 70 80", "d 80 60 70", "") \
  X(copy_unranked, , "f 500 500", "f 500 500", "") \
  X(transpose_bytes, , "b 1024 1024", "b 1024 1024", "") \
  X(transpose_doubles, , "d 512 512", "d 512 512", "") \
  X(transpose_doubles, _6x6, "d 6 6", "d 6 6", "") \
  X(transpose_doubles, _70x70, "d 70 70", "d 70 70", "") \
  X(to_channels_last, , "f 2 64 56 56", "f 2 56 56 64", "") \
  X(to_channels_last, _rgb, "f 2 3 224 224", "f 2 224 224 3", "") \
  X(add, , "f 400 400", "f 400 400", "f 400 400") \
  X(add, _columns, "F 400 400", "F 400 400", "F 400 400") \
  X(add, _mixed, "f 700 700", "F 700 700", "f 700 700") \
  X(add, _4x4, "f 4 4", "f 4 4", "f 4 4") \
  X(add, _16x16, "f 16 16", "f 16 16", "f 16 16") \
  X(add, _mixed_16x16, "f 16 16", "F 16 16", "f 16 16") \
  X(add_packed, _narrow, "f 9000 3", "f 9000 3", "f 9000 3") \
  X(add_packed, _2x2, "f 2 2", "f 2 2", "f 2 2") \
  X(add_bias, , "f 400 400", "f 400", "f 400 400") \
  X(sum_rows, , "f 500 500", "f 500", "") \
  X(sum_rows, _short, "f 5000 3", "f 5000", "") \
  X(sum_rows, _4x4, "f 4 4", "f 4", "") \
  X(sum_integer_rows, , "i 500 500", "i 500", "") \
  X(sum_integer_rows, _short, "i 5000 3", "i 5000", "") \
  X(matvec, , "f 500 500", "f 500", "f 500") \
  X(vecmat, , "f 500", "f 500 500", "f 500") \
  X(dot, , "f 9000", "f 9000", "f") \
  X(matmul_any, , "f 256 256", "f 256 256", "f 256 256") \
  X(matmul_any, _columns, "F 200 200", "F 200 200", "F 200 200") \
  X(matmul_any, _3x3, "f 3 3", "f 3 3", "f 3 3") \
  X(matmul_any, _6x6, "f 6 6", "f 6 6", "f 6 6") \
  X(matmul_any, _8x8, "f 8 8", "f 8 8", "f 8 8") \
  X(matmul_any, _narrow, "f 200 200", "f 200 5", "f 200 5") \
  X(matmul_any, _one_row, "f 1 300", "f 300 300", "f 1 300") \
  X(matmul_any, _shallow, "f 300 1", "f 1 300", "f 300 300") \
  X(matmul_doubles, , "d 201 203", "d 203 205", "d 201 205") \
  X(matmul_bytes, , "b 200 200", "b 200 200", "i 200 200") \
  X(matmul_integers_turned, , "i 200 200", "i 200 200", "i 200 200") \
  X(matmul_4x4, , "f 4 4", "f 4 4", "f 4 4") \
  X(batch_matmul, , "f 20 32 32", "f 20 32 32", "f 20 32 32") \
  X(batch_matmul, _3x3, "f 200 3 3", "f 200 3 3", "f 200 3 3") \
  X(blur, , "f 302 302", "f 3 3", "f 300 300") \
  X(conv_channels_last, , "f 1 30 30 16", "f 3 3 16 32", "f 1 28 28 32") \
  X(conv_channels_first, , "f 1 16 30 30", "f 32 16 3 3", "f 1 32 28 28") \
  X(pool, , "f 1 32 56 56", "f 2 2", "f 1 32 28 28") \
  X(differences, , "d 40 40 40", "d 40 40 40", "") \
  X(differences, _4x4x4, "d 4 4 4", "d 4 4 4", "")

#include "measure.h"
