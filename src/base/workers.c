#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): the system's name */

#include "base/workers.h"

#include "base/error.h"
#include "base/memory.h"

#include <pthread.h>

typedef struct worker {
    kl_workers *team;
    pthread_t thread;
    int number;
} worker;

struct kl_workers {
    const kilim_allocator *allocator;
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t has_tasks, is_idle;
    kl_task *task;
    void *user;
    size_t next, count, running;
    bool failed, closing;
    int started;
    worker others[];
};

/* Called, and returns, with the lock held. */
static void take_tasks(kl_workers *team, int number)
{
    while (team->next < team->count) {
        size_t index = team->next++;
        team->running++;
        pthread_mutex_unlock(&team->lock);
        bool done = team->task(team->user, number, index);
        pthread_mutex_lock(&team->lock);
        team->failed |= !done;
        if (!done) team->next = team->count;
        if (--team->running == 0) pthread_cond_signal(&team->is_idle);
    }
}

static void *work(void *argument)
{
    const worker *self = argument;
    kl_workers *team = self->team;
    pthread_mutex_lock(&team->lock);
    for (take_tasks(team, self->number); !team->closing; take_tasks(team, self->number))
        pthread_cond_wait(&team->has_tasks, &team->lock);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

kl_workers *kl_workers_create(int count, const kilim_allocator *allocator, kilim_error *error)
{
    kl_workers *team = kl_allocate(allocator, 1, sizeof *team + (size_t)count * sizeof(worker));
    if (!team) {
        kl_fail_memory(error);
        return NULL;
    }
    *team = (kl_workers){.allocator = allocator,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .has_tasks = PTHREAD_COND_INITIALIZER,
                         .is_idle = PTHREAD_COND_INITIALIZER};
    for (; team->started < count - 1; team->started++) {
        worker *other = &team->others[team->started];
        *other = (worker){.team = team, .number = team->started + 1};
        if (pthread_create(&other->thread, NULL, work, other) == 0) continue;
        kl_workers_destroy(team);
        kl_error_set(error, KILIM_ERROR_MEMORY, NULL, 0, "the system cannot start %d threads", count - 1);
        return NULL;
    }
    return team;
}

void kl_workers_destroy(kl_workers *workers)
{
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->has_tasks);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->started; i++) pthread_join(workers->others[i].thread, NULL);
    pthread_cond_destroy(&workers->has_tasks);
    pthread_cond_destroy(&workers->is_idle);
    pthread_mutex_destroy(&workers->lock);
    kl_free(workers->allocator, workers);
}

bool kl_workers_run(kl_workers *workers, size_t count, kl_task *task, void *user)
{
    if (!workers || count < 2) {
        for (size_t i = 0; i < count; i++)
            if (!task(user, 0, i)) return false;
        return true;
    }
    pthread_mutex_lock(&workers->lock);
    workers->task = task;
    workers->user = user;
    workers->next = 0;
    workers->count = count;
    workers->failed = false;
    pthread_cond_broadcast(&workers->has_tasks);
    take_tasks(workers, 0);
    while (workers->running) pthread_cond_wait(&workers->is_idle, &workers->lock);
    bool failed = workers->failed;
    pthread_mutex_unlock(&workers->lock);
    return !failed;
}
