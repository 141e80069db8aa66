// Reads runs from standard input, and prints a hash of the memory after each. KERNELS lists the functions.
// A run is: kernel, element size, whether elements are floats, elements of memory, operands; and for each operand its
// rank, its first element's place, its sizes and its strides.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char *allocated, *aligned;
  int64_t offset, shape[16];
} Memref;

typedef void Kernel(Memref *, Memref *, Memref *, Memref *);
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
  for (;;) {
    long kernel = next(), size = next(), floats = next(), elements = next(), operands = next();
    char *memory = malloc(elements * size);
    for (long i = 0; i < elements; i++) {
      int64_t number = i * 7919 % 251 - 125;
      float fraction = (float)number / 7;
      memcpy(memory + i * size, floats ? (void *)&fraction : (void *)&number, size);
    }
    Memref m[4] = {0};
    for (int i = 0; i < operands; i++) {
      long rank = next();
      m[i].allocated = m[i].aligned = memory + next() * size;
      for (int n = 0; n < 2 * rank; n++) m[i].shape[n] = next();
    }
    kernels[kernel](m, m + 1, m + 2, m + 3);
    uint64_t hash = 0;
    for (long i = 0; i < elements; i++) {
      uint64_t bits = 0;
      memcpy(&bits, memory + i * size, size);
      hash = (hash ^ hash >> 31) * 1099511628211u + bits;
    }
    printf("%llu\n", (unsigned long long)hash);
    free(memory);
  }
}
