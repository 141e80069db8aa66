#include <stdio.h>

#include "kernels.h"

int main(void) {
  float xs[] = {1, 2, 3}, ys[] = {4, 5, 6};
  memref_1d_f32 x = memref_1d_f32_wrap(xs, 3), y = memref_1d_f32_wrap(ys, 3);
  printf("%g\n", _mlir_ciface_dot(&x, &y));
  return 0;
}
