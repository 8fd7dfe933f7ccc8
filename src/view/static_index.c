#include "view/static_index.h"

#include "list/walk.h"

enum {
    BIN_PIXELS = 64
};

typedef struct kl_static_entry {
    kl_fixed_box bounds;
    const kl_pass *pass;
    kl_quad quad;  /* unless it is an item */
    uint32_t item; /* if it is one */
    bool is_item, is_above;
} entry;

/* Both ends count. */
typedef struct bin_range {
    int left, top, right, bottom;
} bin_range;

static bin_range bins_of(const kl_static_index *index, kl_fixed_box box)
{
    box = kl_fixed_box_moved(kl_fixed_box_intersection(box, index->region), -index->region.left, -index->region.top);
    return (bin_range){(int)(box.left >> index->bin_shift.x), (int)(box.top >> index->bin_shift.y),
                       (int)((box.right - 1) >> index->bin_shift.x), (int)((box.bottom - 1) >> index->bin_shift.y)};
}

/* Bins are a power of two wide, and near to BIN_PIXELS. */
static int shift_for(const kl_axis *axis)
{
    return ilogb(axis->step * BIN_PIXELS * 1.4);
}

/* A counting sort: the first round counts the entries of each bin, and the second files them. */
static bool fill_bins(kl_static_index *index, const kilim_allocator *allocator)
{
    bin_range all = bins_of(index, index->region);
    index->columns = all.right + 1;
    size_t end_count = 2 * (size_t)index->columns * (size_t)(all.bottom + 1), total = 0;
    if (!KL_RESERVE(allocator, index->bin_ends, end_count + 1)) return false;
    uint32_t *ends = (uint32_t *)memset(index->bin_ends.items, 0, (end_count + 1) * sizeof *ends) + 1;
    for (int is_filling = 0; is_filling < 2; is_filling++) {
        for (uint32_t i = 0; i < index->entries.count; i++) {
            const entry *e = &index->entries.items[i];
            bin_range bins = bins_of(index, e->bounds);
            for (int y = bins.top; y <= bins.bottom; y++) {
                for (int x = bins.left; x <= bins.right; x++) {
                    uint32_t place = ends[2 * (y * index->columns + x) + e->is_above]++;
                    if (is_filling) index->binned.items[place] = i;
                }
            }
        }
        for (size_t bin = 0; !is_filling && bin < end_count; bin++) {
            total += ends[bin];
            ends[bin] = (uint32_t)total - ends[bin]; /* its start, until it has been filled */
        }
        if (total > UINT32_MAX || !KL_RESERVE(allocator, index->binned, total + 1)) return false;
    }
    return true;
}

uint64_t kl_floor_end(const kl_scene *scene)
{
    for (size_t i = 0; i < scene->passes.count; i++) {
        const kl_pass *pass = scene->passes.items[i];
        if (!pass->sorting && !kl_layer_has_actors(pass->layer)) continue;
        /* A run's unsorted art all comes before what it sorts. */
        while (i + 1 < scene->passes.count && scene->passes.items[i + 1]->run == pass->run) i++;
        return scene->passes.items[i]->order + 1;
    }
    return UINT64_MAX;
}

static bool add_quads(kl_static_index *index, kl_list *list, const kl_pass *pass, const kl_command *command)
{
    kl_quad_range quads;
    if (!kl_list_expand(list, command, &quads)) return false;
    for (size_t i = quads.first; i < quads.end; i++) {
        entry e = {kl_quad_bounds(list, &list->quads.items[i]), pass, list->quads.items[i],
                   .is_above = pass->order >= index->floor_end};
        bool shows = kl_fixed_boxes_overlap(e.bounds, index->region) && e.bounds.left < e.bounds.right &&
                     e.bounds.top < e.bounds.bottom;
        if (shows && !KL_APPEND(list->allocator, index->entries, e)) return false;
    }
    return true;
}

static bool add_pass(kl_static_index *index, kl_scene *scene, const kl_pass *pass)
{
    kl_list *list = &scene->list;
    size_t first_item = scene->items.count;
    list->commands.count = list->quads.count = scene->commanded_quads = 0;
    if (!kl_scene_add_static(scene, pass)) return false;
    for (size_t i = 0; i < list->commands.count; i++)
        if (!add_quads(index, list, pass, &list->commands.items[i])) return false;
    for (size_t i = first_item; i < scene->items.count; i++) {
        entry e = {scene->items.items[i].volume.screen, pass, .item = (uint32_t)i, .is_item = true, .is_above = true};
        if (!KL_APPEND(scene->allocator, index->entries, e)) return false;
    }
    return true;
}

static void swap_with_scene(kl_static_index *index, kl_scene *scene)
{
    kl_swap(&scene->list.clips, &index->clips, sizeof index->clips);
    kl_swap(&scene->items, &index->items, sizeof index->items);
    kl_swap(&scene->item_order, &index->item_keys, sizeof index->item_keys);
    kl_swap(&scene->children, &index->children, sizeof index->children);
}

bool kl_static_index_update(kl_static_index *index, kl_scene *scene, kl_fixed_box region)
{
    if (index->generation == scene->list.generation) return true;
    index->generation = index->entries.count = 0;
    swap_with_scene(index, scene); /* so that the scene writes into the index's arrays */
    bool listed = kl_scene_begin(scene, region);
    index->region = scene->list.region;
    index->bin_shift = (kilim_coord){shift_for(&scene->list.lens.x), shift_for(&scene->list.lens.y)};
    for (size_t i = 0; listed && i < scene->passes.count; i++) listed = add_pass(index, scene, scene->passes.items[i]);
    swap_with_scene(index, scene);
    if (!listed || !fill_bins(index, scene->allocator)) return false;
    index->generation = scene->list.generation;
    return true;
}

/* Leaves in `found` the entries that touch a region, in order. */
static bool find(kl_static_index *index, const kilim_allocator *allocator, kl_fixed_box region, kl_index_part part)
{
    index->found.count = 0;
    bin_range bins = bins_of(index, region);
    int from = part & KL_FLOOR ? 0 : 1, to = part & KL_ABOVE_FLOOR ? 2 : 1;
    for (int y = bins.top; y <= bins.bottom; y++) {
        for (int x = bins.left; x <= bins.right; x++) {
            const uint32_t *ends = index->bin_ends.items + 2 * ((ptrdiff_t)y * index->columns + x);
            for (uint32_t place = ends[from]; place < ends[to]; place++) {
                uint32_t number = index->binned.items[place];
                kl_fixed_box bounds = index->entries.items[number].bounds;
                if (!kl_fixed_boxes_overlap(bounds, region)) continue;
                bin_range own = bins_of(index, bounds);
                bool is_first_bin = kl_max(own.left, bins.left) == x && kl_max(own.top, bins.top) == y;
                if (is_first_bin && !KL_APPEND(allocator, index->found, (kl_sort_key){number, 0, number})) return false;
            }
        }
    }
    return kl_sort(&index->found, allocator);
}

static bool copy_clip(const kl_static_index *index, kl_scene *scene, kl_quad *quad)
{
    return !quad->clip || (quad->clip = kl_list_add_clip(&scene->list, index->clips.items[quad->clip - 1]));
}

static bool copy_entry(const kl_static_index *index, kl_scene *scene, const entry *e)
{
    if (!e->is_item) {
        kl_quad quad = e->quad;
        return copy_clip(index, scene, &quad) && KL_APPEND(scene->allocator, scene->list.quads, quad);
    }
    kl_item item = index->items.items[e->item];
    kl_sort_key key = index->item_keys.items[e->item];
    for (uint32_t i = 0; i < item.child_count; i++) {
        kl_child child = index->children.items[item.first_child + i];
        if (!copy_clip(index, scene, &child.quad) || !KL_APPEND(scene->allocator, scene->children, child)) return false;
    }
    item.first_child = (uint32_t)scene->children.count - item.child_count;
    item.volume.screen = kl_fixed_box_intersection(item.volume.screen, scene->list.region);
    key.index = (uint32_t)scene->items.count;
    return copy_clip(index, scene, &item.quad) && KL_APPEND(scene->allocator, scene->items, item) &&
           KL_APPEND(scene->allocator, scene->item_order, key);
}

bool kl_static_index_build(kl_static_index *index, kl_scene *scene, kl_fixed_box region, kl_index_part part)
{
    if (!kl_scene_begin(scene, region) || !find(index, scene->allocator, scene->list.region, part)) return false;
    size_t next = 0;
    for (size_t i = 0; i < scene->passes.count; i++) {
        const kl_pass *pass = scene->passes.items[i];
        for (; next < index->found.count; next++) {
            const entry *e = &index->entries.items[index->found.items[next].index];
            if (e->pass->order > pass->order) break;
            if (!copy_entry(index, scene, e)) return false;
        }
        if (!kl_scene_end_static(scene, pass) || (part & KL_ABOVE_FLOOR && !kl_scene_add_moving(scene, i)))
            return false;
    }
    kl_scene_end(scene);
    return true;
}

void kl_static_index_clear(kl_static_index *index, const kilim_allocator *allocator)
{
    KL_FREE_ALL(allocator, index->entries.items, index->items.items, index->item_keys.items, index->children.items,
                index->clips.items, index->bin_ends.items, index->binned.items, index->found.items);
}
