/* The drawers that a game has set for classes of tiles. */
#include "base/limits.h"
#include "map/map.h"

#include <string.h>

static kl_class_drawer *find(const kilim_map *map, const char *class_name)
{
    for (size_t i = 0; i < map->drawers.count; i++)
        if (strcmp(map->drawers.items[i].class_name, class_name) == 0) return &map->drawers.items[i];
    return NULL;
}

const kilim_drawer *kl_map_find_drawer(const kilim_map *map, const char *class_name)
{
    const kl_class_drawer *found = find(map, class_name);
    return found ? &found->drawer : NULL;
}

bool kilim_map_set_drawer(kilim_map *map, const char *class_name, const kilim_drawer *drawer, kilim_error *error)
{
    if (!map || !class_name || map->info.grid.orientation != KILIM_ISOMETRIC)
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a drawer needs an isometric map and the name of a class");
    if (drawer &&
        !(drawer->draw && drawer->rise >= 0 && drawer->spread >= 0 && drawer->rise + drawer->spread <= KL_MAX_COORD))
        return KL_FAIL(error, KILIM_ERROR_ARGUMENT, "a drawer needs a function, and a rise and spread from 0 to %g",
                       KL_MAX_COORD);
    kl_class_drawer *slot = find(map, class_name);
    kl_store *store = map->store;
    if (!slot && drawer) {
        const char *copy = KL_RESERVE(&store->allocator, map->drawers, map->drawers.count + 1)
                               ? kl_text_create(store, class_name)
                               : NULL;
        if (!copy) return kl_fail_memory(error);
        map->drawers.items[map->drawers.count++] = (kl_class_drawer){copy, *drawer};
    } else if (drawer) {
        slot->drawer = *drawer;
    } else if (slot) {
        kl_block_release(store, slot->class_name);
        *slot = map->drawers.items[--map->drawers.count];
    }
    kl_map_touch(map);
    return true;
}
