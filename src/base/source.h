/* Where a map's files come from, and which of them it may read. */
#ifndef KL_BASE_SOURCE_H
#define KL_BASE_SOURCE_H

#include "base/arena.h"
#include "base/input.h"
#include "base/system.h"

/* Zeroed is all of the file system. */
typedef struct kl_source {
    kilim_file_reader reader; /* zeroed for the file system */
    const char *folder;       /* that it is confined to, or NULL; in the file system, its real path */
    const char *home;         /* the working folder of the first load, which relative paths lead from; or NULL */
    const char *project;      /* the file that the load took its classes from, or NULL */
    bool uses_project;        /* and something has one of those classes */
    bool png_only;
} kl_source;

/* Sets the folder, which may be NULL, once the reader is set. `arena` must last as long as the source. */
bool kl_source_confine(kl_source *source, const char *folder, kl_arena *arena, kilim_error *error);

/* The clean path by which a map knows a file that its caller names. The first call sets `home`, in the `lasting` arena.
 * Once the working folder is another, the path is made absolute. NULL without memory. */
const char *kl_source_locate(kl_source *source, const char *path, kl_arena *lasting, kl_arena *scratch);

/* Where a path that the map knows leads, whatever the working folder is now. The result may be `buffer`. */
const char *kl_source_from_home(const kl_source *source, const char *path, char buffer[KL_PATH_SIZE]);

/* `path` must outlive the input. A confined source gives one error for a missing file and for a forbidden one, so that
 * a map cannot probe for files outside the folder. */
bool kl_source_open(const kl_source *source, const char *path, kl_input *input, kilim_error *error);

/* As a kilim_file_reader's. */
bool kl_source_list(const kl_source *source, const char *folder, void (*found)(void *context, const char *name),
                    void *context);

#endif
