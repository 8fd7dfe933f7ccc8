/* Kilim's draw list in the form that suits a peer. */
#ifndef BENCH_BLITS_H
#define BENCH_BLITS_H

#include "bench/peer.h"

#include <glib.h>

typedef struct bench_blits {
    const bench_peer *peer;
    void *canvas;
    GHashTable *tiles; /* all that have been met, prepared for the peer */
    GArray *list;      /* of bench_blit */
} bench_blits;

bench_blits open_blits(const bench_peer *peer, void *canvas);
void close_blits(bench_blits *blits);

/* Leaves out clear tiles, and turned ones, which not all peers can draw. */
void set_blits(bench_blits *blits, const kilim_draw_list *list);

/* How an upright quad shows its source: the whole of it, where the quad is cut off by the frame's edge. */
typedef struct bench_placing {
    kilim_area to;
    bool sideways;       /* the source's rows become columns */
    bool flip_x, flip_y; /* along the frame's axes */
} bench_placing;

/* False for a quad that is not upright. */
bool find_placing(const kilim_quad *quad, bench_placing *placing);

#endif
