/* Where a map's files come from, and which of them it may read. */
#ifndef KL_BASE_SOURCE_H
#define KL_BASE_SOURCE_H

#include "base/arena.h"
#include "base/input.h"

/* Zeroed is all of the file system. */
typedef struct kl_source {
    kilim_file_reader reader; /* zeroed for the file system */
    const char *folder;       /* that it is confined to, or NULL; in the file system, its real path */
    bool png_only;
} kl_source;

/* Sets the folder, which may be NULL, once the reader is set. `arena` must last as long as the source. */
bool kl_source_confine(kl_source *source, const char *folder, kl_arena *arena, kilim_error *error);

/* `path` must outlive the input. A confined source says the same of all that it lacks, to tell nothing of the outside.
 */
bool kl_source_open(const kl_source *source, const char *path, kl_input *input, kilim_error *error);

/* As a kilim_file_reader's. */
bool kl_source_list(const kl_source *source, const char *folder, void (*found)(void *context, const char *name),
                    void *context);

#endif
