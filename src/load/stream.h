/* The state of a streamed world. stream.c decides which maps come and go, and stream_maps.c carries that out. */
#ifndef KL_LOAD_STREAM_H
#define KL_LOAD_STREAM_H

#include "format/level_reader.h"
#include "load/fetcher.h"
#include <kilim/stream.h>

enum {
    KL_MOST_COLUMN = 1 << 29 /* and row, of a generated map */
};

typedef struct kl_stream {
    kl_world_stream base; /* first, so that the world's pointer to it leads here */
    kilim_map *world;
    kilim_stream_options options; /* with the defaults filled in */
    kilim_stream_info info;
    KL_ARRAY(kl_entry *) held; /* the entries that are near, loaded or being fetched */
    uint64_t round;            /* counts the calls of kilim_world_stream */
    bool is_running;

    /* For maps from files: */
    kl_level_reader reader;
    kl_fetcher fetcher;

    /* For generated maps: */
    kilim_map_generator *generator;
    kilim_grid grid;
    kilim_transform lattice; /* from a column and a row to the position of that map */
    kl_box map_box;          /* of each, around its position */
} kl_stream;

/* A generated map's place in the order, which runs row by row. */
static inline uint64_t kl_order_in_lattice(int column, int row)
{
    return (uint64_t)(row + KL_MOST_COLUMN) << 32 | (uint64_t)(column + KL_MOST_COLUMN);
}

/* Loads a map now. It is false only without memory: any other failure is reported, and noted in the entry. */
bool kl_stream_load(kl_stream *stream, kl_entry *entry, kilim_error *error);

/* Frees a loaded map, unless its changes cannot be kept without it. False without memory. */
bool kl_stream_unload(kl_stream *stream, kl_entry *entry);

#endif
