/* A pattern that owns its cells, and can be flipped and turned. Zeroed is empty. */
#ifndef APPS_EDIT_TOOLS_BRUSH_H
#define APPS_EDIT_TOOLS_BRUSH_H

#include <kilim/kilim.h>

typedef struct app_brush {
    kilim_area area;
    kilim_cell *cells;
} app_brush;

static inline kilim_pattern brush_pattern(const app_brush *brush)
{
    return (kilim_pattern){brush->area, brush->cells};
}

/* Gives it that area, with copies of `cells`, or with holes if that is NULL. An empty area frees it. */
void brush_set(app_brush *brush, kilim_area area, const kilim_cell *cells);

/* False, with no change, for an area that is too large. */
bool brush_copy(app_brush *brush, const kilim_layer *layer, kilim_area area);

/* 0 where it has none. */
kilim_cell brush_first_tile(const app_brush *brush);

/* Makes it one row, of its tiles and this one; or without this one, if it had that. */
void brush_toggle_tile(app_brush *brush, kilim_cell tile);

/* Fills `area` with tiles of `choices`, each as likely as its probability says. A cell's depends only on where it is
 * and on the seed. */
void brush_set_random(app_brush *brush, kilim_area area, const app_brush *choices, const kilim_map *map, uint32_t seed);

void brush_flip(app_brush *brush, const kilim_grid *grid, bool horizontally);

/* By a quarter; on a hexagonal map, each tile by a sixth. */
void brush_turn(app_brush *brush, const kilim_grid *grid, bool clockwise);

#endif
