// Reads runs from standard input, and prints a hash of the memory after each. KERNELS lists the functions.
// A run is a kernel, its three sizes, and for each of its four matrices the first element's place and two strides.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 28, ELEMENTS = 16 * SIDE * SIDE };

typedef struct {
  float *allocated, *aligned;
  int64_t offset, sizes[2], strides[2];
} Matrix;

typedef void Kernel(Matrix *, Matrix *, Matrix *, Matrix *, int64_t, int64_t, int64_t);
#define DECLARE(name) Kernel _mlir_ciface_##name;
KERNELS(DECLARE)
#define LIST(name) _mlir_ciface_##name,
static Kernel *const kernels[] = {KERNELS(LIST)};

static long next(void) {
  long n;
  if (scanf("%ld", &n) != 1) exit(0);
  return n;
}

int main(void) {
  static float memory[ELEMENTS];
  for (;;) {
    long kernel = next(), n = next(), m = next(), p = next();
    for (long i = 0; i < ELEMENTS; i++) memory[i] = (float)(i * 7919 % 251 - 125) / 701;
    Matrix matrices[4];
    for (int i = 0; i < 4; i++) {
      long first = next(), down = next(), across = next();
      matrices[i] = (Matrix){memory, memory + first, 0, {SIDE, SIDE}, {down, across}};
    }
    kernels[kernel](matrices, matrices + 1, matrices + 2, matrices + 3, n, m, p);
    uint64_t hash = 0;
    for (long i = 0; i < ELEMENTS; i++) {
      uint32_t bits = 1; // for any NaN, whose sign and payload LLVM may choose
      if (memory[i] == memory[i]) memcpy(&bits, memory + i, sizeof bits);
      hash = (hash ^ hash >> 31) * 1099511628211u + bits;
    }
    printf("%llu\n", (unsigned long long)hash);
  }
}
