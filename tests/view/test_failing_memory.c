/* From loading through drawing and editing to saving, with each allocation refused in turn. A refusal ends in
 * KILIM_ERROR_MEMORY or, where only a cache goes without, in the very same pixels and bytes. None leaks. */
#include "base/memory.h"
#include "support/counting_allocator.h"
#include "support/sample_project.h"
#include "support/temp_folder.h"

#include <zlib.h>

enum {
    SIDE = 48
};

typedef struct journey {
    kilim_map *map, *part; /* the part is the map, or its first member */
    kilim_view *view;
    kilim_history *history;
    kilim_error error;
    uLong checksum; /* of all that it has drawn and written */
} journey;

static bool add_bytes(void *user, const void *bytes, size_t size)
{
    journey *j = user;
    j->checksum = crc32(j->checksum, bytes, (uInt)size);
    return true;
}

static bool draw(journey *j)
{
    static const double zooms[] = {1, 2.5, 0.1};
    uint32_t pixels[SIDE * SIDE];
    for (size_t i = 0; i < KL_COUNT(zooms); i++) {
        kilim_view_set_zoom(j->view, zooms[i]);
        kilim_view_center_on(j->view, 12, 8);
        if (!kilim_view_draw(j->view, &(kilim_pixels){pixels, SIDE, SIDE, SIDE * 4, KILIM_PIXELS_RGBA}, &j->error) ||
            !kilim_view_pick(j->view, SIDE / 2, SIDE / 2, ~0U, &(kilim_pick){0}, &j->error) ||
            !kilim_view_build_list(j->view, &j->error))
            return false;
        add_bytes(j, pixels, sizeof pixels);
    }
    return true;
}

static bool edit(journey *j)
{
    kilim_error *error = &j->error;
    kilim_history *history = j->history = kilim_history_create(j->part, error);
    kilim_layer *tiles = history ? kilim_edit_add_layer(history, KILIM_LAYER_TILES, "a", NULL, 0, error) : NULL;
    kilim_layer *objects = tiles ? kilim_edit_add_layer(history, KILIM_LAYER_OBJECTS, "b", NULL, 1, error) : NULL;
    kilim_pattern pattern = {{0, 0, 1, 1}, &(kilim_cell){1}};
    bool is_isometric = kilim_map_get_info(j->part)->grid.orientation == KILIM_ISOMETRIC;
    if (!objects ||
        !kilim_edit_flood_fill(history, tiles, (kilim_coord){0, 0}, (kilim_area){0, 0, 2, 2}, &pattern, error) ||
        !kilim_edit_add_tile_object(history, objects, 1, (kilim_point){4, 9}, error) ||
        (is_isometric && !kilim_edit_raise_land(history, (kilim_area){1, 1, 1, 1}, error)) ||
        !kilim_edit_resize(history, 20, 18, (kilim_coord){15, 0}, error) ||
        !kilim_edit_remove_layer(history, objects, error))
        return false;
    while (kilim_history_get_undo_name(history))
        if (!kilim_history_undo(history, error)) return false;
    while (kilim_history_get_redo_name(history))
        if (!kilim_history_redo(history, error)) return false;
    return true;
}

static bool save(journey *j, const temp_path *folder)
{
    const kilim_save_options ways[] = {{.format = KILIM_FORMAT_TMX, .compression = KILIM_COMPRESSION_GZIP},
                                       {.format = KILIM_FORMAT_JSON, .encoding = KILIM_ENCODING_CSV}};
    for (size_t i = 0; i < KL_COUNT(ways); i++)
        if (!kilim_map_write(j->part, "saved", &ways[i], add_bytes, j, &j->error)) return false;
    return kilim_view_save_png(j->view, temp_folder_path(folder, "view.png").text, NULL, &j->error);
}

static bool travel(journey *j, const char *path, const kilim_load_options *options, const temp_path *folder)
{
    j->map = kilim_map_load(path, options, &j->error);
    if (!j->map) return false;
    j->part = kilim_map_member_count(j->map) ? kilim_map_member_at(j->map, 0) : j->map;
    j->view = kilim_view_create(
        j->map, &(kilim_view_desc){.width = SIDE, .height = SIDE, .filter = KILIM_FILTER_BILINEAR}, &j->error);
    bool arrived = j->view && draw(j) && edit(j) && draw(j) && save(j, folder);
    kilim_history_destroy(j->history);
    kilim_view_destroy(j->view);
    kilim_map_destroy(j->map);
    return arrived;
}

static void fail_each_allocation_on_the_way(const loading *test, const char *path)
{
    temp_path folder = temp_folder_create();
    allocation_counts counts = {0};
    kilim_load_options options = test->options;
    options.allocator = counting_allocator(&counts);
    journey sound = {0};
    if (!travel(&sound, path, &options, &folder)) fail_msg("%s", sound.error.message);
    size_t needed = counts.requests, survived = 0;
    for (size_t request = 1; request <= needed; request++) {
        counts = (allocation_counts){.fail_at = request};
        journey j = {0};
        bool arrived = travel(&j, path, &options, &folder);
        if (arrived ? j.checksum != sound.checksum : j.error.code != KILIM_ERROR_MEMORY)
            fail_msg("refusing request %zu gives: %s", request, arrived ? "another result" : j.error.message);
        if (counts.live_blocks) fail_msg("refusing request %zu leaks %zu blocks", request, counts.live_blocks);
        survived += arrived;
    }
    assert_int_equal(temp_folder_count(&folder), 1);
    assert_true(survived < needed / 4);
    print_message("%zu survived\n", survived);
    report_refusals(needed);
    temp_folder_remove(&folder);
}

LOADING_TEST(in_tmx_json_and_a_world)
{
    add_sample_project(test);
    fail_each_allocation_on_the_way(test, "maps/level.tmx");
    fail_each_allocation_on_the_way(test, "all.world");
    test->options.audit = true;
    fail_each_allocation_on_the_way(test, "maps/level.tmj");
}

LOADING_TEST(in_an_ldtk_project)
{
    add_file(
        test, "game.ldtk",
        "{'jsonVersion':'1.5', 'defs':{'tilesets':[{'uid':1, 'tileGridSize':8, 'relPath':'sheet.png'}],"
        "'layers':[{'uid':2, '__type':'IntGrid', 'gridSize':8, 'intGridValues':[{'value':1, 'color':'#ff0000'}]}]},"
        "'levels':[{'externalRelPath':'one.ldtkl'}, {'externalRelPath':'one.ldtkl', 'worldX':16}]}");
    add_file(test, "one.ldtkl",
             "{'pxWid':16, 'pxHei':16, '__bgColor':'#102030', 'bgRelPath':'sheet.png', 'layerInstances':["
             "{'__type':'IntGrid', 'layerDefUid':2, '__gridSize':8, '__cWid':2, '__cHei':2, 'intGridCsv':[0,1,0,0]},"
             "{'__type':'Tiles', '__gridSize':8, '__tilesetDefUid':1, 'gridTiles':[{'px':[0,0], 'src':[0,0]},"
             "{'px':[3,0], 'src':[8,0], 'a':0.5}]}, {'__type':'Entities', 'entityInstances':[{'width':8, 'height':8,"
             "'__tile':{'tilesetUid':1, 'w':5, 'h':8}, 'fieldInstances':[{'__type':'Array<Int>', '__value':[1]}]}]}]}");
    fail_each_allocation_on_the_way(test, "game.ldtk");
}

LOADING_TEST(on_land_and_with_a_map_as_an_image)
{
    add_file(test, "inner.tmx", TMX_START "<layer width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");
    add_file(test, "land.tmx",
             "<map orientation='isometric' width='2' height='2' tilewidth='16' tileheight='8'><properties>"
             "<property name='kilim:terrain' type='int' value='1'/>"
             "<property name='kilim:heights' value='2x2 eJxjYGBgYARiBgAADgAC'/>"
             "<property name='kilim:water_level' type='int' value='1'/></properties>"
             "<tileset firstgid='1' tilewidth='16' tileheight='8'><image source='inner.tmx'/></tileset>"
             "<layer width='2' height='2'><data encoding='csv'>1,1,1,1</data></layer></map>");
    fail_each_allocation_on_the_way(test, "land.tmx");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(in_tmx_json_and_a_world),
        loading_test(in_an_ldtk_project),
        loading_test(on_land_and_with_a_map_as_an_image),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
