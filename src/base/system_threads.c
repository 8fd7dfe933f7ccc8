#include "base/system_threads.h"

#ifdef _WIN32
#include <process.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

#if !KILIM_WITH_THREADS

bool kl_thread_start(kl_thread *thread)
{
    (void)thread;
    return false;
}

void kl_thread_join(kl_thread *thread)
{
    (void)thread;
}

void kl_lock_acquire(kl_lock *lock)
{
    (void)lock;
}

void kl_lock_release(kl_lock *lock)
{
    (void)lock;
}

void kl_lock_destroy(kl_lock *lock)
{
    (void)lock;
}

void kl_signal_wait(kl_signal *signal, kl_lock *lock)
{
    (void)signal, (void)lock;
}

void kl_signal_wake_all(kl_signal *signal)
{
    (void)signal;
}

void kl_signal_destroy(kl_signal *signal)
{
    (void)signal;
}

#elif defined(_WIN32)

static unsigned __stdcall enter(void *argument)
{
    const kl_thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool kl_thread_start(kl_thread *thread)
{
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter, thread, 0, NULL);
    return thread->handle != NULL;
}

void kl_thread_join(kl_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void kl_lock_acquire(kl_lock *lock)
{
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

void kl_lock_release(kl_lock *lock)
{
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

void kl_lock_destroy(kl_lock *lock)
{
    (void)lock;
}

void kl_signal_wait(kl_signal *signal, kl_lock *lock)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)signal, (SRWLOCK *)lock, INFINITE, 0);
}

void kl_signal_wake_all(kl_signal *signal)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)signal);
}

void kl_signal_destroy(kl_signal *signal)
{
    (void)signal;
}

#else

static void *enter(void *argument)
{
    const kl_thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool kl_thread_start(kl_thread *thread)
{
    return pthread_create(&thread->handle, NULL, enter, thread) == 0;
}

void kl_thread_join(kl_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

void kl_lock_acquire(kl_lock *lock)
{
    pthread_mutex_lock(lock);
}

void kl_lock_release(kl_lock *lock)
{
    pthread_mutex_unlock(lock);
}

void kl_lock_destroy(kl_lock *lock)
{
    pthread_mutex_destroy(lock);
}

void kl_signal_wait(kl_signal *signal, kl_lock *lock)
{
    pthread_cond_wait(signal, lock);
}

void kl_signal_wake_all(kl_signal *signal)
{
    pthread_cond_broadcast(signal);
}

void kl_signal_destroy(kl_signal *signal)
{
    pthread_cond_destroy(signal);
}

#endif

long kl_atomic_add(long *count, long amount) /* NOLINT(readability-non-const-parameter): it is written */
{
#ifdef _WIN32
    return InterlockedExchangeAdd(count, amount) + amount;
#else
    return __atomic_add_fetch(count, amount, __ATOMIC_ACQ_REL);
#endif
}
