/* Loading maps that a test spells out. In such text, ' stands for ". */
#ifndef KL_SUPPORT_LOADING_H
#define KL_SUPPORT_LOADING_H

#include "support/check.h"
#include "support/memory_files.h"
#include <kilim/kilim.h>

/* The starts of a 2x1 map whose tileset has four 8x8 tiles in "sheet.png". They take up the first line. */
#define TMX_MAP "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
#define TMX_START TMX_MAP "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>\n"
#define JSON_MAP "{'orientation':'orthogonal', 'width':2, 'height':1, 'tilewidth':8, 'tileheight':8, "
#define JSON_START JSON_MAP "'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'sheet.png'}],\n"

typedef struct loading {
    memory_files files; /* it starts with "sheet.png" */
    kilim_load_options options;
    kilim_map *map; /* the last that was loaded */
    kilim_error error;
} loading;

/* Defines a test that is given a `loading *test`, and lists it for cmocka. */
#define LOADING_TEST(name)                  \
    static void name##_with(loading *test); \
    static void name(void **state)          \
    {                                       \
        name##_with(*state);                \
    }                                       \
    static void name##_with(loading *test)
#define loading_test(name) cmocka_unit_test_setup_teardown(name, loading_set_up, loading_tear_down)

int loading_set_up(void **state);
int loading_tear_down(void **state);

void add_file(loading *test, const char *path, const char *text);

/* Loads with a painter that gives a blank image the size of the map's grid. NULL on failure. */
kilim_map *try_to_load(loading *test, const char *path);

/* These fail the test unless the map loads. The second calls its text "map". */
kilim_map *load_file(loading *test, const char *path);
kilim_map *load_text(loading *test, const char *text);

/* The text, as the file "map", must fail with that code and a message that starts so. */
void assert_refused(loading *test, const char *text, kilim_error_code code, const char *message);

/* The map must have one warning for each of the messages, which end with NULL, that starts so. */
void assert_warnings(const kilim_map *map, const char *const *messages);
#define ASSERT_WARNINGS(map, ...) assert_warnings(map, (const char *const[]){__VA_ARGS__, NULL})

/* Fails each allocation of loading `path` in turn, and returns how many there are. */
size_t fail_each_allocation_of(loading *test, const char *path);

/* `expected` is 0xAARRGGBB. */
#define assert_color(color, expected) \
    assert_int_equal((uint32_t)(color).a << 24 | (uint32_t)((color).r << 16 | (color).g << 8 | (color).b), expected)

const kilim_layer_info *layer_named(const kilim_map *map, const char *name);
const kilim_object_info *object_with_id(const kilim_map *map, int id);

#endif
