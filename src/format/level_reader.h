/* Loads the maps of a world one at a time, long after the world's own file. It keeps its loader from one to the next,
 * and with that the project's classes or definitions and the tilesets that have been parsed. */
#ifndef KL_FORMAT_LEVEL_READER_H
#define KL_FORMAT_LEVEL_READER_H

#include "format/fetch.h"
#include "format/loader.h"

/* It must stay where it is. */
typedef struct kl_level_reader {
    kl_loader loader;
    kl_arena lasting_scratch; /* what the loader needed for the world's own file */
    size_t lasting_documents; /* the same, of its shared documents */

    /* The one map that is being read ahead. */
    kl_entry *ahead; /* NULL for none */
    kl_fetch fetch;
    KL_ARRAY(kilim_image *) images; /* that were fetched for it, each with a reference */
} kl_level_reader;

/* Gives the world, with a catalog and no members. On failure there is nothing to close. */
kilim_map *kl_level_reader_open(kl_level_reader *reader, const char *path, const kilim_load_options *options,
                                kl_map_painter *paint, kilim_error *error);

/* Call it before the world is destroyed. */
void kl_level_reader_close(kl_level_reader *reader);

/* While another thread runs the fetch, only kl_level_reader_load may be called, and only for another entry. */

/* Starts reading ahead for an entry, or with NULL for none. It drops what was fetched before. */
void kl_level_reader_begin(kl_level_reader *reader, kl_entry *entry);

/* Takes over the files of a fetch that is done, and lists those that they name in turn. If the fetch is still done
 * afterwards, all is ready. False without memory. */
bool kl_level_reader_look_ahead(kl_level_reader *reader);

/* Adds an entry's map to the world, and itself reads whatever was not fetched. Its objects are not placed yet. */
kilim_map *kl_level_reader_load(kl_level_reader *reader, kl_entry *entry, kilim_error *error);

#endif
