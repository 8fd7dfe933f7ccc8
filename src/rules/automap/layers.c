/* The layers of a rule map, whose names say what they are for: input[not][index]_target and output[index]_target. */
#include "base/sort.h"
#include "rules/automap/compile.h"

#include <string.h>

static bool warn(kl_compiler *self, const kilim_layer *layer, const char *cause)
{
    kilim_error warning;
    kl_error_set(&warning, KILIM_ERROR_FORMAT, self->map->info.path, 0, "layer \"%s\" %s", layer->info.name, cause);
    return kl_store_warn(self->map->store, KILIM_WARNING_OTHER, &warning, "") || kl_fail_memory(self->error);
}

static bool refuse(kl_compiler *self, const kilim_layer *layer, const char *cause)
{
    return KL_FAIL_AT(self->error, KILIM_ERROR_FORMAT, self->map->info.path, 0, "layer \"%s\" %s", layer->info.name,
                      cause);
}

/* Gives each key a number, in the order in which they first come. */
static bool number_key(kl_compiler *self, kl_table *table, kl_key key, size_t next, uint32_t *number)
{
    const void *known = kl_table_get(table, key);
    *number = known ? kl_value_as_number(known) : (uint32_t)next;
    return known || kl_table_put(table, self->allocator, key, kl_number_as_value(next)) || kl_fail_memory(self->error);
}

/* `index` is the rest of the layer's name, after "input", "inputnot" or "output". */
static bool add_layer(kl_compiler *self, kl_source_layers *list, kl_source_layer source, const char *index)
{
    kilim_automap *rules = self->rules;
    const char *underscore = strchr(index, '_');
    if (!underscore) return refuse(self, source.layer, "names no target: that comes after an underscore");
    kl_rule_target target = {.name = underscore + 1, .kind = source.layer->info.kind};
    kl_key key = {index, (size_t)(underscore - index)};
    return (!key.size || number_key(self, &self->indices, key, self->indices.count + 1, &source.index)) &&
           number_key(self, &rules->targets_by_name[target.kind == KILIM_LAYER_OBJECTS], kl_text_key(target.name),
                      rules->targets.count, &source.target) &&
           (source.target < rules->targets.count || KL_COMPILER_APPEND(self, rules->targets, target)) &&
           KL_COMPILER_APPEND(self, *list, source);
}

static bool add_input(kl_compiler *self, const kilim_layer *layer, const char *rest)
{
    static const struct {
        const char *option;
        kilim_cell flag;
    } flags[] = {{"ignorehorizontalflip", KILIM_CELL_FLIP_X},
                 {"ignoreverticalflip", KILIM_CELL_FLIP_Y},
                 {"ignorediagonalflip", KILIM_CELL_FLIP_DIAGONAL},
                 {"ignorehexrotate120", KILIM_CELL_TURN_120}};
    if (layer->info.kind != KILIM_LAYER_TILES) return refuse(self, layer, "is an input, and has to be a tile layer");
    const kilim_properties *properties = layer->info.properties;
    const char *after_not = kl_after_prefix(rest, "not");
    kl_source_layer source = {layer, .is_negated = after_not != NULL};
    source.auto_empty = kl_rule_flag(properties, "autoempty", kl_rule_flag(properties, "strictempty", false));
    for (size_t i = 0; i < KL_COUNT(flags); i++)
        if (kl_rule_flag(properties, flags[i].option, false)) source.ignored_flags |= flags[i].flag;
    return add_layer(self, &self->inputs, source, after_not ? after_not : rest);
}

static bool add_regions(kl_compiler *self, const kilim_layer *layer, const char *rest)
{
    if (layer->info.kind != KILIM_LAYER_TILES) return refuse(self, layer, "holds regions, and has to be a tile layer");
    unsigned marks = KL_IN_INPUT | KL_IN_OUTPUT;
    if (kl_after_prefix(rest, "_input"))
        marks = KL_IN_INPUT;
    else if (kl_after_prefix(rest, "_output"))
        marks = KL_IN_OUTPUT;
    else if (*rest)
        return warn(self, layer, "is ignored: it is none of regions, regions_input and regions_output");
    self->drawn_regions |= marks;
    return kl_mark_layer(self, layer, marks);
}

static bool add_option_boxes(kl_compiler *self, const kilim_layer *layer)
{
    if (layer->info.kind != KILIM_LAYER_OBJECTS) return refuse(self, layer, "has to be an object layer");
    for (const kilim_object *box = kilim_layer_object_at(layer, 0); box; box = kl_object_next(box)) {
        bool is_plain = box->info.shape == KILIM_SHAPE_RECTANGLE && box->info.rotation == 0;
        if (is_plain ? !KL_COMPILER_APPEND(self, self->option_boxes, box)
                     : !warn(self, layer, "has an object that is ignored: only upright rectangles hold options"))
            return false;
        self->option_count += 1 + kilim_properties_count(box->info.properties);
    }
    return true;
}

static bool read_layer(kl_compiler *self, const kilim_layer *layer)
{
    const char *name = layer->info.name;
    if (layer->info.kind == KILIM_LAYER_GROUP || layer->info.kind == KILIM_LAYER_IMAGE || kl_after_prefix(name, "//"))
        return true;
    const char *rest = kl_after_prefix(name, "input");
    if (rest) return add_input(self, layer, rest);
    rest = kl_after_prefix(name, "output");
    if (rest) return add_layer(self, &self->outputs, (kl_source_layer){.layer = layer}, rest);
    rest = kl_after_prefix(name, "regions");
    if (rest) return add_regions(self, layer, rest);
    rest = kl_after_prefix(name, "rule_options");
    if (rest && !*rest) return add_option_boxes(self, layer);
    if (!strchr(name, '_'))
        return refuse(self, layer, "is no input_ or output_ layer; start its name with // to leave it out");
    return warn(self, layer, "is ignored: it is no input_ or output_ layer");
}

/* Lists each target of that kind once. */
static bool list_targets(kl_compiler *self, const kl_source_layers *list, kilim_layer_kind kind, kl_table *seen)
{
    for (size_t i = 0; i < list->count; i++) {
        uint32_t target = list->items[i].target;
        if (list->items[i].layer->info.kind != kind || kl_table_get(seen, KL_KEY(target))) continue;
        if (!kl_table_put(seen, self->allocator, KL_KEY(target), self)) return kl_fail_memory(self->error);
        if (!KL_COMPILER_APPEND(self, self->rules->target_lists, target)) return false;
    }
    return true;
}

static bool list_all_targets(kl_compiler *self)
{
    size_t first = self->rules->target_lists.count;
    if (!list_targets(self, &self->inputs, KILIM_LAYER_TILES, &self->read)) return false;
    self->result->reads = KL_SPAN_FROM(first, self->rules->target_lists);
    first = self->rules->target_lists.count;
    /* Missing layers are added in this order, which puts objects in front of tiles. */
    if (!list_targets(self, &self->outputs, KILIM_LAYER_TILES, &self->written) ||
        !list_targets(self, &self->outputs, KILIM_LAYER_OBJECTS, &self->written))
        return false;
    self->result->writes = KL_SPAN_FROM(first, self->rules->target_lists);
    return true;
}

static bool sort_layers(kl_compiler *self, kl_source_layers *list, bool by_target)
{
    kl_sort_keys keys = {0};
    kl_source_layer *sorted = kl_allocate(self->allocator, list->capacity, sizeof *sorted);
    bool done = sorted && KL_RESERVE(self->allocator, keys, list->count);
    for (uint32_t i = 0; done && i < list->count; i++)
        keys.items[keys.count++] = (kl_sort_key){list->items[i].index, by_target ? list->items[i].target : 0, i};
    done = done && kl_sort(&keys, self->allocator);
    for (size_t i = 0; done && i < list->count; i++) sorted[i] = list->items[keys.items[i].index];
    if (done) memcpy(list->items, sorted, list->count * sizeof *sorted);
    kl_free(self->allocator, sorted);
    kl_free(self->allocator, keys.items);
    return done || kl_fail_memory(self->error);
}

static bool mark_layers(kl_compiler *self, const kl_source_layers *list, unsigned mark)
{
    for (size_t i = 0; !(self->drawn_regions & mark) && i < list->count; i++)
        if (!kl_mark_layer(self, list->items[i].layer, mark)) return false;
    return true;
}

bool kl_read_rule_layers(kl_compiler *self)
{
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(self->map, layer));)
        if (!read_layer(self, layer)) return false;
    if (!self->inputs.count || !self->outputs.count)
        return KL_FAIL_AT(self->error, KILIM_ERROR_FORMAT, self->map->info.path, 0,
                          "it is no rule map: it has no layer named %s_...", self->inputs.count ? "output" : "input");
    return list_all_targets(self) && sort_layers(self, &self->inputs, true) &&
           sort_layers(self, &self->outputs, false) && mark_layers(self, &self->inputs, KL_IN_INPUT) &&
           mark_layers(self, &self->outputs, KL_IN_OUTPUT);
}
