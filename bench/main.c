#include "bench/cases.h"
#include "bench/must.h"
#include "bench/picture.h"

#include <glib/gstdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    FRAME_KINDS = KIND_PLAIN | KIND_DEEP | KIND_SLANTED
};

static const struct bench_entry {
    const char *name;
    bench_case *measure;
    unsigned kinds; /* of the maps on which it has targets; 0 where it makes its own */
} CASES[] = {
    {"cold", measure_cold, FRAME_KINDS},
    {"scroll", measure_scrolling, FRAME_KINDS},
    {"sprites", measure_sprites, FRAME_KINDS},
    {"zoom", measure_zoom, FRAME_KINDS},
    {"blend", measure_blend, KIND_PLAIN},
    {"far", measure_far, KIND_PLAIN},
    {"size", measure_size, KIND_PLAIN},
    {"threads", measure_threads, KIND_DEEP},
    {"lights", measure_lights, KIND_DEEP},
    {"adapter", measure_adapter, KIND_PLAIN},
    {"warp", measure_warp, KIND_PLAIN},
    {"gl", measure_gl, KIND_PLAIN | KIND_DEEP},
    {"export", measure_export, KIND_PLAIN},
    {"huge", measure_huge_export, KIND_PLAIN},
    {"load", measure_load, KIND_LARGE},
    {"land", measure_land, 0},
    {"boxes", measure_boxes, 0},
    {"dig", measure_dig, 0},
    {"automap", measure_automap, 0},
    {"paths", measure_paths, 0},
    {"sight", measure_sight, 0},
    {"fog", measure_fog, KIND_PLAIN},
    {"crowd", measure_crowd, 0},
    {"stream", measure_stream, 0},
    {"maps", measure_maps, 0},
};

typedef struct bench_options {
    char *cases, *document;
    gboolean quick, every_map, verbose;
    GStrv maps;
    GPtrArray *path_maps; /* those of them that end in .map */
    bool chosen[G_N_ELEMENTS(CASES)];
} bench_options;

static bool choose_cases(bench_options *options)
{
    g_auto(GStrv) names = g_strsplit(options->cases ? options->cases : "", ",", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) options->chosen[i] = !*names;
    for (char **name = names; *name; name++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(CASES) && !g_str_equal(*name, CASES[i].name)) i++;
        if (i == G_N_ELEMENTS(CASES)) {
            report("there is no case '%s'; --help lists them", *name);
            return false;
        }
        options->chosen[i] = true;
    }
    return true;
}

static bool parse_options(bench_options *options, int argc, char **argv)
{
    const GOptionEntry flags[] = {
        {"cases", 'c', 0, G_OPTION_ARG_STRING, &options->cases, "Run only these cases", "A,B"},
        {"quick", 'q', 0, G_OPTION_ARG_NONE, &options->quick, "Run fewer rounds", NULL},
        {"every-map", 'e', 0, G_OPTION_ARG_NONE, &options->every_map, "Also run cases where they have no target", NULL},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &options->verbose, "Print every peer's time", NULL},
        {"document", 0, 0, G_OPTION_ARG_FILENAME, &options->document, "Replace the figures in this page", "FILE.md"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->maps, NULL, "[MAP[@X,Y]...]"},
        {0}};
    g_autoptr(GString) epilogue = g_string_new("Cases:");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) g_string_append_printf(epilogue, " %s", CASES[i].name);
    g_string_append(epilogue, "\nExit status: 0 measured, 1 failed or a picture was wrong, 2 wrong usage.");

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, "Times Kilim beside SDL, pixman, tmxrasterizer and libtcod, on the maps or on its own.\n"
                 "A MAP that ends in .map is in Moving AI's format, and serves the case 'paths'.\n"
                 "X,Y is the top-left corner of the view; without it, the view is centred.");
    g_option_context_set_description(context, epilogue->str);
    g_option_context_add_main_entries(context, flags, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error)) return choose_cases(options);
    report("%s", error->message);
    return false;
}

static char *scratch_folder;

static void remove_scratch_folder(void)
{
    g_autoptr(GDir) folder = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(scratch_folder);
}

static GArray *open_scenes(bench_options *options)
{
    options->path_maps = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    unsigned kinds = options->every_map ? FRAME_KINDS : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) kinds |= options->chosen[i] ? CASES[i].kinds : 0;
    if (!options->maps) write_own_scenes(scratch_folder, kinds, paths);
    for (char **map = options->maps; map && *map; map++)
        g_ptr_array_add(g_str_has_suffix(*map, ".map") ? options->path_maps : paths, g_strdup(*map));

    GArray *scenes = g_array_new(false, false, sizeof(bench_scene));
    for (guint i = 0; i < paths->len; i++) {
        bench_scene scene = open_scene(paths->pdata[i]);
        g_array_append_val(scenes, scene);
    }
    return scenes;
}

static void run_case(const struct bench_entry *entry, bench_job job, const GArray *scenes, bool every_map)
{
    if (!entry->kinds) {
        job.table->map = "landscape";
        job.table->has_targets = true;
        entry->measure(&job);
        return;
    }
    for (guint i = 0; i < scenes->len; i++) {
        job.scene = &g_array_index(scenes, bench_scene, i);
        job.table->map = job.scene->name;
        job.table->has_targets = entry->kinds & job.scene->kind;
        if (job.table->has_targets || every_map) entry->measure(&job);
    }
}

static void run_cases(const bench_options *options, const GArray *scenes, bench_table *table)
{
    kilim_pixels frames[] = {new_frame(FRAME_WIDTH, FRAME_HEIGHT), new_frame(FRAME_WIDTH, FRAME_HEIGHT)};
    bench_job job = {table, NULL, frames, scratch_folder, options->quick ? 3 : 11, options->quick, options->path_maps};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        if (options->chosen[i]) run_case(&CASES[i], job, scenes, options->every_map);
    free_frame(&frames[0]);
    free_frame(&frames[1]);
}

int main(int argc, char **argv)
{
    g_set_prgname("kilim-bench");
    static bench_options options;
    if (!parse_options(&options, argc, argv)) return 2;
#ifdef __GLIBC__
    /* Else a view would get the pages that the last round's has touched, and never pay for fresh ones. */
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    g_setenv("QT_QPA_PLATFORM", "offscreen", true); /* tmxrasterizer needs a display without it */
    scratch_folder = g_dir_make_tmp("kilim-bench-XXXXXX", NULL);
    must(scratch_folder && atexit(remove_scratch_folder) == 0, "cannot make a temporary folder");

    g_autoptr(GArray) scenes = open_scenes(&options);
    bench_table table = new_table();
    table.verbose = options.verbose;
    table.quick = options.quick;
    run_cases(&options, scenes, &table);
    must(table.rows->len, "none of these cases has a target on these maps; --every-map runs them anyway");
    if (options.document && !table.fault_count) update_document(options.document, &table);

    for (guint i = 0; i < scenes->len; i++) close_scene(&g_array_index(scenes, bench_scene, i));
    free_table(&table);
    return table.fault_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
