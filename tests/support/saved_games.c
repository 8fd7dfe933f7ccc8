#include "support/saved_games.h"

#include "support/random_edits.h"
#include "support/random_ldtk.h"
#include "support/sample_project.h"

#include <string.h>
#include <zlib.h>

#define TILESET "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>"

static bool append_file(void *test, const void *bytes, size_t size)
{
    memory_files_add(&((loading *)test)->files, "hills.tmx", bytes, size); /* it is small enough to come in one piece */
    return true;
}

static void add_hills(loading *test)
{
    add_file(test, "hills.tmx",
             "<map orientation='isometric' width='20' height='19' tilewidth='16' tileheight='8'>" TILESET
             "<layer name='twin' width='20' height='19'/><layer name='twin' width='20' height='19'/>"
             "<objectgroup name='things'><object x='1' y='2'/><object x='1' y='2'/><object gid='2' x='30' y='40'/>"
             "</objectgroup></map>");
    kilim_map *map = load_fresh(test, "hills.tmx");
    kilim_pattern grass = {{0, 0, 1, 1}, &(kilim_cell){1}};
    assert_true(kilim_layer_fill_rectangle(kilim_map_layer_at(map, 0), (kilim_area){0, 0, 20, 19}, &grass, NULL));
    assert_true(kilim_map_level_land(map, (kilim_area){12, 12, 5, 5}, 3, NULL, NULL));
    assert_true(kilim_map_add_foundation(map, (kilim_area){10, 12, 2, 2}, NULL));
    assert_true(kilim_map_write(map, "hills.tmx", NULL, append_file, test, NULL));
    kilim_map_destroy(map);
}

void add_playgrounds(loading *test, int seed)
{
    random_ldtk project = {.seed = (uint64_t)seed};
    dice values = {(uint64_t)seed};
    for (int i = 0; i < RANDOM_CELLS; i++) project.values[i] = dice_below(&values, RANDOM_VALUES - 1);
    write_random_ldtk(test, &project);
    add_sample_project(test);
    add_hills(test);
    add_file(test, "endless.tmx",
             "<map orientation='orthogonal' infinite='1' width='4' height='4' tilewidth='8' tileheight='8'>" TILESET
             "<layer name='ground'><data encoding='csv'><chunk x='-2' y='-1' width='4' height='2'>1,2,3,4,4,3,2,1"
             "</chunk></data></layer><objectgroup name='things'><object id='5' x='1' y='2'/><object id='5' x='3'/>"
             "</objectgroup></map>");
}

kilim_map *load_fresh(loading *test, const char *path)
{
    kilim_load_options options = test->options;
    options.rerun_rules = true;
    kilim_map *map = kilim_map_load(path, &options, &test->error);
    if (!map) fail_msg("%s", test->error.message);
    return map;
}

kilim_map *load_playground(loading *test, playground which)
{
    static const char *const paths[] = {"maps/level.tmx", "hills.tmx", "endless.tmx", "all.world", "map"};
    return load_fresh(test, paths[which]);
}

static void add_scenery(editing *self)
{
    kilim_layer *layer = NULL;
    do layer = kilim_map_next_layer(self->map, layer);
    while (layer && kilim_layer_get_info(layer)->kind != KILIM_LAYER_OBJECTS);
    const kilim_image *image = kilim_tileset_get_info(kilim_map_tileset_at(self->map, 0))->image;
    kilim_layer_add_scenery(layer, image, (kilim_area){roll(self, 3), 0, 2, 3}, roll(self, 40), 20, NULL);
}

static void change_anything(editing *self)
{
    switch (roll(self, 16)) {
    case 0: kilim_history_undo(self->history, NULL); break;
    case 1: kilim_history_redo(self->history, NULL); break;
    case 2: kilim_object_set_visible(kilim_map_find_object_by_id(self->map, roll(self, 12)), roll(self, 2)); break;
    default: (roll(self, 2) ? edit_something : change_something_directly)(self);
    }
}

/* Rules rest in a resized level, and a value's layer that is gone cannot be saved, so this keeps to what games do. */
static void change_ldtk_level(editing *self)
{
    kilim_layer *values = kilim_map_find_layer(self->map, "Rock.values"), *some = NULL;
    for (int count = roll(self, 12) + 1; count; count--) some = kilim_map_next_layer(self->map, some);
    kilim_cell cell = kilim_layer_find_value_cell(values, roll(self, RANDOM_VALUES));
    kilim_cell paint = kilim_tileset_get_info(kilim_map_tileset_at(self->map, 1))->first_gid;
    int x = roll(self, RANDOM_COLUMNS), y = roll(self, RANDOM_ROWS);
    switch (roll(self, 12)) {
    case 0: kilim_history_undo(self->history, NULL); break;
    case 1: kilim_layer_set_cell(kilim_map_find_layer(self->map, "Paint.tiles1"), x, y, paint, NULL); break;
    case 2: kilim_layer_set_cell(kilim_map_find_layer(self->map, "Moss.tiles1"), x, y, paint + 1, NULL); break;
    case 3: kilim_layer_set_opacity(some, 0.5); break;
    case 4: kilim_layer_add_shape(some, KILIM_SHAPE_POINT, (kilim_rect){x, y, 0, 0}, NULL); break;
    case 5: kilim_layer_move(kilim_map_add_layer(self->map, KILIM_LAYER_OBJECTS, "new", NULL), some, 1, NULL); break;
    case 6: kilim_layer_set_cell(values, x, y, cell, NULL); break;
    default:
        kilim_edit_fill_rectangle(self->history, values, (kilim_area){x, y, 3, 2},
                                  &(kilim_pattern){{0, 0, 1, 1}, &cell}, NULL);
    }
}

void play(kilim_map *map, int seed, int steps)
{
    for (size_t i = 0; i < kilim_map_member_count(map); i++)
        play(kilim_map_member_at(map, i), 2 * seed + (int)i, steps);
    if (kilim_map_get_info(map)->world) {
        kilim_map_set_property(map, &(kilim_property){"day", .type = KILIM_PROPERTY_INT, .integer = seed}, NULL);
        kilim_layer *own = kilim_map_add_layer(map, KILIM_LAYER_OBJECTS, "heroes", NULL);
        kilim_layer_add_shape(own, KILIM_SHAPE_ELLIPSE, (kilim_rect){seed, 0, 8, 8}, NULL);
        kilim_world_place_layer(kilim_map_layer_at(map, 0), (kilim_layer_place)(seed % 3), "objects", NULL);
        return;
    }
    editing self = {map, kilim_history_create(map, NULL), .dice = {(uint64_t)seed * 7919}, .keeps_assets = true};
    bool is_ldtk = kilim_map_find_layer(map, "Rock.values");
    if (!is_ldtk && seed % 3 == 0 && kilim_map_tileset_count(map)) add_scenery(&self);
    for (int i = 0; i < steps; i++) (is_ldtk ? change_ldtk_level : change_anything)(&self);
    kilim_history_destroy(self.history);
}

uint8_t *pack_sections(const void *sections, size_t size, size_t *file_size)
{
    uLongf packed = compressBound((uLong)size);
    uint8_t *file = malloc(packed + 20);
    if (!file || compress2(file + 16, &packed, sections, (uLong)size, 1) != Z_OK) abort();
    memcpy(file, (const char[]){'K', 'I', 'L', 'I', 'M', 'S', 'A', 'V'}, 8);
    memcpy(file + 8, (const uint32_t[]){1, (uint32_t)size}, 8);
    memcpy(file + 16 + packed, &(uint32_t){(uint32_t)crc32(0, file, (uInt)packed + 16)}, 4);
    *file_size = packed + 20;
    return file;
}

uint8_t *unpack_sections(const kilim_saved_game *game, size_t *size)
{
    const kilim_saved_game_info *info = kilim_saved_game_get_info(game);
    uint32_t stated;
    memcpy(&stated, (const uint8_t *)info->bytes + 12, sizeof stated);
    uLongf unpacked = stated;
    uint8_t *sections = malloc(stated);
    if (!sections || uncompress(sections, &unpacked, (const uint8_t *)info->bytes + 16, (uLong)info->size - 20) != Z_OK)
        abort();
    *size = unpacked;
    return sections;
}
