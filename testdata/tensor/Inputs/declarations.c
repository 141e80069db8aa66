#include <stdint.h>
#include <stdio.h>

typedef struct {
  int32_t *allocated, *aligned;
  intptr_t offset, sizes[2], strides[2];
} Matrix;

void _mlir_ciface_print_memory(Matrix *m) {
  printf("%d %d %d %d\n", m->aligned[0], m->aligned[1], m->aligned[2], m->aligned[3]);
}

void _mlir_ciface_clear(Matrix *m) { m->aligned[m->offset] = 0; }
