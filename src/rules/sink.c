#include "rules/sink.h"

#include "map/build.h"

static bool set_cell(void *unused, kilim_layer *layer, kilim_coord at, kilim_cell cell, kilim_error *error)
{
    (void)unused;
    return kilim_layer_set_cell(layer, at.x, at.y, cell, error);
}

static bool set_wang_note(void *unused, kilim_layer *layer, kl_wang_note note, kilim_error *error)
{
    (void)unused;
    return kl_wang_notes_swap(&layer->wang_notes, &layer->map->store->allocator, &note) || kl_fail_memory(error);
}

static bool write_cells(void *unused, kilim_layer *layer, kilim_area area, const kilim_cell *cells, kilim_error *error)
{
    (void)unused;
    return kilim_layer_write_cells(layer, area, cells, error);
}

static kilim_layer *add_layer(void *unused, kilim_map *map, kilim_layer_kind kind, const char *name, kilim_error *error)
{
    (void)unused;
    return kilim_map_add_layer(map, kind, name, error);
}

static bool add_tileset(void *unused, kilim_map *map, kilim_tileset *tileset, kilim_error *error)
{
    (void)unused;
    return kl_map_append_tileset(map, tileset, error);
}

static kilim_object *copy_object(void *unused, const kilim_object *original, kilim_layer *layer, kilim_error *error)
{
    (void)unused;
    return kilim_object_copy(original, layer, error);
}

static bool remove_object(void *unused, kilim_object *object, kilim_error *error)
{
    (void)unused;
    return kilim_object_remove(object) || KL_REFUSE(error, "the object is not in a map");
}

static bool set_property(void *unused, kilim_layer *layer, kilim_object *object, const kilim_property *property,
                         kilim_error *error)
{
    (void)unused;
    return object ? kilim_object_set_property(object, property, error)
                  : kilim_layer_set_property(layer, property, error);
}

const kl_cell_sink kl_direct_sink = {set_cell,    set_wang_note, write_cells,  add_layer, add_tileset,
                                     copy_object, remove_object, set_property, NULL};
