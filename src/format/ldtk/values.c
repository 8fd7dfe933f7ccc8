/* An IntGrid's values, as the cells of a tile layer. */
#include "format/ldtk/ldtk.h"

typedef struct value_writer {
    const kl_ldtk_layer *layer;
    kilim_layer *target;
    kilim_layer *colors;          /* where parallax scaling shows the values, since cells cannot be scaled; else NULL */
    const kilim_tileset *palette; /* NULL where the project does not define the layer */
    int64_t columns, count;
    int span; /* of one value, in the map's cells */
    bool has_warned;
} value_writer;

static void write_square(value_writer *w, kilim_area square, kilim_cell cell)
{
    kl_loader *loader = w->layer->level->loader;
    const kilim_grid *grid = &w->target->map->info.grid;
    square = kl_area_intersection(square, (kilim_area){0, 0, grid->width, grid->height});
    for (int y = square.y; y < square.y + square.height; y++)
        for (int x = square.x; x < square.x + square.width && kl_loader_ok(loader); x++)
            kl_loader_check(loader, kl_cells_set(&w->target->cells, &loader->store->allocator, x, y, cell));
}

static void add_scaled_color(const value_writer *w, kilim_area place, const kilim_tile *tile)
{
    const kl_ldtk_layer *layer = w->layer;
    kl_box box = kl_box_moved((kl_box){0, 0, layer->grid, layer->grid}, (double)place.x * layer->grid,
                              (double)place.y * layer->grid);
    if (!kl_boxes_overlap(box, layer->inside)) return;
    kl_ldtk_add_tile_object(layer->level, w->colors, tile,
                            kl_transform_box(&layer->scaling, kl_box_intersection(box, layer->inside)));
}

static void write_value(value_writer *w, const kl_node *node, int64_t index, int64_t value)
{
    const kilim_tile *tile = w->palette ? kilim_tileset_tile_at(w->palette, (size_t)value) : NULL;
    if (index >= w->count) {
        kl_node_fail(node, KILIM_ERROR_FORMAT, "layer \"%s\" has a value past its %lld cells",
                     w->layer->group->info.name, (long long)w->count);
    } else if (tile && tile->properties) {
        kilim_area square = {(int)(index % w->columns), (int)(index / w->columns), 1, 1};
        write_square(w, kl_area_scaled(square, w->span), w->palette->info.first_gid + tile->id);
        if (w->colors) add_scaled_color(w, square, tile);
    } else if (!w->has_warned) {
        w->has_warned = true;
        kl_loader_flag(w->layer->level->loader, node, KILIM_WARNING_UNKNOWN_TILE,
                       "layer \"%s\" uses the value %lld, which it does not define", w->layer->group->info.name,
                       (long long)value);
    }
}

static void read_all(value_writer *w, const kl_node *list)
{
    int64_t index = 0;
    for (const kl_node *item = list->first; item && kl_node_ok(item); item = item->next, index++) {
        if (item->kind != KL_NODE_NUMBER)
            kl_node_fail(item, KILIM_ERROR_FORMAT, "\"%s\" must be an array of numbers", list->name);
        int64_t value = kl_value_integer(item, 0, 0, INT_MAX);
        if (value) write_value(w, item, index, value);
    }
    if (index != w->count)
        kl_node_fail(list, KILIM_ERROR_FORMAT, "layer \"%s\" has %lld values for %lld cells",
                     w->layer->group->info.name, (long long)index, (long long)w->count);
}

/* Before LDtk 0.8, only filled cells were listed, with values from 0. */
static void read_filled(value_writer *w, const kl_node *first)
{
    int64_t listed = 0;
    for (const kl_node *item = first; item && kl_node_ok(item); item = item->next) {
        int value = kl_node_int(item, "v", -1, -1, INT_MAX - 1) + 1;
        /* A list that names a cell again and again pays for each time. */
        if (++listed > w->count) kl_node_spend(item, KL_LIMIT_CELLS, (uint64_t)w->span * (uint64_t)w->span);
        if (value) write_value(w, item, kl_node_int(item, "coordId", 0, 0, INT_MAX), value);
    }
}

static void take_new_values(value_writer *w, const int *values)
{
    for (int64_t i = 0; values && i < w->count && kl_node_ok(w->layer->node); i++) {
        if (!values[i]) continue;
        const kilim_tile *tile = w->palette ? kilim_tileset_tile_at(w->palette, (size_t)values[i]) : NULL;
        if (tile && tile->properties)
            write_value(w, w->layer->node, i, values[i]);
        else
            kl_node_fail(w->layer->node, KILIM_ERROR_ARGUMENT, "layer \"%s\" defines no value %d, as at (%d, %d)",
                         w->layer->group->info.name, values[i], (int)(i % w->columns), (int)(i / w->columns));
    }
}

void kl_ldtk_read_values(kl_ldtk_layer *layer, bool visible)
{
    kl_ldtk_project *project = layer->level->project;
    value_writer w = {layer, kl_ldtk_add_part(layer, KILIM_LAYER_TILES, "values"),
                      .palette = kl_ldtk_look_up(&project->tilesets_by_uid, layer->node, "layerDefUid"),
                      .span = layer->grid / project->cell_size};
    layer->values = w.target;
    w.columns = layer->columns;
    w.count = w.columns * layer->rows;
    if (layer->grid % project->cell_size)
        kl_node_fail(layer->node, KILIM_ERROR_FORMAT, "the grid of layer \"%s\" is not the project's",
                     layer->group->info.name);
    if (!kl_node_spend(layer->node, KL_LIMIT_CELLS, (uint64_t)fmin((double)w.count * w.span * w.span, 0x1p63))) return;
    if (visible && kl_ldtk_is_scaled(layer)) w.colors = kl_ldtk_add_part(layer, KILIM_LAYER_OBJECTS, "colors");
    w.target->info.visible = visible && !w.colors;
    const kl_node *list = kl_node_child(layer->node, "intGridCsv");
    if (layer->node == project->new_values)
        take_new_values(&w, project->loader->new_level->values);
    else if (list)
        read_all(&w, list);
    else
        read_filled(&w, kl_node_first_item(layer->node, "intGrid", ""));
}
