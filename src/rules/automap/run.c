/* Setting up a run, and going through its rule maps. */
#include "rules/automap/run.h"

#include <string.h>

kilim_area kl_area_widened(kilim_area area, int cells)
{
    if (kl_area_is_empty(area)) return (kilim_area){0};
    const int most = 2 * KL_MAX_CELL_COORD;
    int left = kl_max(area.x - cells, -most), right = kl_min(area.x + area.width + cells, most);
    int top = kl_max(area.y - cells, -most), bottom = kl_min(area.y + area.height + cells, most);
    return (kilim_area){left, top, right - left, bottom - top};
}

static kl_run_layer *listed_layer(const kl_run *self, uint32_t place)
{
    return &self->layers[self->rules->target_lists.items[place]];
}

static size_t window_size(const kl_run *self)
{
    return (size_t)self->window.width * (size_t)self->window.height;
}

/* A target is the lowest layer of its name and kind. */
static void find_layers(kl_run *self)
{
    self->area = self->map->info.infinite ? (kilim_area){0} : kl_map_room(self->map);
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(self->map, layer));) {
        kilim_layer_kind kind = layer->info.kind;
        if (kind != KILIM_LAYER_TILES && kind != KILIM_LAYER_OBJECTS) continue;
        if (self->map->info.infinite) self->area = kl_area_union(self->area, kilim_layer_get_used_cells(layer));
        const void *known =
            kl_table_get(&self->rules->targets_by_name[kind == KILIM_LAYER_OBJECTS], kl_text_key(layer->info.name));
        kl_run_layer *target = known ? &self->layers[kl_value_as_number(known)] : NULL;
        if (!target || target->layer) continue;
        target->layer = layer;
        for (const kilim_layer *outer = layer; outer; outer = outer->info.parent)
            target->is_locked |= outer->info.locked;
    }
}

/* Marks an edit as affected. False where no rule reads the layer that was edited. */
static bool start_from_edit(kl_run *self, kilim_area area, const kilim_layer *layer)
{
    bool is_read = !layer;
    for (size_t i = 0; i < self->rules->entries.count; i++) {
        const kl_rule_entry *entry = &self->rules->entries.items[i];
        if (!kl_entry_is_for(entry, self->map)) continue;
        KL_EACH (k, entry->rule_map->reads) is_read |= listed_layer(self, k)->layer == layer;
    }
    for (size_t i = 0; i < self->rules->targets.count; i++)
        if (!layer || self->layers[i].layer == layer) self->layers[i].affected = area;
    return is_read && !kl_area_is_empty(area);
}

/* It holds the map and all that the rules can write around it. */
static kilim_area whole_window(const kl_run *self)
{
    return kl_clip_to_room(self->map, kl_area_widened(self->area, self->rules->growth));
}

/* False where a rule is chained, so that no window short of the whole will do. */
static bool find_window_around(const kl_run *self, kilim_area edit, kilim_area *found)
{
    const kilim_automap *rules = self->rules;
    kilim_area whole = whole_window(self);
    /* The edit travels as far as `spread`, and so do the errors that come in from the edge. An object that the edit
     * only just reaches, and the cells that it depends on, can lie as far again. */
    kilim_area window = kl_area_widened(edit, (rules->objects.count ? 3 : 2) * rules->spread);
    bool wraps = false;
    for (size_t i = 0; i < rules->entries.count; i++) {
        const kl_rule_map *rule_map = rules->entries.items[i].rule_map;
        if (!kl_entry_is_for(&rules->entries.items[i], self->map)) continue;
        if (rule_map->has_chained_rule) return false;
        wraps |= rule_map->border == KL_BORDER_WRAPS && !self->map->info.infinite;
    }
    /* What passes one border comes in at the other. */
    if (wraps && (window.x <= 0 || window.x + window.width >= whole.width))
        window = (kilim_area){0, window.y, whole.width, window.height};
    if (wraps && (window.y <= 0 || window.y + window.height >= whole.height))
        window = (kilim_area){window.x, 0, window.width, whole.height};
    *found = kl_area_intersection(window, whole);
    return true;
}

/* Counts passes over an area, before they are made. */
static bool pay_visits(kl_run *self, kilim_area area, uint32_t passes)
{
    self->visits += (double)area.width * area.height * passes;
    uint64_t most = self->budget.most[KL_LIMIT_CELLS];
    return self->visits <= (double)most * KL_RULE_PASSES ||
           KL_FAIL_AT(self->error, KILIM_ERROR_LIMIT, self->map->info.path, 0,
                      "its cells times the rules are past %d times the limit of %llu (cells)", KL_RULE_PASSES,
                      (unsigned long long)most);
}

static bool allocate_cells(kl_run *self, kilim_cell **cells)
{
    if (!kl_budget_spend(&self->budget, KL_LIMIT_CELLS, (uint64_t)self->window.width * (uint64_t)self->window.height,
                         self->map->info.path, 0, self->error))
        return false;
    *cells = kl_allocate_zeroed(self->allocator, window_size(self), sizeof **cells);
    return *cells || kl_fail_memory(self->error);
}

static bool copy_layers(kl_run *self, kl_span targets, bool are_written)
{
    KL_EACH (i, targets) {
        uint32_t target = self->rules->target_lists.items[i];
        kl_run_layer *copy = &self->layers[target];
        if (self->rules->targets.items[target].kind == KILIM_LAYER_OBJECTS) {
            if (!copy->is_written && !kl_run_list_objects(self, target)) return false;
        } else if (!copy->cells) {
            if (!allocate_cells(self, &copy->cells)) return false;
            if (copy->layer) kilim_layer_read_cells(copy->layer, self->window, copy->cells, NULL);
        }
        copy->is_written |= are_written;
    }
    return true;
}

static bool has_input_within(const kl_run *self, const kl_rule_map *rule_map, kilim_area area)
{
    KL_EACH (i, rule_map->reads)
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                if (listed_layer(self, i)->cells[kl_index_in_area(self->window, x, y)] & KILIM_CELL_GID) return true;
    return false;
}

/* DeleteTiles: empties the output layers wherever an input layer has a tile. */
static bool delete_old_output(kl_run *self, const kl_rule_map *rule_map)
{
    for (size_t i = 0; i < self->objects.count; i++) {
        kl_run_object *object = &self->objects.items[i];
        if (!self->layers[object->target].is_output || object->is_deleted) continue;
        kilim_area cells = kl_area_intersection(object->cells, self->window);
        if (!pay_visits(self, cells, rule_map->reads.count)) return false;
        object->is_deleted = has_input_within(self, rule_map, cells);
    }
    for (size_t cell = 0; cell < window_size(self); cell++) {
        kilim_cell input = 0;
        KL_EACH (i, rule_map->reads) input |= listed_layer(self, i)->cells[cell];
        if (!(input & KILIM_CELL_GID)) continue;
        KL_EACH (i, rule_map->writes)
            if (listed_layer(self, i)->cells) listed_layer(self, i)->cells[cell] = 0;
    }
    kilim_area suspect = {0};
    KL_EACH (i, rule_map->reads) suspect = kl_area_union(suspect, listed_layer(self, i)->suspect);
    KL_EACH (i, rule_map->writes)
        listed_layer(self, i)->affected = kl_area_union(listed_layer(self, i)->affected, suspect);
    return true;
}

/* Lets the next rule see which cells those before it have affected. */
static void renew_suspects(const kl_run *self, const kl_rule_map *rule_map, int radius)
{
    KL_EACH (i, rule_map->reads) {
        kl_run_layer *layer = listed_layer(self, i);
        layer->suspect = kl_area_union(layer->suspect, kl_area_widened(layer->affected, radius));
    }
}

/* Unless they match in order, all rules of a rule map see the layers as they were before the first. */
static bool freeze_inputs(kl_run *self, const kl_rule_map *rule_map)
{
    KL_EACH (i, rule_map->reads) {
        kl_run_layer *layer = listed_layer(self, i);
        layer->seen = layer->cells;
        if (rule_map->in_order || !layer->is_output) continue;
        if (!layer->before && !allocate_cells(self, &layer->before)) return false;
        layer->seen = memcpy(layer->before, layer->cells, window_size(self) * sizeof *layer->cells);
    }
    return true;
}

static bool run_entry(kl_run *self, size_t entry)
{
    const kl_rule_map *rule_map = self->rules->entries.items[entry].rule_map;
    if (!copy_layers(self, rule_map->reads, false) || !copy_layers(self, rule_map->writes, true)) return false;
    KL_EACH (i, rule_map->writes) listed_layer(self, i)->is_output = true;
    KL_EACH (i, rule_map->reads) listed_layer(self, i)->suspect = (kilim_area){0};
    renew_suspects(self, rule_map, rule_map->radius);
    if (rule_map->deletes && !delete_old_output(self, rule_map)) return false;
    renew_suspects(self, rule_map, 0);
    if (!freeze_inputs(self, rule_map)) return false;
    KL_EACH (i, rule_map->rules) {
        if (!kl_run_rule(self, entry, i)) return false;
        if (rule_map->in_order) renew_suspects(self, rule_map, 0);
    }
    KL_EACH (i, rule_map->writes) listed_layer(self, i)->is_output = false;
    if (self->map->info.infinite) self->area = kl_area_union(self->area, self->written);
    return true;
}

/* Runs all rule maps in a window, and moves the layers that they write to the results. */
static bool run_window(kl_run *self, kilim_area area, kilim_area window)
{
    self->area = area;
    self->window = window;
    self->written = (kilim_area){0};
    if (kl_area_is_empty(window)) return true;
    for (size_t i = 0; i < self->rules->entries.count; i++) {
        const kl_rule_entry *entry = &self->rules->entries.items[i];
        if (kl_entry_is_for(entry, self->map) && !pay_visits(self, window, entry->rule_map->passes)) return false;
    }
    for (size_t i = 0; i < self->rules->entries.count; i++)
        if (kl_entry_is_for(&self->rules->entries.items[i], self->map) && !run_entry(self, i)) return false;
    for (uint32_t i = 0; i < self->rules->targets.count; i++) {
        kl_run_layer *layer = &self->layers[i];
        if (!layer->is_written || !layer->cells)
            kl_free(self->allocator, layer->cells);
        else if (!KL_APPEND(self->allocator, self->results, (kl_run_result){i, window, layer->cells}))
            return kl_fail_memory(self->error);
        kl_free(self->allocator, layer->before);
        layer->cells = layer->before = NULL;
    }
    return true;
}

static bool run(kl_run *self, const kilim_automap_options *options)
{
    find_layers(self);
    kilim_area edit = kl_clip_to_room(self->map, options->area), around;
    for (size_t i = 0; self->is_whole && i < self->rules->targets.count; i++)
        self->layers[i].affected = kl_map_room(self->map);
    if (!self->is_whole && !start_from_edit(self, edit, options->layer)) return true;
    self->area = kl_area_union(self->area, edit); /* which may have erased the outermost tiles of an infinite map */
    if (!kl_run_bind_tilesets(self)) return false;
    if (!self->is_whole && find_window_around(self, edit, &around))
        return run_window(self, self->area, around) && kl_run_commit(self);

    if (!kl_run_find_islands(self, edit)) return false;
    kilim_area area = self->area, whole = whole_window(self);
    for (size_t i = 0; i < self->islands.count; i++) {
        kilim_area island = self->islands.items[i];
        kilim_area window = kl_area_intersection(kl_area_widened(island, kl_island_margin(self->rules)), whole);
        if ((self->is_whole || kl_areas_overlap(island, edit)) && !run_window(self, area, window)) return false;
    }
    return kl_run_commit(self);
}

bool kl_automap_run(const kl_cell_sink *sink, kilim_map *map, const kilim_automap *rules,
                    const kilim_automap_options *options, kilim_error *error)
{
    static const kilim_automap_options defaults = {0};
    if (!options) options = &defaults;
    if (!kl_check_map(map, "automapping", error)) return false;
    if (!rules) return KL_REFUSE(error, "the rules are NULL");
    if (options->layer && options->layer->map != map) return KL_REFUSE(error, "the edited layer is another map's");

    const kilim_allocator *allocator = &map->store->allocator;
    kl_run self = {rules, sink, map, allocator, error, .seed = options->seed};
    self.is_whole = kl_areas_equal(options->area, (kilim_area){0});
    self.budget = kl_budget_create(&map->store->limits);
    self.steps_left = self.most_steps = (int64_t)(self.budget.most[KL_LIMIT_CELLS] / 4);
    self.layers = kl_allocate_zeroed(allocator, rules->targets.count + 1, sizeof *self.layers);
    self.tilesets = kl_allocate_zeroed(allocator, rules->tilesets.count, sizeof *self.tilesets);
    self.last_outputs = kl_allocate_zeroed(allocator, rules->layers.count + 1, sizeof *self.last_outputs);
    bool done = self.layers && self.tilesets && self.last_outputs ? run(&self, options) : kl_fail_memory(error);
    for (size_t i = 0; self.layers && i < rules->targets.count; i++) {
        kl_free(allocator, self.layers[i].cells);
        kl_free(allocator, self.layers[i].before);
    }
    for (size_t i = 0; i < self.results.count; i++) kl_free(allocator, self.results.items[i].cells);
    void *arrays[] = {self.islands.items, self.results.items, self.layers,
                      self.tilesets,      self.last_outputs,  self.objects.items};
    for (size_t i = 0; i < KL_COUNT(arrays); i++) kl_free(allocator, arrays[i]);
    return done;
}

bool kilim_map_automap(kilim_map *map, const kilim_automap *rules, const kilim_automap_options *options,
                       kilim_error *error)
{
    return kl_automap_run(&kl_direct_sink, map, rules, options, error);
}
