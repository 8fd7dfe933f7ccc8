#include "play/crowd.h"

#include "map/build.h"
#include "play/sweep.h"

/* The index's smallest squares suit objects. A crowd is denser, so its boxes go in enlarged. */
static kl_box enlarged(kl_box box)
{
    return (kl_box){box.left * 4, box.top * 4, box.right * 4, box.bottom * 4};
}

kl_crowd_entry *kl_crowd_find(const kl_crowd *crowd, const kilim_body *body)
{
    return crowd->entries.count ? kl_table_get(&crowd->entries, KL_KEY(body)) : NULL;
}

void kl_crowd_update(kl_crowd *crowd, const kilim_map *map, const kilim_body *body)
{
    kl_crowd_entry *entry = kl_crowd_find(crowd, body);
    if (!entry) return;
    kilim_rect box = kl_body_box(body);
    entry->position = kilim_map_wrap_point(map, body->position);
    entry->box = (kl_box){box.x, box.y, box.x + box.width, box.y + box.height};
    entry->round = body->radius != 0;
    kl_index_put(&crowd->index, &entry->actor,
                 enlarged(kl_box_moved(entry->box, entry->position.x, entry->position.y)));
}

typedef struct search {
    kl_query *query;
    kilim_point origin; /* the query's, in the repeat that is being searched */
} search;

static bool visit_entry(void *user, kl_actor *actor)
{
    const search *s = user;
    kl_query *query = s->query;
    const kl_crowd_entry *entry = (const kl_crowd_entry *)actor;
    if (entry->body == query->wanted.self || !(entry->body->groups & query->wanted.mask)) return true;
    kl_obstacle solid;
    kilim_point at = kl_minus(entry->position, s->origin);
    kl_outline_box(&solid.outline, kl_box_moved(entry->box, at.x, at.y));
    solid.owner = (kilim_hit){.body = entry->body};
    solid.shift = (kilim_point){0};
    solid.round = entry->round;
    solid.ladder = solid.whole_cell = false;
    query->visit(query, &solid);
    return query->limit >= 0;
}

void kl_crowd_search(const kl_crowd *crowd, kl_query *query, kl_box box, kilim_point repeat)
{
    kl_index_search(&crowd->index, enlarged(kl_box_moved(box, -repeat.x, -repeat.y)), visit_entry,
                    &(search){query, kl_minus(query->origin, repeat)});
}

kl_box kl_crowd_extent(const kl_crowd *crowd)
{
    kl_box box = crowd->index.extent;
    return crowd->index.levels ? (kl_box){box.left / 4, box.top / 4, box.right / 4, box.bottom / 4} : KL_NO_BOX;
}

static bool free_entry(void *allocator, void *entry)
{
    kl_free(allocator, entry);
    return false;
}

void kl_crowd_clear(kl_crowd *crowd, const kilim_allocator *allocator)
{
    kilim_allocator copy = *allocator;
    kl_table_filter(&crowd->entries, allocator, free_entry, &copy);
    kl_table_clear(&crowd->entries, allocator);
    kl_free(allocator, crowd->index.buckets);
    *crowd = (kl_crowd){0};
}

bool kilim_collider_add_body(kilim_collider *collider, kilim_body *body, kilim_error *error)
{
    kl_probe probe;
    if (!kl_probe_body(&probe, body, collider))
        return KL_REFUSE(error, "adding needs a collider, and a body whose size and position are in range");
    const kilim_allocator *allocator = kl_collider_allocator(collider);
    kl_crowd *crowd = &collider->crowd;
    if (!kl_crowd_find(crowd, body)) {
        kl_crowd_entry *entry = kl_allocate_zeroed(allocator, 1, sizeof *entry);
        if (!entry || !kl_index_reserve(&crowd->index, allocator) ||
            !kl_table_put(&crowd->entries, allocator, KL_KEY(body), entry)) {
            kl_free(allocator, entry);
            return kl_fail_memory(error);
        }
        entry->body = body;
    }
    kl_crowd_update(crowd, collider->map, body);
    return true;
}

bool kilim_collider_remove_body(kilim_collider *collider, const kilim_body *body)
{
    if (!collider) return false;
    kl_crowd_entry *entry = kl_table_remove(&collider->crowd.entries, kl_collider_allocator(collider), KL_KEY(body));
    if (!entry) return false;
    kl_index_remove(&collider->crowd.index, &entry->actor);
    kl_free(kl_collider_allocator(collider), entry);
    return true;
}
