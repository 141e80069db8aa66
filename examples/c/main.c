#include <stdio.h>

#include "kernels.h"

int main(void) {
  float numbers[2][3] = {{1, 2, 3}, {4, 5, 6}};
  memref_2d_f32 matrix = memref_2d_f32_wrap(numbers[0], 2, 3);
  _mlir_ciface_scale_column(&matrix, 1, 10);
  for (int i = 0; i < 2; i++) printf("%g %g %g\n", numbers[i][0], numbers[i][1], numbers[i][2]);
}
