// Both C and C++.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "kernels.h"

enum { N = 5 };
static float a[N][N], b[N][N], want[N][N];
static int agreed;

#define EACH(from, to) for (int i = from; i < to; i++) for (int j = from; j < to; j++)

static void reset(void) { EACH(0, N) a[i][j] = (float)(i * N + j * j), b[i][j] = want[i][j] = (float)(100 - 3 * i + j); }

// Calls a kernel, on a whose rows are reversed if flipped is set.
static void check(void (*kernel)(memref_2d_f32 *, memref_2d_f32 *), bool flipped) {
  memref_2d_f32 x = memref_2d_f32_wrap(a[0], N, N), y = memref_2d_f32_wrap(b[0], N, N);
  if (flipped) x.offset = (N - 1) * N, x.strides[0] = -N;
  assert(memref_2d_f32_at(&x, 1, 2) == &a[flipped ? N - 2 : 1][2]);
  kernel(&x, &y);
  assert(memcmp(b, want, sizeof b) == 0);
  agreed++;
  reset();
}

int main(void) {
  reset();
  EACH(0, N) want[i][j] = a[j][i];
  check(_mlir_ciface_copy_transposed, false);
  EACH(1, N - 1) want[i][j] = a[i][j];
  check(_mlir_ciface_copy_interior, false);
  EACH(0, N) want[i][j] = a[N - 1 - i][j];
  check(_mlir_ciface_copy_any_strides, true);
  EACH(0, N) want[i][j] += a[i][j];
  check(_mlir_ciface_add_transposed, false);
  EACH(1, N - 1) want[i][j] = (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]) / 4;
  check(_mlir_ciface_stencil_any_strides, false);
  EACH(0, N) want[i][j] += a[N - 1 - i][j] / 2;
  check(_mlir_ciface_axpy_by_rows, true);
  EACH(0, N) for (int k = 0; k < N; k++) want[i][j] += a[i][k] * a[k][j];
  check(_mlir_ciface_matmul, false);
  printf("%d kernels agree\n", agreed);
}
