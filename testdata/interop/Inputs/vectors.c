#include <stdio.h>

#include "vectors.h"

vector_2xf32 _mlir_ciface_from_c(vector_8xi8 bytes) { return (vector_2xf32){bytes[1], bytes[7]}; }

int main(void) {
  vector_4xf32 mixed = _mlir_ciface_mix((vector_4xf32){1, 2, 3, 4}, 0, (vector_8xi8){0, -5, 0, 0, 0, 0, 0, 9});
  bool agree = mixed[0] == 1 && mixed[1] == -5 && mixed[2] == 9 && mixed[3] == 4;

  results_of_several results;
  _mlir_ciface_several(&results, 3, (vector_2xindex){4, -5}, (vector_4xui16){6, 7, 8, 65535});
  agree &= results.r0 == 3 && results.r1[0] == 6 && results.r1[3] == 65535 && results.r2[1] == -5;

  vector_2x3xf32 matrices[2] = {{{{0}}}, {{{1, 2, 3, 99}, {4, 5, 6, 99}}}};
  vector_2xf32 sums[2] = {{0}};
  memref_1d_vector_2x3xf32 from = memref_1d_vector_2x3xf32_wrap(matrices, 2);
  memref_1d_vector_2xf32 to = memref_1d_vector_2xf32_wrap(sums, 2);
  memref_0d_void unused = memref_0d_void_wrap(NULL);
  _mlir_ciface_rows(&from, &to, &unused);
  agree &= sums[0][1] == 0 && sums[1][0] == 6 && sums[1][1] == 15;

  puts(agree ? "all agree" : "some differ");
  return 0;
}
