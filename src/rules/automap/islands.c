/* The tiles of an infinite map may lie in islands that are millions of cells apart. Each then gets its own window. */
#include "rules/automap/run.h"

#include <stdlib.h>

enum {
    MAX_CUTS = 32 /* within one another, which bounds the time */
};

static int compare_left(const void *a, const void *b)
{
    int first = ((const kilim_area *)a)->x, second = ((const kilim_area *)b)->x;
    return (first > second) - (first < second);
}

static void transpose(kilim_area *areas, size_t count)
{
    for (size_t i = 0; i < count; i++) areas[i] = (kilim_area){areas[i].y, areas[i].x, areas[i].height, areas[i].width};
}

/* Cuts the blocks apart wherever a wide strip of columns is empty, then each part by rows, and so on. At an odd
 * `depth` the blocks are transposed. `is_last_try` says that the other axis had no strip. */
static bool cut(kl_run *self, kilim_area *blocks, size_t count, int depth, bool is_last_try)
{
    qsort(blocks, count, sizeof *blocks, compare_left);
    for (size_t first = 0, end; first < count; first = end) {
        kilim_area box = blocks[first];
        for (end = first + 1; end < count && blocks[end].x - (box.x + box.width) <= 4 * kl_island_margin(self->rules);
             end++)
            box = kl_area_union(box, blocks[end]);
        bool is_uncut = end - first == count;
        if ((is_uncut && is_last_try) || depth == MAX_CUTS) {
            transpose(&box, (size_t)depth % 2);
            if (!KL_APPEND(self->allocator, self->islands, box)) return false;
            continue;
        }
        transpose(&blocks[first], end - first);
        if (!cut(self, &blocks[first], end - first, depth + 1, true)) return false;
    }
    return true;
}

bool kl_run_find_islands(kl_run *self, kilim_area edit)
{
    bool is_one = !self->map->info.infinite;
    for (size_t i = 0; i < self->rules->entries.count; i++) {
        const kl_rule_entry *entry = &self->rules->entries.items[i];
        is_one |= entry->rule_map->crosses_emptiness && kl_entry_is_for(entry, self->map);
    }
    if (is_one) return KL_APPEND(self->allocator, self->islands, self->area) || kl_fail_memory(self->error);

    KL_ARRAY(kilim_area) blocks = {0};
    bool done = kl_area_is_empty(edit) || KL_APPEND(self->allocator, blocks, edit);
    for (size_t i = 0; i < self->rules->targets.count; i++) {
        kilim_area block;
        for (size_t cursor = 0; done && kilim_layer_next_block(self->layers[i].layer, &cursor, &block);)
            done = KL_APPEND(self->allocator, blocks, block);
    }
    done = done && (!blocks.count || cut(self, blocks.items, blocks.count, 0, false));
    kl_free(self->allocator, blocks.items);
    return done || kl_fail_memory(self->error);
}
