// A stand-in for OpenMP's runtime on plain threads, whose synchronisation ThreadSanitizer understands. It also counts
// the teams that are started.
#include <pthread.h>
#include <stdlib.h>

enum { MOST = 16, SMALL_STACK = 1 << 20 };

static int wanted = 3, started;
static _Thread_local int number, size = 1;

struct member {
  pthread_t thread;
  void (*run)(void *);
  void *data;
  int number;
};

int teams_started(void) { return started; }
void omp_set_num_threads(int count) { wanted = count; }
int omp_get_max_threads(void) { return wanted; }
int omp_get_num_threads(void) { return size; }
int omp_get_thread_num(void) { return number; }
int omp_in_parallel(void) { return size > 1; }

static void *start(void *argument) {
  struct member *member = argument;
  number = member->number;
  size = wanted;
  member->run(member->data);
  return NULL;
}

void GOMP_parallel(void (*run)(void *), void *data, unsigned threads, unsigned flags) {
  if (omp_in_parallel() || threads || flags) abort();
  started++;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, SMALL_STACK);
  struct member team[MOST];
  for (int n = 0; n < wanted; n++) {
    team[n] = (struct member){.run = run, .data = data, .number = n};
    if (pthread_create(&team[n].thread, &attributes, start, &team[n])) abort();
  }
  for (int n = 0; n < wanted; n++) pthread_join(team[n].thread, NULL);
}
