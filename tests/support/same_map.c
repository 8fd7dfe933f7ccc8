#include "support/same_map.h"

#include "map/fog.h"

#include <stdio.h>
#include <string.h>

typedef struct comparison {
    const char *place; /* the name of the layer or tileset at hand */
    map_difference found;
    const kilim_map *maps[2]; /* where tiles of scenery go by what they show; else NULL */
} comparison;

static bool check(comparison *c, bool same, const char *what, int line)
{
    if (!same && !*c->found.text)
        snprintf(c->found.text, sizeof c->found.text, "in \"%s\", not %s (same_map.c:%d)", c->place, what, line);
    return same;
}

/* These compare what `c`, `a` and `b` stand for where they are used. */
#define CHECK(same) check(c, same, #same, __LINE__)
#define SAME(field) CHECK(a->field == b->field)
#define SAME_TEXT(field) CHECK(strcmp(a->field, b->field) == 0)
#define SAME_BYTES(field) CHECK(memcmp(&a->field, &b->field, sizeof a->field) == 0)
#define BOTH(field) (CHECK(!a->field == !b->field) && a->field)

static void compare_own(comparison *c, const kilim_properties *first, const kilim_properties *second)
{
    if (!CHECK(kilim_properties_count(first) == kilim_properties_count(second))) return;
    for (size_t i = 0; i < kilim_properties_count(first); i++) {
        const kilim_property *a = kilim_properties_at(first, i), *b = kilim_properties_at(second, i);
        SAME_TEXT(name), SAME(type), SAME_TEXT(type_name), SAME_TEXT(text), SAME(integer), SAME(number);
        SAME_BYTES(color);
        compare_own(c, a->members, b->members);
    }
}

/* Whatever the first inherits must be found in the second too. */
static void compare_sets(comparison *c, const kilim_properties *first, const kilim_properties *second)
{
    compare_own(c, first, second);
    const kilim_properties *inherited;
    for (size_t i = 0; (inherited = kilim_properties_inherited_at(first, i)); i++) {
        for (size_t j = 0; j < kilim_properties_count(inherited); j++) {
            const char *name = kilim_properties_at(inherited, j)->name;
            const kilim_property *a = kilim_properties_find(first, name), *b = kilim_properties_find(second, name);
            if (CHECK(b != NULL) && b) SAME(type), SAME_TEXT(text), SAME(integer), SAME(number);
        }
    }
}

static void compare_images(comparison *c, const kilim_image *first, const kilim_image *second)
{
    if (!CHECK(!first == !second) || !first) return;
    const kilim_image_info *a = kilim_image_get_info(first), *b = kilim_image_get_info(second);
    if (*a->path && !a->version) SAME_TEXT(path);
    if (SAME(width) && SAME(height)) CHECK(memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * 4) == 0);
}

static void compare_uses_of_tiles(comparison *c, const kilim_tile *a, const kilim_tile *b)
{
    if (!CHECK(!a == !b) || !a || !b) return;
    if (c->maps[0] && a->tileset->scenery) {
        SAME_BYTES(source);
        compare_images(c, a->image, b->image);
    } else {
        SAME(id), SAME(tileset->info.first_gid);
    }
}

static void compare_text(comparison *c, const kilim_text *a, const kilim_text *b)
{
    SAME_TEXT(text), SAME_TEXT(font_family), SAME(pixel_size), SAME_BYTES(color), SAME(horizontal), SAME(vertical);
    SAME(wrap), SAME(bold), SAME(italic), SAME(underline), SAME(strikeout), SAME(kerning);
}

static void compare_objects(comparison *c, const kilim_object_info *a, const kilim_object_info *b)
{
    SAME_TEXT(name), SAME_TEXT(class_name), SAME_TEXT(template_path), SAME(id), SAME(shape), SAME(visible);
    SAME(x), SAME(y), SAME(width), SAME(height), SAME(rotation), SAME(opacity), SAME(flips);
    for (size_t i = 0; SAME(point_count) && i < a->point_count; i++) SAME(points[i].x), SAME(points[i].y);
    if (BOTH(text) && b->text) compare_text(c, a->text, b->text);
    compare_uses_of_tiles(c, a->tile, b->tile);
    compare_sets(c, a->properties, b->properties);
}

static void compare_cells(comparison *c, const kl_cells *a, const kl_cells *b)
{
    for (uint32_t i = 0; SAME(count) && i < a->capacity; i++) {
        const kl_chunk *chunk = &a->slots[i];
        const kilim_cell *other = chunk->cells ? kl_cells_find_chunk(b, chunk->x, chunk->y) : NULL;
        for (int j = 0; chunk->cells && CHECK(other != NULL) && other && j < KL_CHUNK_CELLS; j++) {
            kilim_cell cell = chunk->cells[j];
            const kilim_tile *tile = kilim_map_find_tile(c->maps[0], cell);
            if (tile) compare_uses_of_tiles(c, tile, kilim_map_find_tile(c->maps[1], other[j]));
            CHECK(((cell ^ other[j]) & (tile ? ~KILIM_CELL_GID : UINT32_MAX)) == 0);
        }
    }
}

static void compare_layers(comparison *c, const kilim_layer *first, const kilim_layer *second);

/* Which empty layers LDtk's rules have left behind depends on the order of the edits, and no save keeps them. */
static const kilim_layer *skip_spare(const kilim_layer *layer)
{
    while (layer && layer->origin.is_spare && !kilim_layer_object_count(layer) &&
           !kilim_layer_get_used_cells(layer).width)
        layer = kl_layer_next(layer);
    return layer;
}

static void compare_children(comparison *c, const kilim_layer *first, const kilim_layer *second)
{
    const kilim_layer *a = skip_spare(kilim_layer_child_at(first, 0)), *b = skip_spare(kilim_layer_child_at(second, 0));
    for (; CHECK(!a == !b) && a && b; a = skip_spare(kl_layer_next(a)), b = skip_spare(kl_layer_next(b)))
        compare_layers(c, a, b);
}

static void compare_layers(comparison *c, const kilim_layer *first, const kilim_layer *second)
{
    const kilim_layer_info *a = &first->info, *b = &second->info;
    c->place = a->name;
    SAME_TEXT(name), SAME_TEXT(class_name), SAME(id), SAME(blend), SAME(sorting), SAME(filter), SAME(opacity),
        SAME(visible);
    SAME(offset.x), SAME(offset.y), SAME(parallax.x), SAME(parallax.y), SAME_BYTES(tint), SAME_BYTES(color);
    SAME(repeat_x), SAME(repeat_y), SAME(index_order), SAME(locked);
    CHECK(first->place == second->place);
    if (first->map->info.world && CHECK(!first->beside == !second->beside) && first->beside)
        CHECK(strcmp(first->beside, second->beside) == 0);
    CHECK(first->image_missing == second->image_missing);
    compare_images(c, a->image, b->image);
    compare_sets(c, a->properties, b->properties);
    if (!SAME(kind) || !CHECK(kilim_layer_object_count(first) == kilim_layer_object_count(second))) return;
    for (size_t i = 0; i < kilim_layer_object_count(first); i++)
        compare_objects(c, &kilim_layer_object_at(first, i)->info, &kilim_layer_object_at(second, i)->info);
    if (a->kind == KILIM_LAYER_TILES) compare_cells(c, &first->cells, &second->cells);
    if (a->kind == KILIM_LAYER_GROUP) compare_children(c, first, second);
}

static void compare_tiles(comparison *c, const kilim_tile *a, const kilim_tile *b)
{
    SAME(id), SAME_TEXT(class_name), SAME_BYTES(source), SAME(probability);
    if (a->image == a->tileset->info.image)
        CHECK(b->image == b->tileset->info.image);
    else
        compare_images(c, a->image, b->image);
    for (size_t i = 0; SAME(frame_count) && i < a->frame_count; i++) SAME_BYTES(frames[i]);
    compare_sets(c, a->properties, b->properties);
    if (BOTH(collision)) compare_layers(c, a->collision, b->collision);
}

static void compare_wang_sets(comparison *c, const kilim_wang_set *a, const kilim_wang_set *b)
{
    SAME_TEXT(name), SAME_TEXT(class_name), SAME(type), SAME(tile_id);
    compare_sets(c, a->properties, b->properties);
    for (size_t i = 0; SAME(tile_count) && i < a->tile_count; i++) SAME_BYTES(tiles[i]);
    for (size_t i = 0; SAME(color_count) && i < a->color_count; i++) {
        SAME_TEXT(colors[i].name), SAME_TEXT(colors[i].class_name), SAME_BYTES(colors[i].color);
        SAME(colors[i].tile_id), SAME(colors[i].probability);
        compare_sets(c, a->colors[i].properties, b->colors[i].properties);
    }
}

static void compare_tilesets(comparison *c, const kilim_tileset *a, const kilim_tileset *b)
{
    c->place = a->info.name;
    if (!kilim_tileset_is_unsaved(a)) SAME_TEXT(info.path);
    SAME_TEXT(info.name), SAME_TEXT(info.class_name), SAME(info.first_gid), SAME(missing), SAME(info.columns);
    SAME(info.tile_width), SAME(info.tile_height), SAME(info.margin), SAME(info.spacing), SAME_BYTES(info.tile_offset);
    SAME(info.object_alignment), SAME(info.fit_to_grid), SAME(info.preserve_aspect);
    compare_images(c, a->info.image, b->info.image);
    compare_sets(c, a->info.properties, b->info.properties);
    for (size_t i = 0; SAME(tile_count) && i < a->tile_count; i++) compare_tiles(c, &a->tiles[i], &b->tiles[i]);
    for (size_t i = 0; SAME(wang_set_count) && i < a->wang_set_count; i++)
        compare_wang_sets(c, &a->wang_sets[i], &b->wang_sets[i]);
}

static void compare_cells_of_land(comparison *c, const kilim_land *a, const kilim_land *b)
{
    SAME(height), SAME(slope), SAME(under_water), SAME(has_foundation), SAME(foundation_height);
}

static void compare_land(comparison *c, const kilim_map *first, const kilim_map *second)
{
    const kilim_terrain_desc *a = kilim_map_get_terrain(first), *b = kilim_map_get_terrain(second);
    if (!CHECK(!a == !b) || !a) return;
    SAME(level_height), SAME(water_level), SAME(water_tile), SAME_BYTES(foundation_color);
    for (int y = 0; y < first->info.grid.height; y++) {
        for (int x = 0; x < first->info.grid.width; x++) {
            kilim_land cells[] = {kilim_map_get_land(first, x, y), kilim_map_get_land(second, x, y)};
            compare_cells_of_land(c, &cells[0], &cells[1]);
        }
    }
}

static void compare_fogs(comparison *c, const kilim_fog *a, const kilim_fog *b)
{
    SAME_TEXT(name);
    for (size_t i = 0; SAME(blocks.count) && i < a->blocks.count; i++) {
        const kl_fog_block *own = (const kl_fog_block *)a->blocks.all.items[i];
        const kl_fog_block *other = kl_sectors_find(&b->blocks, own->sector.x, own->sector.y);
        CHECK(other && memcmp(own->seen, other->seen, sizeof own->seen) == 0);
    }
}

static void compare_grids(comparison *c, const kilim_grid *a, const kilim_grid *b)
{
    SAME(orientation), SAME(width), SAME(height), SAME(tile_width), SAME(tile_height), SAME(render_order);
    SAME(stagger_x), SAME(stagger_even), SAME(hex_side), SAME(skew_x), SAME(skew_y);
}

static map_difference compare(const kilim_map *a, const kilim_map *b, bool as_games)
{
    comparison *c = &(comparison){.place = "the map", .maps = {as_games ? a : NULL, as_games ? b : NULL}};
    compare_grids(c, &a->info.grid, &b->info.grid);
    SAME_TEXT(info.class_name), SAME(info.infinite), SAME_BYTES(info.background);
    SAME(info.parallax_origin.x), SAME(info.parallax_origin.y);
    compare_sets(c, a->info.properties, b->info.properties);
    if (as_games) SAME(next_object_id);
    compare_land(c, a, b);
    for (size_t i = 0; SAME(fogs.count) && i < a->fogs.count; i++) compare_fogs(c, a->fogs.items[i], b->fogs.items[i]);
    for (size_t i = 0; !as_games && SAME(tilesets.count) && i < a->tilesets.count; i++)
        compare_tilesets(c, a->tilesets.items[i], b->tilesets.items[i]);
    compare_children(c, &a->root, &b->root);
    for (size_t i = 0; SAME(members.count) && !*c->found.text && i < a->members.count; i++)
        c->found = compare(a->members.items[i], b->members.items[i], as_games);
    return c->found;
}

map_difference compare_maps(const kilim_map *saved, const kilim_map *loaded)
{
    return compare(saved, loaded, false);
}

map_difference compare_games(const kilim_map *saved, const kilim_map *applied)
{
    return compare(saved, applied, true);
}
