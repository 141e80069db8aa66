#include <stdio.h>
#include <stdlib.h>

typedef struct { int *allocated, *aligned; long offset, size, stride; } Line;
typedef struct { int *allocated, *aligned; long offset, sizes[2], strides[2]; } Plane;
typedef struct { long rank; void *descriptor; } Unranked;
typedef struct { Line line; Unranked whole; } Results;

void _mlir_ciface_last_rows(Results *, Plane *, long);

void _mlir_ciface_reverse(Line *result, Line *line) {
  *result = *line;
  result->offset += (line->size - 1) * line->stride;
  result->stride = -line->stride;
}

long _mlir_ciface_weigh(Unranked *m, long factor) { return m->rank * factor; }

void printI64(long n) { printf("own printI64: %ld\n", n); }

int main(void) {
  int data[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  Plane plane = {data, data, 0, {3, 3}, {3, 1}};
  Results r;
  _mlir_ciface_last_rows(&r, &plane, 1);
  printf("offset %ld, size %ld, stride %ld, first %d, rank %ld\n", r.line.offset, r.line.size, r.line.stride,
         r.line.aligned[r.line.offset], r.whole.rank);
  free(r.whole.descriptor);
}
