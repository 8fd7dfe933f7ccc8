/* The objects that a run deletes and puts out. */
#include "grid/axes.h"
#include "rules/automap/run.h"

#include <string.h>

static bool append(kl_run *self, kl_run_object object)
{
    return KL_APPEND(self->allocator, self->objects, object) || kl_fail_memory(self->error);
}

bool kl_run_list_objects(kl_run *self, uint32_t target)
{
    kilim_object *object = kilim_layer_object_at(self->layers[target].layer, 0);
    for (; object; object = kl_object_next(object)) {
        kl_run_object listed = {object, .target = target, .cells = kl_object_cells(object)};
        listed.position = (kilim_point){object->info.x, object->info.y};
        bool is_near =
            self->is_whole || kl_areas_overlap(listed.cells, kl_area_widened(self->window, self->rules->spread));
        if (is_near && !append(self, listed)) return false;
    }
    return true;
}

/* A point of a cell, in the coordinates that objects are stored in. */
static kilim_point anchor_of(const kilim_grid *grid, kilim_coord cell)
{
    if (kl_zigzags(grid)) return kilim_grid_cell_center(grid, cell);
    double width = grid->orientation == KILIM_ISOMETRIC ? grid->tile_height : grid->tile_width;
    return (kilim_point){cell.x * width, (double)cell.y * grid->tile_height};
}

bool kl_run_add_object(kl_run *self, const kl_rule *rule, const kl_rule_object *source, kilim_coord position)
{
    kilim_point from = anchor_of(&self->map->info.grid, rule->origin), to = anchor_of(&self->map->info.grid, position);
    kl_run_object object = {NULL, source, source->target, self->match_count, .cells = source->cells};
    object.cells.x += position.x;
    object.cells.y += position.y;
    object.position =
        (kilim_point){source->original->info.x + (to.x - from.x), source->original->info.y + (to.y - from.y)};
    return kl_budget_spend(&self->budget, KL_LIMIT_OBJECTS, 1, source->original->info.layer->map->info.path, 0,
                           self->error) &&
           append(self, object);
}

static bool is_affected(const kl_run *self, const kl_run_object *object)
{
    return self->is_whole || kl_areas_overlap(object->cells, self->layers[object->target].affected);
}

bool kl_run_wants_object(const kl_run *self, const kl_run_object *object)
{
    return object->source && !object->is_deleted && is_affected(self, object);
}

/* What an object of the map has to share with one that a rule puts out, to pass for it. */
typedef struct likeness {
    int64_t x, y; /* in the thousandths of a pixel that outlast a save */
    uint32_t target, shape;
    kilim_cell cell;
    uint32_t names;
} likeness;

static uint32_t hash_text(uint32_t hash, const char *text)
{
    for (; *text; text++) hash = kl_hash_coord((int)hash, *text);
    return kl_hash_coord((int)hash, 0);
}

static likeness likeness_of(const kl_run *self, const kl_run_object *object)
{
    const kilim_object_info *info = object->source ? &object->source->original->info : &object->object->info;
    return (likeness){llround(object->position.x * 1000),
                      llround(object->position.y * 1000),
                      object->target,
                      info->shape,
                      object->source ? kl_run_cell(self, object->source->tile) : kilim_object_get_cell(object->object),
                      hash_text(hash_text(0, info->name), info->class_name)};
}

/* Around an edit, an object that is there already stays, with its id, and is not put out once more. Each table entry
 * heads a chain of the map's objects that are alike. */
static bool keep_unchanged(kl_run *self)
{
    kl_table present = {0};
    bool done = true;
    for (size_t i = self->objects.count; done && i-- > 0;) {
        kl_run_object *old = &self->objects.items[i];
        if (old->source) continue;
        likeness key = likeness_of(self, old);
        old->next_alike = kl_table_get(&present, KL_KEY(key));
        done = kl_table_put(&present, self->allocator, KL_KEY(key), old);
    }
    for (size_t i = 0; done && i < self->objects.count; i++) {
        kl_run_object *output = &self->objects.items[i];
        if (!output->source || output->is_deleted) continue;
        likeness key = likeness_of(self, output);
        kl_run_object *old = kl_table_get(&present, KL_KEY(key));
        if (!old) continue;
        old->is_deleted = false;
        output->object = old->object;
        kl_table_put(&present, self->allocator, KL_KEY(key), old->next_alike); /* replacing cannot fail */
    }
    kl_table_clear(&present, self->allocator);
    return done || kl_fail_memory(self->error);
}

static bool add_to_map(kl_run *self, kl_run_object *output)
{
    kilim_cell cell = kl_run_cell(self, output->source->tile);
    kilim_layer *layer = self->layers[output->target].layer;
    kilim_object model;
    if (!kl_run_settle_cell(self, &cell) ||
        !kl_object_import(&model, output->source->original, layer, cell, self->error))
        return false;
    model.info.x = kl_clamp(output->position.x, -KL_MAX_COORD, KL_MAX_COORD);
    model.info.y = kl_clamp(output->position.y, -KL_MAX_COORD, KL_MAX_COORD);
    output->object = self->sink->copy_object(self->sink->user, &model, layer, self->error);
    kl_object_end_import(&model);
    return output->object;
}

/* Makes the references in a property lead to the copies of what they led to. `copies` has those by the original's id.
 * Members are copied into the arena. False without memory. */
static bool relink(kilim_property *property, const kl_table *copies, kl_arena *arena, bool *has_changed)
{
    const kilim_object *copy =
        property->type == KILIM_PROPERTY_OBJECT ? kl_table_get(copies, KL_KEY(property->integer)) : NULL;
    if (copy) property->integer = copy->info.id;
    *has_changed |= copy != NULL;
    size_t count = kilim_properties_count(property->members);
    if (!count) return true;
    kilim_properties *members = kl_arena_allocate(arena, 1, sizeof *members);
    kilim_property *items = kl_arena_allocate(arena, count, sizeof *items);
    if (!members || !items) return false;
    *members = (kilim_properties){.items = items, .count = count, .inherited = {property->members->inherited[0]}};
    for (size_t i = 0; i < count; i++) {
        items[i] = *kilim_properties_at(property->members, i);
        if (!relink(&items[i], copies, arena, has_changed)) return false;
    }
    property->members = members;
    return true;
}

static bool relink_object(kl_run *self, const kl_run_object *output, const kl_table *copies)
{
    const kilim_properties *properties = output->source->original->info.properties;
    kl_arena arena = {.allocator = self->allocator};
    bool done = true;
    for (size_t i = 0; done && i < kilim_properties_count(properties); i++) {
        kilim_property property = *kilim_properties_at(properties, i);
        bool has_changed = false;
        done = relink(&property, copies, &arena, &has_changed) || kl_fail_memory(self->error);
        if (done && has_changed)
            done = self->sink->set_property(self->sink->user, NULL, output->object, &property, self->error);
    }
    kl_arena_clear(&arena);
    return done;
}

/* Adds the objects that one match has put out. */
static bool commit_match(kl_run *self, kl_run_object *outputs, size_t count)
{
    kl_table copies = {0};
    bool done = true, has_added = false;
    for (size_t i = 0; done && i < count; i++) {
        if (!outputs[i].object && kl_run_wants_object(self, &outputs[i]))
            has_added = done = add_to_map(self, &outputs[i]);
        int64_t id = outputs[i].source->original->info.id;
        if (done && id && outputs[i].object)
            done = kl_table_put(&copies, self->allocator, KL_KEY(id), outputs[i].object) || kl_fail_memory(self->error);
    }
    for (size_t i = 0; done && has_added && i < count; i++)
        if (outputs[i].object) done = relink_object(self, &outputs[i], &copies);
    kl_table_clear(&copies, self->allocator);
    return done;
}

bool kl_run_commit_objects(kl_run *self)
{
    if (!self->is_whole && !keep_unchanged(self)) return false;
    kl_run_object *objects = self->objects.items;
    for (size_t first = 0, end; first < self->objects.count; first = end) {
        end = first + 1;
        if (objects[first].source) {
            while (end < self->objects.count && objects[end].match == objects[first].match) end++;
            if (!commit_match(self, &objects[first], end - first)) return false;
        } else if (objects[first].is_deleted && is_affected(self, &objects[first]) &&
                   !self->sink->remove_object(self->sink->user, objects[first].object, self->error)) {
            return false;
        }
    }
    return true;
}
