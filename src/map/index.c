#include "map/index.h"

#include "base/memory.h"

enum {
    SMALLEST_SQUARE = 128,
    LEVELS = 40,
    FETCHED_BYTES = 448, /* of the next actor, while one is visited: about all of a sprite */
    SMALL_CAPACITY = 256 /* not worth shrinking */
};

static double side_of(int level)
{
    return (double)((int64_t)SMALLEST_SQUARE << level);
}

static int32_t square_at(double coordinate, int level)
{
    return (int32_t)floor(kl_clamp(coordinate / side_of(level), -INT32_MAX, INT32_MAX - 1));
}

static kl_actor **bucket_of(const kl_index *index, int level, int32_t x, int32_t y)
{
    uint64_t hash = ((uint64_t)(uint32_t)y << 32 | (uint32_t)x) * 0x9E3779B97F4A7C15U + (uint64_t)level;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    return &index->buckets[hash >> 32 & (index->capacity - 1)];
}

static void link_actor(kl_index *index, kl_actor *actor)
{
    actor->link = bucket_of(index, actor->level, actor->x, actor->y);
    actor->next = *actor->link;
    if (actor->next) actor->next->link = &actor->next;
    *actor->link = actor;
    index->count++;
}

static bool resize(kl_index *index, const kilim_allocator *allocator, size_t capacity)
{
    kl_index resized = *index;
    resized.count = 0;
    resized.capacity = capacity;
    resized.buckets = kl_allocate_zeroed(allocator, resized.capacity, sizeof *resized.buckets);
    if (!resized.buckets) return false;
    for (size_t i = 0; i < index->capacity; i++) {
        for (kl_actor *actor = index->buckets[i], *next; actor; actor = next) {
            next = actor->next;
            link_actor(&resized, actor);
        }
    }
    kl_free(allocator, index->buckets);
    *index = resized;
    return true;
}

bool kl_index_reserve(kl_index *index, const kilim_allocator *allocator)
{
    return index->count < index->capacity || resize(index, allocator, index->capacity ? index->capacity * 2 : 4);
}

void kl_index_shrink(kl_index *index, const kilim_allocator *allocator)
{
    if (index->capacity > SMALL_CAPACITY && index->count < index->capacity / 8)
        (void)resize(index, allocator, index->capacity / 2); /* without memory, the larger one still serves */
}

void kl_index_remove(kl_index *index, kl_actor *actor)
{
    if (!actor->link) return;
    *actor->link = actor->next;
    if (actor->next) actor->next->link = actor->link;
    actor->link = NULL;
    index->count--;
}

void kl_index_put(kl_index *index, kl_actor *actor, kl_box box)
{
    uint8_t level = 0;
    while (level < LEVELS - 1 && (box.right - box.left > side_of(level) || box.bottom - box.top > side_of(level)))
        level++;
    int32_t x = square_at(box.left, level), y = square_at(box.top, level);
    actor->box = box;
    index->reach = kl_box_union(index->reach, kl_box_moved(box, -actor->feet.x, -actor->feet.y));
    index->extent = index->levels ? kl_box_union(index->extent, box) : box;
    if (actor->link && actor->level == level && actor->x == x && actor->y == y) return;
    kl_index_remove(index, actor);
    actor->level = level;
    actor->x = x;
    actor->y = y;
    index->levels |= (uint64_t)1 << level;
    link_actor(index, actor);
}

typedef struct search {
    kl_box box;
    bool (*visit)(void *user, kl_actor *actor);
    void *user;
} search;

/* `square` is NULL to take all of a bucket, which other squares may share. */
static bool search_bucket(const search *s, kl_actor *actor, int level, const kilim_coord *square)
{
    for (kl_actor *next; actor; actor = next) {
        next = actor->next;
        for (int i = 0; next && i < FETCHED_BYTES; i += 64) KL_PREFETCH((const char *)next + i);
        if (actor->level != level || (square && (actor->x != square->x || actor->y != square->y))) continue;
        bool touches = actor->box.left <= s->box.right && s->box.left <= actor->box.right &&
                       actor->box.top <= s->box.bottom && s->box.top <= actor->box.bottom;
        if (touches && !s->visit(s->user, actor)) return false;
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

bool kl_index_search(const kl_index *index, kl_box box, bool (*visit)(void *user, kl_actor *actor), void *user)
{
    search s = {box, visit, user};
    for (int level = 0; index->count && index->levels >> level; level++)
        if (index->levels >> level & 1 && !search_level(index, &s, level)) return false;
    return true;
}
