/* A thread that runs one fetch at a time. */
#ifndef KL_LOAD_FETCHER_H
#define KL_LOAD_FETCHER_H

#include "base/system_threads.h"
#include "format/fetch.h"

/* It must stay where it is. */
typedef struct kl_fetcher {
    kl_thread thread;
    kl_lock lock;
    kl_signal has_changed;
    kl_fetch *fetch; /* that the thread is running, or NULL */
    bool is_started, is_closing;
} kl_fetcher;

/* For a zeroed one. Where no thread can be started, it stays as it is, and kl_fetcher_run then works without one. */
void kl_fetcher_start(kl_fetcher *fetcher);
void kl_fetcher_stop(kl_fetcher *fetcher);

/* Hands a fetch to the thread, which has it until it is no longer busy. Without a thread, reads one of its files. */
void kl_fetcher_run(kl_fetcher *fetcher, kl_fetch *fetch);

bool kl_fetcher_is_busy(kl_fetcher *fetcher);
void kl_fetcher_wait(kl_fetcher *fetcher);

#endif
