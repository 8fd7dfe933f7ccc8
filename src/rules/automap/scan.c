/* The positions at which a rule is tried, row by row. */
#include "rules/automap/scan.h"

/* Each position earns some steps, and only so many can be saved up. So time is linear in the map, and a rule that
 * takes far more is refused at once, however large the map is. */
static bool pay_steps(kl_scan *self, int positions)
{
    int64_t left = self->run->steps_left + (int64_t)KL_RULE_STEPS_PER_POSITION * positions - self->steps;
    self->run->steps_left = left < self->run->most_steps ? left : self->run->most_steps;
    self->steps = 0;
    return left >= 0 || KL_FAIL_AT(self->run->error, KILIM_ERROR_LIMIT, self->rule_map->map->info.path, 0,
                                   "the rule at (%d, %d) keeps comparing or writing more than %d tiles for each cell",
                                   self->rule->origin.x, self->rule->origin.y, KL_RULE_STEPS_PER_POSITION);
}

/* The positions at which a box, given from the position, touches an area. */
static kilim_area positions_touching(kilim_area area, kilim_area box)
{
    if (kl_area_is_empty(area)) return area;
    return (kilim_area){area.x - box.x - box.width + 1, area.y - box.y - box.height + 1, area.width + box.width - 1,
                        area.height + box.height - 1};
}

/* The positions of a run on all of an area. */
static kilim_area all_positions(const kl_scan *self, kilim_area area)
{
    kilim_area input = self->rule->input_box;
    if (self->border == KL_BORDER_STOPS)
        return (kilim_area){0, 0, area.width - input.width + 1, area.height - input.height + 1};
    return positions_touching(kl_area_widened(area, self->rule_map->radius), input);
}

/* The first position from `from` on that ModX and OffsetX admit, or likewise for y. Tiled counts them in this odd way
 * from the `edge` at which its scan starts. Where that is 0, they are the offset plus any multiple of the modulus. */
static int first_position(int from, int edge, int offset, int modulus)
{
    int start = edge + (int)((uint32_t)(edge + offset) % (uint32_t)modulus);
    return from + kl_modulo(start - from, modulus);
}

static bool scan_row(kl_scan *self, int left, int right, int y)
{
    int modulus = self->rule->options.modulus.x;
    for (int x = left; x < right; x += modulus == 1 ? KL_STRIP_LENGTH : modulus) {
        uint8_t candidates[KL_STRIP_LENGTH] = {0};
        int count =
            modulus == 1 ? kl_sieve_strip(self->run, self->rule_map, self->rule, (kilim_coord){x, y}, candidates) : 1;
        for (int i = 0; i < count && x + candidates[i] < right; i++)
            if (!kl_scan_visit(self, (kilim_coord){x + candidates[i], y})) return false;
        if (!pay_steps(self, modulus == 1 ? KL_STRIP_LENGTH : 1)) return false;
    }
    return true;
}

static bool scan_positions(kl_scan *self, kilim_area positions)
{
    /* The edge of an infinite map moves as it is edited, which must not shift the pattern. */
    kilim_area edge = all_positions(self, (kilim_area){0, 0, 1, 1});
    kilim_coord modulus = self->rule->options.modulus, offset = self->rule->options.offset;
    int left = first_position(positions.x, edge.x, offset.x, modulus.x);
    int top = first_position(positions.y, edge.y, offset.y, modulus.y);
    for (int y = top; y < positions.y + positions.height; y += modulus.y)
        if (!scan_row(self, left, positions.x + positions.width, y)) return false;
    return true;
}

static bool allocate_claims(kl_scan *self, kilim_area positions)
{
    kilim_area box = self->rule->output_box;
    self->claim_area = (kilim_area){positions.x + box.x, positions.y + box.y, positions.width + box.width - 1,
                                    positions.height + box.height - 1};
    KL_EACH (i, self->rule_map->writes) {
        uint8_t **claimed = &self->run->layers[self->rules->target_lists.items[i]].claimed;
        *claimed =
            kl_allocate_zeroed(self->run->allocator, (size_t)self->claim_area.width, (size_t)self->claim_area.height);
        if (!*claimed) return kl_fail_memory(self->run->error);
    }
    return true;
}

bool kl_run_rule(kl_run *run, size_t entry, uint32_t rule)
{
    const kilim_automap *rules = run->rules;
    kl_scan self = {run, rules, rules->entries.items[entry].rule_map, .rule = &rules->rules.items[rule]};
    self.border = run->map->info.infinite ? KL_BORDER_EMPTY : self.rule_map->border;
    uint32_t which = kl_hash_coord(self.rule->origin.x, self.rule->origin.y);
    self.seed = kl_hash_coord((int)kl_hash_coord((int)which, (int)entry), (int)run->seed);

    kilim_area box = kl_area_union(self.rule->input_box, self.rule->output_box);
    kilim_area positions = kl_area_intersection(all_positions(&self, run->area), positions_touching(run->window, box));
    if (kl_area_is_empty(positions) || !self.rule->inputs.count) return true;
    bool done =
        (!self.rule->options.no_overlap || allocate_claims(&self, positions)) && scan_positions(&self, positions);
    for (uint32_t i = 0; self.rule->options.no_overlap && i < self.rule_map->writes.count; i++) {
        uint8_t **claimed = &run->layers[rules->target_lists.items[self.rule_map->writes.first + i]].claimed;
        kl_free(run->allocator, *claimed);
        *claimed = NULL;
    }
    return done;
}
