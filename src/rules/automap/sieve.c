/* Ruling out many positions at once. Most fail on a rule's first conditions, but at random, so looking at them one by
 * one spends its time on branches that the processor guesses wrong. These loops have no branches and a fixed length,
 * and compilers turn them into vector instructions. */
#include "rules/automap/run.h"

enum {
    /* Past these, sieving would cost more than it saves. */
    MOST_INPUTS = 4,
    MOST_CONDITIONS = 8,
    MOST_TILES = 16
};

/* For each position of a strip, 0 or 1. */
typedef struct lanes {
    uint32_t at[KL_STRIP_LENGTH];
} lanes;

/* Keeps the positions whose cell is among the tiles, or else those whose cell is not. */
static void keep(const kl_run *run, kl_span tiles, const kilim_cell *cells, bool if_among, lanes *open)
{
    lanes among = {0};
    KL_EACH (i, tiles) {
        kl_rule_tile tile = run->rules->tiles.items[i];
        kilim_cell wanted = kl_run_cell(run, tile), compared = ~tile.ignored_flags;
        for (int x = 0; x < KL_STRIP_LENGTH; x++) among.at[x] |= ((cells[x] ^ wanted) & compared) == 0;
    }
    for (int x = 0; x < KL_STRIP_LENGTH; x++) open->at[x] &= among.at[x] ^ (uint32_t)!if_among;
}

/* False once no position is left. A condition that cannot be judged ahead of the scan is passed over. */
static bool sieve_by(const kl_run *run, const kl_condition *condition, kilim_coord start, bool sees_own_output,
                     lanes *open)
{
    const kl_run_layer *layer = &run->layers[condition->target];
    kilim_area strip = {start.x + condition->at.x, start.y + condition->at.y, KL_STRIP_LENGTH, 1};
    kl_tile_set allowed = condition->allowed, forbidden = condition->forbidden;
    if (!kl_area_holds(run->window, strip) || (sees_own_output && layer->is_output) ||
        (!run->is_whole && kl_areas_overlap(layer->suspect, strip)) || allowed.used.count ||
        allowed.listed.count + forbidden.listed.count > MOST_TILES)
        return true;
    const kilim_cell *cells = &layer->seen[kl_index_in_area(run->window, strip.x, strip.y)];
    if (allowed.listed.count) keep(run, allowed.listed, cells, true, open);
    if (forbidden.listed.count) keep(run, forbidden.listed, cells, false, open);
    uint32_t any = 0;
    for (int x = 0; x < KL_STRIP_LENGTH; x++) any |= open->at[x];
    return any;
}

int kl_sieve_strip(const kl_run *run, const kl_rule_map *rule_map, const kl_rule *rule, kilim_coord start,
                   uint8_t candidates[KL_STRIP_LENGTH])
{
    lanes found = {0};
    bool is_worthwhile = rule->inputs.count <= MOST_INPUTS;
    for (uint32_t i = 0; i < (is_worthwhile ? rule->inputs.count : 1); i++) {
        kl_span conditions = run->rules->inputs.items[rule->inputs.first + i];
        lanes open;
        for (int x = 0; x < KL_STRIP_LENGTH; x++) open.at[x] = 1;
        for (uint32_t k = 0; is_worthwhile && k < conditions.count && k < MOST_CONDITIONS; k++)
            if (!sieve_by(run, &run->rules->conditions.items[conditions.first + k], start,
                          rule_map->in_order && rule->is_chained, &open))
                break;
        for (int x = 0; x < KL_STRIP_LENGTH; x++) found.at[x] |= open.at[x];
    }
    int count = 0;
    for (int x = 0; x < KL_STRIP_LENGTH; x++) {
        candidates[count] = (uint8_t)x;
        count += (int)found.at[x];
    }
    return count;
}
