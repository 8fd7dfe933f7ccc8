#include "map/fog.h"

#include "map/build.h"

enum {
    BLOCK_CELLS = KL_FOG_SIDE * KL_FOG_SIDE,
    MOST_SPARE_COUNTS = 8, /* so that a viewer who walks on allocates none */
    MOST_REVEALED_CELLS = 1 << 28
};

typedef KL_ARRAY(kilim_coord) viewer_cells;

static const kilim_allocator *allocator_of(const kilim_fog *fog)
{
    return fog->blocks.allocator;
}

kilim_fog *kl_map_find_fog(const kilim_map *map, const char *name)
{
    for (size_t i = 0; i < map->fogs.count; i++)
        if (strcmp(map->fogs.items[i]->name, name) == 0) return map->fogs.items[i];
    return NULL;
}

static bool check_new_fog(const kilim_map *map, const char *name, kilim_error *error)
{
    if (!map || !name) return KL_REFUSE(error, "a fog needs a map and a name");
    if (map->world) return KL_REFUSE(error, "a map of a world has no fog of its own: open the world's");
    return map->fogs.count < KL_MOST_FOGS ||
           KL_FAIL(error, KILIM_ERROR_LIMIT, "a map can have at most %d fogs", KL_MOST_FOGS);
}

kilim_fog *kilim_map_open_fog(kilim_map *map, const char *name, kilim_error *error)
{
    kilim_fog *fog = map && name ? kl_map_find_fog(map, name) : NULL;
    if (fog || !check_new_fog(map, name, error)) return fog;
    const kilim_allocator *allocator = &map->store->allocator;
    size_t name_size = strlen(name) + 1;
    fog = kl_allocate_zeroed(allocator, 1, sizeof *fog + name_size);
    if (!fog || !KL_APPEND(allocator, map->fogs, fog)) {
        kl_free(allocator, fog);
        kl_fail_memory(error);
        return NULL;
    }
    fog->map = map;
    fog->serial = ++map->fog_count;
    fog->blocks = (kl_sectors){.allocator = allocator, .sector_size = sizeof(kl_fog_block)};
    memcpy(fog->name, name, name_size);
    return fog;
}

static bool free_viewer(void *fog, void *viewer)
{
    KL_FREE_ALL(allocator_of(fog), ((viewer_cells *)viewer)->items, viewer);
    return false;
}

static void free_fog(kilim_fog *fog)
{
    const kilim_allocator *allocator = allocator_of(fog);
    kl_table_filter(&fog->viewers, allocator, free_viewer, fog);
    kl_table_clear(&fog->viewers, allocator);
    for (size_t i = 0; i < fog->blocks.count; i++)
        kl_free(allocator, ((kl_fog_block *)fog->blocks.all.items[i])->counts);
    for (size_t i = 0; i < fog->spare_counts.count; i++) kl_free(allocator, fog->spare_counts.items[i]);
    kl_sectors_clear(&fog->blocks);
    KL_FREE_ALL(allocator, fog->spare_counts.items, fog);
}

bool kilim_fog_remove(kilim_fog *fog)
{
    if (!fog) return false;
    kilim_map *map = fog->map;
    size_t kept = 0;
    for (size_t i = 0; i < map->fogs.count; i++)
        if (map->fogs.items[i] != fog) map->fogs.items[kept++] = map->fogs.items[i];
    map->fogs.count = kept;
    free_fog(fog);
    return true;
}

void kl_map_clear_fogs(kilim_map *map)
{
    for (size_t i = 0; i < map->fogs.count; i++) free_fog(map->fogs.items[i]);
    kl_free(&map->store->allocator, map->fogs.items);
}

kilim_area kl_fog_room(const kilim_fog *fog)
{
    const int most = KL_MAX_CELL_COORD;
    return fog->map->info.world ? (kilim_area){-most, -most, 2 * most, 2 * most} : kl_map_room(fog->map);
}

static kl_fog_block *block_at(const kilim_fog *fog, kilim_coord cell)
{
    return kl_sectors_find(&fog->blocks, cell.x >> KL_FOG_SHIFT, cell.y >> KL_FOG_SHIFT);
}

kilim_fog_state kilim_fog_get_state(const kilim_fog *fog, kilim_coord cell)
{
    if (!fog) return KILIM_FOG_UNSEEN;
    cell = kl_wrap_cell(&fog->map->wrap, cell);
    return kl_area_has(kl_fog_room(fog), cell) ? kl_fog_block_state(block_at(fog, cell), cell) : KILIM_FOG_UNSEEN;
}

/* The steps of a change. */

static kl_fog_block *list_as_touched(kilim_fog *fog, kl_fog_block *block)
{
    if (block->is_touched) return block;
    block->is_touched = true;
    block->next_touched = fog->touched;
    return fog->touched = block;
}

kl_fog_block *kl_fog_touch(kilim_fog *fog, int x, int y)
{
    kl_fog_block *block = kl_sectors_find(&fog->blocks, x, y);
    if (!block) {
        block = kl_sectors_add(&fog->blocks, x, y);
        if (!block) return NULL;
        *block = (kl_fog_block){.sector = block->sector};
    }
    return list_as_touched(fog, block);
}

void kl_fog_set_seen(kl_fog_block *block, int row, uint32_t bits)
{
    bits |= block->visible[row];
    if (bits != block->seen[row]) block->changed = kl_area_union(block->changed, (kilim_area){0, row, KL_FOG_SIDE, 1});
    block->seen[row] = bits;
}

static bool has_any(const uint32_t rows[KL_FOG_SIDE])
{
    uint32_t any = 0;
    for (int y = 0; y < KL_FOG_SIDE; y++) any |= rows[y];
    return any;
}

void kl_fog_settle(kilim_fog *fog)
{
    while (fog->touched) {
        kl_fog_block *block = fog->touched;
        fog->touched = block->next_touched;
        kilim_area changed = block->changed;
        changed.x += block->sector.x * KL_FOG_SIDE;
        changed.y += block->sector.y * KL_FOG_SIDE;
        if (!kl_area_is_empty(changed)) fog->changes[fog->change_count++ % KL_FOG_CHANGES_KEPT] = changed;
        block->changed = (kilim_area){0};
        block->is_touched = false;
        if (has_any(block->visible)) continue;
        if (block->counts && fog->spare_counts.count < fog->spare_counts.capacity)
            fog->spare_counts.items[fog->spare_counts.count++] = block->counts;
        else
            kl_free(allocator_of(fog), block->counts);
        block->counts = NULL;
        if (!has_any(block->seen)) kl_sectors_remove(&fog->blocks, &block->sector);
    }
}

/* Viewers. */

static bool make_room_to_count(kilim_fog *fog, kilim_coord cell)
{
    kl_fog_block *block = kl_fog_touch(fog, cell.x >> KL_FOG_SHIFT, cell.y >> KL_FOG_SHIFT);
    if (!block || block->counts) return block != NULL;
    block->counts = fog->spare_counts.count ? fog->spare_counts.items[--fog->spare_counts.count]
                                            : kl_allocate_zeroed(allocator_of(fog), BLOCK_CELLS, sizeof(uint32_t));
    return block->counts != NULL;
}

/* The cell has room for its count, so this cannot fail. */
static void count_viewer(kilim_fog *fog, kilim_coord cell, bool comes)
{
    kl_fog_block *block = block_at(fog, cell);
    int x = cell.x & KL_FOG_MASK, y = cell.y & KL_FOG_MASK;
    uint32_t *count = &block->counts[y * KL_FOG_SIDE + x];
    if (comes ? (*count)++ : --*count) return;
    list_as_touched(fog, block);
    block->visible[y] ^= 1U << x;
    block->seen[y] |= 1U << x;
    block->changed = kl_area_union(block->changed, (kilim_area){x, y, 1, 1});
}

/* The new cells wait behind the old ones, and are counted first, so that a cell in both does not change. */
static bool replace_cells(kilim_fog *fog, viewer_cells *own, const kilim_coord *cells, size_t count)
{
    size_t old_count = own->count, end = old_count;
    if (count > SIZE_MAX / 2 || !KL_RESERVE(allocator_of(fog), *own, old_count + count) ||
        !KL_RESERVE(allocator_of(fog), fog->spare_counts, MOST_SPARE_COUNTS))
        return false;
    kilim_area room = kl_fog_room(fog);
    for (size_t i = 0; i < count; i++) {
        kilim_coord cell = kl_wrap_cell(&fog->map->wrap, cells[i]);
        if (!kl_area_has(room, cell)) continue;
        if (!make_room_to_count(fog, cell)) return false;
        own->items[end++] = cell;
    }
    for (size_t i = end; i-- > 0;) count_viewer(fog, own->items[i], i >= old_count);
    own->count = end - old_count;
    if (own->count) memmove(own->items, own->items + old_count, own->count * sizeof *own->items);
    return true;
}

bool kilim_fog_set_viewer(kilim_fog *fog, uint64_t viewer, const kilim_coord *cells, size_t count, kilim_error *error)
{
    if (!fog || (count && !cells)) return KL_REFUSE(error, "the fog or the viewer's cells are NULL");
    const kilim_allocator *allocator = allocator_of(fog);
    viewer_cells *own = kl_table_get(&fog->viewers, KL_KEY(viewer));
    if (!own && !count) return true;
    if (!own) {
        own = kl_allocate_zeroed(allocator, 1, sizeof *own);
        if (!own || !kl_table_put(&fog->viewers, allocator, KL_KEY(viewer), own)) {
            kl_free(allocator, own);
            return kl_fail_memory(error);
        }
    }
    bool done = replace_cells(fog, own, cells, count);
    kl_fog_settle(fog);
    if (!own->count) free_viewer(fog, kl_table_remove(&fog->viewers, allocator, KL_KEY(viewer)));
    return done || kl_fail_memory(error);
}

/* Areas. */

/* The parts of the map that an area stands for: one, and more where it crosses a seam. */
static void split_at_seams(const kilim_fog *fog, kilim_area cells, kilim_area parts[4])
{
    kilim_coord lap = fog->map->wrap.cells, first = kl_wrap_cell(&fog->map->wrap, (kilim_coord){cells.x, cells.y});
    kilim_area room = kl_fog_room(fog);
    kl_box within = {room.x, room.y, room.x + room.width, room.y + room.height};
    for (int i = 0; i < 4; i++) {
        kl_box box = kl_box_moved((kl_box){0, 0, cells.width, cells.height}, first.x - (i & 1 ? lap.x : 0.0),
                                  first.y - (i & 2 ? lap.y : 0.0));
        box = kl_box_intersection(box, within);
        bool exists = (lap.x || !(i & 1)) && (lap.y || !(i & 2)) && box.left < box.right && box.top < box.bottom;
        parts[i] = (kilim_area){0};
        if (exists)
            parts[i] =
                (kilim_area){(int)box.left, (int)box.top, (int)(box.right - box.left), (int)(box.bottom - box.top)};
    }
}

/* Touches the blocks of an area: all of them, or only those that exist. */
static bool touch_area(kilim_fog *fog, kilim_area cells, bool makes)
{
    if (kl_area_is_empty(cells)) return true;
    int left = cells.x >> KL_FOG_SHIFT, right = (cells.x + cells.width - 1) >> KL_FOG_SHIFT;
    int top = cells.y >> KL_FOG_SHIFT, bottom = (cells.y + cells.height - 1) >> KL_FOG_SHIFT;
    if (!makes && (right - left + 1.0) * (bottom - top + 1.0) > (double)fog->blocks.count) {
        for (size_t i = 0; i < fog->blocks.count; i++)
            kl_fog_touch(fog, fog->blocks.all.items[i]->x, fog->blocks.all.items[i]->y);
        return true;
    }
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            if ((makes || kl_sectors_find(&fog->blocks, x, y)) && !kl_fog_touch(fog, x, y)) return false;
    return true;
}

static void remember_in_block(kl_fog_block *block, kilim_area cells, bool remembered)
{
    cells =
        kl_area_intersection(cells, kl_area_scaled((kilim_area){block->sector.x, block->sector.y, 1, 1}, KL_FOG_SIDE));
    if (kl_area_is_empty(cells)) return;
    uint32_t bits = UINT32_MAX >> (KL_FOG_SIDE - cells.width) << (cells.x & KL_FOG_MASK);
    for (int y = cells.y & KL_FOG_MASK, end = y + cells.height; y < end; y++)
        kl_fog_set_seen(block, y, remembered ? block->seen[y] | bits : block->seen[y] & ~bits);
}

bool kilim_fog_set_remembered(kilim_fog *fog, kilim_area cells, bool remembered, kilim_error *error)
{
    if (!fog || cells.width < 0 || cells.height < 0)
        return KL_REFUSE(error, "there is no fog, or a side of the area is negative");
    kilim_area parts[4];
    split_at_seams(fog, cells, parts);
    bool has_room = true;
    for (int i = 0; i < 4; i++) { /* a thin area needs whole blocks too */
        double count = fmax(parts[i].width, KL_FOG_SIDE) * fmax(parts[i].height, KL_FOG_SIDE);
        if (remembered && count > MOST_REVEALED_CELLS)
            return KL_FAIL(error, KILIM_ERROR_LIMIT, "cannot reveal %dx%d cells at once; the most is 2^28",
                           parts[i].width, parts[i].height);
    }
    for (int i = 0; i < 4; i++) has_room = has_room && touch_area(fog, parts[i], remembered);
    for (kl_fog_block *block = fog->touched; block && has_room; block = block->next_touched)
        for (int i = 0; i < 4; i++) remember_in_block(block, parts[i], remembered);
    kl_fog_settle(fog);
    return has_room || kl_fail_memory(error);
}
