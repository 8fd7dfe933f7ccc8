/* Where many small parts of one field are built, as around vehicles under a still camera, walking the map for each
 * would cost more than drawing them. So all that is neither object nor sprite is listed once, and then looked up. */
#include "scene/scene.h"

enum {
    BIN_PIXELS = 64
};

typedef struct kl_still_entry {
    kl_fixed_box bounds;
    const kl_pass *pass;
    uint32_t index; /* of a quad, or of an item */
    bool is_item, is_above;
} entry;

/* Both ends count. */
typedef struct bin_range {
    int left, top, right, bottom;
} bin_range;

static bin_range bins_of(const kl_still_life *still, kl_fixed_box box)
{
    box = kl_fixed_box_moved(kl_fixed_box_intersection(box, still->field), -still->field.left, -still->field.top);
    return (bin_range){(int)(box.left >> still->shift.x), (int)(box.top >> still->shift.y),
                       (int)((box.right - 1) >> still->shift.x), (int)((box.bottom - 1) >> still->shift.y)};
}

static int shift_for(const kl_axis *axis)
{
    return ilogb(axis->step * BIN_PIXELS * 1.4);
}

static bool fill_bins(kl_still_life *still, const kilim_allocator *allocator)
{
    bin_range all = bins_of(still, still->field);
    still->columns = all.right + 1;
    size_t end_count = 2 * (size_t)still->columns * (size_t)(all.bottom + 1), total = 0;
    if (!KL_RESERVE(allocator, still->bin_ends, end_count + 1)) return false;
    uint32_t *ends = (uint32_t *)memset(still->bin_ends.items, 0, (end_count + 1) * sizeof *ends) + 1;
    for (int is_filling = 0; is_filling < 2; is_filling++) {
        for (uint32_t i = 0; i < still->entries.count; i++) {
            const entry *e = &still->entries.items[i];
            bin_range bins = bins_of(still, e->bounds);
            for (int y = bins.top; y <= bins.bottom; y++) {
                for (int x = bins.left; x <= bins.right; x++) {
                    uint32_t place = ends[2 * (y * still->columns + x) + e->is_above]++;
                    if (is_filling) still->binned.items[place] = i;
                }
            }
        }
        for (size_t bin = 0; !is_filling && bin < end_count; bin++) {
            total += ends[bin];
            ends[bin] = (uint32_t)total - ends[bin]; /* its start, until it has been filled */
        }
        if (total > UINT32_MAX || !KL_RESERVE(allocator, still->binned, total + 1)) return false;
    }
    return true;
}

static bool note_new(kl_scene *scene, const kl_pass *pass, size_t first_quad, size_t first_item)
{
    kl_still_life *still = &scene->still;
    bool is_above = pass >= scene->shot.plan->passes.items + scene->shot.plan->floor_count;
    for (size_t i = first_quad; i < scene->list.quads.count; i++) {
        entry e = {kl_quad_bounds(&scene->list, &scene->list.quads.items[i]), pass, (uint32_t)i, false, is_above};
        bool shows = kl_fixed_boxes_overlap(e.bounds, still->field) && e.bounds.left < e.bounds.right &&
                     e.bounds.top < e.bounds.bottom;
        if (shows && !KL_APPEND(scene->allocator, still->entries, e)) return false;
    }
    for (size_t i = first_item; i < scene->items.count; i++)
        if (!KL_APPEND(scene->allocator, still->entries,
                       (entry){scene->items.items[i].solid.screen, pass, (uint32_t)i, true, true}))
            return false;
    return true;
}

/* Arrays of one type that were declared apart. */
#define TRADE(a, b) trade(&(a), &(b), sizeof(a))

static void trade(void *a, void *b, size_t size)
{
    KL_ARRAY(char) held;
    memcpy(&held, a, size);
    memcpy(a, b, size);
    memcpy(b, &held, size);
}

static void trade_arrays(kl_scene *scene)
{
    TRADE(scene->list.quads, scene->still.quads);
    TRADE(scene->list.clips, scene->still.clips);
    TRADE(scene->items, scene->still.items);
    TRADE(scene->item_order, scene->still.keys);
    TRADE(scene->parts, scene->still.parts);
}

bool kl_scene_keep_still(kl_scene *scene, kl_fixed_box field)
{
    kl_still_life *still = &scene->still;
    const kl_plan *plan = scene->shot.plan;
    still->shot_count = 0;
    still->entries.count = 0;
    trade_arrays(scene); /* so that the large ones are used again */
    kl_scene_start(scene, field);
    still->field = scene->field;
    still->shift = (kilim_coord){shift_for(&scene->shot.lens.x), shift_for(&scene->shot.lens.y)};
    const kl_pass *bed = NULL;
    bool listed = true;
    for (size_t i = 0; listed && i < plan->passes.count; i++) {
        size_t first_quad = scene->list.quads.count, first_item = scene->items.count;
        listed = kl_scene_add_fixtures(scene, &plan->passes.items[i], &bed) &&
                 note_new(scene, &plan->passes.items[i], first_quad, first_item);
    }
    trade_arrays(scene);
    if (!listed || !fill_bins(still, scene->allocator)) return false;
    still->shot_count = scene->shot_count;
    return true;
}

bool kl_scene_find_still(kl_scene *scene, kl_storey storey)
{
    kl_still_life *still = &scene->still;
    kl_sort_keys *found = &still->found;
    found->count = still->next = 0;
    bin_range bins = bins_of(still, scene->field);
    int from = storey == KL_STOREY_ABOVE ? 1 : 0, to = storey == KL_STOREY_FLOOR ? 1 : 2;
    for (int y = bins.top; y <= bins.bottom; y++) {
        for (int x = bins.left; x <= bins.right; x++) {
            const uint32_t *ends = still->bin_ends.items + 2 * ((ptrdiff_t)y * still->columns + x);
            for (uint32_t place = ends[from]; place < ends[to]; place++) {
                uint32_t index = still->binned.items[place];
                kl_fixed_box bounds = still->entries.items[index].bounds;
                if (!kl_fixed_boxes_overlap(bounds, scene->field)) continue;
                bin_range own = bins_of(still, bounds);
                bool is_first_bin = kl_max(own.left, bins.left) == x && kl_max(own.top, bins.top) == y;
                if (is_first_bin && !KL_APPEND(scene->allocator, *found, (kl_sort_key){index, 0, index})) return false;
            }
        }
    }
    return kl_sort(found, scene->allocator);
}

static bool bring_clip(kl_scene *scene, kl_quad *quad)
{
    if (!quad->clip) return true;
    if (!KL_APPEND(scene->allocator, scene->list.clips, scene->still.clips.items[quad->clip - 1])) return false;
    quad->clip = (uint32_t)scene->list.clips.count;
    return true;
}

static bool bring_item(kl_scene *scene, uint32_t index)
{
    const kl_still_life *still = &scene->still;
    kl_item item = still->items.items[index];
    kl_sort_key key = still->keys.items[index];
    for (uint32_t i = 0; i < item.part_count; i++) {
        kl_part part = still->parts.items[item.first_part + i];
        if (!bring_clip(scene, &part.quad) || !KL_APPEND(scene->allocator, scene->parts, part)) return false;
    }
    item.first_part = (uint32_t)scene->parts.count - item.part_count;
    item.solid.screen = kl_fixed_box_intersection(item.solid.screen, scene->field);
    key.index = (uint32_t)scene->items.count;
    return bring_clip(scene, &item.quad) && KL_APPEND(scene->allocator, scene->items, item) &&
           KL_APPEND(scene->allocator, scene->item_order, key);
}

bool kl_scene_add_still(kl_scene *scene, const kl_pass *pass)
{
    kl_still_life *still = &scene->still;
    for (; still->next < still->found.count; still->next++) {
        const entry *e = &still->entries.items[still->found.items[still->next].index];
        if (e->pass != pass) break;
        if (e->is_item) {
            if (!bring_item(scene, e->index)) return false;
            continue;
        }
        kl_quad quad = still->quads.items[e->index];
        if (!bring_clip(scene, &quad) || !KL_APPEND(scene->allocator, scene->list.quads, quad)) return false;
    }
    return true;
}

void kl_still_life_clear(kl_still_life *still, const kilim_allocator *allocator)
{
    void *blocks[] = {still->quads.items,    still->clips.items,  still->items.items,
                      still->keys.items,     still->parts.items,  still->entries.items,
                      still->bin_ends.items, still->binned.items, still->found.items};
    for (size_t i = 0; i < KL_COUNT(blocks); i++) kl_free(allocator, blocks[i]);
}
