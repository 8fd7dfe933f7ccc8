/* One rule at one position: whether it matches, what it writes, and whether the edit has a say in that. */
#include "rules/automap/scan.h"

/* The cell that a place outside the map stands for. */
static kilim_coord across_border(const kl_scan *self, kilim_coord cell, bool is_read)
{
    const kilim_grid *grid = &self->run->map->info.grid;
    if (self->border == KL_BORDER_WRAPS)
        return (kilim_coord){kl_modulo(cell.x, grid->width), kl_modulo(cell.y, grid->height)};
    if (self->border != KL_BORDER_OVERFLOWS || !is_read) return cell;
    return (kilim_coord){kl_min(kl_max(cell.x, 0), grid->width - 1), kl_min(kl_max(cell.y, 0), grid->height - 1)};
}

static inline bool is_among(kl_scan *self, kl_span tiles, kilim_cell cell)
{
    self->steps += tiles.count;
    KL_EACH (i, tiles) {
        kl_rule_tile tile = self->rules->tiles.items[i];
        if (!((kl_run_cell(self->run, tile) ^ cell) & ~tile.ignored_flags)) return true;
    }
    return false;
}

static inline bool accepts(kl_scan *self, const kl_condition *condition, kilim_cell cell)
{
    kl_tile_set allowed = condition->allowed, forbidden = condition->forbidden;
    if ((allowed.listed.count || allowed.used.count) && !is_among(self, allowed.listed, cell) &&
        !is_among(self, allowed.used, cell))
        return false;
    return !is_among(self, forbidden.listed, cell) && !is_among(self, forbidden.used, cell);
}

static inline kilim_coord place_of(const kl_scan *self, const kl_condition *condition, kilim_coord position)
{
    kilim_coord at = {position.x + condition->at.x, position.y + condition->at.y};
    return self->border < KL_BORDER_OVERFLOWS ? at : across_border(self, at, true);
}

static inline bool holds(kl_scan *self, const kl_condition *condition, kilim_coord at)
{
    const kl_run *run = self->run;
    const kilim_cell *cells = run->layers[condition->target].seen;
    return accepts(self, condition,
                   kl_area_has(run->window, at) ? cells[kl_index_in_area(run->window, at.x, at.y)] : 0);
}

static bool matches(kl_scan *self, kilim_coord position)
{
    KL_EACH (i, self->rule->inputs) {
        kl_span conditions = self->rules->inputs.items[i];
        uint32_t next = conditions.first, end = next + conditions.count;
        for (; next < end; next++) {
            const kl_condition *condition = &self->rules->conditions.items[next];
            if (!holds(self, condition, place_of(self, condition, position))) break;
        }
        if (next == end) return true;
    }
    return false;
}

/* Whether the edit may have decided on a match: the rule reads an affected cell, and all its other conditions hold. */
static bool hinges_on_edit(kl_scan *self, kilim_coord position)
{
    KL_EACH (i, self->rule->inputs) {
        bool reads_suspect = false, others_hold = true;
        KL_EACH (k, self->rules->inputs.items[i]) {
            const kl_condition *condition = &self->rules->conditions.items[k];
            kilim_coord at = place_of(self, condition, position);
            if (kl_area_has(self->run->layers[condition->target].suspect, at))
                reads_suspect = true;
            else if (!(others_hold = holds(self, condition, at)))
                break;
        }
        if (reads_suspect && others_hold) return true;
    }
    return false;
}

static kilim_area moved(kilim_area area, kilim_coord by)
{
    return (kilim_area){area.x + by.x, area.y + by.y, area.width, area.height};
}

static void affect(const kl_scan *self, uint32_t target, kilim_area area)
{
    kl_run_layer *layer = &self->run->layers[target];
    layer->affected = kl_area_union(layer->affected, area);
    if (self->rule->is_chained && self->rule_map->in_order) layer->suspect = kl_area_union(layer->suspect, area);
}

static void affect_output(kl_scan *self, const kl_rule_output *output, kilim_coord position)
{
    self->steps += output->writes.count;
    KL_EACH (i, output->writes) {
        const kl_rule_write *write = &self->rules->writes.items[i];
        kilim_coord at = across_border(self, (kilim_coord){position.x + write->at.x, position.y + write->at.y}, false);
        if (!write->is_blank) affect(self, write->target, (kilim_area){at.x, at.y, 1, 1});
    }
    KL_EACH (i, output->objects)
        affect(self, self->rules->objects.items[i].target, moved(self->rules->objects.items[i].cells, position));
}

static uint8_t *claim_of(const kl_scan *self, uint32_t write_index, kilim_coord position)
{
    const kl_rule_write *write = &self->rules->writes.items[write_index];
    return &self->run->layers[write->target]
                .claimed[kl_index_in_area(self->claim_area, position.x + write->at.x, position.y + write->at.y)];
}

/* NoOverlappingOutput: takes the cells of both outputs, unless an earlier match has any of them. */
static bool claim(kl_scan *self, const kl_rule_output *const outputs[2], kilim_coord position)
{
    for (int k = 0; k < 2; k++) {
        KL_EACH (i, outputs[k]->writes) {
            self->steps++;
            if (*claim_of(self, i, position)) return false;
        }
    }
    for (int k = 0; k < 2; k++)
        KL_EACH (i, outputs[k]->writes) *claim_of(self, i, position) = 1;
    return true;
}

static bool may_write(const kl_scan *self, uint32_t target)
{
    return !self->run->layers[target].is_locked || self->rule->options.ignores_lock;
}

static bool write_output(kl_scan *self, const kl_rule_output *output, kilim_coord position)
{
    kl_run *run = self->run;
    self->steps += output->writes.count;
    KL_EACH (i, output->writes) {
        const kl_rule_write *write = &self->rules->writes.items[i];
        kilim_coord at = across_border(self, (kilim_coord){position.x + write->at.x, position.y + write->at.y}, false);
        if (!write->is_blank && may_write(self, write->target) && kl_area_has(run->window, at))
            run->layers[write->target].cells[kl_index_in_area(run->window, at.x, at.y)] = kl_run_cell(run, write->tile);
    }
    KL_EACH (i, output->layers) {
        uint32_t target = self->rules->layers.items[i].target;
        if (may_write(self, target) &&
            kl_areas_overlap(run->layers[target].affected, moved(self->rule->output_box, position)))
            run->last_outputs[i] = ++run->output_count;
    }
    KL_EACH (i, output->objects) {
        const kl_rule_object *object = &self->rules->objects.items[i];
        if (may_write(self, object->target) && !kl_run_add_object(run, self->rule, object, position)) return false;
    }
    return true;
}

/* From 0 and below 1. It depends on no earlier draw, so that any part of the map can be worked out again by itself. */
static double draw(const kl_scan *self, kilim_coord position, int purpose)
{
    uint32_t place = kl_hash_coord((int)kl_hash_coord(position.x, position.y), purpose);
    return kl_hash_coord((int)place, (int)self->seed) / 4294967296.0;
}

static const kl_rule_output *choose_output(kl_scan *self, kilim_coord position)
{
    static const kl_rule_output nothing = {0};
    const kl_rule_output *chosen = &nothing;
    double left = 0;
    self->steps += self->rule->choices.count;
    KL_EACH (i, self->rule->choices) left += self->rules->outputs.items[i].weight;
    left *= draw(self, position, 1);
    KL_EACH (i, self->rule->choices) {
        chosen = &self->rules->outputs.items[i];
        left -= chosen->weight;
        if (left < 0) break;
    }
    return chosen;
}

bool kl_scan_visit(kl_scan *self, kilim_coord position)
{
    kl_run *run = self->run;
    const kl_rule *rule = self->rule;
    bool is_match = matches(self, position), is_affected = !run->is_whole && hinges_on_edit(self, position);
    if ((!is_match && !is_affected) || draw(self, position, 0) >= rule->options.probability) return true;

    const kl_rule_output *const outputs[2] = {&rule->always, choose_output(self, position)};
    kilim_area box = moved(rule->output_box, position);
    if (is_affected || (rule->options.no_overlap && kl_areas_overlap(box, self->contested))) {
        if (rule->is_chained) self->contested = kl_area_union(self->contested, box);
        affect_output(self, outputs[0], position);
        affect_output(self, outputs[1], position);
    }
    if (!is_match || (rule->options.no_overlap && !claim(self, outputs, position))) return true;
    run->written = kl_area_union(run->written, box);
    run->match_count++;
    return write_output(self, outputs[0], position) && write_output(self, outputs[1], position);
}
