#include "cli/progress.h"

#include "cli/system.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

app_progress progress_begin(const char *label, int step_count)
{
    catch_stop_signals(note_signal);
    return (app_progress){label, 0, step_count, isatty(STDERR_FILENO), -1};
}

bool progress_update(void *user, double done)
{
    app_progress *progress = user;
    int percent = (int)(100 * (progress->step + done) / progress->step_count);
    if (progress->on_terminal && percent != progress->shown_percent) {
        fprintf(stderr, WIPE_LINE "%s %3d%%", progress->label, percent);
        progress->shown_percent = percent;
    }
    return !stop_signal;
}

void progress_end(const app_progress *progress)
{
    if (progress->shown_percent >= 0) fputs(WIPE_LINE, stderr);
}

bool progress_is_stopped(void)
{
    return stop_signal;
}

void progress_raise_signal(void)
{
    if (!stop_signal) return;
    signal(stop_signal, SIG_DFL);
    raise(stop_signal);
}
