/* Where a file's heights belong on its map, which Tiled may have resized since they were saved. */
#include "base/number.h"
#include "format/tiled/heights.h"
#include "format/tiled/tiled.h"
#include "map/terrain.h"

#include <string.h>

typedef struct clues {
    const kl_node *layer, *marker; /* NULL where the file has none */
    bool wants_tiles;
    kilim_area tiles; /* the smallest rectangle that holds all */
} clues;

static void note_tiles(const kl_cells *cells, kilim_area *tiles)
{
    for (uint32_t i = 0; i < cells->capacity; i++) {
        const kl_chunk *chunk = &cells->slots[i];
        for (int n = 0; chunk->cells && n < KL_CHUNK_CELLS; n++)
            if (chunk->cells[n])
                *tiles = kl_area_union(*tiles, (kilim_area){chunk->x * KL_CHUNK_SIDE + n % KL_CHUNK_SIDE,
                                                            chunk->y * KL_CHUNK_SIDE + n / KL_CHUNK_SIDE, 1, 1});
    }
}

/* It marks no node as read. */
static const char *text_of(const kl_node *node, const char *name)
{
    const kl_node *value = kl_node_find(node, name);
    return value ? value->text : "";
}

/* A layer that someone has put other objects into is an ordinary one. */
static void note_marker(const kl_node *layer, clues *found)
{
    if (strcmp(text_of(layer, "name"), KL_LAND_MARKER) != 0) return;
    const kl_node *object = kl_node_first_item(layer, "objects", "object");
    if (!object || kl_node_next_item(object) || strcmp(text_of(object, "name"), KL_LAND_MARKER) != 0) return;
    found->layer = layer;
    found->marker = object;
}

static void search(const kl_node *group, clues *found)
{
    const kl_node *list = group->document->json ? kl_node_find(group, "layers") : group;
    for (const kl_node *item = list ? list->first : NULL; item; item = item->next) {
        const char *kind = item->document->json ? text_of(item, "type") : item->name;
        if (strcmp(kind, "group") == 0) search(item, found);
        if (strcmp(kind, "objectgroup") == 0) note_marker(item, found);
        if (item->cells && found->wants_tiles) note_tiles(item->cells, &found->tiles);
    }
}

/* On an isometric map, objects count a cell as one tile height along both axes. */
static int cells_of(const kl_node *marker, const char *name, const kilim_grid *grid)
{
    const char *text = text_of(marker, name);
    double pixels = 0;
    kl_scan_double(&text, &pixels);
    return (int)round(kl_clamp(pixels / grid->tile_height, -KL_MAX_CELL_COORD, KL_MAX_CELL_COORD));
}

/* The marker gives back its ids, so that they do not rise with each save. */
static void give_back_id(const kl_node *node, int *next)
{
    const char *text = text_of(node, "id");
    int64_t id;
    if (kl_scan_integer(&text, &id) && id > 0 && id == *next - 1) --*next;
}

/* False where `offset` is only a guess. */
static bool find_offset(const kl_node *root, const kl_terrain *land, kilim_map *map, kilim_coord *offset)
{
    const kilim_grid *grid = &map->info.grid;
    bool resized = land->width != grid->width || land->height != grid->height;
    clues found = {.wants_tiles = resized};
    search(root, &found);
    kl_node_mark(found.layer, KL_NODE_DONE);
    give_back_id(found.layer, &map->origin.next_layer_id);
    give_back_id(found.marker, &map->origin.next_object_id);
    /* A marker of another size is for other heights, or for cells of another size. */
    if (cells_of(found.marker, "width", grid) == land->width &&
        cells_of(found.marker, "height", grid) == land->height) {
        *offset = (kilim_coord){cells_of(found.marker, "x", grid), cells_of(found.marker, "y", grid)};
        return true;
    }
    /* Tiled leaves the cells that it adds empty. */
    *offset = (kilim_coord){found.tiles.width == land->width ? found.tiles.x : 0,
                            found.tiles.height == land->height ? found.tiles.y : 0};
    return !resized || land->lowest == land->highest;
}

void kl_place_land(kl_loader *loader, const kl_node *root, const kl_node *node, kl_terrain *land, kilim_map *map)
{
    const kilim_grid *grid = &map->info.grid;
    kilim_coord offset;
    bool is_certain = find_offset(root, land, map, &offset);
    if (land->width == grid->width && land->height == grid->height && !offset.x && !offset.y) {
        map->terrain = land;
        return;
    }
    map->terrain = kl_loader_ok(loader) ? kl_terrain_fit(map, land, offset, &loader->error) : NULL;
    if (!map->terrain || is_certain) {
        kl_terrain_destroy(land, &loader->store->allocator);
        return;
    }
    map->terrain->unplaced = land;
    map->terrain->guess = offset;
    kl_loader_flag(loader, node, KILIM_WARNING_UNPLACED_HEIGHTS,
                   "the heights are for %dx%d cells and the map has %dx%d, so they were put at cell (%d, %d); "
                   "kilim-edit can place them",
                   land->width, land->height, grid->width, grid->height, offset.x, offset.y);
}
