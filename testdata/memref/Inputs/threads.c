#include <pthread.h>

void bump(void);

static void *work(void *unused) {
  for (int i = 0; i < 50000; i++)
    bump();
  return unused;
}

void run_four_threads(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; i++)
    pthread_create(&threads[i], 0, work, 0);
  for (int i = 0; i < 4; i++)
    pthread_join(threads[i], 0);
}
