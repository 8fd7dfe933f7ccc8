#include "edit/rules.h"

#include "edit/cells.h"
#include "rules/automap/run.h"
#include "rules/wang.h"

typedef struct note_record {
    kl_record record;
    kilim_layer *layer;
    kl_wang_note other;
} note_record;

static bool flip_note(kl_record *record, kilim_history *history)
{
    note_record *self = (note_record *)record;
    return self->layer->presence == KL_DESTROYED ||
           kl_wang_notes_swap(&self->layer->wang_notes, history->allocator, &self->other);
}

static void release_note(kl_record *record, kl_store *store)
{
    kl_layer_release(store, ((note_record *)record)->layer);
}

static bool set_wang_note(void *history, kilim_layer *layer, kl_wang_note note, kilim_error *error)
{
    static const kl_record_kind kind = {flip_note, release_note};
    note_record *self = kl_record_create(history, &kind, sizeof *self, error);
    if (!self) return false;
    kl_layer_retain(self->layer = layer);
    self->other = note;
    return kl_record_apply(history, &self->record, error);
}

static bool set_cell(void *history, kilim_layer *layer, kilim_coord at, kilim_cell cell, kilim_error *error)
{
    return kl_edit_cells(history, layer, (kilim_area){at.x, at.y, 1, 1}, kl_constant_rule, &cell, error);
}

/* A rule for kl_edit_cells. Unlike a stamp, it also writes the pattern's empty cells. */
static kilim_cell cell_of_pattern(const void *user, kilim_coord cell, kilim_cell old)
{
    (void)old;
    const kilim_pattern *pattern = user;
    return pattern->cells[kl_index_in_area(pattern->area, cell.x, cell.y)];
}

static bool write_cells(void *history, kilim_layer *layer, kilim_area area, const kilim_cell *cells, kilim_error *error)
{
    return kl_edit_cells(history, layer, area, cell_of_pattern, &(kilim_pattern){area, cells}, error);
}

static kilim_layer *add_layer(void *history, kilim_map *map, kilim_layer_kind kind, const char *name,
                              kilim_error *error)
{
    return kilim_edit_add_layer(history, kind, name, NULL, kilim_map_layer_count(map), error);
}

static bool add_tileset(void *history, kilim_map *map, kilim_tileset *tileset, kilim_error *error)
{
    (void)map;
    return kl_edit_append_tileset(history, tileset, error);
}

static kilim_object *copy_object(void *history, const kilim_object *original, kilim_layer *layer, kilim_error *error)
{
    return kilim_edit_copy_object(history, original, layer, error);
}

static bool remove_object(void *history, kilim_object *object, kilim_error *error)
{
    return kilim_edit_remove_object(history, object, error);
}

static bool set_property(void *history, kilim_layer *layer, kilim_object *object, const kilim_property *property,
                         kilim_error *error)
{
    return kilim_edit_set_property(history, (kilim_property_owner){.layer = layer, .object = object}, property, error);
}

kl_cell_sink kl_history_sink(kilim_history *history)
{
    return (kl_cell_sink){set_cell,    set_wang_note, write_cells,  add_layer, add_tileset,
                          copy_object, remove_object, set_property, history};
}

bool kilim_edit_automap(kilim_history *history, const kilim_automap *rules, const kilim_automap_options *options,
                        kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    /* The sink calls public edits. Alone, each would end the undo step and keep its records, so that a later failure
     * could not take them back. */
    const char *open_name = history->open_name;
    size_t finished = history->finished;
    history->open_name = "";
    const kl_cell_sink sink = kl_history_sink(history);
    bool done = kl_automap_run(&sink, history->map, rules, options, error);
    history->open_name = open_name;
    history->finished = finished;
    return kl_edit_end(history, "Automap", done);
}

bool kilim_edit_paint_wang(kilim_history *history, kilim_layer *layer, kilim_coord cell, unsigned places,
                           const kilim_wang_brush *brush, kilim_error *error)
{
    const kl_cell_sink sink = kl_history_sink(history);
    bool done = kl_edit_check_layer(history, layer, error) && kl_paint_wang(&sink, layer, cell, places, brush, error);
    return kl_edit_end(history, "Paint Terrain", done);
}

bool kilim_edit_paint_wang_corners(kilim_history *history, kilim_layer *layer, kilim_area corners, const bool *painted,
                                   const kilim_wang_brush *brush, kilim_error *error)
{
    const kl_cell_sink sink = kl_history_sink(history);
    bool done = kl_edit_check_layer(history, layer, error) &&
                kl_paint_wang_corners(&sink, layer, corners, painted, brush, error);
    return kl_edit_end(history, "Paint Terrain", done);
}

bool kilim_edit_close_wang_gaps(kilim_history *history, kilim_layer *layer, const kilim_wang_brush *brush,
                                kilim_error *error)
{
    const kl_cell_sink sink = kl_history_sink(history);
    bool done = kl_edit_check_layer(history, layer, error) && kl_close_wang_gaps(&sink, layer, brush, error);
    return kl_edit_end(history, "Close Gaps", done);
}

size_t kilim_history_find_wang_gaps(const kilim_history *history, const kilim_layer *layer, kilim_wang_gap *gaps,
                                    size_t capacity)
{
    return history && layer && layer->map == history->map ? kilim_layer_find_wang_gaps(layer, gaps, capacity) : 0;
}
