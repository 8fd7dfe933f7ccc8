#include "load/fetcher.h"

static void work(void *argument)
{
    kl_fetcher *fetcher = argument;
    kl_lock_acquire(&fetcher->lock);
    while (!fetcher->is_closing) {
        kl_fetch *fetch = fetcher->fetch;
        if (!fetch) {
            kl_signal_wait(&fetcher->has_changed, &fetcher->lock);
        } else if (kl_fetch_is_done(fetch)) {
            fetcher->fetch = NULL;
            kl_signal_wake_all(&fetcher->has_changed);
        } else {
            kl_lock_release(&fetcher->lock);
            kl_fetch_step(fetch);
            kl_lock_acquire(&fetcher->lock);
        }
    }
    kl_lock_release(&fetcher->lock);
}

void kl_fetcher_start(kl_fetcher *fetcher)
{
    *fetcher = (kl_fetcher){.thread = {.run = work, .argument = fetcher},
                            .lock = KL_LOCK_INITIALIZER,
                            .has_changed = KL_SIGNAL_INITIALIZER};
    fetcher->is_started = kl_thread_start(&fetcher->thread);
}

void kl_fetcher_stop(kl_fetcher *fetcher)
{
    if (!fetcher->is_started) return;
    kl_lock_acquire(&fetcher->lock);
    fetcher->is_closing = true;
    kl_signal_wake_all(&fetcher->has_changed);
    kl_lock_release(&fetcher->lock);
    kl_thread_join(&fetcher->thread);
    kl_signal_destroy(&fetcher->has_changed);
    kl_lock_destroy(&fetcher->lock);
}

void kl_fetcher_run(kl_fetcher *fetcher, kl_fetch *fetch)
{
    if (!fetcher->is_started) {
        kl_fetch_step(fetch);
        return;
    }
    kl_lock_acquire(&fetcher->lock);
    fetcher->fetch = fetch;
    kl_lock_release(&fetcher->lock);
    kl_signal_wake_all(&fetcher->has_changed);
}

bool kl_fetcher_is_busy(kl_fetcher *fetcher)
{
    if (!fetcher->is_started) return false;
    kl_lock_acquire(&fetcher->lock);
    bool is_busy = fetcher->fetch != NULL;
    kl_lock_release(&fetcher->lock);
    return is_busy;
}

void kl_fetcher_wait(kl_fetcher *fetcher)
{
    if (!fetcher->is_started) return;
    kl_lock_acquire(&fetcher->lock);
    while (fetcher->fetch) kl_signal_wait(&fetcher->has_changed, &fetcher->lock);
    kl_lock_release(&fetcher->lock);
}
