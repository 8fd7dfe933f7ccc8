/* Making a streamed world, and ending its stream. */
#include "grid/grid.h"
#include "load/map_picture.h"
#include "load/stream.h"
#include "map/build.h"
#include <kilim/saved_game.h>

enum {
    DEFAULT_MARGIN = 512,
    DEFAULT_MEMORY = 64 << 20
};

static void destroy(kl_world_stream *base)
{
    kl_stream *stream = (kl_stream *)base;
    kilim_map *world = stream->world;
    kl_fetcher_stop(&stream->fetcher);
    if (!stream->generator) kl_level_reader_close(&stream->reader);
    for (size_t i = 0; i < stream->held.count; i++) {
        stream->held.items[i]->is_held = false;
        kl_catalog_release(world, stream->held.items[i]);
    }
    KL_FREE_ALL(&world->store->allocator, stream->held.items, stream);
    world->stream = NULL;
}

static kl_stream *create(const kilim_allocator *allocator, const kilim_stream_options *given, kilim_error *error)
{
    kilim_stream_options options = given ? *given : (kilim_stream_options){0};
    if (!(options.margin >= 0 && options.margin <= KL_MAX_COORD) || (unsigned)options.thread > KILIM_STREAM_THREAD_ON) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0,
                     "a stream needs a margin from 0 to %g, and a known choice of thread", KL_MAX_COORD);
        return NULL;
    }
    if (options.margin == 0) options.margin = DEFAULT_MARGIN;
    if (!options.memory) options.memory = DEFAULT_MEMORY;
    kl_stream *stream = kl_allocate_zeroed(allocator, 1, sizeof *stream);
    if (!stream) {
        kl_fail_memory(error);
        return NULL;
    }
    stream->base.destroy = destroy;
    stream->options = options;
    return stream;
}

/* Takes the stream over. `world` may be NULL. */
static kilim_map *attach(kl_stream *stream, kilim_map *world, const kilim_allocator *allocator)
{
    if (!world) {
        kl_free(allocator, stream);
        return NULL;
    }
    stream->world = world;
    world->stream = &stream->base;
    return world;
}

/* An old world file states no sizes, and nothing but loading tells them. A map that fails is reported once it is near.
 */
static bool measure_unsized(kl_stream *stream, kilim_error *error)
{
    const kl_catalog *catalog = &stream->world->catalog;
    for (size_t i = 0; i < catalog->entries.count && !stream->reader.loader.ldtk; i++) {
        kl_entry *entry = catalog->entries.items[i];
        if (entry->level.area.width > 0 && entry->level.area.height > 0) continue;
        kilim_error fault = {0};
        kilim_map *previous = kilim_map_member_at(stream->world, 0); /* stays so long, for the sake of its images */
        if (kl_level_reader_load(&stream->reader, entry, &fault)) kilim_map_remove_member(previous);
        if (fault.code == KILIM_ERROR_MEMORY) return kl_fail_memory(error);
    }
    kilim_map_remove_member(kilim_map_member_at(stream->world, 0));
    return true;
}

kilim_map *kilim_world_open(const char *path, const kilim_load_options *load_options,
                            const kilim_stream_options *options, kilim_error *error)
{
    kilim_load_options load = load_options ? *load_options : (kilim_load_options){0};
    if (load.level || load.new_level || load.audit) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0, "a streamed world takes no level, new_level or audit");
        return NULL;
    }
    kl_stream *stream = create(&load.allocator, options, error);
    if (!stream) return NULL;
    kilim_map *world =
        attach(stream, kl_level_reader_open(&stream->reader, path, &load, kl_paint_map, error), &load.allocator);
    if (!world || !measure_unsized(stream, error) || !kilim_map_set_baseline(world, error)) {
        kilim_map_destroy(world);
        return NULL;
    }
    bool has_own_functions = load.allocator.reallocate || load.reader.open;
    if (stream->options.thread == KILIM_STREAM_THREAD_AUTO ? !has_own_functions
                                                           : stream->options.thread == KILIM_STREAM_THREAD_ON)
        kl_fetcher_start(&stream->fetcher);
    return world;
}

static kilim_point step_to(const kilim_grid *grid, int x, int y)
{
    kilim_point from = kl_orientation_of(grid)->anchor(grid, (kilim_coord){0});
    kilim_point to = kl_orientation_of(grid)->anchor(grid, (kilim_coord){x, y});
    return (kilim_point){to.x - from.x, to.y - from.y};
}

static bool set_lattice(kl_stream *stream, const kilim_grid *given, kilim_error *error)
{
    kilim_map *trial = kilim_world_add_map(stream->world, NULL, given, (kilim_point){0}, error);
    if (!trial) return false;
    const kilim_grid *grid = &stream->grid;
    stream->grid = trial->info.grid;
    stream->map_box = trial->entry->actor.box;
    kilim_map_remove_member(trial);
    if (!grid->width || !grid->height) return KL_REFUSE(error, "generated maps need a width and a height");
    if (kl_orientation_of(grid) == &kl_hexagonal && (grid->stagger_x ? grid->width : grid->height) % 2)
        return KL_REFUSE(error, "staggered maps line up only with an even number of cells along the stagger axis");
    kilim_point across = step_to(grid, grid->width, 0), down = step_to(grid, 0, grid->height);
    stream->lattice = (kilim_transform){.xx = across.x, .yx = across.y, .xy = down.x, .yy = down.y};
    return true;
}

kilim_map *kilim_world_generate(const kilim_map_desc *desc, kilim_map_generator *generator,
                                const kilim_stream_options *options, kilim_error *error)
{
    if (!desc || !generator || desc->infinite) {
        kl_error_set(error, KILIM_ERROR_ARGUMENT, NULL, 0,
                     "a generated world needs a generator, and a finite map's desc");
        return NULL;
    }
    kl_stream *stream = create(&desc->allocator, options, error);
    if (!stream) return NULL;
    stream->generator = generator;
    kilim_map *world = attach(stream, kilim_world_create(desc, error), &desc->allocator);
    if (world && set_lattice(stream, &desc->grid, error) && kilim_map_set_baseline(world, error)) return world;
    kilim_map_destroy(world);
    return NULL;
}
