/* Finding the rules of a rule map: each is a group of filled cells that touch by their sides or corners. */
#include "rules/automap/compile.h"

#include "base/sort.h"

#include <limits.h>

bool kl_compiler_spend(kl_compiler *self, uint64_t cells)
{
    self->rules->cell_count += cells;
    return self->rules->cell_count <= KL_MAX_RULE_CELLS ||
           KL_FAIL_AT(self->error, KILIM_ERROR_LIMIT, self->map->info.path, 0,
                      "the rules are past the limit of %d cells, counted in each layer", KL_MAX_RULE_CELLS);
}

static bool set_marks(kl_compiler *self, kilim_coord cell, kilim_cell marks)
{
    return kl_cells_set(&self->marks, self->allocator, cell.x, cell.y, marks) || kl_fail_memory(self->error);
}

/* Marks the cells of an area that `layer` fills, or all of them. */
static bool mark_area(kl_compiler *self, kilim_area area, const kilim_layer *layer, unsigned marks)
{
    for (int y = area.y; y < area.y + area.height && area.width; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (layer && !(kl_cells_get(&layer->cells, x, y) & KILIM_CELL_GID)) continue;
            kilim_coord cell = {x, y};
            unsigned old = kl_marks_at(self, cell);
            if (!old && !KL_COMPILER_APPEND(self, self->marked, cell)) return false;
            if ((old | marks) != old && !set_marks(self, cell, old | marks)) return false;
        }
    }
    return true;
}

bool kl_check_rule_size(kl_compiler *self, kilim_area box)
{
    return kl_max(box.width, box.height) <= KL_MAX_RULE_SIDE ||
           KL_FAIL_AT(self->error, KILIM_ERROR_LIMIT, self->map->info.path, 0,
                      "the rule at (%d, %d) is past the limit of %d cells a side", box.x, box.y, KL_MAX_RULE_SIDE);
}

bool kl_mark_layer(kl_compiler *self, const kilim_layer *layer, unsigned marks)
{
    kilim_area area;
    for (size_t cursor = 0; kilim_layer_next_block(layer, &cursor, &area);)
        if (!kl_compiler_spend(self, KL_CHUNK_CELLS) || !mark_area(self, area, layer, marks)) return false;
    for (const kilim_object *object = kilim_layer_object_at(layer, 0); object; object = kl_object_next(object)) {
        area = kl_object_cells(object);
        if (!kl_check_rule_size(self, area) || !kl_compiler_spend(self, 8 * (uint64_t)(area.width * area.height)) ||
            !mark_area(self, area, NULL, marks))
            return false;
    }
    return true;
}

static bool join_rule(kl_compiler *self, kilim_coord cell)
{
    unsigned marks = kl_marks_at(self, cell);
    if (!marks || marks >> KL_MARK_BITS) return true;
    return set_marks(self, cell, marks | self->rule_number << KL_MARK_BITS) &&
           KL_COMPILER_APPEND(self, self->cells, cell);
}

/* Takes the rule that has the cell `start` in hand. */
static bool gather_rule(kl_compiler *self, kilim_coord start)
{
    self->cells.count = 0;
    self->rule_number++;
    if (!join_rule(self, start)) return false;
    for (size_t next = 0; next < self->cells.count; next++) {
        kilim_coord cell = self->cells.items[next];
        for (int i = 0; i < 9; i++)
            if (!join_rule(self, (kilim_coord){cell.x + i % 3 - 1, cell.y + i / 3 - 1})) return false;
    }
    return true;
}

static kilim_area box_of(const kl_compiler *self, unsigned mark)
{
    kilim_area box = {0};
    for (size_t i = 0; i < self->cells.count; i++) {
        kilim_coord cell = self->cells.items[i];
        if (kl_marks_at(self, cell) & mark) box = kl_area_union(box, (kilim_area){cell.x, cell.y, 1, 1});
    }
    return box;
}

/* A number that rises in the order of a scan. */
static int scan_order(kilim_coord at)
{
    return at.y * 8 * KL_MAX_RULE_SIDE + at.x;
}

/* Whether the rule can write a cell that it reads at a later position. */
static bool feeds_itself(const kl_compiler *self, const kl_rule *rule, kl_span conditions, kl_span writes)
{
    int first_read = INT_MAX, last_written = INT_MIN;
    KL_EACH (i, conditions) {
        const kl_condition *condition = &self->rules->conditions.items[i];
        if (kl_table_get(&self->written, KL_KEY(condition->target)))
            first_read = kl_min(first_read, scan_order(condition->at));
    }
    KL_EACH (i, writes) {
        const kl_rule_write *write = &self->rules->writes.items[i];
        if (!write->is_blank && kl_table_get(&self->read, KL_KEY(write->target)))
            last_written = kl_max(last_written, scan_order(write->at));
    }
    if (first_read == INT_MAX || last_written == INT_MIN) return false;
    /* These borders fold positions onto one another, so the order of the scan says nothing there. */
    return last_written > first_read || (self->result->border >= KL_BORDER_OVERFLOWS && rule->reach);
}

static bool compile_rule(kl_compiler *self, kl_sort_keys *order)
{
    kilim_automap *rules = self->rules;
    kilim_area input = box_of(self, KL_IN_INPUT), output = box_of(self, KL_IN_OUTPUT);
    kilim_area box = kl_area_union(input, output);
    if (kl_area_is_empty(input) || kl_area_is_empty(output)) return true;
    if (!kl_check_rule_size(self, box) ||
        !kl_compiler_spend(self, self->cells.count * (self->inputs.count + self->outputs.count) + self->option_count))
        return false;
    kl_rule rule = {.options = kl_read_rule_options(self, box),
                    .origin = {input.x, input.y},
                    .input_box = {0, 0, input.width, input.height},
                    .output_box = {output.x - input.x, output.y - input.y, output.width, output.height}};
    if (rule.options.disabled) return true;
    size_t first_condition = rules->conditions.count, first_write = rules->writes.count;
    if (!kl_compile_inputs(self, &rule) || !kl_compile_outputs(self, &rule)) return false;

    kilim_area all = kl_area_union(rule.input_box, rule.output_box);
    rule.reach = kl_max(all.width, all.height) - 1;
    bool spreads = self->result->in_order && feeds_itself(self, &rule, KL_SPAN_FROM(first_condition, rules->conditions),
                                                          KL_SPAN_FROM(first_write, rules->writes));
    kilim_coord modulus = rule.options.modulus;
    rule.is_chained = spreads || (rule.options.no_overlap && (output.width > modulus.x || output.height > modulus.y));
    self->result->crosses_emptiness |= spreads;
    self->result->has_chained_rule |= rule.is_chained;
    kl_sort_key key = {box.y, (uint64_t)(box.x + KL_MAX_CELL_COORD), (uint32_t)order->count};
    return KL_COMPILER_APPEND(self, *order, key) && KL_COMPILER_APPEND(self, rules->rules, rule);
}

/* Rules run from top to bottom, and then from left to right. */
static bool sort_rules(kl_compiler *self, kl_sort_keys *order, size_t first)
{
    kilim_automap *rules = self->rules;
    size_t count = order->count;
    if (!kl_sort(order, self->allocator) || !KL_RESERVE(self->allocator, rules->rules, first + 2 * count))
        return kl_fail_memory(self->error);
    for (size_t i = 0; i < count; i++) rules->rules.items[first + count + i] = rules->rules.items[first + i];
    for (size_t i = 0; i < count; i++)
        rules->rules.items[first + i] = rules->rules.items[first + count + order->items[i].index];
    kl_rule_map *result = self->result;
    result->rules = KL_SPAN_FROM(first, rules->rules);
    result->passes = (uint32_t)kl_max((int)count, (int)(result->reads.count + result->writes.count));
    return true;
}

static bool compile_rules(kl_compiler *self)
{
    kl_read_map_options(self);
    size_t first = self->rules->rules.count;
    kl_sort_keys order = {0};
    bool done = true;
    for (size_t i = 0; done && i < self->marked.count && order.count <= KL_MAX_RULES; i++)
        if (!(kl_marks_at(self, self->marked.items[i]) >> KL_MARK_BITS))
            done = gather_rule(self, self->marked.items[i]) && compile_rule(self, &order);
    done = done && sort_rules(self, &order, first);
    kl_free(self->allocator, order.items);
    return done;
}

const kl_rule_map *kl_automap_compile(kilim_automap *rules, const kilim_map *map, kilim_error *error)
{
    kl_store *store = rules->world->store;
    kl_compiler self = {.rules = rules, .map = map, .allocator = &store->allocator, .error = error};
    self.result = kl_arena_allocate(&store->arena, 1, sizeof *self.result);
    if (self.result) self.result->map = map;
    bool done = self.result ? kl_read_rule_layers(&self) && compile_rules(&self) : kl_fail_memory(error);

    void *arrays[] = {self.inputs.items, self.outputs.items, self.option_boxes.items, self.marked.items,
                      self.cells.items};
    kl_table *tables[] = {&self.indices, &self.tilesets, &self.read, &self.written};
    for (size_t i = 0; i < KL_COUNT(arrays); i++) kl_free(self.allocator, arrays[i]);
    for (size_t i = 0; i < KL_COUNT(tables); i++) kl_table_clear(tables[i], self.allocator);
    kl_cells_clear(&self.marks, self.allocator);
    return done ? self.result : NULL;
}
