#include "edit/history.h"

kilim_history *kilim_history_create(kilim_map *map, kilim_error *error)
{
    if (!kl_check_map(map, "a history", error)) return NULL;
    const kilim_allocator *allocator = &map->store->allocator;
    kilim_history *history = kl_allocate(allocator, 1, sizeof *history);
    if (history)
        *history = (kilim_history){.map = map, .allocator = allocator, .arena.allocator = allocator};
    else
        kl_fail_memory(error);
    return history;
}

static void destroy_record(kilim_history *history, kl_record *record)
{
    if (record->kind->release) record->kind->release(record, history->map);
    kl_free(history->allocator, record);
}

static void cut_to(kilim_history *history, kl_records *records, size_t count)
{
    while (records->count > count) destroy_record(history, records->items[--records->count]);
}

void kilim_history_destroy(kilim_history *history)
{
    if (!history) return;
    cut_to(history, &history->open, 0);
    cut_to(history, &history->past, 0);
    kl_free(history->allocator, history->open.items);
    kl_free(history->allocator, history->past.items);
    kl_names_clear(&history->wishes_by_cell, history->allocator);
    kl_arena_clear(&history->arena);
    kl_free(history->allocator, history);
}

void *kl_record_create(kilim_history *history, const kl_record_kind *kind, size_t size, kilim_error *error)
{
    /* With room in the past too, ending a step cannot fail. */
    size_t count = history->open.count + 1;
    bool has_room = KL_RESERVE(history->allocator, history->open, count) &&
                    KL_RESERVE(history->allocator, history->past, history->done + count);
    kl_record *record = has_room ? kl_allocate_zeroed(history->allocator, 1, size) : NULL;
    if (record)
        *record = (kl_record){.kind = kind, .serial = ++history->serial};
    else
        kl_fail_memory(error);
    return record;
}

void kl_record_keep(kilim_history *history, kl_record *record)
{
    history->open.items[history->open.count++] = record;
}

static bool flip(kilim_history *history, kl_record *record, kilim_error *error)
{
    return record->kind->flip(record, history->map) || kl_fail_memory(error);
}

bool kl_record_apply(kilim_history *history, kl_record *record, kilim_error *error)
{
    if (!flip(history, record, error)) {
        destroy_record(history, record);
        return false;
    }
    kl_record_keep(history, record);
    return true;
}

static bool take_back(kilim_history *history, size_t kept, kilim_error *error)
{
    kl_records *open = &history->open;
    for (; open->count > kept; cut_to(history, open, open->count - 1))
        if (!flip(history, open->items[open->count - 1], error)) return false;
    return true;
}

static void close_step(kilim_history *history, const char *name)
{
    if (history->open.count) cut_to(history, &history->past, history->done);
    for (size_t i = 0; i < history->open.count; i++) {
        kl_record *record = history->open.items[i];
        record->step_name = name;
        record->starts_step = i == 0;
        history->past.items[history->done++] = record;
        history->past.count++;
    }
    history->open.count = history->settled = 0;
    history->open_name = NULL;
}

bool kl_edit_end(kilim_history *history, const char *name, bool succeeded)
{
    if (!history) return false;
    if (!succeeded) take_back(history, history->settled, NULL); /* what it cannot take back can be undone later */
    history->settled = history->open.count;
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
    if (history) close_step(history, history->open_name);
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
    do {
        if (!flip(history, history->past.items[history->done - 1], error)) return false;
    } while (!history->past.items[--history->done]->starts_step);
    return true;
}

bool kilim_history_redo(kilim_history *history, kilim_error *error)
{
    kilim_history_end(history);
    if (!kilim_history_get_redo_name(history)) return KL_REFUSE(error, "there is nothing to redo");
    do {
        if (!flip(history, history->past.items[history->done], error)) return false;
    } while (++history->done < history->past.count && !history->past.items[history->done]->starts_step);
    return true;
}

const char *kilim_history_get_undo_name(const kilim_history *history)
{
    if (history && history->open.count) return history->open_name;
    return history && history->done ? history->past.items[history->done - 1]->step_name : NULL;
}

const char *kilim_history_get_redo_name(const kilim_history *history)
{
    if (!history || history->open.count || history->done == history->past.count) return NULL;
    return history->past.items[history->done]->step_name;
}

uint64_t kilim_history_get_state(const kilim_history *history)
{
    if (history && history->open.count) return history->open.items[history->open.count - 1]->serial;
    return history && history->done ? history->past.items[history->done - 1]->serial : 0;
}

bool kl_edit_check(const kilim_history *history, kilim_error *error)
{
    return history || KL_REFUSE(error, "the history is NULL");
}

bool kl_edit_check_layer(const kilim_history *history, const kilim_layer *layer, kilim_error *error)
{
    if (!kl_edit_check(history, error)) return false;
    while (kl_layer_is_listed(layer) && layer->info.parent) layer = layer->info.parent;
    return (kl_layer_is_listed(layer) && layer->map == history->map) || KL_REFUSE(error, "the layer is not in the map");
}

bool kl_edit_check_kind(const kilim_history *history, const kilim_layer *layer, kilim_layer_kind kind,
                        kilim_error *error)
{
    static const char *const names[] = {"tile layer", "object layer", "image layer", "group"};
    return kl_edit_check_layer(history, layer, error) &&
           (layer->info.kind == kind || KL_REFUSE(error, "\"%s\" is no %s", layer->info.name, names[kind]));
}

bool kl_edit_check_object(const kilim_history *history, const kilim_object *object, kilim_error *error)
{
    if (!object || !object->spot.link) return KL_REFUSE(error, "the object is not in the map");
    return kl_edit_check_layer(history, object->info.layer, error);
}
