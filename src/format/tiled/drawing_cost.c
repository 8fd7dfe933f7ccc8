#include "format/tiled/drawing_cost.h"

#include "map/terrain.h"

/* Rough weights, against one blended pixel. */
enum {
    PICTURE_PIXEL = 12, /* these two bound memory more than time */
    ART_PIXEL = 8,
    RESAMPLED_PIXEL = 4, /* of art that may be scaled or rotated */
    PIECE = 64,          /* to place one tile or object, however small */
    SORTED_PIECE = 1024
};

typedef struct estimate {
    const kilim_map *map;
    kilim_point size;
    double cost, enough;
    kl_table seen; /* the tiles whose art is counted, by tile and flips */
    bool out_of_memory;
} estimate;

static double shown_area(const estimate *e, double width, double height)
{
    return fmin(fabs(width), e->size.x) * fmin(fabs(height), e->size.y);
}

/* Each tile is copied once for each way that it is flipped, and the tiles of a collection may all show one huge image.
 */
static void add_art(estimate *e, const kilim_tile *tile, uint32_t flips)
{
    uintptr_t key[] = {(uintptr_t)tile, flips};
    if (!tile || kl_table_get(&e->seen, KL_KEY(key))) return;
    e->out_of_memory |= !kl_table_put(&e->seen, &e->map->store->allocator, KL_KEY(key), e);
    e->cost += (double)tile->source.width * tile->source.height * ART_PIXEL;
}

static double cell_cost(estimate *e, kilim_cell cell)
{
    const kilim_grid *grid = &e->map->info.grid;
    const kilim_tile *tile = kilim_map_find_tile(e->map, cell);
    uint32_t flips = cell & ~KILIM_CELL_GID;
    add_art(e, tile, flips);
    if (!tile || tile->tileset->info.fit_to_grid)
        return shown_area(e, grid->tile_width, grid->tile_height) * RESAMPLED_PIXEL;
    double width = tile->source.width, height = tile->source.height;
    if (flips)
        return fmax(shown_area(e, width, height), shown_area(e, height, width)) *
               (grid->orientation == KILIM_HEXAGONAL ? RESAMPLED_PIXEL : 1);
    return shown_area(e, width, height);
}

static void add_cells(estimate *e, const kl_cells *cells, double piece)
{
    kilim_cell last = 0;
    double last_cost = 0;
    for (uint32_t slot = 0; slot < cells->capacity && e->cost <= e->enough; slot++) {
        const kilim_cell *chunk = cells->slots[slot].cells;
        for (int i = 0; chunk && i < KL_CHUNK_CELLS; i++) {
            if (!chunk[i]) continue;
            if (chunk[i] != last) last_cost = cell_cost(e, last = chunk[i]);
            e->cost += last_cost + piece;
        }
    }
}

static void add_objects(estimate *e, const kilim_layer *layer, double piece)
{
    for (const kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
        const kilim_object_info *info = &object->info;
        if (info->shape != KILIM_SHAPE_TILE || !info->visible) continue;
        add_art(e, info->tile, info->flips);
        double diagonal = hypot(info->width, info->height);
        double area =
            info->rotation != 0 ? shown_area(e, diagonal, diagonal) : shown_area(e, info->width, info->height);
        e->cost += area * RESAMPLED_PIXEL + piece;
    }
}

static void add_image(estimate *e, const kilim_layer_info *layer)
{
    if (!layer->image) return;
    double width = layer->image->info.width, height = layer->image->info.height;
    double columns = layer->repeat_x ? ceil(e->size.x / width) : 1,
           rows = layer->repeat_y ? ceil(e->size.y / height) : 1;
    e->cost += columns * rows * (shown_area(e, width, height) + PIECE);
}

static void add_group(estimate *e, const kilim_layer *group, bool is_sorted)
{
    for (const kilim_layer *layer = kilim_layer_child_at(group, 0); layer; layer = kl_layer_next(layer)) {
        if (!layer->info.visible) continue;
        const kilim_layer *next = kl_layer_next(layer);
        bool sorts = is_sorted || layer->info.sorting || (next && next->info.sorting == KILIM_SORT_WITH_PREVIOUS);
        switch (layer->info.kind) {
        case KILIM_LAYER_TILES: add_cells(e, &layer->cells, sorts ? SORTED_PIECE : PIECE); break;
        case KILIM_LAYER_OBJECTS: add_objects(e, layer, sorts ? SORTED_PIECE : PIECE); break;
        case KILIM_LAYER_IMAGE: add_image(e, &layer->info); break;
        case KILIM_LAYER_GROUP: add_group(e, layer, sorts); break;
        }
    }
}

double kl_drawing_cost(const kilim_map *map, kilim_point size, double enough)
{
    estimate e = {map, size, size.x * size.y * PICTURE_PIXEL, enough, .out_of_memory = false};
    if (map->terrain) e.cost += (double)map->terrain->width * map->terrain->height * PIECE; /* water, and foundations */
    add_group(&e, &map->root, false);
    kl_table_clear(&e.seen, &map->store->allocator);
    return e.out_of_memory ? -1 : e.cost;
}
