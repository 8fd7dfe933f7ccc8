/* Streaming a world whose maps are cut from the sample village, and have its four tilesets. */
#include "bench/cases.h"
#include "bench/must.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    MAP_CELLS = 32,
    MAP_SPAN = MAP_CELLS * 32,
    FILES = 16, /* that the world's maps repeat; each is still read and built by itself */
    SMALL_SIDE = 10,
    LARGE_SIDE = 100,
    SPEED = 32 /* pixels a frame, along both axes */
};

static void write_file(const bench_job *job, const char *name, const GString *text)
{
    g_autofree char *path = g_build_filename(job->folder, name, NULL);
    must(g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL), "cannot write a world");
}

static void write_map(const bench_job *job, const kilim_map *village, int number)
{
    g_autoptr(GString) text =
        g_string_new("<map orientation=\"orthogonal\" width=\"32\" height=\"32\" tilewidth=\"32\" tileheight=\"32\">");
    for (size_t i = 0; i < kilim_map_tileset_count(village); i++) {
        const kilim_tileset_info *tileset = kilim_tileset_get_info(kilim_map_tileset_at(village, i));
        g_autofree char *entry =
            g_markup_printf_escaped("<tileset firstgid=\"%u\" source=\"%s\"/>", tileset->first_gid, tileset->path);
        g_string_append(text, entry);
    }
    static const char *const names[] = {"ground", "plants", "fences", "houses and woods"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const kilim_layer *layer = kilim_map_find_layer(village, names[i]);
        g_string_append_printf(text, "<layer name=\"%s\" width=\"32\" height=\"32\"><data encoding=\"csv\">", names[i]);
        for (int j = 0; j < MAP_CELLS * MAP_CELLS; j++)
            g_string_append_printf(
                text, "%s%u", j ? "," : "",
                kilim_layer_get_cell(layer, number * 2 + j % MAP_CELLS, number % 12 + j / MAP_CELLS));
        g_string_append(text, "</data></layer>");
    }
    g_string_append(text, "</map>");
    g_autofree char *name = g_strdup_printf("part%d.tmx", number);
    write_file(job, name, text);
}

/* In Tiled's own layout. */
static char *write_world(const bench_job *job, int side)
{
    g_autoptr(GString) text = g_string_new("{\n    \"maps\": [");
    for (int i = 0; i < side * side; i++)
        g_string_append_printf(text,
                               "%s\n        {\n            \"fileName\": \"part%d.tmx\",\n            \"height\": %d,\n"
                               "            \"width\": %d,\n            \"x\": %d,\n            \"y\": %d\n        }",
                               i ? "," : "", (i % side + i / side * 5) % FILES, MAP_SPAN, MAP_SPAN, i % side * MAP_SPAN,
                               i / side * MAP_SPAN);
    g_string_append(text, "\n    ],\n    \"type\": \"world\"\n}\n");
    g_autofree char *name = g_strdup_printf("%d.world", side);
    write_file(job, name, text);
    return g_build_filename(job->folder, name, NULL);
}

typedef struct run {
    const char *path;
    const kilim_pixels *frame;
    kilim_stream_thread thread;
    bool is_cold;
    kilim_allocator allocator;
    kilim_map *world;
    kilim_view *view;
    kilim_sprite hero;
} run;

static void end_run(void *user)
{
    run *r = user;
    kilim_view_destroy(r->view);
    kilim_map_destroy(r->world);
    r->view = NULL;
    r->world = NULL;
}

/* Frame 0 is the one after the first. */
static void draw_frame(void *user, int frame)
{
    const run *r = user;
    double middle = MAP_SPAN + (r->is_cold ? 0 : (frame + 1.0) * SPEED);
    kilim_view_center_on(r->view, middle, middle);
    kilim_sprite_move_to(r->world, r->hero, middle, middle);
    if (r->is_cold) kilim_view_invalidate(r->view);
    kilim_rect area = kilim_view_get_area(r->view);
    kilim_error error;
    must(kilim_world_stream(r->world, &area, 1, &error) && kilim_view_draw(r->view, r->frame, &error), error.message);
}

static void show_first_frame(void *user, int frame)
{
    run *r = user;
    (void)frame;
    kilim_error error;
    r->world = kilim_world_open(r->path, &(kilim_load_options){.allocator = r->allocator},
                                &(kilim_stream_options){.thread = r->thread}, &error);
    must(r->world, error.message);
    kilim_layer *actors = kilim_map_add_layer(r->world, KILIM_LAYER_OBJECTS, "actors", &error);
    kilim_sprite_desc hero = {kilim_map_load_image(r->world, KILIM_ASSETS "/walker.png", &error),
                              .source = {0, 0, 32, 48}};
    must(kilim_world_place_layer(actors, KILIM_PLACE_AMONG, "houses and woods", &error) &&
             (r->hero = kilim_layer_add_sprite(actors, &hero, &error)),
         error.message);
    r->view =
        kilim_view_create(r->world, &(kilim_view_desc){.width = r->frame->width, .height = r->frame->height}, &error);
    must(r->view, error.message);
    draw_frame(r, -1);
    must(!kilim_map_warning_count(r->world), "a streamed map has failed");
}

/* A game shows its first frames for long enough to load what is around them. */
static void begin_run(void *user)
{
    run *r = user;
    end_run(r);
    show_first_frame(r, 0);
    while (kilim_world_get_stream_info(r->world).waiting) draw_frame(r, -1);
}

typedef struct meter {
    atomic_size_t live, peak;
} meter;

static void *reallocate(void *user, void *block, size_t size)
{
    meter *m = user;
    max_align_t *head = block ? (max_align_t *)block - 1 : NULL;
    if (head) atomic_fetch_sub(&m->live, *(size_t *)head);
    if (!size) {
        g_free(head);
        return NULL;
    }
    head = g_realloc(head, size + sizeof *head);
    *(size_t *)head = size;
    size_t live = atomic_fetch_add(&m->live, size) + size;
    for (size_t peak = m->peak; peak < live && !atomic_compare_exchange_weak(&m->peak, &peak, live);) continue;
    return head + 1;
}

static void measure_first_frames(const bench_job *job, const char *small_path, const char *large_path)
{
    run large = {.path = large_path, .frame = job->frames}, small = {.path = small_path, .frame = job->frames};
    bench_runner runners[] = {{"10,000 maps", end_run, .run = show_first_frame, .user = &large, .frames = 1},
                              {"100 maps", end_run, .run = show_first_frame, .user = &small, .frames = 1}};
    race(runners, G_N_ELEMENTS(runners), job->rounds);
    add_race(job->table, "10,000 maps, opening and first frame", &runners[0], &runners[1], AS_MUCH, 2);
    end_run(&large);
    end_run(&small);
}

static void measure_run(const bench_job *job, const char *path, int frames)
{
    run runs[] = {{path, job->frames, .thread = KILIM_STREAM_THREAD_ON},
                  {path, job->frames, .thread = KILIM_STREAM_THREAD_OFF},
                  {path, job->frames, .is_cold = true}};
    bench_runner runners[] = {{"with a thread", begin_run, .run = draw_frame, .user = &runs[0], .frames = frames},
                              {"without", begin_run, .run = draw_frame, .user = &runs[1], .frames = frames},
                              {"a cold frame", begin_run, .run = draw_frame, .user = &runs[2], .frames = COLD_FRAMES}};
    race(runners, G_N_ELEMENTS(runners), 3);
    add_race(job->table, "a run across them", &runners[0], &runners[2], AS_MUCH, 0);
    for (int i = 0; i < 2; i++)
        add_race(job->table, i ? "the same without a thread" : "a run across them, slowest frame",
                 &(bench_runner){.median = runners[i].slowest}, &runners[2], AS_MUCH, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) end_run(&runs[i]);
}

static void measure_memory(const bench_job *job, const char *path, int frames)
{
    meter m = {0};
    run r = {path, job->frames, KILIM_STREAM_THREAD_ON, .allocator = {reallocate, &m}};
    begin_run(&r);
    for (int frame = 0; frame < frames; frame++) draw_frame(&r, frame);
    end_run(&r);
    add_limit(job->table, "a run across them, memory", "MB", (double)m.peak / 1e6, 100);
}

void measure_stream(const bench_job *job)
{
    job->table->map = "villages";
    kilim_error error;
    kilim_map *village = kilim_map_load(KILIM_ASSETS "/village.tmx", NULL, &error);
    must(village, error.message);
    for (int i = 0; i < FILES; i++) write_map(job, village, i);
    kilim_map_destroy(village);
    g_autofree char *small = write_world(job, SMALL_SIDE), *large = write_world(job, LARGE_SIDE);
    int frames = (job->quick ? 4 : LARGE_SIDE - 2) * MAP_SPAN / SPEED;
    measure_first_frames(job, small, large);
    measure_run(job, large, frames);
    measure_memory(job, large, frames);
}
