#include "light/light_map.h"

#include "base/limits.h"
#include "map/terrain.h"

enum {
    BLOCK = KL_LIGHT_BLOCK,
    LEAST_SIDE = 2,      /* of a texel, in map pixels, */
    LEAST_ON_SCREEN = 3, /* and in frame pixels */
    /* The most texels that the lights of one frame may take to work out: so many, or the window so many times. */
    LEAST_BUDGET = 1 << 26,
    BUDGET_IN_WINDOWS = 256,
    HUGE_RADIUS = 256, /* in texels. Past the budget, such lights are refused, and others get larger texels. */
    MOST_SPARE_PATCHES = 16
};

#define FIRST_IMAGE_VERSION ((uint64_t)1 << 61) /* no other image has one of these */

/* Marks the blocks that hold some texels of the picture. */
static void mark(kl_light_map *lights, kl_window texels)
{
    kl_window window = lights->window;
    texels = kl_texels_intersection(texels, window);
    if (kl_texels_are_empty(texels)) return;
    texels = kl_texels_rounded(texels, BLOCK);
    ptrdiff_t columns = window.width / BLOCK;
    bool *first = lights->dirty.items + (texels.y - window.y) / BLOCK * columns + (texels.x - window.x) / BLOCK;
    for (int y = 0; y < texels.height / BLOCK; y++)
        for (int x = 0; x < texels.width / BLOCK; x++) first[y * columns + x] = true;
}

static void mark_source(kl_light_map *lights, const kl_light_source *source)
{
    mark(lights, kl_lifted(lights, source->patch.texels));
}

/* Moves what two windows of one size have in common to its place in the second. */
static void scroll(void *texels, size_t texel_size, kl_window from, kl_window to)
{
    kl_window both = kl_texels_intersection(from, to);
    for (int i = 0; i < both.height && both.width; i++) {
        int64_t y = both.y + (to.y < from.y ? both.height - 1 - i : i);
        memmove((char *)texels + (size_t)((y - to.y) * to.width + (both.x - to.x)) * texel_size,
                (char *)texels + (size_t)((y - from.y) * to.width + (both.x - from.x)) * texel_size,
                (size_t)both.width * texel_size);
    }
}

static void survey(kl_light_map *lights, kl_window texels, bool finds_lifts)
{
    kl_window window = lights->window;
    if (!lights->ground.maps.count || kl_texels_are_empty(texels)) return;
    kl_ground_survey(&lights->ground, texels,
                     lights->land.items + (texels.y - window.y) * window.width + (texels.x - window.x), window.width,
                     finds_lifts);
}

static size_t texel_count(kl_window window)
{
    return (size_t)window.width * (size_t)window.height;
}

/* It is a block larger than it must be, so that it holds the region wherever that starts. Its size wavers with no
 * rounding, since a GPU keeps room for an image of each size. */
static bool fit_window(kl_light_map *lights, kl_window needed)
{
    int width = kl_whole_lanes(needed.width) + BLOCK, height = kl_whole_lanes(needed.height) + BLOCK;
    kl_window old = lights->window;
    if (lights->image && old.width >= width && old.width <= width + BLOCK && old.height >= height &&
        old.height <= height + BLOCK)
        return true;
    kl_free(lights->allocator, lights->image);
    lights->is_valid = false;
    lights->window = (kl_window){0, 0, width, height};
    lights->dirty.count = texel_count(lights->window) / BLOCK / BLOCK;
    kilim_error error = {0};
    lights->image = KL_RESERVE(lights->allocator, lights->dirty, lights->dirty.count)
                        ? kl_image_create(lights->allocator, width, height, NULL, &error)
                        : NULL;
    if (!lights->image && error.code == KILIM_ERROR_LIMIT)
        lights->overlay.refusal = "the picture is too large to light";
    return lights->image != NULL;
}

/* Keeps what stays in the window, and surveys and marks the rest. */
static void move_window(kl_light_map *lights, kl_window to)
{
    kl_window from = lights->window, both = kl_texels_intersection(from, to);
    scroll(lights->image->pixels, sizeof(kl_pixel), from, to);
    if (lights->ground.maps.count) scroll(lights->land.items, sizeof(kl_ground_texel), from, to);
    lights->window = to;
    if (kl_texels_are_empty(both)) both = (kl_window){to.x, to.y, 0, 0};
    kl_window columns = {both.x > to.x ? to.x : both.x + both.width, to.y, to.width - both.width, to.height};
    kl_window rows = {both.x, both.y > to.y ? to.y : both.y + both.height, both.width, to.height - both.height};
    survey(lights, columns, true);
    survey(lights, rows, true);
    mark(lights, columns);
    mark(lights, rows);
}

/* After a change to the land or to the sun's place, surveys it all again, and marks what comes out different. */
static bool survey_again(kl_light_map *lights, bool finds_lifts)
{
    kl_window window = lights->window;
    size_t count = texel_count(window);
    if (!KL_RESERVE(lights->allocator, lights->old_land, count)) return false;
    memcpy(lights->old_land.items, lights->land.items, count * sizeof(kl_ground_texel));
    survey(lights, window, finds_lifts);
    for (size_t i = 0; i < count; i += BLOCK)
        if (memcmp(&lights->land.items[i], &lights->old_land.items[i], BLOCK * sizeof(kl_ground_texel)) != 0)
            mark(lights, kl_window_within(window, (kilim_area){(int)(i % (size_t)window.width),
                                                               (int)(i / (size_t)window.width), 1, 1}));
    return true;
}

static bool suns_equal(const kilim_sun *a, const kilim_sun *b)
{
    return a->direction == b->direction && a->elevation == b->elevation && !a->color.a == !b->color.a;
}

/* Brings the window and its land up to date. */
static bool update_window(kl_light_map *lights, const kl_plan *plan, kl_window needed, bool land_changed)
{
    kl_ground *ground = &lights->ground;
    bool had_land = ground->maps.count, sun_moved = !suns_equal(&ground->sun, &lights->sky.sun);
    if ((!lights->is_valid || land_changed || sun_moved) &&
        !kl_ground_begin(ground, plan, lights->side, &lights->sky.sun))
        return false;
    bool has_land = ground->maps.count;
    if (has_land && !KL_RESERVE(lights->allocator, lights->land, texel_count(lights->window))) return false;

    kl_window window = {needed.x & -BLOCK, needed.y & -BLOCK, lights->window.width, lights->window.height};
    if (!lights->is_valid || has_land != had_land) {
        lights->window = window;
        survey(lights, window, true);
        mark(lights, window);
        return true;
    }
    if (!kl_texels_hold(lights->window, needed)) move_window(lights, window);
    return !has_land || !(land_changed || sun_moved) || survey_again(lights, land_changed);
}

static void drop_patch(kl_light_map *lights, kl_patch *patch)
{
    if (patch->values.items && !KL_APPEND(lights->allocator, lights->spare_patches, *patch))
        kl_free(lights->allocator, patch->values.items);
    *patch = (kl_patch){0};
}

static void drop_sources(kl_light_map *lights)
{
    while (lights->sources.count) drop_patch(lights, &lights->sources.items[--lights->sources.count].patch);
    lights->order.count = 0;
}

static void free_spare_patches(kl_light_map *lights, size_t kept)
{
    while (lights->spare_patches.count > kept)
        kl_free(lights->allocator, lights->spare_patches.items[--lights->spare_patches.count].values.items);
}

/* Gives a light the patch of the same one in the last frame. False if they differ, or that does not reach far enough.
 */
static bool take_over(kl_light_map *lights, kl_light_source *now, kl_light_source *old)
{
    if (memcmp((const char *)&now->shape, (const char *)&old->shape, sizeof now->shape) != 0 ||
        !kl_texels_hold(old->patch.texels, kl_texels_intersection(now->patch.texels, lights->searched)))
        return false;
    now->patch = old->patch;
    now->is_stale = false;
    old->patch = (kl_patch){0};
    if (memcmp(now->color, old->color, sizeof now->color) != 0) mark_source(lights, now);
    return true;
}

/* Pairs the lights with those of the last frame by walking both in order, and marks where the rest are and were. */
static bool match_sources(kl_light_map *lights)
{
    for (uint32_t i = 0; i < lights->sources.count; i++) {
        const kl_light_source *source = &lights->sources.items[i];
        kl_sort_key key = {(int64_t)kl_hash(KL_KEY(source->shape)), kl_hash(KL_KEY(source->color)), i};
        if (!KL_APPEND(lights->allocator, lights->order, key)) return false;
    }
    if (!kl_sort(&lights->order, lights->allocator)) return false;
    const kl_sort_keys *old = &lights->old_order;
    for (size_t i = 0, next = 0; i < lights->order.count; i++) {
        kl_sort_key key = lights->order.items[i];
        kl_light_source *source = &lights->sources.items[key.index];
        while (next < old->count && old->items[next].major < key.major) next++;
        bool has_old = next < old->count && old->items[next].major == key.major;
        if (!has_old || !take_over(lights, source, &lights->old_sources.items[old->items[next++].index]))
            mark_source(lights, source);
    }
    return true;
}

static int64_t budget_for(kl_window window)
{
    return kl_max64(LEAST_BUDGET, (int64_t)window.width * window.height * BUDGET_IN_WINDOWS);
}

/* Whether a search has run out of budget, and mostly on lights that are not huge. */
static bool is_crowded(const kl_source_search *search)
{
    if (search->budget >= 0) return false;
    size_t huge = 0;
    for (size_t i = 0; i < search->found->count; i++) huge += search->found->items[i].shape.radius > HUGE_RADIUS;
    return 2 * huge < search->found->count;
}

static bool find_sources(kl_light_map *lights, const kl_plan *plan, bool finds_placed)
{
    int64_t budget = budget_for(lights->window);
    kl_source_search search = {plan, lights->searched, lights->side, budget, &lights->placed};
    if (finds_placed) lights->placed.count = 0;
    bool found = !finds_placed || kl_find_placed_lights(&search);
    if (finds_placed) lights->placed_cost = budget - search.budget;
    search.budget = budget - lights->placed_cost;
    if (found) search.found = &lights->sources;
    for (size_t i = 0; found && i < lights->placed.count; i++)
        found = KL_APPEND(lights->allocator, lights->sources, lights->placed.items[i]);
    found = found && kl_find_added_lights(&search);
    lights->is_crowded = is_crowded(&search);
    if (search.budget < 0 && !lights->is_crowded)
        lights->overlay.refusal = "the lights in view are too many and too large to draw";
    return found;
}

static bool update_sources(kl_light_map *lights, const kl_plan *plan, bool finds_placed)
{
    kl_swap(&lights->sources, &lights->old_sources, sizeof lights->sources);
    kl_swap(&lights->order, &lights->old_order, sizeof lights->order);
    lights->sources.count = lights->order.count = 0;
    bool updated = find_sources(lights, plan, finds_placed) && match_sources(lights);
    while (lights->old_sources.count) {
        kl_light_source *gone = &lights->old_sources.items[--lights->old_sources.count];
        mark_source(lights, gone);
        drop_patch(lights, &gone->patch);
    }
    return updated;
}

static void note_new_occluders(void *user, kl_window texels)
{
    kl_light_map *lights = user;
    for (size_t i = 0; i < lights->sources.count; i++) {
        kl_light_source *source = &lights->sources.items[i];
        if (source->is_stale || !source->shape.wall_depth ||
            !kl_texels_overlap(kl_patch_inputs(&source->shape, source->patch.texels), texels))
            continue;
        source->is_stale = true;
        mark_source(lights, source);
    }
}

static bool update_patches(kl_light_map *lights)
{
    kl_light_source *sources = lights->sources.items;
    kl_window read = lights->searched;
    bool has_shadows = false;
    for (size_t i = 0; i < lights->sources.count; i++) {
        if (!sources[i].shape.wall_depth) continue;
        read = kl_texels_union(read, kl_patch_inputs(&sources[i].shape, sources[i].patch.texels));
        has_shadows = true;
    }
    if (has_shadows && !kl_occluders_update(&lights->occluders, read, note_new_occluders, lights)) return false;
    for (size_t i = 0; i < lights->sources.count; i++) {
        kl_patch *patch = &sources[i].patch;
        if (!sources[i].is_stale) continue;
        if (!patch->values.items && lights->spare_patches.count)
            patch->values = lights->spare_patches.items[--lights->spare_patches.count].values;
        if (!kl_patch_make(patch, &sources[i].shape, &lights->occluders, &lights->maker)) return false;
        sources[i].is_stale = false;
        lights->patches_made++;
    }
    free_spare_patches(lights, MOST_SPARE_PATCHES);
    return true;
}

static bool sum_dirty_blocks(kl_light_map *lights)
{
    kl_window window = lights->window;
    bool *dirty = lights->dirty.items;
    for (int y = 0; y < window.height; y += BLOCK) {
        for (int x = 0; x < window.width;) {
            kl_window run = {window.x + x, window.y + y, 0, BLOCK};
            for (; x < window.width && *dirty && run.width < KL_LONGEST_RUN; x += BLOCK, run.width += BLOCK)
                *dirty++ = false;
            if (!run.width) {
                x += BLOCK;
                dirty++;
                continue;
            }
            if (!kl_light_map_sum(lights, run)) return false;
            kl_box box = kl_box_grown(kl_texels_box(run, lights->side), lights->side / 2, lights->side / 2);
            kl_overlay_touch(&lights->overlay, lights->allocator, kl_to_fixed_box(box));
            lights->image->info.version = ++lights->image_version;
        }
    }
    return true;
}

static kl_light_versions versions_of(const kl_light_map *lights, const kl_plan *plan)
{
    const kilim_map *top = kl_map_const_top(plan->map);
    const uint64_t *counts = top->changes.count_of;
    uint64_t sky = top->revision + counts[KL_CHANGE_CONTENTS];
    return (kl_light_versions){sky + lights->choices, top->revision + counts[KL_CHANGE_LAND],
                               sky + plan->serial + counts[KL_CHANGE_CELLS] + counts[KL_CHANGE_TILE_OBJECT] +
                                   counts[KL_CHANGE_SHAPE] + counts[KL_CHANGE_LAYER],
                               top->lights.version};
}

/* The texels that the filter reads for a region. */
static kl_window texels_for(kl_fixed_box region, double side)
{
    int64_t left = kl_floor(kl_from_fixed(region.left) / side), top = kl_floor(kl_from_fixed(region.top) / side);
    double width = kl_from_fixed(region.right - region.left), height = kl_from_fixed(region.bottom - region.top);
    return (kl_window){left - 1, top - 1, (int)fmin(width / side, KL_MAX_IMAGE_SIDE) + 4,
                       (int)fmin(height / side, KL_MAX_IMAGE_SIDE) + 4};
}

static bool update_texels(kl_light_map *lights, const kl_plan *plan, kl_fixed_box region, double side,
                          kl_light_versions now, bool sky_changed)
{
    kl_window needed = texels_for(region, side);
    if (!fit_window(lights, needed)) return false;
    if (side != lights->side || plan->quarters != lights->quarters ||
        (plan->quarters && now.land != lights->versions.land))
        lights->is_valid = false; /* a turn depends on the map's size */
    if (!lights->is_valid) {
        lights->side = side;
        lights->quarters = plan->quarters;
        lights->overlay.all_changed = true;
        kl_occluders_reset(&lights->occluders, side, plan->quarters);
        drop_sources(lights);
    }
    if (!update_window(lights, plan, needed, now.land != lights->versions.land)) return false;
    if (sky_changed) mark(lights, lights->window);

    kl_window searched = lights->window;
    searched.height += lights->ground.maps.count ? lights->ground.highest + 1 : 0;
    bool finds_placed =
        !lights->is_valid || now.placed != lights->versions.placed || !kl_windows_equal(searched, lights->searched);
    lights->searched = searched;
    if ((finds_placed || now.added != lights->versions.added) && !update_sources(lights, plan, finds_placed))
        return false;
    return update_patches(lights) && sum_dirty_blocks(lights);
}

/* Only counts the lights, so that the last frame's patches stay. */
static bool would_be_crowded(kl_light_map *lights, const kl_plan *plan, kl_window needed, double side)
{
    kl_source_search search = {plan, needed, side, budget_for(kl_texels_grown(needed, 2 * BLOCK)),
                               &lights->old_sources};
    bool crowded = !(kl_find_placed_lights(&search) && kl_find_added_lights(&search)) && is_crowded(&search);
    lights->old_sources.count = 0;
    return crowded;
}

/* The texel to try first, which is `finest` unless the last frame's lights needed a larger one. */
static double first_side(kl_light_map *lights, const kl_plan *plan, kl_fixed_box region, double finest,
                         kl_light_versions now)
{
    if (!lights->is_valid || lights->side == lights->finest_side) return finest;
    if (finest == lights->finest_side && now.placed == lights->versions.placed && now.added == lights->versions.added &&
        kl_windows_equal(texels_for(region, finest), lights->finest_texels))
        return lights->side;
    double side = finest;
    while (side < lights->side && would_be_crowded(lights, plan, texels_for(region, side), side)) side *= 2;
    return side;
}

bool kl_light_map_update_image(kl_light_map *lights, const kl_frame_params *params, kl_fixed_box region,
                               kl_light_versions now, bool sky_changed)
{
    double finest = LEAST_SIDE;
    while (finest * fmin(params->lens.x.zoom, params->lens.y.zoom) < LEAST_ON_SCREEN) finest *= 2;
    double side = first_side(lights, params->plan, region, finest, now);
    lights->finest_side = finest;
    lights->finest_texels = texels_for(region, finest);
    lights->is_crowded = false;
    /* This ends, since lights that are smaller than a texel are left out. */
    while (!update_texels(lights, params->plan, region, side, now, sky_changed)) {
        if (!lights->is_crowded) return false;
        lights->is_crowded = lights->is_valid = false;
        side *= 2;
    }
    return true;
}

bool kl_light_map_find_dark(kl_light_map *lights, const kl_plan *plan, bool *is_dark)
{
    uint64_t now = versions_of(lights, plan).sky;
    kilim_color sunlight = lights->sky.sun.color;
    bool changed = false;
    bool updated = now == lights->versions.sky || kl_sky_update(&lights->sky, plan, &lights->choice, &changed);
    lights->sky_changed |= changed || memcmp(&sunlight, &lights->sky.sun.color, sizeof sunlight) != 0;
    lights->versions.sky = updated ? now : 0;
    /* Nothing can add to white. */
    *is_dark = lights->is_shown && (!kl_is_white(lights->sky.ambient) || lights->sky.zones.count);
    return updated;
}

static bool update(kl_overlay *overlay, const kl_frame_params *params, kl_fixed_box region)
{
    kl_light_map *lights = (kl_light_map *)overlay;
    kl_light_versions now = versions_of(lights, params->plan);
    bool is_dark, updated = kl_light_map_find_dark(lights, params->plan, &is_dark);
    updated = updated && (!is_dark || kl_light_map_update_image(lights, params, region, now, lights->sky_changed));
    lights->sky_changed = false;

    lights->is_valid = updated && is_dark;
    lights->versions = updated ? now : (kl_light_versions){0};
    overlay->all_changed |= overlay->image && !lights->is_valid;
    overlay->image = lights->is_valid ? lights->image : NULL;
    overlay->box = kl_to_fixed_box(kl_texels_box(lights->window, lights->side));
    return updated;
}

static void destroy(kl_overlay *overlay)
{
    kl_light_map *lights = (kl_light_map *)overlay;
    drop_sources(lights);
    free_spare_patches(lights, 0);
    kl_patch_maker_clear(&lights->maker, lights->allocator);
    kl_ground_clear(&lights->ground, lights->allocator);
    kl_occluders_clear(&lights->occluders);
    KL_FREE_ALL(lights->allocator, overlay->changes.items, lights->image, lights->dirty.items, lights->sky.zones.items,
                lights->land.items, lights->old_land.items, lights->placed.items, lights->sources.items,
                lights->old_sources.items, lights->order.items, lights->old_order.items, lights->spare_patches.items,
                lights->nearby.items, lights);
}

kl_light_map *kl_light_map_create(const kilim_map *map)
{
    kl_light_map *lights = kl_allocate_zeroed(&map->store->allocator, 1, sizeof *lights);
    if (!lights) return NULL;
    lights->overlay = (kl_overlay){update, destroy, .blend = KILIM_BLEND_MODULATE};
    lights->allocator = &map->store->allocator;
    lights->choices = 1; /* so that no versions are all zero */
    lights->image_version = FIRST_IMAGE_VERSION;
    lights->occluders.map = map;
    return lights;
}
