/* A libFuzzer target for the kind of file that FIRST_FILE names. Nothing is read from disk.
 * An input is that file, and then any others, each after a line such as "==> name". */
#include "fuzz/automap.h"
#include "support/check.h"
#include "support/workout.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char separator[] = "\n==> ";
static memory_files images;

/* Low enough that what is rightly admitted is also quick and small, so a slow or large run is a fault. */
static const kilim_limits limits = {.cells = 1 << 20,
                                    .objects = 1 << 12,
                                    .tiles = 1 << 14,
                                    .image_pixels = 1 << 18,
                                    .files = 256,
                                    .memory = 32 << 20,
                                    .pattern_steps = 1 << 18,
                                    .rule_steps = 1 << 20};

/* Has opaque, translucent and clear parts, since each is drawn by code of its own. */
static void add_image(const char *path, int width, int height)
{
    kilim_color pixels[32 * 32];
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int alpha = y < 8 ? 255 : x < 16 ? (x + y) % 3 * 127 : y % 8 < 4 ? 0 : 255;
            pixels[y * width + x] = (kilim_color){(uint8_t)(x * 8), (uint8_t)(y * 8), 99, (uint8_t)alpha};
        }
    memory_files_add_png(&images, path, width, height, pixels);
}

static void abort_as_too_slow(int signal_number)
{
    (void)signal_number;
    abort();
}

/* In processor time, unlike libFuzzer's timeout, so that a busy machine makes no finding. 0 is no bound. */
static void allow_seconds(int seconds)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    setenv("CMOCKA_TEST_ABORT", "1", 1); /* so that a failed assertion is a finding */
    signal(SIGPROF, abort_as_too_slow);
    add_image("sheet.png", 32, 32);
    add_image("thing.png", 7, 19);
    return 0;
}

static const char *find_separator(const char *text, const char *end)
{
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        if ((size_t)(end - text) >= strlen(separator) && memcmp(text, separator, strlen(separator)) == 0) return text;
    return end;
}

static void unpack(const char *text, const char *end, memory_files *files)
{
    char path[64] = FIRST_FILE;
    while (files->count < MOST_MEMORY_FILES) {
        const char *next = find_separator(text, end);
        memory_files_add(files, path, text, (size_t)(next - text));
        if (next == end) return;
        const char *name = next + strlen(separator), *newline = memchr(name, '\n', (size_t)(end - name));
        if (!newline) return;
        snprintf(path, sizeof path, "%.*s", (int)(newline - name), name);
        text = newline + 1;
    }
}

/* Has the first maps of a world loaded ahead, then at once, and then lets them leave. */
static void stream(const kilim_load_options *options)
{
    kilim_map *world = kilim_world_open(FIRST_FILE, options, &(kilim_stream_options){.memory = 1}, NULL);
    const kilim_level *levels[2];
    size_t count = kilim_world_find_levels(world, NULL, levels, 2);
    bool is_small = kilim_world_find_levels(world, NULL, NULL, 0) < 16; /* each map has the limits to itself */
    for (size_t i = 0; i < 12 * count && is_small; i++) {
        kilim_rect area = {levels[i / 12]->area.x - (i % 12 < 10 ? 200 : 0), levels[i / 12]->area.y, 1, 1};
        kilim_world_stream(world, &area, i % 12 < 11, NULL);
    }
    kilim_map_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    allow_seconds(10);
    memory_files files = {0};
    for (size_t i = 0; i < images.count; i++)
        memory_files_add(&files, images.files[i].path, images.files[i].bytes, images.files[i].size);
    unpack((const char *)data, (const char *)data + size, &files);

    /* The input chooses the options, by having files of these names. */
    const kilim_new_level level = {.width = 3, .height = 2, .values = (const int[]){1, 1, 0, 2, 1, 1}};
    const kilim_load_options options = {.reader = memory_files_reader(&files),
                                        .audit = memory_files_find(&files, "audit") != NULL,
                                        .level = memory_files_find(&files, "level") ? "A" : NULL,
                                        .rerun_rules = memory_files_find(&files, "rerun") != NULL,
                                        .new_level = memory_files_find(&files, "new") ? &level : NULL,
                                        .limits = limits};
    kilim_error error = {0};
    kilim_map *map = kilim_map_load(FIRST_FILE, &options, &error);
    if (map) {
        dig_and_undo(kilim_map_member_count(map) ? kilim_map_member_at(map, 0) : map);
        if (memory_files_find(&files, "rules.txt") || memory_files_find(&files, "game.tiled-project"))
            automap_and_undo(map);
        work_out(map, &files);
        if (kilim_map_get_info(map)->world) stream(&options);
    } else {
        assert_true(error.code != KILIM_OK && error.message[0]);
    }
    kilim_map_destroy(map);
    memory_files_clear(&files);
    allow_seconds(0);
    return 0;
}
