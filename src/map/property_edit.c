/* Editable sets of properties. Each property is an allocation of its own, so a pointer to it outlasts the coming and
 * going of others. */
#include "base/sequence.h"
#include "map/properties.h"

#include <string.h>

typedef struct entry {
    kilim_property value;
    kl_link link;
} entry;

typedef struct kl_editable_properties {
    kilim_properties set;
    kl_sequence entries;
    kl_table by_name;
    const kilim_properties *baseline; /* a loaded set, or an editable one that no longer changes */
    size_t sharers;                   /* of such a one: the sets that have it as their baseline, less 1 */
} editable;

const kilim_property *kl_editable_at(const editable *set, size_t index)
{
    return &KL_ITEM(entry, kl_sequence_at(&set->entries, index))->value;
}

const kilim_property *kl_editable_find(const editable *set, const char *name)
{
    return kl_table_get(&set->by_name, kl_text_key(name));
}

static bool swap(const kilim_allocator *allocator, editable *self, const char *name, kl_loose_property *other)
{
    entry *found = kl_table_get(&self->by_name, kl_text_key(name));
    kl_loose_property old = {found ? found->value : (kilim_property){0},
                             found ? kl_link_index(&found->link) : SIZE_MAX};
    if (other->value.name && !found) {
        found = kl_allocate(allocator, 1, sizeof *found);
        if (!found || !kl_table_put(&self->by_name, allocator, kl_text_key(name), found)) {
            kl_free(allocator, found);
            return false;
        }
        kl_sequence_insert(&self->entries, other->index, &found->link);
    }
    if (other->value.name) {
        found->value = other->value;
    } else if (found) {
        kl_sequence_remove(&self->entries, &found->link);
        kl_free(allocator, kl_table_remove(&self->by_name, allocator, kl_text_key(name)));
    }
    self->set.count = self->entries.count;
    *other = old;
    return true;
}

kilim_properties *kl_properties_copy(kl_store *store, const kilim_properties *original)
{
    editable *self = kl_allocate_zeroed(&store->allocator, 1, sizeof *self);
    if (!self) return NULL;
    self->set.editable = self;
    if (original) memcpy(self->set.inherited, original->inherited, sizeof self->set.inherited);
    /* Where a file repeats a name, the later takes the place of the earlier. */
    for (size_t i = 0; i < kilim_properties_count(original); i++) {
        const kilim_property *item = kilim_properties_at(original, i);
        if (!swap(&store->allocator, self, item->name, &(kl_loose_property){*item, SIZE_MAX})) {
            kl_properties_destroy(store, &self->set);
            return NULL;
        }
        kl_block_retain(store, item->name);
    }
    self->baseline = kl_properties_baseline(original);
    if (self->baseline && self->baseline->editable) self->baseline->editable->sharers++;
    return &self->set;
}

const kilim_properties *kl_properties_baseline(const kilim_properties *set)
{
    return set && set->editable ? set->editable->baseline : set;
}

static void replace_baseline(kl_store *store, editable *self, const kilim_properties *baseline)
{
    kl_properties_destroy(store, self->baseline);
    self->baseline = baseline;
}

bool kl_properties_set_baseline(kl_store *store, const kilim_properties *set)
{
    if (!set || !set->editable) return true;
    kilim_properties *copy = set->count ? kl_properties_copy(store, set) : NULL;
    if (set->count && !copy) return false;
    if (copy) replace_baseline(store, copy->editable, NULL);
    replace_baseline(store, set->editable, copy);
    return true;
}

size_t kl_properties_index_of(const kilim_properties *set, const kilim_property *property)
{
    return set->editable ? kl_link_index(&((const entry *)property)->link) : (size_t)(property - set->items);
}

kilim_properties *kl_properties_edit(kl_store *store, const kilim_properties **field)
{
    kilim_properties *set = *field && (*field)->editable ? &(*field)->editable->set : kl_properties_copy(store, *field);
    if (set) *field = set;
    return set;
}

static void free_entry(void *store, kl_link *link)
{
    kl_block_release(store, KL_ITEM(entry, link)->value.name);
    kl_free(&((kl_store *)store)->allocator, KL_ITEM(entry, link));
}

void kl_properties_destroy(kl_store *store, const kilim_properties *set)
{
    editable *self = set ? set->editable : NULL;
    if (!self || self->sharers--) return;
    kl_properties_destroy(store, self->baseline);
    kl_sequence_clear(&self->entries, free_entry, store);
    kl_table_clear(&self->by_name, &store->allocator);
    kl_free(&store->allocator, self);
}

bool kl_properties_swap(kl_store *store, const kilim_properties **field, const char *name, kl_loose_property *other)
{
    kilim_properties *set = kl_properties_edit(store, field);
    return set && swap(&store->allocator, set->editable, name, other);
}
