/* LDtk lists a layer's tiles in drawing order, anywhere and any number to a cell; a tile layer holds one to a cell.
 *
 * So they are dealt out to storeys. Even storeys are tile layers. Odd ones are object layers, for what no cell can
 * hold: tiles off the grid, translucent or scaled. Each tile takes the lowest storey that draws it after all that it
 * covers. */
#include "format/ldtk.h"

#include <stdio.h>

enum {
    TOP_STOREY = 31, /* of objects, which can pile up without end */
    OUTSIDE,         /* for the tiles that lie wholly outside the level */
    STOREY_COUNT
};

typedef struct placed_tile {
    const kilim_tile *tile; /* NULL where it is unknown */
    kl_box box;
    double opacity;
    kilim_cell flips;
    int storey;
} placed_tile;

typedef struct dealer {
    const kl_ldtk_layer *layer;
    kl_loader *loader;
    int side; /* of a tile in its sheet */
    kilim_point pivot, shift;
    double scale;
    kl_cells heights; /* for squares of that side, the highest storey so far, plus 1 */
    KL_ARRAY(placed_tile) tiles;
    bool is_used[STOREY_COUNT], has_warned;
} dealer;

/* A tile that the sheet's edge cuts off is no tile to Tiled, but is one to LDtk. */
static const kilim_tile *find_tile(dealer *d, const kl_node *node, kilim_coord pixel)
{
    const kilim_tileset *tileset = d->layer->tileset;
    const kilim_tile *tile = tileset ? kl_ldtk_tile_at(tileset, pixel) : NULL;
    if (!tile && tileset && tileset->info.image)
        tile = kl_ldtk_cut_tile(d->layer->level, tileset->info.image, (kilim_area){pixel.x, pixel.y, d->side, d->side});
    if (tile || d->has_warned || (tileset && tileset->missing)) return tile;
    d->has_warned = true;
    kl_loader_flag(d->loader, node, KILIM_WARNING_UNKNOWN_TILE, "layer \"%s\" uses the tile at %d,%d, %s",
                   d->layer->group->info.name, pixel.x, pixel.y,
                   tileset ? "which is outside its image" : "but has no tileset");
    return NULL;
}

/* Where art of that size starts, in a cell that starts at 0. */
static double start_in_cell(const dealer *d, double pivot, int size, bool flipped)
{
    double start = pivot * (d->layer->grid - d->side);
    return flipped ? d->layer->grid - start - size : start;
}

static placed_tile read_tile(dealer *d, const kl_node *node)
{
    double at[] = {0, 0}, source[] = {0, 0};
    if (!kl_node_child(node, "px") || !kl_node_child(node, "src"))
        kl_node_fail(node, KILIM_ERROR_FORMAT, "a tile needs \"px\" and \"src\"; save the project with a newer LDtk");
    kl_ldtk_read_numbers(node, "px", at, 2);
    kl_ldtk_read_numbers(node, "src", source, 2);
    int flips = kl_node_int(node, "f", 0, 0, 3);
    placed_tile placed = {.opacity = kl_clamp(kl_node_double(node, "a", 1, DBL_MAX), 0, 1),
                          .flips = (flips & 1 ? KILIM_CELL_FLIP_X : 0) | (flips & 2 ? KILIM_CELL_FLIP_Y : 0)};
    placed.tile = find_tile(d, node, (kilim_coord){(int)source[0], (int)source[1]});
    kilim_area size = placed.tile ? placed.tile->source : (kilim_area){0, 0, d->side, d->side};
    placed.box = kl_box_moved((kl_box){0, 0, size.width, size.height},
                              at[0] + start_in_cell(d, d->pivot.x, size.width, flips & 1),
                              at[1] + start_in_cell(d, d->pivot.y, size.height, flips & 2));
    return placed;
}

static kl_box as_shown(const dealer *d, kl_box box)
{
    return kl_transform_box(&(kilim_transform){d->scale, 0, 0, d->scale, d->shift.x, d->shift.y}, box);
}

/* False where no cell can hold it. A tile stands on the bottom-left corner of its cell. */
static bool find_cell(const dealer *d, const placed_tile *placed, kilim_coord *cell)
{
    const kilim_grid *grid = &d->layer->level->map->info.grid;
    double x = placed->box.left / grid->tile_width, y = placed->box.bottom / grid->tile_height - 1;
    *cell = (kilim_coord){(int)kl_clamp(x, 0, grid->width), (int)kl_clamp(y, 0, grid->height)};
    return placed->tile && !placed->tile->tileset->info.fit_to_grid && placed->opacity == 1 && d->scale == 1 &&
           cell->x == x && cell->y == y && x < grid->width && y < grid->height;
}

static bool is_outside(const dealer *d, const placed_tile *placed)
{
    kilim_point offset = d->layer->group->info.offset, size = d->layer->level->size;
    return !kl_boxes_overlap(kl_box_moved(as_shown(d, placed->box), offset.x, offset.y),
                             (kl_box){0, 0, size.x, size.y});
}

static int square_at(const dealer *d, double pixel)
{
    return (int)kl_clamp(floor(pixel / d->side), 1 - KL_MAX_CELL_COORD, KL_MAX_CELL_COORD - 1);
}

static int take_storey(dealer *d, const placed_tile *placed)
{
    int left = square_at(d, placed->box.left), right = square_at(d, ceil(placed->box.right) - 1);
    int top = square_at(d, placed->box.top), bottom = square_at(d, ceil(placed->box.bottom) - 1);
    int highest = -1;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) highest = kl_max(highest, (int)kl_cells_get(&d->heights, x, y) - 1);

    kilim_coord cell;
    int storey = find_cell(d, placed, &cell) ? kl_min((highest + 2) & ~1, TOP_STOREY) : kl_max(highest, 0) | 1;
    kilim_cell height = (kilim_cell)storey + 1;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            kl_loader_check(d->loader, kl_cells_write_row(&d->heights, &d->loader->store->allocator, x, y, &height, 1));
    return storey;
}

static bool holds_cells(int storey)
{
    return storey % 2 == 0 && storey != OUTSIDE;
}

static kilim_layer *add_storey(const dealer *d, int storey, bool visible)
{
    char name[32] = "outside";
    if (storey != OUTSIDE) snprintf(name, sizeof name, "%s%d", holds_cells(storey) ? "tiles" : "loose", storey / 2 + 1);
    kilim_layer *part = kl_ldtk_add_part(d->layer, holds_cells(storey) ? KILIM_LAYER_TILES : KILIM_LAYER_OBJECTS, name);
    /* LDtk masks what is outside, which would otherwise cover the next level. */
    if (part) part->info.visible = visible && !(storey == OUTSIDE && d->layer->level->project->has_neighbours);
    return part;
}

static void put_tile(const dealer *d, const placed_tile *placed, kilim_layer *part)
{
    kilim_coord at;
    if (holds_cells(placed->storey) && find_cell(d, placed, &at)) {
        kilim_cell cell = (placed->tile->tileset->info.first_gid + placed->tile->id) | placed->flips;
        if (kl_node_spend(d->layer->node, KL_LIMIT_CELLS, 1))
            kl_loader_check(d->loader,
                            kl_cells_write_row(&part->cells, &d->loader->store->allocator, at.x, at.y, &cell, 1));
        return;
    }
    kilim_object *object = kl_ldtk_add_tile_object(d->layer->level, part, placed->tile, as_shown(d, placed->box));
    if (!object) return;
    object->info.opacity = placed->opacity;
    object->info.flips = placed->flips;
}

/* LDtk shrinks a far layer towards the level's corner, and parallax then moves it by half of what it lost. */
static void read_scaling(dealer *d)
{
    const kilim_layer_info *group = &d->layer->group->info;
    d->scale = kl_node_bool(d->layer->definition, "parallaxScaling", true) ? fmax(group->parallax.x, 0.01) : 1;
    if (d->scale == 1) return;
    d->shift.x = d->layer->level->size.x / 2 * (1 - group->parallax.x) + group->offset.x * (d->scale - 1);
    d->shift.y = d->layer->level->size.y / 2 * (1 - group->parallax.y) + group->offset.y * (d->scale - 1);
}

void kl_ldtk_read_tiles(const kl_ldtk_layer *layer, const char *list, bool visible)
{
    kl_loader *loader = layer->level->loader;
    dealer d = {layer, loader, .side = layer->tileset ? layer->tileset->info.tile_width : layer->grid};
    d.pivot.x = kl_node_double(layer->definition, "tilePivotX", 0, 1);
    d.pivot.y = kl_node_double(layer->definition, "tilePivotY", 0, 1);
    read_scaling(&d);
    d.is_used[0] = kl_node_value(layer->node, "__tilesetDefUid") != NULL;
    for (const kl_node *node = kl_node_first_item(layer->node, list, ""); node && kl_node_ok(node); node = node->next) {
        placed_tile placed = read_tile(&d, node);
        placed.storey = is_outside(&d, &placed) ? OUTSIDE : take_storey(&d, &placed);
        d.is_used[placed.storey] = true;
        kl_loader_check(loader, KL_APPEND(&loader->store->allocator, d.tiles, placed));
    }

    kilim_layer *parts[STOREY_COUNT];
    for (int storey = 0; storey < STOREY_COUNT; storey++)
        parts[storey] = d.is_used[storey] ? add_storey(&d, storey, visible) : NULL;
    for (size_t i = 0; i < d.tiles.count && kl_loader_ok(loader); i++)
        put_tile(&d, &d.tiles.items[i], parts[d.tiles.items[i].storey]);
    kl_cells_clear(&d.heights, &loader->store->allocator);
    kl_free(&loader->store->allocator, d.tiles.items);
}
