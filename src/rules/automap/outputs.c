/* From the output layers of a rule to lists of the cells and objects that it writes. */
#include "rules/automap/compile.h"

static kilim_coord from_origin(const kl_rule *rule, int x, int y)
{
    return (kilim_coord){x - rule->origin.x, y - rule->origin.y};
}

static bool is_in_output(const kl_compiler *self, int x, int y)
{
    unsigned marks = kl_marks_at(self, (kilim_coord){x, y});
    return marks & KL_IN_OUTPUT && marks >> KL_MARK_BITS == self->rule_number;
}

static bool compile_tiles(kl_compiler *self, const kl_source_layer *source, const kl_rule *rule)
{
    for (size_t i = 0; i < self->cells.count; i++) {
        kilim_coord at = self->cells.items[i];
        kilim_cell cell = kl_cells_get(&source->layer->cells, at.x, at.y);
        kl_match_type type = kl_match_type_of(self->map, cell);
        if (type == KL_MATCH_BLANK || !is_in_output(self, at.x, at.y)) continue;
        kl_rule_write write = {from_origin(rule, at.x, at.y), source->target,
                               .is_blank = type != KL_MATCH_TILE && type != KL_MATCH_EMPTY};
        if ((type == KL_MATCH_TILE && !kl_compile_cell(self, cell, &write.tile)) ||
            !KL_COMPILER_APPEND(self, self->rules->writes, write))
            return false;
    }
    return true;
}

/* Adds a blank write for each cell of the rule's output that lies under an object. */
static bool cover_cells(kl_compiler *self, kilim_area cells, uint32_t target, const kl_rule *rule)
{
    kilim_area box = rule->output_box;
    cells = kl_area_intersection(cells,
                                 (kilim_area){box.x + rule->origin.x, box.y + rule->origin.y, box.width, box.height});
    int count = cells.width * cells.height;
    if (!kl_compiler_spend(self, 1 + (uint64_t)count)) return false;
    for (int i = 0; i < count; i++) {
        int x = cells.x + i % cells.width, y = cells.y + i / cells.width;
        kl_rule_write write = {from_origin(rule, x, y), target, .is_blank = true};
        if (is_in_output(self, x, y) && !KL_COMPILER_APPEND(self, self->rules->writes, write)) return false;
    }
    return true;
}

static bool compile_object(kl_compiler *self, const kilim_object *original, uint32_t target, const kl_rule *rule)
{
    kl_rule_object object = {original, target, .cells = kl_object_cells(original)};
    size_t write_count = self->rules->writes.count;
    if (!cover_cells(self, object.cells, target, rule)) return false;
    if (self->rules->writes.count == write_count) return true; /* it belongs to another rule */
    if (!kl_check_rule_size(self, object.cells)) return false;
    const kilim_tile *tile = original->info.tile;
    if (tile ? !kl_compile_tile(self, tile->tileset, tile->id | original->info.flips, &object.tile)
             : original->info.shape == KILIM_SHAPE_TILE &&
                   !kl_compile_cell(self, kilim_object_get_cell(original), &object.tile))
        return false;
    object.cells.x -= rule->origin.x;
    object.cells.y -= rule->origin.y;
    return KL_COMPILER_APPEND(self, self->rules->objects, object);
}

static bool compile_layer(kl_compiler *self, const kl_source_layer *source, const kl_rule *rule)
{
    const kilim_layer *layer = source->layer;
    size_t write_count = self->rules->writes.count, property_count = kilim_properties_count(layer->info.properties);
    if (!kl_compiler_spend(self, property_count)) return false;
    if (layer->info.kind == KILIM_LAYER_TILES && !compile_tiles(self, source, rule)) return false;
    for (const kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object))
        if (!compile_object(self, object, source->target, rule)) return false;
    return self->rules->writes.count == write_count || !property_count ||
           KL_COMPILER_APPEND(self, self->rules->layers, (kl_rule_layer){layer->info.properties, source->target});
}

/* Compiles the layers from `*next` on that have the same index, and moves past them. */
static bool compile_index(kl_compiler *self, size_t *next, const kl_rule *rule, kl_rule_output *output)
{
    kilim_automap *rules = self->rules;
    size_t first_write = rules->writes.count, first_object = rules->objects.count, first_layer = rules->layers.count;
    double weight = 1;
    for (uint32_t index = self->outputs.items[*next].index;
         *next < self->outputs.count && self->outputs.items[*next].index == index; ++*next) {
        const kl_source_layer *source = &self->outputs.items[*next];
        if (!compile_layer(self, source, rule)) return false;
        weight = kl_rule_number(source->layer->info.properties, "probability", weight);
    }
    *output = (kl_rule_output){KL_SPAN_FROM(first_write, rules->writes), KL_SPAN_FROM(first_object, rules->objects),
                               KL_SPAN_FROM(first_layer, rules->layers), fmin(weight, 1e30)};
    return true;
}

bool kl_compile_outputs(kl_compiler *self, kl_rule *rule)
{
    kilim_automap *rules = self->rules;
    size_t first_output = rules->outputs.count, first_object = rules->objects.count;
    /* In rules with regions, every index is a choice: also the one without a name, and one that writes nothing. */
    bool all_are_choices = self->drawn_regions & KL_IN_INPUT;
    for (size_t next = 0; next < self->outputs.count;) {
        bool is_choice = all_are_choices || self->outputs.items[next].index;
        kl_rule_output output;
        if (!compile_index(self, &next, rule, &output)) return false;
        if (!is_choice) rule->always = output;
        if (is_choice && output.weight > 0 && (output.writes.count || all_are_choices) &&
            !KL_COMPILER_APPEND(self, rules->outputs, output))
            return false;
    }
    rule->choices = KL_SPAN_FROM(first_output, rules->outputs);
    for (size_t i = first_object; i < rules->objects.count; i++)
        rule->output_box = kl_area_union(rule->output_box, rules->objects.items[i].cells);
    return true;
}
