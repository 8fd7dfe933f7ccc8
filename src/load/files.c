/* Images and tilesets from files, for maps that are built in code. It joins the readers to the model. */
#include "load/map_picture.h"
#include "map/build.h"

#include <string.h>

kilim_image *kilim_map_load_image(kilim_map *map, const char *path, kilim_error *error)
{
    if (map) return kl_load_image(map, path, kl_paint_map, error);
    kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "an image needs a map");
    return NULL;
}

const kilim_image *kilim_map_reload_image(kilim_map *map, const kilim_image *image, kilim_error *error)
{
    bool can = (map || KL_REFUSE(error, "an image needs a map")) && kl_store_check_image(map->store, image, error) &&
               (*kilim_image_get_info(image)->path || KL_REFUSE(error, "the image has no file"));
    return can ? kl_reload_image(map, kl_unconst(image), kl_paint_map, error) : NULL;
}

/* A tileset whose file could not be read when the map was loaded does not count. */
static bool find_tileset(const kilim_map *map, const char *path, const kilim_tileset **found)
{
    kl_arena scratch = {.allocator = &map->store->allocator};
    const char *resolved = kl_source_locate(&map->store->source, path, &map->store->arena, &scratch);
    for (size_t i = 0; resolved && i < map->tilesets.count; i++) {
        const kilim_tileset *tileset = map->tilesets.items[i];
        if (!kl_tileset_is_unread(tileset) && strcmp(tileset->info.path, resolved) == 0) *found = tileset;
    }
    kl_arena_clear(&scratch);
    return resolved != NULL;
}

const kilim_tileset *kilim_map_load_tileset(kilim_map *map, const char *path, kilim_error *error)
{
    if (!kl_check_map(map, "a tileset", error)) return NULL;
    const kilim_tileset *known = NULL;
    if (path && *path && !find_tileset(map, path, &known)) {
        kl_fail_memory(error);
        return NULL;
    }
    if (known) return known;
    kilim_tileset *tileset = kl_load_tileset(map, path, 0, kl_paint_map, error);
    bool added = tileset && kl_map_append_tileset(map, tileset, error);
    kl_tileset_release(map->store, tileset);
    return added ? tileset : NULL;
}
