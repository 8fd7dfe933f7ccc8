/* A seeded map that has a little of everything that Kilim draws, for property tests. */
#ifndef KL_SUPPORT_JUMBLE_H
#define KL_SUPPORT_JUMBLE_H

#include "support/dice.h"
#include "support/frames.h"

enum {
    JUMBLE_KINDS = SAMPLE_GRID_COUNT + 5, /* the sample grids, and then isometric maps with land */
    JUMBLE_SIDE = 21,
    JUMBLE_LAYERS = 6,
    JUMBLE_SPRITES = 24
};

typedef struct jumble {
    kilim_map *map;
    dice dice;
    kilim_layer *layers[JUMBLE_LAYERS];
    int bare_layers; /* the lowest ones, which get no sprites */
    kilim_image *figure;
    kilim_cell tile_count, ground_count; /* the first tiles are the size of a cell */
    kilim_sprite sprites[JUMBLE_SPRITES];
    uint8_t moods[JUMBLE_SIDE][JUMBLE_SIDE]; /* what its drawer goes by */
} jumble;

/* It must stay where it is. Destroy its map. */
void build_jumble(jumble *j, int kind, uint64_t seed);
void build_jumble_with(jumble *j, int kind, uint64_t seed, kilim_allocator allocator);

/* One random edit: of a cell, a sprite, an object, the land, a layer or an image. */
void change_jumble(jumble *j);

/* Somewhere on or just off the map. */
kilim_point point_in_jumble(jumble *j);

/* Often 1, and now and then so far out that cells are smaller than pixels. */
double zoom_for_jumble(jumble *j);

#endif
