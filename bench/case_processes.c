/* Whole runs of `kilim render` and tmxrasterizer. */
#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <glib/gstdio.h>
#include <math.h>

enum {
    HUGE_SIDE = 65536,
    MOST_COPIES = 32 /* of a map, along a side of the huge picture */
};

typedef struct process {
    GStrv arguments;
    char *picture, *usage; /* files that it leaves */
    double megabytes;      /* the most that any run has held */
} process;

/* GNU time reads the peak memory: a child of ours would start out with our own peak. */
static process new_process(const bench_job *job, const char *name, const char *command, const char *map)
{
    process p = {.picture = g_strdup_printf("%s/%s.png", job->folder, name),
                 .usage = g_strdup_printf("%s/%s.usage", job->folder, name)};
    g_auto(GStrv) words = g_strsplit(command, " ", 0);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_add_many(all, "time", "--format=%M", "--output", p.usage, NULL);
    for (char **word = words; *word; word++)
        g_strv_builder_add(all, g_str_equal(*word, "kilim") ? KILIM_PROGRAM : *word);
    g_strv_builder_add_many(all, map, p.picture, NULL);
    p.arguments = g_strv_builder_end(all);
    return p;
}

static void free_process(process *p)
{
    g_remove(p->picture);
    g_strfreev(p->arguments);
    g_free(p->picture);
    g_free(p->usage);
}

static void remove_picture(void *user)
{
    g_remove(((const process *)user)->picture);
}

static void run_process(void *user, int frame)
{
    process *p = user;
    (void)frame;
    g_autofree char *complaints = NULL, *kilobytes = NULL;
    int status;
    /* Leaving descriptors open lets GLib spawn without copying this process's page tables. */
    must(g_spawn_sync(NULL, p->arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL,
                      &complaints, &status, NULL),
         "cannot run GNU time");
    must(status == 0 && g_file_get_contents(p->usage, &kilobytes, NULL, NULL), complaints);
    p->megabytes = fmax(p->megabytes, g_ascii_strtod(kilobytes, NULL) * 1024 / 1e6);
}

static bench_runner process_runner(const char *name, process *p)
{
    return (bench_runner){.name = name, .begin = remove_picture, .run = run_process, .user = p, .frames = 1};
}

static double file_megabytes(const char *path)
{
    GStatBuf file;
    must(g_stat(path, &file) == 0, "a picture was not written");
    return (double)file.st_size / 1e6;
}

static bool files_look_alike(const process *a, const process *b, bench_tolerance tolerance)
{
    kilim_error error;
    kilim_map *owner = kilim_map_create(
        &(kilim_map_desc){.grid = {.width = 1, .height = 1, .tile_width = 1, .tile_height = 1}}, &error);
    must(owner, error.message);
    kilim_pixels pictures[2];
    for (int i = 0; i < 2; i++) {
        const kilim_image *image = kilim_map_load_image(owner, i ? b->picture : a->picture, &error);
        must(image, error.message);
        const kilim_image_info *info = kilim_image_get_info(image);
        union {
            const void *read_only;
            void *data;
        } pixels = {info->pixels};
        pictures[i] = (kilim_pixels){pixels.data, info->width, info->height, info->width * 4, KILIM_PIXELS_RGBA};
    }
    bool alike = look_alike(&pictures[0], &pictures[1], tolerance);
    kilim_map_destroy(owner);
    return alike;
}

static void add_megabytes(bench_table *table, const char *label, double ours, double theirs, double target)
{
    add_row(table, (bench_row){.label = label,
                               .unit = "MB",
                               .ours = ours,
                               .against = "tmxrasterizer",
                               .theirs = theirs,
                               .goal = AS_MUCH,
                               .target = target});
}

void measure_export(const bench_job *job)
{
    process ours = new_process(job, "ours", "kilim render", job->scene->path);
    process theirs = new_process(job, "theirs", "tmxrasterizer", job->scene->path);
    bench_runner runners[] = {process_runner("Kilim", &ours), process_runner("tmxrasterizer", &theirs)};
    race(runners, 2, job->quick ? 1 : 3);
    if (!files_look_alike(&ours, &theirs, BUT_FOR_ROUNDING))
        add_fault(job->table, "tmxrasterizer draws another picture");
    add_race(job->table, "export", &runners[0], &runners[1], AS_FAST, 15);
    add_limit(job->table, "export, memory", "MB", ours.megabytes, 64);
    add_megabytes(job->table, "export, file", file_megabytes(ours.picture), file_megabytes(theirs.picture), 1);
    free_process(&ours);
    free_process(&theirs);
}

/* A world of as many copies of the scene as cover the huge picture. */
static char *write_world(const bench_job *job, kilim_rect bounds)
{
    g_autoptr(GString) name = g_string_new(job->scene->path), text = g_string_new("{\"type\": \"world\", \"maps\": [");
    g_string_replace(name, "\\", "\\\\", 0);
    g_string_replace(name, "\"", "\\\"", 0);
    for (int y = 0; y < HUGE_SIDE; y += (int)bounds.height)
        for (int x = 0; x < HUGE_SIDE; x += (int)bounds.width)
            g_string_append_printf(text, "%s\n{\"fileName\": \"%s\", \"x\": %d, \"y\": %d}", x || y ? "," : "",
                                   name->str, x, y);
    g_string_append(text, "]}\n");
    char *path = g_build_filename(job->folder, "huge.world", NULL);
    must(g_file_set_contents(path, text->str, -1, NULL), "cannot write a world");
    return path;
}

void measure_huge_export(const bench_job *job)
{
    kilim_rect bounds = kilim_map_get_bounds(job->scene->map, KILIM_BOUNDS_LAYERS);
    if (fmin(bounds.width, bounds.height) * MOST_COPIES < HUGE_SIDE || kilim_map_get_info(job->scene->map)->world) {
        report("%s: a huge export is made of a map of at least %d pixels a side", job->scene->name,
               HUGE_SIDE / MOST_COPIES);
        return;
    }
    g_autofree char *world = write_world(job, bounds);
    process huge = new_process(job, "huge", "kilim render --region 0,0,65536,65536", world);
    process plain = new_process(job, "plain", "kilim render", job->scene->path);
    bench_runner runners[] = {process_runner("Kilim", &huge), process_runner("the map's export", &plain)};
    runners[1].frames = 5;
    race(runners, 2, 1);
    add_row(job->table, (bench_row){.label = "65536x65536 export, time per pixel",
                                    .unit = "ns",
                                    .ours = runners[0].median * 1e6 / HUGE_SIDE / HUGE_SIDE,
                                    .against = runners[1].name,
                                    .theirs = runners[1].median * 1e6 / bounds.width / bounds.height,
                                    .goal = AS_MUCH,
                                    .target = 1.3});
    add_limit(job->table, "65536x65536 export, memory", "MB", huge.megabytes, 256);
    free_process(&huge);
    free_process(&plain);
}

/* tmxrasterizer cannot just load, so both draw a thumbnail that shows no layer. */
#define DRAW_NOTHING " --size 64 --show-layer no-such-layer"

void measure_load(const bench_job *job)
{
    process ours = new_process(job, "ours", "kilim render" DRAW_NOTHING, job->scene->path);
    process theirs = new_process(job, "theirs", "tmxrasterizer" DRAW_NOTHING, job->scene->path);
    bench_runner runners[] = {process_runner("Kilim", &ours), process_runner("tmxrasterizer", &theirs)};
    race(runners, 2, job->quick ? 3 : 7);
    add_race(job->table, "load", &runners[0], &runners[1], AS_FAST, 4);
    add_megabytes(job->table, "load, memory", ours.megabytes, theirs.megabytes, 1.0 / 3);
    free_process(&ours);
    free_process(&theirs);
}
