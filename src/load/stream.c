/* Which maps of a streamed world come and go. The cost of a round follows the maps that are near or loaded. */
#include "load/stream.h"

#include "map/build.h"

#include <stdio.h>

enum {
    OVERHANG = 128,        /* pixels: a map this close to an area is needed, since its art and solids may reach in */
    MOST_SPARE_MAPS = 64,  /* that stay though they are far, since views and colliders pay a little for each */
    MOST_GENERATED = 16384 /* around one area */
};

static const kilim_allocator *allocator_of(const kl_stream *stream)
{
    return &stream->world->store->allocator;
}

static bool is_waiting(const kl_stream *stream, const kl_entry *entry)
{
    return entry->near_in == stream->round && !entry->level.map && !entry->has_failed;
}

static bool hold(kl_stream *stream, kl_entry *entry)
{
    if (!entry->is_held && !KL_APPEND(allocator_of(stream), stream->held, entry)) return false;
    entry->is_held = true;
    entry->must_stay = false;
    entry->near_in = stream->round;
    return true;
}

static bool hold_if_streamed(void *stream, kl_actor *actor)
{
    kl_entry *entry = (kl_entry *)actor;
    return (entry->is_made && !entry->is_held) /* the game has added it */ || hold(stream, entry);
}

static bool has_other_order(void *order, kl_actor *actor)
{
    return actor->serial != *(const uint64_t *)order;
}

static bool add_generated(kl_stream *stream, int column, int row, kl_box near)
{
    kilim_point at = kl_transform_point(&stream->lattice, (kilim_point){column, row});
    kl_box box = kl_box_moved(stream->map_box, at.x, at.y);
    uint64_t order = kl_order_in_lattice(column, row);
    if (!kl_boxes_overlap(box, near) || !kl_index_search(&stream->world->catalog.index, box, has_other_order, &order))
        return true;
    char name[32];
    snprintf(name, sizeof name, "%d,%d", column, row);
    kilim_rect area = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    kl_entry *entry = kl_catalog_add_made(stream->world, name, area, order);
    if (!entry) return false;
    entry->position = at;
    if (hold(stream, entry)) return true;
    kl_catalog_release(stream->world, entry);
    return false;
}

static bool list_generated(kl_stream *stream, kl_box near, kilim_error *error)
{
    kl_box own = stream->map_box, places = KL_NO_BOX;
    for (int i = 0; i < 4; i++) {
        kilim_point corner = {i & 1 ? near.right - own.left : near.left - own.right,
                              i & 2 ? near.bottom - own.top : near.top - own.bottom};
        places = kl_box_around(places, kl_transform_back(&stream->lattice, corner));
    }
    if (fmax(fmax(-places.left, places.right), fmax(-places.top, places.bottom)) >= KL_MOST_COLUMN)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "an area is more than %d generated maps from 0", KL_MOST_COLUMN);
    if ((places.right - places.left) * (places.bottom - places.top) > MOST_GENERATED)
        return KL_FAIL(error, KILIM_ERROR_LIMIT, "an area with its margin covers more than %d generated maps",
                       MOST_GENERATED);
    for (int row = (int)ceil(places.top); row <= places.bottom; row++)
        for (int column = (int)ceil(places.left); column <= places.right; column++)
            if (!add_generated(stream, column, row, near)) return kl_fail_memory(error);
    return true;
}

static bool find_near(kl_stream *stream, kilim_rect area, kilim_error *error)
{
    double margin = fmax(stream->options.margin, OVERHANG);
    kl_box near = kl_box_grown(kl_box_of_rect(area), margin, margin);
    return (!stream->generator || list_generated(stream, near, error)) &&
           (kl_index_search(&stream->world->catalog.index, near, hold_if_streamed, stream) || kl_fail_memory(error));
}

/* To the nearest of the areas, along the axis on which it is further. */
static double distance_of(const kl_entry *entry, const kilim_rect *areas, size_t count)
{
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        kl_box gap = kl_box_intersection(entry->actor.box, kl_box_of_rect(areas[i]));
        least = fmin(least, fmax(gap.left - gap.right, gap.top - gap.bottom));
    }
    return least;
}

/* Loads the maps that are needed, and finds the nearest of those that can wait. */
static bool load_needed(kl_stream *stream, const kilim_rect *areas, size_t count, kl_entry **next, kilim_error *error)
{
    double least = INFINITY;
    for (size_t i = 0; i < stream->held.count; i++) {
        kl_entry *entry = stream->held.items[i];
        if (!is_waiting(stream, entry)) continue;
        double distance = distance_of(entry, areas, count);
        if (distance < OVERHANG) {
            if (!kl_stream_load(stream, entry, error)) return false;
        } else if (distance < least) {
            least = distance;
            *next = entry;
        }
    }
    return true;
}

/* Does one small part of loading: it builds one map whose files are ready, or has some files read. */
static bool load_ahead(kl_stream *stream, kl_entry *next, kilim_error *error)
{
    kl_level_reader *reader = &stream->reader;
    if (stream->generator) return !next || kl_stream_load(stream, next, error);
    if (kl_fetcher_is_busy(&stream->fetcher)) return true;
    if (!reader->ahead || !is_waiting(stream, reader->ahead)) kl_level_reader_begin(reader, next);
    if (!reader->ahead) return true;
    if (kl_fetch_is_done(&reader->fetch) && !kl_level_reader_look_ahead(reader)) {
        kl_level_reader_begin(reader, NULL);
        return kl_fail_memory(error);
    }
    if (kl_fetch_is_done(&reader->fetch)) return kl_stream_load(stream, reader->ahead, error);
    kl_fetcher_run(&stream->fetcher, &reader->fetch);
    return true;
}

/* Sums up the info, and gives the map that should leave next, or NULL. */
static kl_entry *take_stock(kl_stream *stream)
{
    kl_entry *oldest = NULL;
    size_t spare = 0;
    stream->info = (kilim_stream_info){.memory = stream->world->store->image_bytes};
    for (size_t i = 0; i < stream->held.count; i++) {
        kl_entry *entry = stream->held.items[i];
        stream->info.waiting += is_waiting(stream, entry);
        if (!entry->level.map) continue;
        stream->info.memory += entry->bytes;
        if (entry->near_in == stream->round || entry->must_stay) continue;
        spare++;
        if (!oldest || entry->near_in < oldest->near_in) oldest = entry;
    }
    return spare > MOST_SPARE_MAPS || stream->info.memory > stream->options.memory ? oldest : NULL;
}

/* False without memory. */
static bool let_go(kl_stream *stream)
{
    bool done = true;
    for (kl_entry *entry; done && (entry = take_stock(stream));) done = kl_stream_unload(stream, entry);
    size_t kept = 0;
    for (size_t i = 0; i < stream->held.count; i++) {
        kl_entry *entry = stream->held.items[i];
        if (entry->near_in == stream->round || entry->level.map || entry == stream->reader.ahead) {
            stream->held.items[kept++] = entry;
        } else {
            entry->is_held = entry->has_failed = false;
            kl_catalog_release(stream->world, entry);
        }
    }
    stream->held.count = kept;
    return done;
}

static bool check_call(const kl_stream *stream, const kilim_rect *areas, size_t count, kilim_error *error)
{
    if (!stream) return KL_REFUSE(error, "only a world from kilim_world_open or kilim_world_generate is streamed");
    if (stream->is_running) return KL_REFUSE(error, "a world cannot be streamed from one of its stream's callbacks");
    for (size_t i = 0; i < count; i++) {
        const kilim_rect *area = areas ? &areas[i] : NULL;
        if (!area || !kl_is_in_range((kilim_point){area->x, area->y}) || area->width < 0 || area->height < 0 ||
            !kl_is_in_range((kilim_point){area->width, area->height}))
            return KL_REFUSE(error, "an area needs numbers within %g of 0, and no negative size", KL_MAX_COORD);
    }
    return true;
}

bool kilim_world_stream(kilim_map *world, const kilim_rect *areas, size_t count, kilim_error *error)
{
    kl_stream *stream = world ? (kl_stream *)world->stream : NULL;
    if (!check_call(stream, areas, count, error)) return false;
    stream->is_running = true;
    stream->round++;
    bool succeeded = true;
    for (size_t i = 0; succeeded && i < count; i++) succeeded = find_near(stream, areas[i], error);
    if (succeeded) {
        kl_entry *next = NULL;
        succeeded = load_needed(stream, areas, count, &next, error) && load_ahead(stream, next, error);
        if (!let_go(stream) && succeeded) succeeded = kl_fail_memory(error);
    }
    stream->is_running = false;
    return succeeded;
}

kilim_stream_info kilim_world_get_stream_info(const kilim_map *world)
{
    return world && world->stream ? ((const kl_stream *)world->stream)->info : (kilim_stream_info){0};
}
