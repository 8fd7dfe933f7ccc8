#include "play/members.h"

#include "play/selection.h"

static void place(kilim_collider *collider, kl_member *member)
{
    kl_box box = kl_map_extent(collider, member->map);
    if (box.left <= box.right)
        kl_index_put(&collider->members.index, &member->actor, box);
    else
        kl_index_remove(&collider->members.index, &member->actor);
}

void kl_members_clear(kl_members *members, const kilim_allocator *allocator)
{
    kl_free(allocator, members->items.items);
    kl_free(allocator, members->index.buckets);
    kl_table_clear(&members->by_map, allocator);
}

/* Maps may have come, and others may have been freed, so nothing of the old list is kept but its memory. */
static bool place_all(kilim_collider *collider)
{
    const kilim_allocator *allocator = kl_collider_allocator(collider);
    kl_members *members = &collider->members;
    const kilim_map *world = collider->map;
    for (size_t i = 0; i < members->items.count; i++) kl_index_remove(&members->index, &members->items.items[i].actor);
    members->items.count = 0;
    kl_table_clear(&members->by_map, allocator);
    if (!KL_RESERVE(allocator, members->items, world->members.count)) return false;
    for (size_t i = 0; i < world->members.count; i++) {
        const kilim_map *map = world->members.items[i];
        kl_member *member = &members->items.items[members->items.count++];
        *member = (kl_member){.map = map};
        if (!kl_index_reserve(&members->index, allocator) ||
            !kl_table_put(&members->by_map, allocator, KL_KEY(map), member))
            return false;
        kl_index_put(&members->index, &member->actor, (kl_box){0}); /* so that the index grows to hold them all */
    }
    for (size_t i = 0; i < members->items.count; i++) place(collider, &members->items.items[i]);
    return true;
}

void kl_members_refresh(kilim_collider *collider, bool all)
{
    kl_members *members = &collider->members;
    const kilim_map *world = collider->map;
    if (!world->info.world) return;
    if (all || members->is_incomplete || world->changes.count - members->changes_seen > KL_CHANGES_KEPT) {
        members->is_incomplete = !place_all(collider);
        members->changes_seen = world->changes.count;
    }
    for (const kilim_map *last = NULL; members->changes_seen < world->changes.count; members->changes_seen++) {
        const kl_change *change = kl_change_at(&world->changes, members->changes_seen);
        if (!kl_may_change_solids(change) || change->map == last) continue;
        last = change->map;
        kl_member *member = kl_table_get(&members->by_map, KL_KEY(last));
        if (member) place(collider, member);
    }
}

typedef struct search {
    bool (*visit)(void *user, const kilim_map *map);
    void *user;
} search;

static bool visit_member(void *user, kl_actor *actor)
{
    const search *s = user;
    return s->visit(s->user, ((const kl_member *)actor)->map);
}

void kl_members_search(const kilim_collider *collider, kl_box box, bool (*visit)(void *user, const kilim_map *map),
                       void *user)
{
    const kilim_map *world = collider->map;
    if (world->root.children.count && !visit(user, world)) return;
    if (!collider->members.is_incomplete)
        kl_index_search(&collider->members.index, box, visit_member, &(search){visit, user});
    else
        for (size_t i = 0; i < world->members.count && visit(user, world->members.items[i]);) i++;
}
