#include <assert.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

struct matrix { int16_t *allocated, *aligned; int64_t offset, sizes[2], strides[2]; };
struct unranked { int64_t rank; struct matrix *descriptor; };

void memrefCopy(int64_t, struct unranked *, struct unranked *), mlirFree(void *), mlirAlignedFree(void *);
void *mlirAlloc(uint64_t), *mlirAlignedAlloc(uint64_t, uint64_t);
double rtclock(void);
int64_t _mlir_ciface_nanoTime(void), verifyMemRefI16(int64_t, struct matrix *, struct matrix *);

int main(void) {
  int16_t numbers[] = {0, 1, 2, 3, 4, 5, 6}, transposed[] = {1, 4, 2, 5, 3, 6}, *copy = mlirAlloc(sizeof transposed);
  struct matrix from = {0, numbers, 1, {2, 3}, {3, 1}}, to = {0, copy, 0, {2, 3}, {1, 2}}, empty = {0, 0, 0, {2, 0}, {1, 1}};
  memrefCopy(sizeof *numbers, &(struct unranked){2, &from}, &(struct unranked){2, &to});
  assert(memcmp(copy, transposed, sizeof transposed) == 0);
  memrefCopy(sizeof *numbers, &(struct unranked){2, &empty}, &(struct unranked){2, &empty});
  assert(verifyMemRefI16(2, &to, &to) == 0 && verifyMemRefI16(2, &from, &to) == -1);
  mlirFree(copy);

  void *page = mlirAlignedAlloc(4096, 8192);
  assert(page && (uintptr_t)page % 4096 == 0);
  mlirAlignedFree(page);

  // Only the unit and the epoch are checked.
  const int64_t day = 86400, now = time(0);
  assert((int64_t)(rtclock() - now) / day == 0);
  assert((_mlir_ciface_nanoTime() / 1000000000 - now) / day == 0);
}
