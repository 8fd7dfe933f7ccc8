#include "base/workers.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/system_threads.h"

typedef struct worker {
    kl_workers *team;
    kl_thread thread;
    int number;
} worker;

struct kl_workers {
    const kilim_allocator *allocator;
    kl_lock lock; /* guards all that follows */
    kl_signal has_tasks, is_idle;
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
        kl_lock_release(&team->lock);
        bool done = team->task(team->user, number, index);
        kl_lock_acquire(&team->lock);
        team->failed |= !done;
        if (!done) team->next = team->count;
        if (--team->running == 0) kl_signal_wake_all(&team->is_idle);
    }
}

static void work(void *argument)
{
    const worker *self = argument;
    kl_workers *team = self->team;
    kl_lock_acquire(&team->lock);
    for (take_tasks(team, self->number); !team->closing; take_tasks(team, self->number))
        kl_signal_wait(&team->has_tasks, &team->lock);
    kl_lock_release(&team->lock);
}

kl_workers *kl_workers_create(int count, const kilim_allocator *allocator, kilim_error *error)
{
    kl_workers *team = kl_allocate(allocator, 1, sizeof *team + (size_t)count * sizeof(worker));
    if (!team) {
        kl_fail_memory(error);
        return NULL;
    }
    *team = (kl_workers){.allocator = allocator,
                         .lock = KL_LOCK_INITIALIZER,
                         .has_tasks = KL_SIGNAL_INITIALIZER,
                         .is_idle = KL_SIGNAL_INITIALIZER};
    for (; team->started < count - 1; team->started++) {
        worker *other = &team->others[team->started];
        *other = (worker){.team = team, .thread = {.run = work, .argument = other}, .number = team->started + 1};
        if (!kl_thread_start(&other->thread)) break; /* those that there are do all the work */
    }
    return team;
}

void kl_workers_destroy(kl_workers *workers)
{
    if (!workers) return;
    kl_lock_acquire(&workers->lock);
    workers->closing = true;
    kl_signal_wake_all(&workers->has_tasks);
    kl_lock_release(&workers->lock);
    for (int i = 0; i < workers->started; i++) kl_thread_join(&workers->others[i].thread);
    kl_signal_destroy(&workers->has_tasks);
    kl_signal_destroy(&workers->is_idle);
    kl_lock_destroy(&workers->lock);
    kl_free(workers->allocator, workers);
}

static bool share_tasks(kl_workers *workers, size_t count, kl_task *task, void *user)
{
    kl_lock_acquire(&workers->lock);
    workers->task = task;
    workers->user = user;
    workers->next = 0;
    workers->count = count;
    workers->failed = false;
    kl_signal_wake_all(&workers->has_tasks);
    take_tasks(workers, 0);
    while (workers->running) kl_signal_wait(&workers->is_idle, &workers->lock);
    bool failed = workers->failed;
    kl_lock_release(&workers->lock);
    return !failed;
}

bool kl_workers_run(kl_workers *workers, size_t count, kl_task *task, void *user)
{
    if (workers && count > 1) return share_tasks(workers, count, task, user);
    for (size_t i = 0; i < count; i++)
        if (!task(user, 0, i)) return false;
    return true;
}
