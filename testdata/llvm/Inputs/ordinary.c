// A little of all that C programs commonly do. Inputs are volatile, so that the optimiser leaves the work in.
#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

volatile int five = 5;
volatile unsigned pattern = 0x12345678;
volatile double real = 0.7;

struct node { double weights[2]; struct node *next; };
struct large { long a, b, c; };
struct bits { unsigned low : 3; int high : 5; };
extern struct hidden hidden __attribute__((weak));

static struct node tail = {{1, 2}, 0}, head = {{3, 4}, &tail};
int table[100] = {1, 2, 3}, *middle = &table[2];
_Thread_local int mine = 3;
__attribute__((used)) static int kept = 4;
__attribute__((selectany)) int any = 9;
static int started;

__attribute__((constructor)) static void second(void) { started *= 2; }
__attribute__((constructor(200))) static void first(void) { started = five; }
__attribute__((destructor)) static void finish(void) { puts("finish"); }

int next(int x) { return x + 1; }
int successor(int) __attribute__((alias("next")));
static inline void copy(int *restrict to, const int *restrict from) { to[0] = from[0] + from[1]; }
__attribute__((noinline)) struct large grow(struct large x, long by) { x.a += by; return x; }
static int compare(const void *a, const void *b) { return (*(int *)a > *(int *)b) - (*(int *)a < *(int *)b); }

__attribute__((noinline)) const char *spell(int x) {
  switch (x) {
  case 0: return "zero";
  case 1: return "one";
  case 2: return "two";
  case 3: return "three";
  default: return "many";
  }
}

static double sum(int count, ...) {
  va_list list, again;
  va_start(list, count);
  va_copy(again, list);
  double total = va_arg(again, int);
  while (count--)
    total += va_arg(list, int);
  total += va_arg(list, double);
  va_end(list);
  va_end(again);
  return total;
}

static void atomics(void) {
  static _Atomic int count;
  static _Atomic float total;
  static _Atomic(int *) place;
  atomic_store(&count, five);
  atomic_fetch_xor_explicit(&count, 1, memory_order_relaxed);
  int expected = 0;
  while (!atomic_compare_exchange_weak(&count, &expected, expected + 10)) {}
  total += 1.5f;
  atomic_exchange(&place, middle);
  atomic_thread_fence(memory_order_seq_cst);
  atomic_signal_fence(memory_order_acquire);
  printf("%d %g %d\n", count, (double)atomic_load(&total), *place);
}

static void floats(double x) {
  double whole;
  int exponent;
  printf("%.9f %.9f %.9f %.9f %a\n", sin(x), cos(x), atan2(x, 2), pow(x, x), x * x - 0.49);
  printf("%g %g %g %ld %g\n", modf(x, &whole), frexp(x, &exponent), ldexp(x, five), lround(x), nearbyint(x));
  printf("%d %d %Lg\n", isnan(x), !!signbit(x), (long double)x * 3);
}

static void builtins(unsigned x) {
  int product, same, *aligned = __builtin_assume_aligned(table, 4);
  __builtin_prefetch(aligned);
  if (__builtin_expect(x == 4, 0))
    abort();
  assert(__builtin_object_size(middle, 0) > 0 && __builtin_frame_address(0) && __builtin_return_address(0));
  __asm__ volatile("" : "=r"(same) : "0"(x) : "memory");
  __asm__ volatile("" : "+m"(same));
  printf("%d %d %x %x\n", __builtin_popcount(x), __builtin_clz(x), __builtin_bswap32(x), x << 5 | x >> 27);
  printf("%d %d %x\n", __builtin_mul_overflow((int)x, 99, &product), __builtin_constant_p(x), same);
}

int main(void) {
  for (struct node *p = &head; p; p = p->next)
    printf("%g\n", p->weights[1]);
  copy(table, middle);
  struct bits bits = {five, -five};
  printf("%d %d %d %d %d %d\n", table[0], mine++ + any, started, successor(five), bits.high, !&hidden);
  printf("%s %g %ld\n", spell(five - 3), sum(2, 1, 2, 0.5), grow((struct large){1, 2, 3}, five).a);

  int count = five, numbers[count];
  for (int i = 0; i < count; i++)
    numbers[i] = count - i;
  qsort(numbers, count, sizeof(int), compare);
  char text[32] = "hello";
  memmove(text + 1, text, numbers[4]);
  fprintf(stdout, "%s %zu\n", text, strlen(text));

  atomics();
  floats(real);
  builtins(pattern);
}
