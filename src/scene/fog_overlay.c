#include "scene/fog_overlay.h"

#include "base/limits.h"
#include "scene/plan.h"
#include "scene/projection.h"

#include <stdlib.h>

#define FIRST_VERSION ((uint64_t)1 << 60) /* far from those of other images that may get the same address */

enum {
    TEXELS_PER_CELL = 8,
    MOST_REPEATS = 16, /* of one change, along an axis; with more, shading all is quicker */
    CHANGED = 1,       /* a tile that may look different */
    NEW = 2            /* one that holds nothing yet */
};

/* A power of two, so that where the image starts makes no difference to the filter. It is never under a frame pixel. */
static double texel_size(int cell_size, double zoom)
{
    double size = ldexp(1, ilogb((double)cell_size / TEXELS_PER_CELL));
    while (size * zoom < 1) size *= 2;
    return size;
}

static double most_lift(const kilim_map *map)
{
    double lift = kl_map_levels(map).highest * kl_level_height(map);
    for (size_t i = 0; i < map->members.count; i++) lift = fmax(lift, most_lift(map->members.items[i]));
    return lift;
}

static bool are_alike(const kilim_grid *a, const kilim_grid *b)
{
    return a->orientation == b->orientation && a->width == b->width && a->height == b->height &&
           a->tile_width == b->tile_width && a->tile_height == b->tile_height && a->stagger_x == b->stagger_x &&
           a->stagger_even == b->stagger_even && a->hex_side == b->hex_side && a->skew_x == b->skew_x &&
           a->skew_y == b->skew_y;
}

/* Takes down what the colours depend on. False if any of it has changed. */
static bool keeps_look(kl_fog_overlay *own, const kl_frame_params *params)
{
    const kilim_map *map = own->fog->map;
    const kilim_grid *grid = kl_map_common_grid(map);
    kl_fog_look old = own->look,
                look = {own->fog, {own->unseen, own->remembered, 0}, .quarters = params->plan->quarters};
    look.texel = (kilim_point){texel_size(grid->tile_width, params->lens.x.zoom),
                               texel_size(grid->tile_height, params->lens.y.zoom)};
    bool has_same_land = own->land_version == kl_land_version(map);
    look.most_lift = has_same_land ? old.most_lift : most_lift(map);
    bool is_same = own->serial == own->fog->serial && memcmp(look.colors, old.colors, sizeof look.colors) == 0 &&
                   look.texel.x == old.texel.x && look.texel.y == old.texel.y && look.quarters == old.quarters &&
                   are_alike(grid, &own->grid) && own->lap.x == map->wrap.cells.x && own->lap.y == map->wrap.cells.y &&
                   (has_same_land || look.most_lift + old.most_lift == 0);
    own->look = look;
    own->serial = own->fog->serial;
    own->land_version = kl_land_version(map);
    own->grid = *grid;
    own->lap = map->wrap.cells;
    return is_same;
}

static void mark_all(kl_fog_overlay *own, uint8_t reason)
{
    for (size_t i = 0; i < own->stale.count; i++) own->stale.items[i] |= reason;
}

/* Where the image lies. */

static kilim_point tile_size(const kl_fog_overlay *own)
{
    return (kilim_point){own->look.texel.x * KL_FOG_TILE, own->look.texel.y * KL_FOG_TILE};
}

/* The filter reads a texel beyond the region. */
static kl_window tiles_for(const kl_fog_overlay *own, kl_fixed_box region)
{
    kilim_point texel = own->look.texel, size = tile_size(own);
    double width = ceil((kl_from_fixed(region.right - region.left) + 2 * texel.x) / size.x) + 1;
    double height = ceil((kl_from_fixed(region.bottom - region.top) + 2 * texel.y) / size.y) + 1;
    return (kl_window){kl_floor((kl_from_fixed(region.left) - texel.x) / size.x),
                       kl_floor((kl_from_fixed(region.top) - texel.y) / size.y), (int)fmin(width, KL_MAX_IMAGE_SIDE),
                       (int)fmin(height, KL_MAX_IMAGE_SIDE)};
}

/* Of some texels of the image. */
static kl_box box_of(const kl_fog_overlay *own, kl_box texels)
{
    kilim_point size = own->look.texel;
    texels = kl_box_moved(texels, (double)own->tiles.x * KL_FOG_TILE, (double)own->tiles.y * KL_FOG_TILE);
    return (kl_box){texels.left * size.x, texels.top * size.y, texels.right * size.x, texels.bottom * size.y};
}

static kl_box whole_box(const kl_fog_overlay *own)
{
    return box_of(own, (kl_box){0, 0, own->image->info.width, own->image->info.height});
}

static kl_pixel *texel_at(const kl_fog_overlay *own, int x, int y)
{
    return (kl_pixel *)kl_unconst(own->image->pixels) + (ptrdiff_t)y * own->image->info.width + x;
}

/* An image that is somewhat too large stays, so that a smooth zoom does not need a new one for each frame. */
static bool make_room(kl_fog_overlay *own, kl_window wanted)
{
    int spare_x = own->tiles.width - wanted.width, spare_y = own->tiles.height - wanted.height;
    if (own->image && spare_x >= 0 && spare_y >= 0 && spare_x <= wanted.width && spare_y <= wanted.height) return true;
    kl_free(own->allocator, own->image);
    kilim_error error = {0};
    own->image = kl_image_create(own->allocator, (int64_t)wanted.width * KL_FOG_TILE,
                                 (int64_t)wanted.height * KL_FOG_TILE, NULL, &error);
    size_t count = (size_t)wanted.width * (size_t)wanted.height;
    if (!own->image || !KL_RESERVE(own->allocator, own->stale, count)) {
        if (error.code == KILIM_ERROR_LIMIT) own->overlay.refusal = "the view is too large for its picture of the fog";
        kl_free(own->allocator, own->image);
        own->image = NULL;
        return false;
    }
    own->tiles = wanted;
    own->stale.count = count;
    memset(own->stale.items, NEW, count);
    return true;
}

/* Moves the image over the picture, and keeps the tiles that it still covers. None of those is stale yet. */
static void scroll_to(kl_fog_overlay *own, int64_t x, int64_t y)
{
    kl_window old = own->tiles;
    if (x == old.x && y == old.y) return;
    own->tiles.x = x;
    own->tiles.y = y;
    own->image->info.version = ++own->version;
    memset(own->stale.items, NEW, own->stale.count);
    if (llabs(x - old.x) >= old.width || llabs(y - old.y) >= old.height) return;
    kilim_coord step = {(int)(x - old.x), (int)(y - old.y)};
    kilim_area kept = {kl_max(-step.x, 0), kl_max(-step.y, 0), old.width - abs(step.x), old.height - abs(step.y)};
    for (int row = kept.y; row < kept.y + kept.height; row++)
        memset(own->stale.items + (ptrdiff_t)row * old.width + kept.x, 0, (size_t)kept.width);
    kept = kl_area_scaled(kept, KL_FOG_TILE);
    for (int i = 0; i < kept.height; i++) {
        int row = kept.y + (step.y < 0 ? kept.height - 1 - i : i); /* so that no row is written before it is read */
        memmove(texel_at(own, kept.x, row), texel_at(own, kept.x + step.x * KL_FOG_TILE, row + step.y * KL_FOG_TILE),
                (size_t)kept.width * sizeof(kl_pixel));
    }
}

/* Following the fog. */

static void mark_box(kl_fog_overlay *own, kl_box box)
{
    kilim_point size = tile_size(own);
    kl_window tiles = own->tiles;
    kl_lines columns = kl_lines_within(floor(box.left / size.x), box.right / size.x, tiles.x, tiles.width);
    kl_lines rows = kl_lines_within(floor(box.top / size.y), box.bottom / size.y, tiles.y, tiles.height);
    for (int64_t y = rows.first; y <= rows.last; y++)
        for (int64_t x = columns.first; x <= columns.last; x++)
            own->stale.items[(y - tiles.y) * tiles.width + x - tiles.x] |= CHANGED;
}

/* False where all may have changed. */
static bool mark_changes(kl_fog_overlay *own)
{
    const kilim_fog *fog = own->fog;
    if (fog->change_count - own->change_count > KL_FOG_CHANGES_KEPT) return false;
    kilim_transform turn = kl_turn_transform(&own->grid, own->look.quarters);
    for (uint64_t number = own->change_count; number < fog->change_count; number++) {
        kl_box flat = kl_fog_influence(fog, fog->changes[number % KL_FOG_CHANGES_KEPT]);
        kl_repeats r = kl_repeats_of(&fog->map->wrap, flat, whole_box(own), 2 * MOST_REPEATS);
        if (r.laps.right - r.laps.left >= MOST_REPEATS || r.laps.bottom - r.laps.top >= MOST_REPEATS) return false;
        while (kl_next_repeat(&r)) {
            kl_box box = kl_box_moved(flat, r.shift.x, r.shift.y);
            if (own->look.quarters) box = kl_transform_box(&turn, box);
            box.top -= own->look.most_lift;
            mark_box(own, kl_box_grown(box, 0, own->look.texel.y));
        }
    }
    return true;
}

/* Gives the texels that have come out different. */
static kl_box shade_tile(kl_fog_overlay *own, int column, int row, bool is_new)
{
    kl_pixel texels[KL_FOG_TILE * KL_FOG_TILE];
    kl_shade_fog(&own->look, (own->tiles.x + column) * KL_FOG_TILE, (own->tiles.y + row) * KL_FOG_TILE, texels);
    int left = column * KL_FOG_TILE, top = row * KL_FOG_TILE;
    kl_box different = KL_NO_BOX;
    for (int y = 0; y < KL_FOG_TILE; y++) {
        kl_pixel *old = texel_at(own, left, top + y);
        const kl_pixel *now = &texels[(ptrdiff_t)y * KL_FOG_TILE];
        if (!is_new && memcmp(old, now, KL_FOG_TILE * sizeof *now) == 0) continue;
        memcpy(old, now, KL_FOG_TILE * sizeof *now);
        different = kl_box_union(different, (kl_box){left, top + y, left + KL_FOG_TILE, top + y + 1});
    }
    return different;
}

static void touch(kl_fog_overlay *own, kl_box texels)
{
    if (texels.left > texels.right) return;
    own->image->info.version = ++own->version;
    kl_overlay_touch(&own->overlay, own->allocator, kl_to_fixed_box(box_of(own, kl_box_grown(texels, 1, 1))));
}

static void shade_stale_tiles(kl_fog_overlay *own)
{
    uint8_t *stale = own->stale.items;
    for (int row = 0; row < own->tiles.height; row++) {
        kl_box run = KL_NO_BOX; /* of neighbours that are different */
        for (int column = 0; column < own->tiles.width; column++, stale++) {
            kl_box different = *stale ? shade_tile(own, column, row, *stale & NEW) : KL_NO_BOX;
            *stale = 0;
            if (different.left <= different.right) {
                run = kl_box_union(run, different);
            } else {
                touch(own, run);
                run = KL_NO_BOX;
            }
        }
        touch(own, run);
    }
}

static bool update(kl_overlay *overlay, const kl_frame_params *params, kl_fixed_box region)
{
    kl_fog_overlay *own = (kl_fog_overlay *)overlay;
    overlay->all_changed |= !overlay->image != !own->fog;
    overlay->image = NULL;
    if (!own->fog) {
        kl_free(own->allocator, own->image);
        own->image = NULL;
        return true;
    }
    kilim_point old_texel = own->look.texel;
    bool is_same = keeps_look(own, params);
    kl_window wanted = tiles_for(own, region);
    if (!make_room(own, wanted)) return false;
    scroll_to(own, wanted.x, wanted.y);
    if (own->look.texel.x != old_texel.x || own->look.texel.y != old_texel.y) mark_all(own, NEW);
    if (!is_same || !mark_changes(own)) mark_all(own, CHANGED);
    own->change_count = own->fog->change_count;
    shade_stale_tiles(own);
    overlay->image = own->image;
    overlay->box = kl_to_fixed_box(whole_box(own));
    return true;
}

static void destroy(kl_overlay *overlay)
{
    kl_fog_overlay *own = (kl_fog_overlay *)overlay;
    KL_FREE_ALL(own->allocator, overlay->changes.items, own->image, own->stale.items, own);
}

kl_fog_overlay *kl_fog_overlay_create(const kilim_allocator *allocator)
{
    kl_fog_overlay *own = kl_allocate(allocator, 1, sizeof *own);
    if (own)
        *own = (kl_fog_overlay){.overlay = {update, destroy, .blend = KILIM_BLEND_NORMAL},
                                .allocator = allocator,
                                .version = FIRST_VERSION};
    return own;
}
