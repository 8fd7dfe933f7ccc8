/* Reading files ahead of a load: parsing documents and decoding images, which is most of the work.
 * A fetch shares nothing with any map, so another thread can run it. */
#ifndef KL_FORMAT_FETCH_H
#define KL_FORMAT_FETCH_H

#include "base/source.h"
#include "base/table.h"
#include "format/parse/document.h"

typedef enum kl_fetch_kind {
    KL_FETCH_LEVEL,
    KL_FETCH_SHARED, /* a tileset or a template */
    KL_FETCH_IMAGE
} kl_fetch_kind;

typedef struct kl_fetched_file {
    const char *path;
    kl_fetch_kind kind;
    kilim_color transparent;
    /* The result, until somebody takes it. Both stay NULL on failure: the load then tries again, and says why. */
    kl_document *document;
    kilim_image *image;
} kl_fetched_file;

/* It must stay where it is. */
typedef struct kl_fetch {
    kilim_allocator allocator;
    kl_source source;
    kl_budget budget; /* for all of its files */
    KL_ARRAY(kl_fetched_file) files;
    size_t done; /* how many of those have been tried */
    bool lacked_memory;
    kl_table known;
    kl_arena paths;
} kl_fetch;

void kl_fetch_init(kl_fetch *fetch, const kilim_allocator *allocator, const kl_source *source, kl_budget budget);

/* Lists a file, unless it is listed. False without memory. */
bool kl_fetch_add(kl_fetch *fetch, const char *path, kl_fetch_kind kind, kilim_color transparent);

static inline bool kl_fetch_is_done(const kl_fetch *fetch)
{
    return fetch->done == fetch->files.count;
}

/* Reads the next file of one that is not done. */
void kl_fetch_step(kl_fetch *fetch);

/* Frees all that nobody has taken. A zeroed one is fine. */
void kl_fetch_clear(kl_fetch *fetch);

#endif
