#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

static void catch_signal(int number)
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_IGN) return; /* as under nohup */
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, NULL);
}

app_progress progress_begin(const char *label, int step_count)
{
    catch_signal(SIGINT);
    catch_signal(SIGTERM);
    catch_signal(SIGHUP);
    signal(SIGXFSZ, SIG_IGN); /* a write past the size limit then fails like any other, and is cleaned up */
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
    if (!stop_signal) return;
    signal(stop_signal, SIG_DFL);
    raise(stop_signal);
}
