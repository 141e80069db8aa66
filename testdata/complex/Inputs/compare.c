// Calls two lowerings of one function, and fails if the numbers that they record differ.
#include <math.h>
#include <stdio.h>

void ours(double, double, double, double, int), theirs(double, double, double, double, int);

static double results[128];
static int count;

void record(double x) { results[count++] = x; }

// MLIR's lowering calls these, which glibc has only since 2.42.
double rsqrt(double x) { return 1 / sqrt(x); }
float rsqrtf(float x) { return 1 / sqrtf(x); }

static int agree(double x, double y) {
  if (isnan(x) || isnan(y))
    return isnan(x) && isnan(y);
  return signbit(x) == signbit(y) && (x == y || fabs(x / y - 1) < 1e-6);
}

int main(void) {
  const double values[] = {0, -0.0, 1, -1, 0.375, -2.5, 1e-9, 89, 1e30, INFINITY, -INFINITY, NAN};
  const int n = sizeof values / sizeof *values;
  int failures = 0;
  for (int i = 0; i < n * n * n * n; i++) {
    double a = values[i % n], b = values[i / n % n], c = values[i / n / n % n], d = values[i / n / n / n];
    count = 0;
    ours(a, b, c, d, i % 7 - 3);
    int half = count;
    theirs(a, b, c, d, i % 7 - 3);
    for (int k = 0; k < half; k++)
      if (!agree(results[k], results[half + k]) && failures++ < 20)
        fprintf(stderr, "(%g, %g), (%g, %g): number %d is %g, not %g\n", a, b, c, d, k, results[k], results[half + k]);
  }
  return failures > 0 || count == 0;
}
