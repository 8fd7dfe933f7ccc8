/* What the tiles and objects of a rule map stand for. A tile is known by its tileset, since gids differ between maps.
 */
#include "base/system.h"
#include "grid/axes.h"
#include "image/image.h"
#include "rules/automap/compile.h"

#include <string.h>

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* One path may be absolute and the other not. Names are compared first, which spares most calls of the system. */
static bool is_same_file(const char *a, const char *b)
{
    if (!*a || strcmp(file_name(a), file_name(b)) != 0) return false;
    kl_file_id first, second;
    return strcmp(a, b) == 0 || (kl_system_file_id(a, &first) && kl_system_file_id(b, &second) &&
                                 first.volume == second.volume && first.number == second.number);
}

bool kl_tilesets_share_file(const kilim_tileset *a, const kilim_tileset *b)
{
    return is_same_file(a->info.path, b->info.path);
}

static bool is_same_image(const kl_image_origin *a, const kl_image_origin *b)
{
    if (!a || !b) return a == b;
    return a->data && b->data ? strcmp(a->data, b->data) == 0 : is_same_file(a->path, b->path);
}

bool kl_tilesets_share_art(const kilim_tileset *a, const kilim_tileset *b)
{
    const kilim_tileset_info *first = &a->info, *second = &b->info;
    if (first->tile_width != second->tile_width || first->tile_height != second->tile_height ||
        first->margin != second->margin || first->spacing != second->spacing ||
        first->tile_offset.x != second->tile_offset.x || first->tile_offset.y != second->tile_offset.y)
        return false;
    if (first->image && second->image && is_same_file(first->image->info.path, second->image->info.path)) return true;
    if (a->origin.image || b->origin.image) return is_same_image(a->origin.image, b->origin.image);
    if (!a->origin.tile_count || a->origin.tile_count != b->origin.tile_count) return false;
    for (size_t i = 0; i < a->origin.tile_count; i++)
        if (a->origin.tiles[i].id != b->origin.tiles[i].id ||
            !is_same_image(a->origin.tiles[i].image, b->origin.tiles[i].image))
            return false;
    return true;
}

static bool is_same_tileset(const kilim_tileset *a, const kilim_tileset *b)
{
    if (*a->info.path || *b->info.path) return kl_tilesets_share_file(a, b);
    return strcmp(a->info.name, b->info.name) == 0 && kl_tilesets_share_art(a, b);
}

static bool list_tileset(kl_compiler *self, const kilim_tileset *tileset, uint32_t *index)
{
    kilim_automap *rules = self->rules;
    *index = 1;
    while (*index < rules->tilesets.count && !is_same_tileset(rules->tilesets.items[*index].tileset, tileset)) ++*index;
    if (*index > KL_MAX_RULE_TILESETS)
        return KL_FAIL_AT(self->error, KILIM_ERROR_LIMIT, self->map->info.path, 0,
                          "the rules are past the limit of %d tilesets", KL_MAX_RULE_TILESETS);
    if (*index == rules->tilesets.count &&
        !KL_COMPILER_APPEND(self, rules->tilesets, (kl_rule_tileset){tileset, self->map, 0}))
        return false;
    return kl_table_put(&self->tilesets, self->allocator, KL_KEY(tileset), kl_number_as_value(*index)) ||
           kl_fail_memory(self->error);
}

bool kl_compile_tile(kl_compiler *self, const kilim_tileset *tileset, kilim_cell id_and_flags, kl_rule_tile *tile)
{
    const void *known = kl_table_get(&self->tilesets, KL_KEY(tileset));
    *tile = (kl_rule_tile){.tileset = kl_value_as_number(known), .id_and_flags = id_and_flags};
    if (!known && !list_tileset(self, tileset, &tile->tileset)) return false;
    uint32_t *highest = &self->rules->tilesets.items[tile->tileset].highest_id, id = id_and_flags & KILIM_CELL_GID;
    if (id > *highest) *highest = id;
    return true;
}

bool kl_compile_cell(kl_compiler *self, kilim_cell cell, kl_rule_tile *tile)
{
    const kilim_tileset *tileset = KL_AT(self->map->tilesets, kl_map_tileset_index(self->map, cell & KILIM_CELL_GID));
    if (tileset && (tileset->missing || kilim_map_find_tile(self->map, cell)))
        return kl_compile_tile(self, tileset, cell - tileset->info.first_gid, tile);
    return KL_FAIL_AT(self->error, KILIM_ERROR_FORMAT, self->map->info.path, 0,
                      "a rule has the tile %u, which none of the tilesets has", cell & KILIM_CELL_GID);
}

kl_match_type kl_match_type_of(const kilim_map *map, kilim_cell cell)
{
    static const char *const names[KL_MATCH_TILE] = {"Negate", "Ignore", "NonEmpty", "Empty", "Other"};
    if (!(cell & KILIM_CELL_GID)) return KL_MATCH_BLANK;
    const kilim_tile *tile = kilim_map_find_tile(map, cell);
    const char *name = kilim_properties_get_string(tile ? tile->properties : NULL, "MatchType", "");
    kl_match_type type = 0;
    while (type < KL_MATCH_TILE && strcmp(name, names[type]) != 0) type++;
    return type;
}

static kl_box to_cells(const kilim_grid *grid, kl_box box)
{
    if (kl_zigzags(grid)) {
        /* A box that ends on the edge of a cell does not reach into it. */
        kilim_point end = {fmax(box.left, box.right - 0.5), fmax(box.top, box.bottom - 0.5)};
        kilim_coord first = kilim_grid_cell_at(grid, (kilim_point){box.left, box.top});
        kilim_coord last = kilim_grid_cell_at(grid, end);
        return (kl_box){kl_min(first.x, last.x), kl_min(first.y, last.y), kl_max(first.x, last.x) + 1.0,
                        kl_max(first.y, last.y) + 1.0};
    }
    double width = grid->orientation == KILIM_ISOMETRIC ? grid->tile_height : grid->tile_width;
    return kl_box_rounded_outward(
        (kl_box){box.left / width, box.top / grid->tile_height, box.right / width, box.bottom / grid->tile_height});
}

kilim_area kl_object_cells(const kilim_object *object)
{
    const kilim_object_info *info = &object->info;
    kl_box box = {info->x, info->y, info->x + fmax(info->width, 0), info->y + fmax(info->height, 0)};
    if (info->shape == KILIM_SHAPE_TILE) box = kl_box_moved(box, 0, box.top - box.bottom);
    box = to_cells(&info->layer->map->info.grid, box);
    const double most = KL_MAX_CELL_COORD;
    int left = (int)kl_clamp(box.left, -most, most), top = (int)kl_clamp(box.top, -most, most);
    return (kilim_area){left, top, (int)kl_clamp(box.right, left, most) - left,
                        (int)kl_clamp(box.bottom, top, most) - top};
}
