// Prints "case seconds checksum" for each of the CASES: its best time, and a hash of its first result's bits.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A case is a kernel, a suffix for its name, and three arrays.
// Each array is its element type (float, double, int, byte) and its sizes. A capital type makes it column-major.
typedef struct {
  char *allocated, *aligned;
  int64_t offset, shape[8];  // the sizes, and right after them the strides
  int64_t bytes;
} Array;

typedef void Kernel(Array *, Array *, Array *);
#define DECLARE(kernel, ...) Kernel _mlir_ciface_##kernel;
CASES(DECLARE)

static Array array(char *text, int period) {
  Array a = {0};
  if (!*text) return a;
  int rank = 0, columns = *text < 'a', type = *text++ | ' ';
  while (*text) a.shape[rank++] = strtol(text, &text, 10);
  int64_t count = 1;
  for (int n = 0; n < rank; n++) {
    int dim = columns ? n : rank - 1 - n;
    a.shape[rank + dim] = count;
    count *= a.shape[dim];
  }
  a.bytes = count * (type == 'd' ? 8 : type == 'b' ? 1 : 4);
  a.allocated = a.aligned = malloc(a.bytes);
  for (int64_t i = 0; i < count; i++) {
    if (type == 'f') ((float *)a.aligned)[i] = (float)(i % period) / 7;
    if (type == 'd') ((double *)a.aligned)[i] = (double)(i % period) / 7;
    if (type == 'i') ((int32_t *)a.aligned)[i] = i % period;
    if (type == 'b') a.aligned[i] = i % period;
  }
  return a;
}

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

static void measure(const char *name, Kernel *kernel, char *first, char *second, char *third) {
  Array a = array(first, 101), b = array(second, 37), c = array(third, 11), *result = *third ? &c : &b;
  kernel(&a, &b, &c);
  uint64_t hash = 0;
  for (int64_t i = 0; i < result->bytes; i++) hash = hash * 1099511628211u + result->aligned[i];
  // A small kernel takes less time than reading the clock does.
  int calls = a.bytes + b.bytes < 4096 ? 1000 : 1;
  double best = 1e9;
  for (double start = now(); now() - start < 0.1;) {
    double t = now();
    for (int i = 0; i < calls; i++) kernel(&a, &b, &c);
    t = (now() - t) / calls;
    if (t < best) best = t;
  }
  printf("%s %.12f %016llx\n", name, best, (unsigned long long)hash);
  free(a.allocated);
  free(b.allocated);
  free(c.allocated);
}

int main(void) {
#define MEASURE(kernel, variant, ...) measure(#kernel #variant, _mlir_ciface_##kernel, __VA_ARGS__);
  CASES(MEASURE)
}
