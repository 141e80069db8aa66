// Measures the errors of functions.mlir against the C library's functions of a wider type, and fails above 4 ulp.
// NaN, infinity and the sign of zero must be right too. With an argument it is thorough and prints the errors.
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { BATCH = 1024, TOLERANCE = 4 };
enum { EXP, LOG, TANH, ERF, SIN, COS, POW, FUNCTIONS };
static const char *const names[] = {"exp", "log", "tanh", "erf", "sin", "cos", "pow"};

typedef struct { void *allocated, *aligned; intptr_t offset, size, stride; } Array;
typedef void Kernel(Array *, Array *, Array *);
#define KERNELS(t) _mlir_ciface_exp_##t, _mlir_ciface_log_##t, _mlir_ciface_tanh_##t, _mlir_ciface_erf_##t, \
  _mlir_ciface_sin_##t, _mlir_ciface_cos_##t, _mlir_ciface_pow_##t
Kernel KERNELS(f32), KERNELS(f64);

typedef struct {
  const char *name;
  int digits, leastExponent, mostExponent;
  Kernel *kernels[FUNCTIONS];
} Format;
static const Format f32 = {"f32", FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP, {KERNELS(f32)}};
static const Format f64 = {"f64", DBL_MANT_DIG, DBL_MIN_EXP, DBL_MAX_EXP, {KERNELS(f64)}};

// What is being measured, and the worst that was found.
static const Format *format;
static int function;
static struct { double error, x, y; } worst;

static void run(void *x, void *y, void *z, int count) {
  Array xs = {x, x, 0, count, 1}, ys = {y, y, 0, count, 1}, zs = {z, z, 0, count, 1};
  format->kernels[function](&xs, &ys, &zs);
}

static double rounded(long double x) { return format == &f32 ? (float)x : (double)x; }

static long double exact(long double x, long double y) {
  long double (*const unary[])(long double) = {expl, logl, tanhl, erfl, sinl, cosl};
  return function == POW ? powl(x, y) : unary[function](x);
}

// Infinity counts as the number after the greatest, unless the exact result is beyond that.
static double errorOf(double got, long double want) {
  if (isnan(got) || isnan(want)) return isnan(got) && isnan(want) ? 0 : INFINITY;
  if (!signbit(got) != !signbit(want)) return INFINITY;
  long double overflow = ldexpl(1, format->mostExponent);
  if (want == 0 || fabsl(want) >= overflow) return got == rounded(want) ? 0 : INFINITY;
  int exponent;
  frexpl(want, &exponent);
  if (exponent < format->leastExponent) exponent = format->leastExponent;
  return ldexpl(fabsl(fminl(fabs(got), overflow) - fabsl(want)), format->digits - exponent);
}

static void judge(double x, double y, double got) {
  double error = errorOf(got, exact(x, y));
  if (error > worst.error) worst.error = error, worst.x = x, worst.y = y;
}

static double xs[BATCH], ys[BATCH];
static int waiting;

static void flush(void) {
  static float x[BATCH], y[BATCH], z[BATCH];
  static double zs[BATCH];
  if (format == &f32) {
    for (int i = 0; i < waiting; i++) x[i] = xs[i], y[i] = ys[i];
    run(x, y, z, waiting);
  } else {
    run(xs, ys, zs, waiting);
  }
  for (int i = 0; i < waiting; i++) judge(xs[i], ys[i], format == &f32 ? z[i] : zs[i]);
  waiting = 0;
}

static void try(long double x, long double y) {
  xs[waiting] = rounded(x), ys[waiting] = rounded(y);
  if (++waiting == BATCH - 3) flush(); // which leaves a remainder after the vector loop
}

static void trySpecialValues(void) {
  long double least = ldexpl(1, format->leastExponent - format->digits), whole = ldexpl(1, format->digits - 1);
  long double values[] = {0, least, 3 * least, least * whole, 1e-20, 0.5, 1 - 0.5 / whole, 1, 1 + 1 / whole, 1.5, 2, 3,
    10, 88.7, 89, 103.9, 104, 709.7, 710, 745, 746, whole - 1, whole - 0.5, whole, whole + 1, 2 * whole - 1, 2 * whole,
    2 * whole + 2, 1e30, ldexpl(1 - 0.5 / whole, format->mostExponent), INFINITY, NAN};
  int count = 2 * sizeof values / sizeof *values;
  for (int i = 0; i < count; i++)
    for (int j = 0; j < (function == POW ? count : 1); j++)
      try(i % 2 ? -values[i / 2] : values[i / 2], j % 2 ? -values[j / 2] : values[j / 2]);
}

// uniform is seeded, by Knuth's linear congruential generator.
static long double uniform(long double low, long double high) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return low + (high - low) * ldexpl(state, -64);
}

static long double anySize(int least, int most) { return ldexpl(uniform(1, 2), floorl(uniform(least, most))); }
static long double anySign(long double x) { return uniform(-1, 1) < 0 ? -x : x; }

static void trySamples(long count) {
  int least = format->leastExponent - format->digits, most = format->mostExponent;
  const long double ln2 = logl(2), halfPi = acosl(0);
  for (long i = 0; i < count; i++) {
    long double arguments[] = {anySize(least, most), anySize(-8, 3), uniform(0, 2), uniform(0, 7),
      1 + anySign(anySize(-format->digits, -1)), anySize(0, 44), uniform(0, -least * ln2)};
    for (size_t j = 0; j < sizeof arguments / sizeof *arguments; j++) {
      double x = rounded(arguments[j]);
      if (function != POW) {
        try(function == LOG ? x : anySign(x), 0);
      } else if (i % 4) {
        try(x, uniform(least, most) / log2l(x)); // the result may have any size
      } else {
        try(anySign(x), roundl(uniform(-40, 40)) / 2);
      }
    }
    // Near a multiple of π/2 the reduction loses most.
    if (function == SIN || function == COS) try(i * halfPi, 0), try(roundl(anySize(0, 42)) * halfPi, 0);
  }
}

// gcc then takes these from libmvec, which makes a sweep of all f32s a matter of seconds.
#if defined __AVX2__ && !defined __clang__
__attribute__((simd("notinbranch"), const))
double exp(double), log(double), tanh(double), erf(double), sin(double), cos(double);
#endif

static void approximate(const float *restrict x, double *restrict want) {
#define EACH(formula) for (int i = 0; i < BATCH; i++) { double v = x[i]; want[i] = formula; } break
#define CLAMPED (v < -200 ? -200 : v > 200 ? 200 : v) // libmvec is slow beyond that, and an f32 tells no difference
  switch (function) {
  case EXP: EACH(exp(CLAMPED));
  case LOG: EACH(log(fabs(v)) + (v < 0 ? NAN : 0));
  case TANH: EACH(tanh(CLAMPED));
  case ERF: EACH(erf(CLAMPED));
  case SIN: EACH(sin(v));
  case COS: EACH(cos(v));
  }
}

// mayBeWorst is a quick filter before judge.
static int mayBeWorst(float got, double want) {
  union { double value; uint64_t bits; } binade = {want};
  binade.bits &= UINT64_C(0x7FF) << 52;
  double ulp = (binade.value < FLT_MIN ? FLT_MIN : binade.value) * FLT_EPSILON;
  union { float value; uint32_t bits; } a = {got}, b = {want};
  int same = (a.bits == b.bits) | ((got != got) & (want != want));
  return !same & (!(fabs(got - want) <= worst.error * ulp) | (want == 0) | (a.bits ^ b.bits) >> 31);
}

// Angles beyond 2²⁰ go to libm, and take a hundred times as long to check. One batch of those in 64 is tried.
static void tryEveryFloat(void) {
  static union { float values[BATCH]; uint32_t bits[BATCH]; } x;
  static float got[BATCH];
  static double want[BATCH];
  for (uint64_t first = 0; first <= UINT32_MAX; first += BATCH) {
    for (int i = 0; i < BATCH; i++) x.bits[i] = first + i;
    if (function >= SIN && fabsf(x.values[0]) > 0x1p20f && first / BATCH % 64) continue;
    run(x.values, x.values, got, BATCH);
    approximate(x.values, want);
    int any = 0;
    for (int i = 0; i < BATCH; i++) any |= mayBeWorst(got[i], want[i]);
    for (int i = 0; any && i < BATCH; i++)
      if (mayBeWorst(got[i], want[i])) judge(x.values[i], 0, got[i]);
  }
}

int main(int argc, char **argv) {
  int verbose = argc > 1, all = verbose && !strcmp(argv[1], "all"), failed = 0;
  for (int wide = 0; wide < 2; wide++)
    for (function = 0; function < FUNCTIONS; function++) {
      format = wide ? &f64 : &f32, worst.error = 0;
      int everyFloat = all && !wide && function != POW;
      trySpecialValues();
      trySamples(all && !everyFloat ? 2000000 : verbose ? 50000 : 1000);
      flush();
      if (everyFloat) tryEveryFloat();
      failed |= worst.error > TOLERANCE;
      printf("%s %s: ", names[function], format->name);
      if (verbose || worst.error > TOLERANCE) printf("%.2f ulp at %a, %a\n", worst.error, worst.x, worst.y);
      else puts("ok");
      fflush(stdout);
    }
  return failed;
}
