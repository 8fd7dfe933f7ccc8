/* The libraries that Kilim is measured against. Each is given the tiles of a frame, and only has to put them down. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include <kilim/kilim.h>

/* A tile's pixels: flipped, tinted, and apart from its sheet, so that no peer spends time on any of that. */
typedef struct bench_tile {
    kilim_pixels pixels;
    bool opaque;
    void *prepared; /* the peer's own form of it */
} bench_tile;

typedef struct bench_blit {
    const bench_tile *tile;
    kilim_area to; /* may reach beyond the frame */
} bench_blit;

/* A canvas is a peer's own form of a frame. */
typedef struct bench_peer {
    const char *name;
    bool filters; /* it can draw a tile with a bilinear filter */
    void *(*open)(const kilim_pixels *frame, kilim_filter filter);
    void (*close)(void *canvas);
    void *(*prepare)(void *canvas, const bench_tile *tile);
    void (*release)(void *prepared);
    void (*draw)(void *canvas, const bench_blit *blits, size_t count);
    /* Optional. Fills `canvas` with a part of `small`. */
    void (*stretch)(void *canvas, void *small, kilim_rect part, kilim_filter filter);
} bench_peer;

/* Those of SDL3 have no name where the benchmark was built without it. */
extern const bench_peer SDL_BLITS, SDL_SOFTWARE_RENDERER, SDL3_BLITS, SDL3_ENCODED_BLITS, PIXMAN;

/* Copies a tile into rows that are `stride` bytes apart, with colours that are not premultiplied. */
void write_straight_alpha(const bench_tile *tile, void *rows, int stride);

#endif
