/* A few threads that share out numbered tasks. */
#ifndef KL_BASE_WORKERS_H
#define KL_BASE_WORKERS_H

#include <kilim/base.h>

enum {
    KL_MOST_WORKERS = 64
};

typedef struct kl_workers kl_workers;

/* `worker` is 0 on the calling thread. False stops the tasks that have not begun. */
typedef bool kl_task(void *user, int worker, size_t index);

/* `count` includes the calling thread. `allocator` must outlive them. NULL on failure. */
kl_workers *kl_workers_create(int count, const kilim_allocator *allocator, kilim_error *error);

/* NULL is fine. */
void kl_workers_destroy(kl_workers *workers);

/* Runs the tasks from 0 up to `count`, begun in order, and waits. With NULL, the calling thread runs them all. False if
 * a task returned false. */
bool kl_workers_run(kl_workers *workers, size_t count, kl_task *task, void *user);

#endif
