#include "map/catalog.h"

#include "grid/grid.h"
#include "map/map.h"

#include <string.h>

static bool reserve(kilim_map *top)
{
    kl_catalog *catalog = &top->catalog;
    const kilim_allocator *allocator = &top->store->allocator;
    return KL_RESERVE(allocator, catalog->entries, catalog->entries.count + 1) &&
           kl_index_reserve(&catalog->index, allocator);
}

/* `entry` is zeroed, or NULL. */
static kl_entry *list(kl_catalog *catalog, kl_entry *entry, const kilim_level *level, uint64_t order)
{
    if (!entry) return NULL;
    entry->actor.serial = order;
    entry->level = *level;
    entry->position = (kilim_point){level->area.x, level->area.y};
    kl_index_put(&catalog->index, &entry->actor, kl_box_of_rect(level->area));
    return catalog->entries.items[catalog->entries.count++] = entry;
}

kl_entry *kl_catalog_add(kilim_map *top, const kilim_level *level, uint64_t order)
{
    kl_entry *entry = reserve(top) ? kl_arena_allocate(&top->store->arena, 1, sizeof *entry) : NULL;
    return list(&top->catalog, entry, level, order);
}

kl_entry *kl_catalog_add_made(kilim_map *top, const char *name, kilim_rect area, uint64_t order)
{
    size_t name_size = strlen(name) + 1;
    kl_entry *entry = reserve(top) ? kl_allocate_zeroed(&top->store->allocator, 1, sizeof *entry + name_size) : NULL;
    if (!entry) return NULL;
    entry->is_made = true;
    kilim_level level = {.name = memcpy(entry + 1, name, name_size), .iid = "", .area = area};
    return list(&top->catalog, entry, &level, order);
}

void kl_catalog_release(kilim_map *top, kl_entry *entry)
{
    if (!entry->is_made || entry->level.map || entry->is_held) return;
    kl_catalog *catalog = &top->catalog;
    size_t index = --catalog->entries.count;
    while (catalog->entries.items[index] != entry) index--;
    memmove(&catalog->entries.items[index], &catalog->entries.items[index + 1],
            (catalog->entries.count - index) * sizeof *catalog->entries.items);
    kl_index_remove(&catalog->index, &entry->actor);
    kl_free(&top->store->allocator, entry);
}

void kl_catalog_clear(kl_catalog *catalog, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, catalog->entries.items, catalog->index.buckets);
}

void kl_catalog_attach(kl_entry *entry, kilim_map *map)
{
    map->entry = entry;
    map->info.position = entry->position;
    entry->level.map = map;
    if (!map->world) return;
    kilim_map **members = map->world->members.items;
    size_t index = map->world->members.count - 1;
    for (; index && members[index - 1]->entry->actor.serial > entry->actor.serial; index--)
        members[index] = members[index - 1];
    members[index] = map;
}

kilim_area kl_map_used_cells(const kilim_map *map)
{
    if (!map->info.infinite) return (kilim_area){0, 0, map->info.grid.width, map->info.grid.height};
    kilim_area cells = {0};
    for (const kilim_layer *layer = NULL; (layer = kilim_map_next_layer(map, layer));)
        cells = kl_area_union(cells, kilim_layer_get_used_cells(layer));
    return kl_area_is_empty(cells) ? (kilim_area){0, 0, 1, 1} : cells;
}

void kl_catalog_measure(kilim_map *map)
{
    kl_entry *entry = map->entry;
    if (!entry) return;
    const kilim_grid *grid = &map->info.grid;
    kl_box box =
        kl_box_moved(kl_orientation_of(grid)->box(grid, kl_map_used_cells(map)), entry->position.x, entry->position.y);
    entry->level.area = (kilim_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
    kl_index_put(&kl_map_top(map)->catalog.index, &entry->actor, box);
}
