/* Going through the cells of a grid command, and turning them into quads for a back end that needs those. */
#ifndef KL_LIST_WALK_H
#define KL_LIST_WALK_H

#include "grid/grid.h"
#include "list/list.h"

/* Cells on a straight line within one chunk, in drawing order. */
typedef struct kl_cell_run {
    kl_run line;
    const kilim_cell *cells; /* the first; each next one is `stride` further */
    int stride;
    kl_fixed_point anchor, step; /* where the first is drawn, and from one to the next */
} kl_cell_run;

typedef bool kl_run_visitor(void *user, const kl_cell_run *run);

/* Whether many cells fall between the pixels. */
static inline bool kl_list_has_tiny_cells(const kl_list *list, const kl_tile_grid *grid)
{
    return grid->geometry->tile_width * list->lens.x.zoom < 1 || grid->geometry->tile_height * list->lens.y.zoom < 1;
}

/* Holds the anchors of the cells that may show in the list's region, in the grid's own pixels. */
kl_box kl_list_visible_anchors(const kl_list *list, const kl_tile_grid *grid);

/* Each of the following returns false only when out of memory, or if a visitor returned false. */

/* Visits the cells that may show in the list's region, in drawing order. */
bool kl_list_walk(kl_list *list, const kl_tile_grid *grid, kl_run_visitor *visit, void *user);

/* Appends a quad to the list for each tile of a run, from the cell at index `first` on. */
bool kl_list_expand_run(kl_list *list, const kl_tile_grid *grid, const kl_cell_run *run, int first);

/* The quads of a command. Those of a GRID are appended to the list, and an IMAGE or SHAPE has none. */
bool kl_list_expand(kl_list *list, const kl_command *command, kl_quad_range *quads);

#endif
