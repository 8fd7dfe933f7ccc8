/* Each limit counts a whole load, can be changed, and is named in its refusal. */
#include "base/memory.h"
#include "support/counting_allocator.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

#define CELLS "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer>"
#define OBJECTS "<objectgroup><object/><object/><object/></objectgroup>"
#define MEMBER TMX_START "<tileset firstgid='5' source='set.tsx'/><group>" CELLS CELLS "</group>" OBJECTS "</map>"
#define TILESET "<tileset tilewidth='8' tileheight='8'><image source='other.png'/>" SHAPES "</tileset>"
#define SHAPES "<tile id='0'>" OBJECTS "</tile>"
#define WORLD "{'maps':[{'fileName':'a.tmx'}, {'fileName':'a.tmx'}]}"
#define LAND                                                                                      \
    "<map orientation='isometric' width='3' height='5' tilewidth='8' tileheight='4'><properties>" \
    "<property name='kilim:terrain' type='int' value='1'/></properties></map>"
#define SLOPE "eJxjZGBgAAAACAAC"  /* 1 0, 0 0 */
#define NO_WALLS "eJxjAAAAAQAB"   /* 0 */
#define LOW_WALLS "eJxjAgAAAwAD"  /* 2 */
#define HIGH_WALLS "eJz7DwABAAEA" /* 255 */
#define LEVEL                                                                                           \
    "{'pxWid':16, 'pxHei':8, 'layerInstances':["                                                        \
    "{'__type':'IntGrid', '__gridSize':8, '__cWid':2, '__cHei':1, 'intGridCsv':[0,0]},"                 \
    "{'__type':'Tiles', '__gridSize':8, '__tilesetDefUid':1, 'gridTiles':[{'px':[0,0], 'src':[0,0]}]}," \
    "{'__type':'Entities', 'entityInstances':[{'width':8, 'height':8, '__tile':{'tilesetUid':1, 'w':8, 'h':8}}]}]}"
#define PROJECT                                                                                   \
    "{'jsonVersion':'1.5', 'defaultGridSize':8, 'defs':{'tilesets':[{'uid':1, 'tileGridSize':8, " \
    "'relPath':'sheet.png'},"                                                                     \
    "{'uid':2, 'tileGridSize':8, 'relPath':'other.png'}]}, 'levels':[" LEVEL "," LEVEL "]}"

typedef struct total {
    const char *text, *name;
    size_t field;
    uint64_t needed;
} total;

#define FIELD(name) "(" #name ")", offsetof(kilim_limits, name)

static const total totals[] = {
    {WORLD, FIELD(cells), 8},
    {WORLD, FIELD(layers), 10},
    {WORLD, FIELD(objects), 12},
    {WORLD, FIELD(tilesets), 4},
    {WORLD, FIELD(tiles), 10},
    {WORLD, FIELD(image_pixels), 16 * 16 + 8 * 8},
    {WORLD, FIELD(files), 6},
    {WORLD, FIELD(nesting), 4},
    {LAND, FIELD(cells), 15},
    {PROJECT, FIELD(cells), 6},
    {PROJECT, FIELD(layers), 16},
    {PROJECT, FIELD(objects), 4},
    {PROJECT, FIELD(tilesets), 4},
    {PROJECT, FIELD(tiles), 5},
    {PROJECT, FIELD(image_pixels), 16 * 16 + 8 * 8},
    {TMX_MAP "<imagelayer><image source='a.tmx'/></imagelayer></map>", FIELD(reference_depth), 2},
    {TMX_MAP "<imagelayer><image source='a.tmx'/></imagelayer></map>", FIELD(image_pixels), 16 * 16 + 8 * 8 + 16 * 8},
};

static void add_files(loading *test)
{
    add_file(test, "a.tmx", MEMBER);
    add_file(test, "set.tsx", TILESET);
    memory_files_add_plain_png(&test->files, "other.png", 8, 8, (kilim_color){0});
}

static void assert_past(loading *test, const char *text, const char *name)
{
    assert_refused(test, text, KILIM_ERROR_LIMIT, "");
    if (!strstr(test->error.message, name)) fail_msg("%s is not in: %s", name, test->error.message);
}

static void check_total(loading *test, total t)
{
    uint64_t less = t.needed - 1;
    test->options.limits = (kilim_limits){0};
    memcpy((char *)&test->options.limits + t.field, &less, sizeof less);
    assert_past(test, t.text, t.name);
    memcpy((char *)&test->options.limits + t.field, &t.needed, sizeof t.needed);
    assert_int_equal(kilim_map_warning_count(load_text(test, t.text)), 0);
}

LOADING_TEST(a_load_may_reach_each_limit_but_not_pass_it)
{
    add_files(test);
    for (size_t i = 0; i < KL_COUNT(totals); i++) check_total(test, totals[i]);
    size_t images =
        memory_files_find(&test->files, "sheet.png")->size + memory_files_find(&test->files, "other.png")->size;
    check_total(test, (total){WORLD, FIELD(file_bytes), strlen(WORLD MEMBER MEMBER TILESET TILESET) + images});
}

LOADING_TEST(a_limit_can_be_raised)
{
    const char *text = TMX_MAP "<layer width='32768' height='16384'><data><tile gid='1'/></data></layer></map>";
    assert_past(test, text, "(cells)");
    test->options.limits.cells = UINT64_MAX;
    load_text(test, text);
}

LOADING_TEST(nesting_cannot_be_raised)
{
    char text[400] = "{'a':";
    memset(text + strlen(text), '[', 300);
    test->options.limits.nesting = 1000;
    assert_past(test, text, "256 levels (nesting)");
}

LOADING_TEST(memory_is_what_is_held_at_once)
{
    enum {
        MOST = 1 << 20,
        MEMBERS = 100 /* parsing each takes 64 KiB for a while */
    };
    char text[MEMBERS * 32], *end = stpcpy(text, "{'maps':[");
    for (int i = 0; i < MEMBERS; i++) end = stpcpy(end, i + 1 < MEMBERS ? "{'fileName':'a'}," : "{'fileName':'a'}]}");
    allocation_counts counts = {0};
    test->options.allocator = counting_allocator(&counts);
    test->options.limits.memory = MOST;
    add_file(test, "a", TMX_START CELLS "</map>");
    load_text(test, text);

    /* Each map has a marker of 64 KiB for tiles of this size, which no other limit counts. */
    add_file(test, "a", "<map orientation='orthogonal' tilewidth='128' tileheight='128'/>");
    assert_past(test, text, "map: the memory that it needs is past the limit of 1048576 bytes (memory)");
    assert_in_range(counts.peak_bytes, MOST / 2, MOST);
    assert_int_equal(counts.live_blocks, 0);
}

LOADING_TEST(the_steps_of_patterns_add_up_over_names)
{
    const char *text = "{'patterns':[{'regexp':'^((a+)+)$'}]}";
    test->options.limits.pattern_steps = 10000;
    char name[] = "aaaaaaaa-a";
    add_file(test, name, "");
    load_text(test, text);
    while (name[sizeof name - 2]++ < 'z') add_file(test, name, "");
    assert_past(test, text, "(pattern_steps)");
}

LOADING_TEST(later_loads_keep_the_maps_limits)
{
    add_files(test);
    test->options.limits = (kilim_limits){.image_pixels = 255, .objects = 2};
    kilim_map *map = load_text(test, TMX_MAP "</map>");
    assert_null(kilim_map_load_image(map, "sheet.png", &test->error));
    assert_string_equal(test->error.message, "sheet.png: the images are past the limit of 255 pixels (image_pixels)");
    assert_null(kilim_map_load_tileset(map, "set.tsx", &test->error));
    assert_string_equal(test->error.message, "set.tsx:1: the objects are past the limit of 2 (objects)");
    map = load_text(test, LAND);
    assert_false(kilim_map_load_heights(map, "sheet.png", 1, NULL, &test->error));
    assert_int_equal(test->error.code, KILIM_ERROR_LIMIT);
}

LOADING_TEST(the_pictures_that_a_view_makes_of_land_count_as_images)
{
    /* Huge cells, art far from its cell, and a deep foundation, each after a case that is within the limit. */
    static const struct {
        int width, height, offset;
        bool fits;
        const char *foundations;
    } cases[] = {{8, 4, 0, true, NO_WALLS},      {32766, 4, 0, false, NO_WALLS}, {8, 4, 9, true, NO_WALLS},
                 {8, 4, 32000, false, NO_WALLS}, {8, 4, 32767, false, NO_WALLS}, {64, 32, 0, true, LOW_WALLS},
                 {64, 32, 0, false, HIGH_WALLS}};
    test->options.limits.image_pixels = 10000;
    for (size_t i = 0; i < KL_COUNT(cases); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "<map orientation='isometric' width='1' height='1' tilewidth='%d' tileheight='%d'><properties>"
                 "<property name='kilim:terrain' type='int' value='1'/>"
                 "<property name='kilim:heights' value='1x1 " SLOPE "'/>"
                 "<property name='kilim:foundations' value='1x1 %s'/></properties>"
                 "<tileset firstgid='1' tilewidth='8' tileheight='8'><tileoffset x='%d' y='0'/>"
                 "<image source='sheet.png'/></tileset>"
                 "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>",
                 cases[i].width, cases[i].height, cases[i].foundations, cases[i].offset);
        uint32_t pixels[32 * 32];
        const kilim_pixels frame = {.data = pixels, .width = 32, .height = 32, .stride = 32 * 4};
        kilim_view *view =
            kilim_view_create(load_text(test, text), &(kilim_view_desc){.width = 32, .height = 32}, NULL);
        kilim_error errors[3] = {0};
        for (int zoom = 1; zoom < 9; zoom++) { /* each counts anew */
            kilim_view_set_zoom(view, zoom);
            kilim_view_center_on(view, cases[i].width / 2.0, cases[i].height / 2.0);
            kilim_pick pick;
            assert_int_equal(kilim_view_draw(view, &frame, &errors[0]), cases[i].fits);
            assert_int_equal(kilim_view_build_list(view, &errors[1]) != NULL, cases[i].fits);
            assert_int_equal(kilim_view_pick(view, 16, 16, KILIM_PICK_ANY, &pick, &errors[2]), cases[i].fits);
        }
        for (size_t e = 0; !cases[i].fits && e < KL_COUNT(errors); e++) {
            assert_int_equal(errors[e].code, KILIM_ERROR_LIMIT);
            const char *cause = cases[i].offset == 32767 ? "past the limits of an image"
                                                         : "map: the pictures of its slopes and foundations are past "
                                                           "the limit of 10000 pixels (image_pixels)";
            assert_non_null(strstr(errors[e].message, cause));
        }
        kilim_view_destroy(view);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(a_load_may_reach_each_limit_but_not_pass_it),
        loading_test(a_limit_can_be_raised),
        loading_test(nesting_cannot_be_raised),
        loading_test(memory_is_what_is_held_at_once),
        loading_test(the_steps_of_patterns_add_up_over_names),
        loading_test(later_loads_keep_the_maps_limits),
        loading_test(the_pictures_that_a_view_makes_of_land_count_as_images),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
