/* The command list: what to draw in one region of the map, from back to front. The scene writes it, and every back end
 * reads it, so no back end knows what a map is.
 *
 * A stamp is a part of an image with its flips, size and colour, and a quad is a stamp at a position. Many quads share
 * a stamp, and stamps last from frame to frame, so a back end prepares each only once. */
#ifndef KL_LIST_LIST_H
#define KL_LIST_LIST_H

#include "base/sort.h"
#include "grid/cells.h"
#include "list/lens.h"
#include <kilim/grid.h>

#define KL_NO_STAMP UINT32_MAX

typedef struct kl_quad {
    kl_fixed x, y;
    uint32_t stamp;
    uint32_t clip; /* 0 for none, or 1 more than the index of its box in the list's `clips` */
} kl_quad;

/* Some of a list's quads. */
typedef struct kl_quad_range {
    size_t first, end;
} kl_quad_range;

/* A grid of tiles: each cell's stamp is drawn at the cell's anchor, in the grid's own order. */
typedef struct kl_tile_grid {
    const kl_cells *cells; /* the chunks, with their versions */
    const kilim_grid *geometry;
    kl_fixed_point origin; /* where the grid's (0, 0) is drawn */
    kl_box reach;          /* a box that the art of any one tile fits in, relative to its cell's anchor */
    uint32_t clip;         /* as a quad's */
    uint64_t style;        /* grids with the same style give the same cell the same stamp; never 0 */
    const void *source;    /* for the list's `make_stamp` */
} kl_tile_grid;

typedef enum kl_command_kind {
    KL_COMMAND_GRID,
    KL_COMMAND_QUADS,
    KL_COMMAND_IMAGE,
    /* A shape or text object, which only the caller can paint. The software renderer lets the caller paint it into the
     * frame. For other back ends, view/shape_images.c replaces it by IMAGE commands. */
    KL_COMMAND_SHAPE
} kl_command_kind;

typedef struct kl_command {
    kl_command_kind kind;
    const kilim_layer *layer; /* of layers that are sorted together: the first, or their group */
    union {
        kl_tile_grid grid;
        kl_quad_range quads;
        struct {
            const kilim_image *pixels;
            kl_window area; /* that the whole image is stretched over */
            kilim_blend blend;
        } image;
        struct {
            const kilim_object *object;
            kilim_point position; /* in map pixels from the lens's origin */
            kl_box bounds;        /* of its outline, likewise */
            double opacity;
        } shape;
    };
} kl_command;

/* An entry of the cache that gives the stamp for a cell's value in a style. */
typedef struct kl_cached_cell {
    uint64_t style;
    kilim_cell cell;
    uint32_t stamp;
} kl_cached_cell;

enum {
    KL_CACHED_CELLS = 4096
};

/* Set the allocator and `make_stamp` of a zeroed one. It keeps its memory from frame to frame. */
typedef struct kl_list {
    const kilim_allocator *allocator;
    kl_lens lens;
    kl_fixed_box region; /* outside it, things may have been left out */
    KL_ARRAY(kl_command) commands;
    size_t aligned_count; /* the first commands, whose art all lies on whole map pixels at its own size */
    KL_ARRAY(kl_quad) quads;
    KL_ARRAY(kl_fixed_box) clips;

    KL_ARRAY(kl_stamp) stamps;
    uint64_t generation; /* rises whenever the stamps are dropped */
    /* Adds the stamp of a grid's cell, the first time that a back end needs it. KL_NO_STAMP without memory. */
    uint32_t (*make_stamp)(struct kl_list *list, const void *source, kilim_cell cell);
    kl_cached_cell cached_cells[KL_CACHED_CELLS];
    kl_sort_keys walk_order; /* scratch */
} kl_list;

/* Empties the list for a new region, and keeps its stamps. */
void kl_list_begin(kl_list *list, kl_fixed_box region);

void kl_list_drop_stamps(kl_list *list);
void kl_list_clear(kl_list *list);

/* Gives the value for a quad's `clip`; 0 without memory. */
uint32_t kl_list_add_clip(kl_list *list, kl_fixed_box box);

/* KL_NO_STAMP without memory. */
static inline uint32_t kl_list_cell_stamp(kl_list *list, const kl_tile_grid *grid, kilim_cell cell)
{
    uint32_t slot = cell + (cell >> 28) * 773 + (uint32_t)grid->style * 1553;
    kl_cached_cell *cached = &list->cached_cells[slot % KL_CACHED_CELLS];
    if (cached->cell != cell || cached->style != grid->style) {
        uint32_t stamp = list->make_stamp(list, grid->source, cell);
        if (stamp == KL_NO_STAMP) return stamp;
        *cached = (kl_cached_cell){grid->style, cell, stamp};
    }
    return cached->stamp;
}

/* Holds all that a quad covers. */
static inline kl_fixed_box kl_quad_bounds(const kl_list *list, const kl_quad *quad)
{
    kl_fixed_box box = kl_fixed_box_moved(kl_stamp_fixed_bounds(&list->stamps.items[quad->stamp]), quad->x, quad->y);
    return quad->clip ? kl_fixed_box_intersection(box, list->clips.items[quad->clip - 1]) : box;
}

/* The list's region as seen from `origin`, with `margin` pixels of the lens around it. */
kl_box kl_list_region_from(const kl_list *list, kl_fixed_point origin, double margin);

#endif
