// Runs the loops of ranges.mlir over seeded ranges, with 1, 2, 3 and 16 threads, and holds them to a model.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void omp_set_num_threads(int);

typedef struct { int64_t start, end, step, trips; } Range;
#define BOUNDS(r) r[0].start, r[0].end, r[0].step, r[1].start, r[1].end, r[1].step, r[2].start, r[2].end, r[2].step
typedef void Loop(int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t, int64_t);
Loop parallel, forall;
void affine_parallel(int64_t, int64_t, int64_t, int64_t);
void light(int64_t, int64_t);

enum { MOST_TRIPS = 1 << 18 };
static Range ranges[3];
static unsigned char visits[MOST_TRIPS];
static int64_t total;
static float sum;

static void require(int holds, const char *what) {
  if (holds) return;
  printf("%s, for", what);
  for (int d = 0; d < 3; d++) printf(" %ld:%ld:%ld", ranges[d].start, ranges[d].end, ranges[d].step);
  exit(1);
}

// Counts a visit to a point, and returns its number in row-major order.
int64_t visit(int64_t i, int64_t j, int64_t k) {
  uint64_t point[] = {i, j, k}, number = 0;
  for (int d = 0; d < 3; d++) {
    uint64_t distance = point[d] - ranges[d].start, place = distance / ranges[d].step;
    require(distance % ranges[d].step == 0 && place < (uint64_t)ranges[d].trips, "a point is outside");
    number = number * ranges[d].trips + place;
  }
  visits[number]++;
  return number;
}

void results(int64_t integer, float real) { total = integer, sum = real; }

static uint64_t seed = 16;
static int64_t below(int64_t bound) {
  seed = seed * 6364136223846793005 + 1442695040888963407;
  return (seed >> 33) % bound;
}

// A range may be empty, run backwards, end between steps, or lie at either end of the integers.
static Range make(int64_t trips, int64_t step) {
  __int128 span = trips ? (__int128)(trips - 1) * step + 1 + below(step) : -below(3);
  __int128 starts[] = {0, -below(50), below(50), INT64_MIN + 2, INT64_MAX - span - 2};
  int64_t start = starts[span > INT64_MAX / 2 ? 3 + below(2) : below(5)];
  return (Range){start, start + span, step, trips};
}

// The map x -> a * x + b on 32 bits, with a in the upper half. To compose such maps is associative, and not commutative.
static uint64_t compose(uint64_t f, uint64_t g) {
  return (f >> 32) * (g >> 32) << 32 | (uint32_t)((g >> 32) * f + g);
}

static void check(int kind, int64_t count) {
  uint64_t composed = 0x500000007, added = 0;
  double exact = kind == 0 ? 100 : 0;
  for (uint64_t n = 0; n < (uint64_t)count; n++) {
    composed = compose(composed, 0x300000000 + n), added += n, exact += 1.0f / (n + 1);
  }
  float first = 0;
  for (const int *threads = (int[]){1, 2, 3, 16, 0}; *threads; threads++) {
    omp_set_num_threads(*threads);
    memset(visits, 0, count);
    if (kind == 0) parallel(BOUNDS(ranges));
    if (kind == 1) forall(BOUNDS(ranges));
    if (kind == 2) affine_parallel(ranges[0].start, ranges[0].end, ranges[1].start, ranges[1].end);
    if (kind == 3) light(ranges[0].start, ranges[0].end);
    for (int64_t n = 0; n < count && kind != 3; n++) require(visits[n] == 1, "a point is not run once");
    if (kind == 1) continue;
    require(total == (int64_t)(kind == 0 ? composed : added), "the integer is wrong");
    require(fabs(sum - exact) <= 1e-3 * exact, "the sum is wrong");
    if (*threads == 1) first = sum;
    require(!memcmp(&sum, &first, sizeof sum), "the bits of the sum depend on the threads");
  }
}

int main(void) {
  const int64_t trips[] = {0, 1, 1, 2, 2, 3, 5, 7, 16, 17, 40}, steps[] = {1, 1, 2, 7, INT64_MAX / 21};
  const Range once = {0, 1, 1, 1};
  int rounds = 0;
  for (; rounds < 40; rounds++) {
    for (int d = 0; d < 3; d++) ranges[d] = make(trips[below(11)], steps[below(5)]);
    for (int kind = 0; kind < 2; kind++) check(kind, ranges[0].trips * ranges[1].trips * ranges[2].trips);
    ranges[0] = make(trips[below(11)], 3), ranges[1] = make(trips[below(11)] * 9, 1), ranges[2] = once;
    check(2, ranges[0].trips * ranges[1].trips);
    ranges[0] = make(below(MOST_TRIPS) >> rounds % 4 * 3, 1), ranges[1] = once;
    check(3, ranges[0].trips);
  }
  printf("%d rounds agree\n", rounds);
}
