/* The list of rule maps, and how far a change can travel through it. */
#include "rules/automap/rules.h"

#include <string.h>

kilim_automap *kl_automap_create(kilim_map *world)
{
    kilim_automap *rules = kl_arena_allocate(&world->store->arena, 1, sizeof *rules);
    if (rules && KL_APPEND(&world->store->allocator, rules->tilesets, (kl_rule_tileset){0})) {
        rules->world = world;
        return rules;
    }
    kilim_map_destroy(world);
    return NULL;
}

void kilim_automap_destroy(kilim_automap *rules)
{
    if (!rules) return;
    const kilim_allocator *allocator = &rules->world->store->allocator;
    void *arrays[] = {rules->entries.items, rules->targets.items, rules->target_lists.items, rules->tilesets.items,
                      rules->rules.items,   rules->inputs.items,  rules->conditions.items,   rules->tiles.items,
                      rules->outputs.items, rules->writes.items,  rules->objects.items,      rules->layers.items};
    for (size_t i = 0; i < KL_COUNT(arrays); i++) kl_free(allocator, arrays[i]);
    for (size_t i = 0; i < KL_COUNT(rules->targets_by_name); i++) kl_table_clear(&rules->targets_by_name[i], allocator);
    kilim_map_destroy(rules->world);
}

/* It stops at a distance that no map exceeds, so that four times the sum is still an int. */
static int add_distances(int a, int b)
{
    return kl_min(a + b, KL_MAX_CELL_COORD);
}

static void measure_spread(kilim_automap *rules, const kl_rule_map *rule_map)
{
    int reach = 0, longest = 0, before = 0;
    /* Rules that see each other's output hand a change on, so their reaches add up. */
    KL_EACH (i, rule_map->rules) {
        int own = rules->rules.items[i].reach;
        longest = kl_max(longest, own);
        reach = rule_map->in_order ? add_distances(reach, own) : longest;
    }
    reach = add_distances(reach, rule_map->radius);
    KL_EACH (i, rule_map->reads) before = kl_max(before, rules->targets.items[rules->target_lists.items[i]].spread);
    KL_EACH (i, rule_map->writes) {
        kl_rule_target *target = &rules->targets.items[rules->target_lists.items[i]];
        target->spread = kl_max(target->spread, add_distances(before, reach));
        rules->spread = kl_max(rules->spread, target->spread);
    }
    rules->growth = add_distances(rules->growth, add_distances(longest, rule_map->radius));
}

bool kl_automap_add_entry(kilim_automap *rules, const kl_rule_map *rule_map, const char *filter, kilim_error *error)
{
    rules->passes += rule_map->passes;
    if (rules->passes > KL_MAX_RULES)
        return KL_FAIL_AT(error, KILIM_ERROR_LIMIT, rule_map->map->info.path, 0,
                          "with this rule map, the list is past the limit of %d rules", KL_MAX_RULES);
    if (!KL_APPEND(&rules->world->store->allocator, rules->entries, (kl_rule_entry){rule_map, filter}))
        return kl_fail_memory(error);
    measure_spread(rules, rule_map);
    return true;
}

bool kl_entry_is_for(const kl_rule_entry *entry, const kilim_map *map)
{
    const char *slash = strrchr(map->info.path, '/'), *name = slash ? slash + 1 : map->info.path;
    const char *filter = entry->filter, *after_star = NULL, *retry = NULL;
    while (*name) {
        int letter = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name;
        if (*filter == '*') {
            after_star = ++filter;
            retry = name;
        } else if (*filter == letter || *filter == '?') {
            name++;
            while (*filter == '?' && (*name & 0xC0) == 0x80) name++; /* the rest of a UTF-8 character */
            filter++;
        } else if (after_star) { /* the last star takes one more byte */
            filter = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return !filter[strspn(filter, "*")];
}
