#include "saves/members.h"

#include <stdlib.h>

/* One allocation: the key, which is as in the file, and then the changes. */
typedef struct absent_member {
    size_t key_size, size;
    uint8_t bytes[];
} absent_member;

/* A place is a position and a name, and the key of a member also says how many before it have the same place. */
static kl_key make_key(kl_arena *arena, kilim_point position, const char *name, uint8_t twins)
{
    size_t name_size = strlen(name) + 1, size = sizeof position + name_size + 1;
    uint8_t *bytes = kl_arena_allocate(arena, size, 1);
    if (!bytes) return (kl_key){0};
    position = (kilim_point){position.x + 0.0, position.y + 0.0}; /* -0 becomes 0 */
    memcpy(bytes, &position, sizeof position);
    memcpy(bytes + sizeof position, name, name_size);
    bytes[size - 1] = twins;
    return (kl_key){bytes, size};
}

/* Lists a member under the first key that is free. Its bytes are NULL without memory. */
static kl_key list_member(kl_table *by_place, kl_arena *arena, kilim_map *member)
{
    kl_key key = make_key(arena, member->info.position, member->info.name, 0);
    uint8_t *twins = key.bytes ? (uint8_t *)kl_unconst(key.bytes) + key.size - 1 : NULL;
    while (twins && *twins < UINT8_MAX && kl_table_get(by_place, key)) ++*twins;
    return twins && kl_table_put(by_place, arena->allocator, key, member) ? key : (kl_key){0};
}

static absent_member *find_absent(const kilim_map *world, kl_key key)
{
    return world->baseline.notes ? kl_table_get(&world->baseline.notes->absent_members, key) : NULL;
}

/* NULL without memory. */
static absent_member *keep(kilim_map *world, kl_key key, const void *changes, size_t size)
{
    const kilim_allocator *allocator = &world->store->allocator;
    kl_notes *notes = key.bytes ? kl_map_need_notes(world) : NULL;
    absent_member *kept = notes ? kl_allocate(allocator, 1, sizeof *kept + key.size + size) : NULL;
    if (!kept || !kl_table_put(&notes->absent_members, allocator, key, kept)) {
        kl_free(allocator, kept);
        return NULL;
    }
    kept->key_size = key.size;
    kept->size = size;
    memcpy(kept->bytes, key.bytes, key.size);
    if (size) memcpy(kept->bytes + key.size, changes, size);
    return kept;
}

static void drop(kilim_map *world, absent_member *kept)
{
    const kilim_allocator *allocator = &world->store->allocator;
    kl_table_remove(&world->baseline.notes->absent_members, allocator, (kl_key){kept->bytes, kept->key_size});
    kl_free(allocator, kept);
}

static bool has_twin(const kilim_map *member)
{
    for (size_t i = 0; i < member->world->members.count; i++) {
        const kilim_map *other = member->world->members.items[i];
        if (other != member && other->info.position.x == member->info.position.x &&
            other->info.position.y == member->info.position.y && strcmp(other->info.name, member->info.name) == 0)
            return true;
    }
    return false;
}

kl_leave kl_member_store_changes(kilim_map *member, bool is_trial)
{
    if (!kl_check_savable(member, NULL) || member->baseline.has_new_tiles) return KL_MUST_STAY;
    kl_encoder out = {.arena.allocator = &member->store->allocator};
    kl_change_summary summary = kl_write_changes(&out, member);
    kl_key key = make_key(&out.arena, member->info.position, member->info.name, 0);
    kl_leave answer = key.bytes && !out.lacks_memory ? KL_MAY_LEAVE : KL_LEAVE_LACKS_MEMORY;
    if (answer == KL_MAY_LEAVE && summary.has_changes) {
        if (summary.needs_new_assets || has_twin(member) || find_absent(member->world, key))
            answer = KL_MUST_STAY;
        else if (!is_trial && !keep(member->world, key, out.bytes.items, out.bytes.count))
            answer = KL_LEAVE_LACKS_MEMORY;
    }
    kl_encoder_clear(&out);
    return answer;
}

bool kl_member_restore_changes(kilim_map *member, kilim_error *error)
{
    const kl_notes *notes = member->world->baseline.notes;
    if (!notes || !notes->absent_members.count) return true;
    kilim_error failure;
    kl_application all;
    kl_application_begin(&all, member, member->info.path, &failure);
    kl_key key = make_key(&all.arena, member->info.position, member->info.name, 0);
    absent_member *kept = kl_decoder_check(&all.in, key.bytes != NULL) ? find_absent(member->world, key) : NULL;
    if (kept) {
        all.in.cursor = (kl_cursor){kept->bytes + kept->key_size, kept->size, false};
        kl_apply_changes(&all, member, true);
    }
    bool done = kl_application_end(&all);
    if (done && kept) drop(member->world, kept);
    if (!done && error) *error = failure;
    return done;
}

static bool list_absent(void *next, void *kept)
{
    *(*(const absent_member ***)next)++ = kept;
    return true;
}

static int compare_absent(const void *first, const void *second)
{
    const absent_member *a = *(const absent_member *const *)first, *b = *(const absent_member *const *)second;
    return memcmp(a->bytes, b->bytes, a->key_size < b->key_size ? a->key_size : b->key_size);
}

static bool write_absent_members(kl_encoder *out, const kilim_map *world)
{
    size_t count = world->baseline.notes ? world->baseline.notes->absent_members.count : 0;
    const absent_member **list = count ? kl_arena_allocate(&out->arena, count, sizeof *list) : NULL, **next = list;
    if (!count || !kl_encoder_check(out, list != NULL)) return false;
    kl_table_filter(&world->baseline.notes->absent_members, out->arena.allocator, list_absent, &next);
    qsort(list, count, sizeof *list, compare_absent);
    for (size_t i = 0; i < count; i++) {
        size_t start = kl_begin_section(out, "MEMB");
        kl_encode_bytes(out, list[i]->bytes, list[i]->key_size + list[i]->size);
        kl_end_section(out, start);
    }
    return true;
}

bool kl_write_members(kl_encoder *out, const kilim_map *world)
{
    kl_table by_place = {0};
    bool is_played = false;
    for (size_t i = 0; i < world->members.count; i++) {
        kl_key key = list_member(&by_place, &out->arena, world->members.items[i]);
        if (!kl_encoder_check(out, key.bytes != NULL)) break;
        size_t start = kl_begin_section(out, "MEMB");
        kl_encode_bytes(out, key.bytes, key.size);
        kl_change_summary summary = kl_write_changes(out, world->members.items[i]);
        if (!summary.has_changes) out->bytes.count = start;
        kl_end_section(out, start);
        is_played |= summary.is_played;
    }
    kl_table_clear(&by_place, out->arena.allocator);
    return write_absent_members(out, world) || is_played;
}

/* In the tables by name, the world itself stands for a name that several maps have. */
static bool fill_finder(kl_member_finder *finder, kl_arena *arena, kilim_map *world)
{
    finder->is_filled = true;
    for (size_t i = 0; i < world->members.count; i++) {
        kilim_map *member = world->members.items[i];
        kl_key name = kl_text_key(member->info.name);
        if (!list_member(&finder->by_place, arena, member).bytes ||
            !kl_table_put(&finder->by_name, arena->allocator, name,
                          kl_table_get(&finder->by_name, name) ? world : member))
            return false;
    }
    for (size_t i = 0; world->stream && i < world->catalog.entries.count; i++) {
        kl_entry *entry = world->catalog.entries.items[i];
        kl_key name = kl_text_key(entry->level.name);
        void *value = kl_table_get(&finder->levels, name) ? (void *)world : entry;
        if (!entry->is_made && !kl_table_put(&finder->levels, arena->allocator, name, value)) return false;
    }
    return true;
}

/* Whether a streamed world can come to load such a map. One that has moved in the world gives its new position. */
static bool find_level(const kl_member_finder *finder, const kilim_map *world, const char *name, kilim_point *position)
{
    if (!*world->info.path) return true; /* its maps are generated */
    const void *found = kl_table_get(&finder->levels, kl_text_key(name));
    if (found && found != world) *position = ((const kl_entry *)found)->position;
    for (size_t i = 0; found == world && i < world->catalog.entries.count; i++) {
        const kl_entry *entry = world->catalog.entries.items[i];
        if (entry->position.x == position->x && entry->position.y == position->y &&
            strcmp(entry->level.name, name) == 0)
            return true;
    }
    return found && found != world;
}

void kl_member_finder_clear(kl_member_finder *finder, const kilim_allocator *allocator)
{
    kl_table_clear(&finder->by_place, allocator);
    kl_table_clear(&finder->by_name, allocator);
    kl_table_clear(&finder->levels, allocator);
    kl_table_clear(&finder->found, allocator);
}

typedef struct absent_step {
    kl_step step;
    absent_member *kept;
} absent_step;

static void finish_absent(kl_step *step, bool keep_it)
{
    absent_step *self = (absent_step *)step;
    if (!keep_it && self->kept) drop(step->map, self->kept);
}

static void keep_for_later(kl_application *all, kilim_map *world, kl_key key)
{
    kl_expect(&all->in, !find_absent(world, key), "the list of maps");
    absent_step *step = kl_add_step(all, world, sizeof *step, finish_absent);
    if (step) step->kept = keep(world, key, all->in.cursor.next, all->in.cursor.left);
    kl_decoder_check(&all->in, step && step->kept);
}

void kl_apply_member(kl_application *all, kilim_map *world, kl_member_finder *finder)
{
    kl_decoder *in = &all->in;
    if (!finder->is_filled) kl_decoder_check(in, fill_finder(finder, &all->arena, world));
    kilim_point position = kl_decode_point(in, 2 * KL_MAX_COORD);
    const char *name = kl_decode_text(in);
    const uint8_t *twins = kl_decode_bytes(in, 1);
    if (!twins) return;
    bool may_be_absent = world->stream && find_level(finder, world, name, &position);
    kl_key key = make_key(&all->arena, position, name, *twins);
    if (!kl_decoder_check(in, key.bytes != NULL)) return;

    kilim_map *member = kl_table_get(&finder->by_place, key);
    if (!member && may_be_absent) {
        keep_for_later(all, world, key);
        return;
    }
    if (!member) member = kl_table_get(&finder->by_name, kl_text_key(name)); /* it has moved in its world */
    if (!member || member == world || kl_table_get(&finder->found, KL_KEY(member)))
        kl_decoder_fail(in, KILIM_ERROR_MISMATCH, "\"%s\" has no map \"%s\" at (%g, %g)", world->info.name, name,
                        position.x, position.y);
    else if (kl_decoder_check(in, kl_table_put(&finder->found, all->arena.allocator, KL_KEY(member), member)))
        kl_apply_changes(all, member, true);
}
