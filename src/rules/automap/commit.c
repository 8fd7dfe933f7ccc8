/* Handing what a run has changed to its sink. */
#include "base/sort.h"
#include "rules/automap/compile.h"
#include "rules/automap/run.h"

/* Adds a target to the map, unless it is there. So a layer that would stay empty is never added. */
static bool need_layer(kl_run *self, uint32_t target)
{
    kilim_layer **layer = &self->layers[target].layer;
    const kl_rule_target *wanted = &self->rules->targets.items[target];
    if (!*layer) *layer = self->sink->add_layer(self->sink->user, self->map, wanted->kind, wanted->name, self->error);
    return *layer;
}

/* `area` lies within one chunk. */
static bool commit_block(kl_run *self, const kl_run_result *result, kilim_area area)
{
    kilim_layer *const *layer = &self->layers[result->target].layer;
    kilim_cell cells[KL_CHUNK_CELLS] = {0};
    if (*layer) kilim_layer_read_cells(*layer, area, cells, NULL);
    kilim_area changed = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            kilim_cell *cell = &result->cells[kl_index_in_area(result->window, x, y)];
            if (*cell == cells[kl_index_in_area(area, x, y)]) continue;
            if (!kl_run_settle_cell(self, cell)) return false;
            changed = kl_area_union(changed, (kilim_area){x, y, 1, 1});
        }
    }
    for (int y = changed.y; y < changed.y + changed.height; y++)
        memcpy(&cells[kl_index_in_area(changed, changed.x, y)],
               &result->cells[kl_index_in_area(result->window, changed.x, y)], (size_t)changed.width * sizeof *cells);
    return kl_area_is_empty(changed) ||
           (need_layer(self, result->target) &&
            self->sink->write_cells(self->sink->user, *layer, changed, cells, self->error));
}

static bool commit_result(kl_run *self, const kl_run_result *result)
{
    kilim_area area = kl_area_intersection(self->layers[result->target].affected, result->window);
    if (kl_area_is_empty(area)) return true;
    for (int y = area.y & ~KL_CHUNK_MASK; y < area.y + area.height; y += KL_CHUNK_SIDE)
        for (int x = area.x & ~KL_CHUNK_MASK; x < area.x + area.width; x += KL_CHUNK_SIDE)
            if (!commit_block(self, result,
                              kl_area_intersection(area, (kilim_area){x, y, KL_CHUNK_SIDE, KL_CHUNK_SIDE})))
                return false;
    return true;
}

static bool commit_layer(kl_run *self, uint32_t target)
{
    for (size_t i = 0; i < self->results.count; i++)
        if (self->results.items[i].target == target && !commit_result(self, &self->results.items[i])) return false;
    for (size_t i = 0; !self->layers[target].layer && i < self->objects.count; i++)
        if (self->objects.items[i].target == target && kl_run_wants_object(self, &self->objects.items[i]))
            return need_layer(self, target);
    return true;
}

static bool hand_on_properties(kl_run *self, const kl_rule_layer *source)
{
    kilim_layer *layer = self->layers[source->target].layer;
    const kilim_property *weight = kl_find_rule_option(source->properties, "probability");
    for (size_t i = 0; layer && i < kilim_properties_count(source->properties); i++) {
        const kilim_property *property = kilim_properties_at(source->properties, i);
        if (property != weight && !self->sink->set_property(self->sink->user, layer, NULL, property, self->error))
            return false;
    }
    return true;
}

/* Where two output layers have a property of one name, the one that was put out last decides. */
static bool commit_properties(kl_run *self)
{
    kl_sort_keys order = {0};
    bool done = true;
    for (uint32_t i = 0; done && i < self->rules->layers.count; i++)
        done = !self->last_outputs[i] || KL_APPEND(self->allocator, order, (kl_sort_key){0, self->last_outputs[i], i});
    done = (done && kl_sort(&order, self->allocator)) || kl_fail_memory(self->error);
    for (size_t i = 0; done && i < order.count; i++)
        done = hand_on_properties(self, &self->rules->layers.items[order.items[i].index]);
    kl_free(self->allocator, order.items);
    return done;
}

bool kl_run_commit(kl_run *self)
{
    /* Missing layers are added in the order in which the rule maps name them. */
    for (size_t i = 0; i < self->rules->entries.count; i++) {
        const kl_rule_entry *entry = &self->rules->entries.items[i];
        if (!kl_entry_is_for(entry, self->map)) continue;
        KL_EACH (k, entry->rule_map->writes) {
            uint32_t target = self->rules->target_lists.items[k];
            if (self->layers[target].is_written && !commit_layer(self, target)) return false;
            self->layers[target].is_written = false;
        }
    }
    return kl_run_commit_objects(self) && commit_properties(self);
}
