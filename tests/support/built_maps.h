/* Maps made in code. Every function fails the test where it cannot do its job. */
#ifndef KL_SUPPORT_BUILT_MAPS_H
#define KL_SUPPORT_BUILT_MAPS_H

#include "support/check.h"
#include <kilim/kilim.h>
#include <math.h>

enum {
    SAMPLE_GRID_COUNT = 13
};

/* Every orientation, stagger axis and stagger parity, with cells of about 32 pixels. */
kilim_grid sample_grid(int index, int width, int height);

/* Sample 0 is orthogonal, with cells of 32x32. */
kilim_map *build_map(kilim_map_desc desc);
kilim_map *build_sample_map(int grid_index, int width, int height);

kilim_layer *build_layer(kilim_map *map, kilim_layer_kind kind);
kilim_image *build_blank_image(kilim_map *map, int width, int height);

/* Adds a row of blank tiles of that size, and gives the first one's cell. */
kilim_cell build_tiles(kilim_map *map, int count, int width, int height);

void build_tile_flag(kilim_map *map, kilim_cell tile, const char *name);
void build_fill(kilim_layer *layer, kilim_area area, kilim_cell cell);

/* cmocka's own compares floats, and lets NaN pass. */
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *text, const char *file, int line);

/* The call, which takes &error, fails for its arguments. */
#define assert_refused(call)                                \
    do {                                                    \
        kilim_error error = {0};                            \
        assert_true(!(call));                               \
        assert_int_equal(error.code, KILIM_ERROR_ARGUMENT); \
    } while (0)

#endif
