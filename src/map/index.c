#include "map/index.h"

#include "base/memory.h"

enum {
    SMALLEST_SQUARE = 128,
    LEVELS = 40
};

static double side_of(int level)
{
    return (double)((int64_t)SMALLEST_SQUARE << level);
}

static int32_t square_at(double coordinate, int level)
{
    return (int32_t)floor(kl_clamp(coordinate / side_of(level), -INT32_MAX, INT32_MAX - 1));
}

static kl_spot **bucket_of(const kl_index *index, int level, int32_t x, int32_t y)
{
    uint64_t hash = ((uint64_t)(uint32_t)y << 32 | (uint32_t)x) * 0x9E3779B97F4A7C15U + (uint64_t)level;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    return &index->buckets[hash >> 32 & (index->capacity - 1)];
}

static void link_spot(kl_index *index, kl_spot *spot)
{
    spot->link = bucket_of(index, spot->level, spot->x, spot->y);
    spot->next = *spot->link;
    if (spot->next) spot->next->link = &spot->next;
    *spot->link = spot;
    index->count++;
}

bool kl_index_reserve(kl_index *index, const kilim_allocator *allocator)
{
    if (index->count < index->capacity) return true;
    kl_index grown = *index;
    grown.count = 0;
    grown.capacity = index->capacity ? index->capacity * 2 : 4;
    grown.buckets = kl_allocate_zeroed(allocator, grown.capacity, sizeof *grown.buckets);
    if (!grown.buckets) return false;
    for (size_t i = 0; i < index->capacity; i++) {
        for (kl_spot *spot = index->buckets[i], *next; spot; spot = next) {
            next = spot->next;
            link_spot(&grown, spot);
        }
    }
    kl_free(allocator, index->buckets);
    *index = grown;
    return true;
}

void kl_index_remove(kl_index *index, kl_spot *spot)
{
    if (!spot->link) return;
    *spot->link = spot->next;
    if (spot->next) spot->next->link = spot->link;
    spot->link = NULL;
    index->count--;
}

void kl_index_put(kl_index *index, kl_spot *spot, kl_box box)
{
    uint8_t level = 0;
    while (level < LEVELS - 1 && (box.right - box.left > side_of(level) || box.bottom - box.top > side_of(level)))
        level++;
    int32_t x = square_at(box.left, level), y = square_at(box.top, level);
    spot->box = box;
    index->reach = kl_box_union(index->reach, kl_box_moved(box, -spot->feet.x, -spot->feet.y));
    index->extent = index->levels ? kl_box_union(index->extent, box) : box;
    if (spot->link && spot->level == level && spot->x == x && spot->y == y) return;
    kl_index_remove(index, spot);
    spot->level = level;
    spot->x = x;
    spot->y = y;
    index->levels |= (uint64_t)1 << level;
    link_spot(index, spot);
}

typedef struct search {
    kl_box box;
    bool (*visit)(void *user, kl_spot *spot);
    void *user;
} search;

/* `square` is NULL to take all of a bucket, which other squares may share. */
static bool search_bucket(const search *s, kl_spot *spot, int level, const kilim_coord *square)
{
    for (kl_spot *next; spot; spot = next) {
        next = spot->next;
        if (spot->level != level || (square && (spot->x != square->x || spot->y != square->y))) continue;
        bool touches = spot->box.left <= s->box.right && s->box.left <= spot->box.right &&
                       spot->box.top <= s->box.bottom && s->box.top <= spot->box.bottom;
        if (touches && !s->visit(s->user, spot)) return false;
    }
    return true;
}

static bool search_level(const kl_index *index, const search *s, int level)
{
    kilim_coord first = {square_at(s->box.left, level) - 1, square_at(s->box.top, level) - 1};
    kilim_coord last = {square_at(s->box.right, level), square_at(s->box.bottom, level)};
    if ((1.0 + last.x - first.x) * (1.0 + last.y - first.y) > (double)index->capacity) {
        for (size_t i = 0; i < index->capacity; i++)
            if (!search_bucket(s, index->buckets[i], level, NULL)) return false;
        return true;
    }
    for (kilim_coord at = first; at.y <= last.y; at.y++)
        for (at.x = first.x; at.x <= last.x; at.x++)
            if (!search_bucket(s, *bucket_of(index, level, at.x, at.y), level, &at)) return false;
    return true;
}

bool kl_index_search(const kl_index *index, kl_box box, bool (*visit)(void *user, kl_spot *spot), void *user)
{
    search s = {box, visit, user};
    for (int level = 0; index->count && index->levels >> level; level++)
        if (index->levels >> level & 1 && !search_level(index, &s, level)) return false;
    return true;
}
