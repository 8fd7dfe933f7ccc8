/* What shaders/cells.glsl has to know about a layer, to find the cells whose tiles reach a pixel or an area. */
#ifndef KL_GL_GRID_H
#define KL_GL_GRID_H

#include "layers.h"

enum {
    KL_GL_MOST_GRIDS = 8 /* in one draw */
};

/* The shader's Grid, as nine ivec4. */
typedef struct kl_gl_grid {
    kl_gl_point start_anchor;
    int32_t steps[3][4];
    float reach[4], line_normal[2];
    int32_t start_cell[2];
    kl_gl_paint paint;
    int32_t unused[2], tables[4], chunks[4];
} kl_gl_grid;

/* Holds all of a grid that may show, if its tiles stay within `reach` of their anchors. */
kl_gl_area kl_gl_grid_area(const kilim_grid_command *command, kilim_rect reach, const kl_gl_lens *lens);

/* False for a grid whose cells have no area. */
bool kl_gl_grid_describe(const kilim_grid_command *command, const kl_gl_layer *layer, const kl_gl_lens *lens,
                         kl_gl_grid *grid);

/* How many cells shaders/grid.glsl would try for each pixel. */
int kl_gl_grid_cells_for_a_pixel(const kl_gl_grid *grid);

/* The cells whose tiles may reach an area. The first three are the u_tile_range of shaders/area.glsl. */
typedef struct kl_gl_tile_range {
    int32_t first_line, line_length, start_x, line_count;
} kl_gl_tile_range;

/* False where they are too many to go through. */
bool kl_gl_grid_find_tiles(const kl_gl_grid *grid, kilim_rect reach, const kl_gl_lens *lens, kl_gl_area area,
                           kl_gl_tile_range *tiles);

#endif
