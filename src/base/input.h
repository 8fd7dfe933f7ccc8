/* Reading a file through the caller's reader, or from memory. */
#ifndef KL_BASE_INPUT_H
#define KL_BASE_INPUT_H

#include "base/budget.h"
#include "base/memory.h"
#include <kilim/load.h>

typedef KL_ARRAY(char) kl_bytes;

/* For memory, set `path`, `memory` and `left`, and leave the rest zero. */
typedef struct kl_input {
    const char *path;
    const char *memory;
    size_t left;
    kilim_file_reader reader;
    void *file;
    kl_budget *budget; /* that pays for the bytes; NULL for none */
} kl_input;

/* A zeroed reader means the file system. `path` must outlive the input. */
bool kl_input_open(kl_input *input, const kilim_file_reader *reader, const char *path, kilim_error *error);
void kl_input_close(kl_input *input);

/* Appends `count` more bytes to `bytes`, or fewer at the end of the file. */
bool kl_input_read(kl_input *input, size_t count, kl_bytes *bytes, const kilim_allocator *allocator,
                   kilim_error *error);

/* Appends all the rest, and fails where `bytes` would hold `limit` or more. */
bool kl_input_read_all(kl_input *input, size_t limit, kl_bytes *bytes, const kilim_allocator *allocator,
                       kilim_error *error);

/* False without memory. */
bool kl_bytes_append(kl_bytes *bytes, const kilim_allocator *allocator, const void *more, size_t count);

#endif
