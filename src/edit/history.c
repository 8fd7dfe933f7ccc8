#include "edit/history.h"

kilim_history *kilim_history_create(kilim_map *map, kilim_error *error)
{
    if (!kl_check_map(map, "a history", error)) return NULL;
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_history *history = kl_allocate(allocator, 1, sizeof *history);
    if (history)
        *history = (kilim_history){.map = kl_map_retain(map), .allocator = allocator, .numbering = map->numbering};
    else
        kl_fail_memory(error);
    return history;
}

static kl_record *record_at(const kl_sequence *records, size_t index)
{
    return KL_ITEM(kl_record, kl_sequence_at(records, index));
}

void kl_record_destroy(kilim_history *history, kl_record *record)
{
    if (record->kind->release) record->kind->release(record, history->map->store);
    kl_free(history->allocator, record);
}

static void drop(kilim_history *history, kl_sequence *records, size_t index)
{
    kl_record *record = record_at(records, index);
    kl_sequence_remove(records, &record->link);
    if (records == &history->past) {
        history->steps -= record->starts_step;
        history->bytes -= record->bytes;
    }
    kl_record_destroy(history, record);
}

static void drop_all(kilim_history *history)
{
    while (history->open.count) drop(history, &history->open, history->open.count - 1);
    while (history->past.count) drop(history, &history->past, history->past.count - 1);
    history->done = history->finished = 0;
}

void kilim_history_destroy(kilim_history *history)
{
    if (!history) return;
    kilim_map *map = history->map;
    drop_all(history);
    kl_free(history->allocator, history);
    kl_map_release(map);
}

static bool is_outdated(const kilim_history *history)
{
    return history->numbering != history->map->numbering;
}

static void forget_if_outdated(kilim_history *history)
{
    if (!is_outdated(history)) return;
    drop_all(history);
    history->numbering = history->map->numbering;
    history->first_state = ++history->serial;
}

void kilim_history_clear(kilim_history *history)
{
    if (!history) return;
    kilim_history_end(history);
    history->first_state = kilim_history_get_state(history);
    drop_all(history);
}

static void drop_steps_past_limits(kilim_history *history)
{
    while ((history->most_steps && history->steps > history->most_steps) ||
           (history->most_bytes && history->bytes > history->most_bytes)) {
        size_t length = 1;
        while (length < history->done && !record_at(&history->past, length)->starts_step) length++;
        if (length >= history->done) return; /* it is the newest that can be undone */
        history->first_state = record_at(&history->past, length - 1)->serial;
        history->done -= length;
        while (length--) drop(history, &history->past, 0);
    }
}

void kilim_history_set_limits(kilim_history *history, size_t steps, size_t bytes)
{
    if (!history) return;
    history->most_steps = steps;
    history->most_bytes = bytes;
    drop_steps_past_limits(history);
}

void *kl_record_create(kilim_history *history, const kl_record_kind *kind, size_t size, kilim_error *error)
{
    kl_record *record = kl_allocate_zeroed(history->allocator, 1, size);
    if (record)
        *record = (kl_record){.kind = kind, .serial = ++history->serial, .bytes = size};
    else
        kl_fail_memory(error);
    return record;
}

void kl_record_keep(kilim_history *history, kl_record *record)
{
    kl_sequence_insert(&history->open, SIZE_MAX, &record->link);
}

static bool flip(kilim_history *history, kl_record *record, kilim_error *error)
{
    return record->kind->flip(record, history) || kl_fail_memory(error);
}

bool kl_record_apply(kilim_history *history, kl_record *record, kilim_error *error)
{
    bool flipped = flip(history, record, error);
    (flipped ? kl_record_keep : kl_record_destroy)(history, record);
    return flipped;
}

static bool take_back(kilim_history *history, size_t kept, kilim_error *error)
{
    kl_sequence *open = &history->open;
    for (; open->count > kept; drop(history, open, open->count - 1))
        if (!flip(history, record_at(open, open->count - 1), error)) return false;
    return true;
}

static void close_step(kilim_history *history, const char *name)
{
    history->finished = 0;
    history->open_name = NULL;
    if (!history->open.count) return;
    while (history->past.count > history->done) drop(history, &history->past, history->past.count - 1);
    record_at(&history->open, 0)->starts_step = true;
    for (kl_record *record; (record = record_at(&history->open, 0)); history->done++) {
        kl_sequence_remove(&history->open, &record->link);
        kl_sequence_insert(&history->past, SIZE_MAX, &record->link);
        record->step_name = name;
        history->bytes += record->bytes;
    }
    history->steps++;
    drop_steps_past_limits(history);
}

bool kl_edit_end(kilim_history *history, const char *name, bool succeeded)
{
    if (!history) return false;
    if (!succeeded) take_back(history, history->finished, NULL); /* what it cannot take back can be undone later */
    history->finished = history->open.count;
    if (!history->open_name) close_step(history, name);
    return succeeded;
}

void kilim_history_begin(kilim_history *history, const char *name)
{
    kilim_history_end(history);
    if (history) history->open_name = name ? name : "";
}

void kilim_history_end(kilim_history *history)
{
    if (kl_edit_check(history, NULL)) close_step(history, history->open_name);
}

bool kilim_history_cancel(kilim_history *history, kilim_error *error)
{
    bool cancelled = kl_edit_check(history, error) && take_back(history, 0, error);
    kilim_history_end(history);
    return cancelled;
}

bool kilim_history_undo(kilim_history *history, kilim_error *error)
{
    kilim_history_end(history);
    if (!history || !history->done) return KL_REFUSE(error, "there is nothing to undo");
    for (;;) {
        kl_record *record = record_at(&history->past, history->done - 1);
        if (!flip(history, record, error)) return false;
        history->done--;
        if (record->starts_step) return true;
    }
}

bool kilim_history_redo(kilim_history *history, kilim_error *error)
{
    kilim_history_end(history);
    if (!kilim_history_get_redo_name(history)) return KL_REFUSE(error, "there is nothing to redo");
    kl_record *record = record_at(&history->past, history->done);
    do {
        if (!flip(history, record, error)) return false;
        if (is_outdated(history)) return KL_REFUSE(error, "another tileset has taken the ids of the one to bring back");
        record = record_at(&history->past, ++history->done);
    } while (record && !record->starts_step);
    return true;
}

static const char *step_name_at(const kilim_history *history, size_t index)
{
    const kl_record *record = record_at(&history->past, index);
    return record && !is_outdated(history) ? record->step_name : NULL;
}

const char *kilim_history_get_undo_name(const kilim_history *history)
{
    if (!history || is_outdated(history)) return NULL;
    return history->open.count ? history->open_name : step_name_at(history, history->done - 1);
}

const char *kilim_history_get_redo_name(const kilim_history *history)
{
    return history && !history->open.count ? step_name_at(history, history->done) : NULL;
}

uint64_t kilim_history_get_state(const kilim_history *history)
{
    if (!history) return 0;
    if (is_outdated(history)) return history->serial + 1; /* as forget_if_outdated will have it */
    if (history->open.count) return record_at(&history->open, history->open.count - 1)->serial;
    return history->done ? record_at(&history->past, history->done - 1)->serial : history->first_state;
}

void kl_flip_id(int *id, int *next_id, bool leaves, bool *was_given_back)
{
    if (!leaves && *was_given_back) *id = kl_take_id(next_id);
    *was_given_back = leaves && *id && *id == *next_id - 1;
    if (*was_given_back) --*next_id;
}

void kl_flip_version(const kilim_tileset *tileset, uint64_t before, kl_versions *versions)
{
    /* After a direct change it keeps the new version that the flip has given it. */
    if (before == versions->expected) ((kilim_tileset *)kl_unconst(tileset))->version = versions->other;
    *versions = (kl_versions){tileset->version, before};
}

bool kl_edit_check(kilim_history *history, kilim_error *error)
{
    if (history) forget_if_outdated(history);
    return history || KL_REFUSE(error, "the history is NULL");
}

bool kl_edit_check_layer(kilim_history *history, const kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    while (kl_layer_is_listed(layer) && layer->info.parent) layer = layer->info.parent;
    return (kl_layer_is_listed(layer) && layer->map == history->map) || KL_REFUSE(error, "the layer is not in the map");
}

bool kl_edit_check_kind(kilim_history *history, const kilim_layer *layer, kilim_layer_kind kind, kilim_error *error)
{
    static const char *const names[] = {"tile layer", "object layer", "image layer", "group"};
    return kl_edit_check_layer(history, layer, error) &&
           (layer->info.kind == kind || KL_REFUSE(error, "\"%s\" is no %s", layer->info.name, names[kind]));
}

bool kl_edit_check_object(kilim_history *history, const kilim_object *object, kilim_error *error)
{
    if (!object || object->presence != KL_ATTACHED) return KL_REFUSE(error, "the object is not in the map");
    return kl_edit_check_layer(history, object->info.layer, error);
}
