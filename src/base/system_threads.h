/* The system's threads, and a lock with the signals that are awaited under it. */
#ifndef KL_BASE_SYSTEM_THREADS_H
#define KL_BASE_SYSTEM_THREADS_H

#include <stdbool.h>
#include <stddef.h>

#if defined(_WIN32) || !KILIM_WITH_THREADS
/* Each is one pointer, as in windows.h, which would bring macros such as `near` to all who include this. */
typedef void *kl_thread_handle, *kl_lock, *kl_signal;
#define KL_LOCK_INITIALIZER NULL
#define KL_SIGNAL_INITIALIZER NULL
#else
#include <pthread.h>
typedef pthread_t kl_thread_handle;
typedef pthread_mutex_t kl_lock;
typedef pthread_cond_t kl_signal;
#define KL_LOCK_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#define KL_SIGNAL_INITIALIZER PTHREAD_COND_INITIALIZER
#endif

typedef struct kl_thread {
    void (*run)(void *argument);
    void *argument;
    kl_thread_handle handle;
} kl_thread;

/* Calls `run` on a new thread. The struct must stay where it is until the thread is joined.
 * A build without threads is always false here, and its locks do nothing. */
bool kl_thread_start(kl_thread *thread);
void kl_thread_join(kl_thread *thread);

/* Adds to a count that several threads may change at once, and returns the sum. */
long kl_atomic_add(long *count, long amount);

void kl_lock_acquire(kl_lock *lock);
void kl_lock_release(kl_lock *lock);
void kl_lock_destroy(kl_lock *lock);

/* Releases the lock while it sleeps, and may wake for no reason. */
void kl_signal_wait(kl_signal *signal, kl_lock *lock);
void kl_signal_wake_all(kl_signal *signal);
void kl_signal_destroy(kl_signal *signal);

#endif
