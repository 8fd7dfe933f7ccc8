#include "view/watch.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

/* Polling needs nothing of the system, and works on network drives and across saves that rename. */
struct app_watch {
    GHashTable *stamps; /* from path to app_stamp */
    bool unsettled;
};

typedef struct app_stamp {
    gint64 inode, size, seconds, nanoseconds;
} app_stamp;

static app_stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return (app_stamp){0};
    return (app_stamp){(gint64)status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

app_watch *watch_create(void)
{
    app_watch *watch = g_new0(app_watch, 1);
    watch->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return watch;
}

void watch_destroy(app_watch *watch)
{
    g_hash_table_destroy(watch->stamps);
    g_free(watch);
}

void watch_add(app_watch *watch, const char *path)
{
    if (g_hash_table_contains(watch->stamps, path)) return;
    app_stamp *stamp = g_new(app_stamp, 1);
    *stamp = stamp_of(path);
    g_hash_table_insert(watch->stamps, g_strdup(path), stamp);
}

bool watch_poll(app_watch *watch)
{
    bool was_unsettled = watch->unsettled;
    watch->unsettled = false;
    GHashTableIter files;
    g_hash_table_iter_init(&files, watch->stamps);
    for (void *path, *stamp; g_hash_table_iter_next(&files, &path, &stamp);) {
        app_stamp now = stamp_of(path);
        watch->unsettled |= memcmp(stamp, &now, sizeof now) != 0;
        memcpy(stamp, &now, sizeof now);
    }
    return was_unsettled && !watch->unsettled;
}
