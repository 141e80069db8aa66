// Fails the program unless it frees all that it allocates. Link with --wrap=malloc and --wrap=free.
#include <stdlib.h>

void *__real_malloc(size_t);
void __real_free(void *);
static long live;

void *__wrap_malloc(size_t bytes) { return live++, __real_malloc(bytes); }
void __wrap_free(void *block) { live--, __real_free(block); }

__attribute__((destructor)) static void check(void) {
  if (live != 0)
    abort();
}
