/* From the input layers of a rule to its conditions: for each cell and target, the tiles allowed and forbidden. */
#include "rules/automap/compile.h"

/* The input layers that have one index and one target. */
typedef struct layer_stack {
    const kl_source_layer *layers;
    size_t count;
    kl_span used; /* the tiles that they look for anywhere in the rule, which is what "Other" is other than */
    bool has_negated_layer;
    bool has_ignore_tile;
} layer_stack;

static kilim_cell cell_of(const kl_source_layer *source, kilim_coord at)
{
    return kl_cells_get(&source->layer->cells, at.x, at.y);
}

/* Appends the tile that a layer shows, or else the empty cell. */
static bool append_tile(kl_compiler *self, const kl_source_layer *source, kilim_cell cell, kl_match_type type)
{
    kl_rule_tile tile = {0};
    if (type == KL_MATCH_TILE && !kl_compile_cell(self, cell, &tile)) return false;
    tile.ignored_flags = type == KL_MATCH_TILE ? source->ignored_flags : ~KILIM_CELL_GID;
    return KL_COMPILER_APPEND(self, self->rules->tiles, tile);
}

static bool list_used_tiles(kl_compiler *self, layer_stack *stack)
{
    size_t first = self->rules->tiles.count;
    kl_table seen = {0};
    bool done = true;
    for (size_t i = 0; done && i < stack->count * self->cells.count; i++) {
        const kl_source_layer *source = &stack->layers[i / self->cells.count];
        kilim_coord at = self->cells.items[i % self->cells.count];
        const kilim_cell key[] = {cell_of(source, at), source->ignored_flags};
        if (!key[0] || source->is_negated || !(kl_marks_at(self, at) & KL_IN_INPUT)) continue;
        kl_match_type type = kl_match_type_of(self->map, key[0]);
        if ((type != KL_MATCH_TILE && type != KL_MATCH_EMPTY) || kl_table_get(&seen, KL_KEY(key))) continue;
        done = (kl_table_put(&seen, self->allocator, KL_KEY(key), self) || kl_fail_memory(self->error)) &&
               append_tile(self, source, key[0], type);
    }
    kl_table_clear(&seen, self->allocator);
    stack->used = KL_SPAN_FROM(first, self->rules->tiles);
    return done;
}

/* Collects what the layers allow at a cell, or else what they forbid. An inputnot layer exchanges the two. */
static bool collect(kl_compiler *self, const layer_stack *stack, kilim_coord at, bool allowed, kl_tile_set *set)
{
    size_t first = self->rules->tiles.count;
    for (size_t i = 0; i < stack->count; i++) {
        const kl_source_layer *source = &stack->layers[i];
        kilim_cell cell = cell_of(source, at);
        kl_match_type type = kl_match_type_of(self->map, cell);
        bool allows = type == KL_MATCH_TILE || type == KL_MATCH_EMPTY || (type == KL_MATCH_BLANK && source->auto_empty);
        bool forbids = type == KL_MATCH_NON_EMPTY || type == KL_MATCH_OTHER;
        if (!(allowed != source->is_negated ? allows : forbids)) continue;
        if (type == KL_MATCH_OTHER)
            set->used = stack->used;
        else if (!append_tile(self, source, cell, type))
            return false;
    }
    set->listed = KL_SPAN_FROM(first, self->rules->tiles);
    return true;
}

static bool stack_has(const kl_compiler *self, const layer_stack *stack, kilim_coord at, kl_match_type type)
{
    for (size_t i = 0; i < stack->count; i++)
        if (kl_match_type_of(self->map, cell_of(&stack->layers[i], at)) == type) return true;
    return false;
}

static bool is_empty(kl_tile_set set)
{
    return !set.listed.count && !set.used.count;
}

static bool compile_condition(kl_compiler *self, layer_stack *stack, kilim_coord at, const kl_rule *rule)
{
    kl_condition condition = {{at.x - rule->origin.x, at.y - rule->origin.y}, .target = stack->layers->target};
    if (!collect(self, stack, at, true, &condition.allowed) || !collect(self, stack, at, false, &condition.forbidden))
        return false;
    /* In rules with regions, a cell that asks for nothing stands for any tile that the rule does not name. */
    if (self->drawn_regions & KL_IN_INPUT && is_empty(condition.allowed) && !stack->has_negated_layer) {
        if (!append_tile(self, stack->layers, 0, KL_MATCH_EMPTY)) return false;
        condition.forbidden.listed.count++;
        condition.forbidden.used = stack->used;
    }
    if (stack_has(self, stack, at, KL_MATCH_NEGATE))
        kl_swap(&condition.allowed, &condition.forbidden, sizeof condition.allowed);
    stack->has_ignore_tile |= stack_has(self, stack, at, KL_MATCH_IGNORE);
    return (is_empty(condition.allowed) && is_empty(condition.forbidden)) ||
           KL_COMPILER_APPEND(self, self->rules->conditions, condition);
}

static bool compile_stack(kl_compiler *self, layer_stack *stack, const kl_rule *rule)
{
    if (!list_used_tiles(self, stack)) return false;
    for (size_t i = 0; i < self->cells.count; i++)
        if (kl_marks_at(self, self->cells.items[i]) & KL_IN_INPUT &&
            !compile_condition(self, stack, self->cells.items[i], rule))
            return false;
    return true;
}

static layer_stack stack_at(const kl_compiler *self, size_t first)
{
    layer_stack stack = {.layers = &self->inputs.items[first]};
    for (; first + stack.count < self->inputs.count; stack.count++) {
        const kl_source_layer *next = &stack.layers[stack.count];
        if (next->index != stack.layers->index || next->target != stack.layers->target) break;
        stack.has_negated_layer |= next->is_negated;
    }
    return stack;
}

/* Whether the conditions plainly cannot all hold on empty cells. */
static bool needs_a_tile(const kilim_automap *rules, kl_span conditions)
{
    KL_EACH (i, conditions) {
        const kl_condition *condition = &rules->conditions.items[i];
        bool names_tiles = condition->allowed.listed.count && !condition->allowed.used.count;
        KL_EACH (k, condition->allowed.listed) names_tiles &= rules->tiles.items[k].tileset != 0;
        KL_EACH (k, condition->forbidden.listed) names_tiles |= rules->tiles.items[k].tileset == 0;
        if (names_tiles) return true;
    }
    return false;
}

/* Most positions are then ruled out by one look: few cells show any one tile, but many are empty. */
static void put_strictest_first(kilim_automap *rules, kl_span conditions)
{
    KL_EACH (i, conditions) {
        kl_condition *condition = &rules->conditions.items[i];
        if (!condition->allowed.listed.count || !rules->tiles.items[condition->allowed.listed.first].tileset) continue;
        if (i != conditions.first) kl_swap(condition, &rules->conditions.items[conditions.first], sizeof *condition);
        return;
    }
}

bool kl_compile_inputs(kl_compiler *self, kl_rule *rule)
{
    kilim_automap *rules = self->rules;
    size_t first_input = rules->inputs.count;
    for (size_t next = 0; next < self->inputs.count;) {
        size_t first_condition = rules->conditions.count;
        bool has_ignore_tile = false;
        for (uint32_t index = self->inputs.items[next].index;
             next < self->inputs.count && self->inputs.items[next].index == index;) {
            layer_stack stack = stack_at(self, next);
            if (!compile_stack(self, &stack, rule)) return false;
            has_ignore_tile |= stack.has_ignore_tile;
            next += stack.count;
        }
        /* An index that has nothing in this rule is there for the other rules of the map. */
        kl_span conditions = KL_SPAN_FROM(first_condition, rules->conditions);
        if (!conditions.count && !has_ignore_tile) continue;
        put_strictest_first(rules, conditions);
        self->result->crosses_emptiness |= !needs_a_tile(rules, conditions);
        if (!KL_COMPILER_APPEND(self, rules->inputs, conditions)) return false;
    }
    rule->inputs = KL_SPAN_FROM(first_input, rules->inputs);
    return true;
}
