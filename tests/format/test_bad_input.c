/* Every error names its file, line and cause. */
#include "base/limits.h"
#include "base/memory.h"
#include "format/load.h"
#include "support/loading.h"

#include <stdio.h>
#include <string.h>

typedef struct refusal {
    const char *text, *message;
} refusal;

#define LAYER(data) TMX_START "<layer name='a' width='2' height='1'>\n" data "</layer></map>"
#define JSON_LAYER(members) \
    JSON_START "'layers':[{'type':'tilelayer', 'name':'a', 'width':2, 'height':1,\n" members "}]}"
#define TILESET(content) TMX_MAP "\n<tileset name='t'>\n" content "</tileset></map>"

static const refusal malformed[] = {
    {" \n", "map: the file is empty"},
    {"\nPK", "map:2: not a file of Tiled's or LDtk's: it is neither XML nor a JSON object"},
    {"<tileset/>", "map:1: not a Tiled map: its kind is \"tileset\""},
    {"{'tilewidth':8}", "map:1: not a Tiled map: its kind is \"tileset\""},
    {"{}", "map:1: not a Tiled map"},
    {"\n\n<map>\n</mop>", "map:4: bad XML: mismatched tag"},
    {TMX_START, "map:2: bad XML: the file is cut short"},
    {"<?xml version='1.0' encoding='ISO-8859-1'?><map \xB5m='1'/>", "map:1: bad XML: not well-formed"},
    {"<?xml version='1.0' encoding='ISO-8859-1'?><map><n\xBA/></map>", "map:1: bad XML: not well-formed"},
    {"{\n'a':1,\n}", "map:3: bad JSON: invalid object key"},
    {"{\n'a':NaN}", "map:2: bad JSON"},
    {"{\n'a':'\xFF'}", "map:2: bad JSON: invalid bytes"},
    {"{}\n{}", "map:2: bad JSON: trailing garbage"},
    {JSON_START, "map:2: bad JSON: the file is cut short"},
    {"<map/>", "map:1: the map states no orientation"},
    {"<map orientation='round'/>", "map:1: orientation is \"round\"; it must be one of orthogonal, isometric,"},
    {"<map orientation='orthogonal'/>", "map:1: the map's tile width is 0"},
    {"{'orientation':'orthogonal',\n'width':1.5}", "map:2: width is \"1.5\"; it must be a whole number"},
    {"{'orientation':'orthogonal',\n'width':[1]}", "map:2: \"width\" must be a single value"},
    {JSON_START "'layers':{}}", "map:2: \"layers\" must be an array of objects"},
    {JSON_START "'layers':[\n7]}", "map:3: \"layers\" must be an array of objects"},
    {LAYER("<data encoding='hex'/>"), "map:3: encoding is \"hex\"; it must be one of csv, base64"},
    {LAYER("<data encoding='base64' compression='xz'/>"), "map:3: compression is \"xz\"; it must be one of zlib,"},
    {LAYER("<data encoding='csv'>\n1;2</data>"), "map:4: the data of layer \"a\" is not CSV"},
    {LAYER("<data encoding='csv'>1,-2</data>"), "map:3: the data of layer \"a\" is not CSV"},
    {LAYER("<data encoding='csv'>1,4294967296</data>"),
     "map:3: the data of layer \"a\" has a number that is too large"},
    {LAYER("<data encoding='base64'>AQ*A</data>"), "map:3: the data of layer \"a\" is not base64"},
    {LAYER("<data encoding='base64'>AQAAAAEAAAAB</data>"), "map:3: the data of layer \"a\" has too many cells"},
    {LAYER("<data encoding='base64' compression='zlib'>AQAAAA==</data>"), "map:3: the data of layer \"a\" is damaged"},
    {LAYER("<data encoding='base64' compression='zstd'>AQAAAAEAAAA=</data>"),
     "map:3: the data of layer \"a\" is damaged"},
    {LAYER("<data>\n<tile gid='x'/></data>"), "map:4: gid is \"x\""},
    {JSON_LAYER("'data':[1,\n-1]"), "map:4: a gid is -1"},
    {JSON_LAYER("'data':[1,\n'two']"), "map:4: the layer's data: it must be an array of numbers"},
    {JSON_LAYER("'data':[[1, 2]]"), "map:3: the layer's data: it must be an array of numbers"},
    {JSON_LAYER("'chunks':[{'data':[1], 'width':2, 'height':2}]"),
     "map:3: the data of layer \"a\" has too few cells for 2x2"},
    {JSON_LAYER("'visible':'yes'"), "map:3: visible is \"yes\""},
    {TMX_START "<objectgroup draworder='up'/></map>", "map:2: draworder is \"up\""},
    {TMX_START "<group offsetx='nan'/></map>", "map:2: offsetx is \"nan\"; it must be a finite number"},
    {TILESET("<image source='sheet.png'/>"), "map:2: tileset \"t\" cuts its image into tiles of 0x0"},
    {TILESET("<tile id='-1'/>"), "map:3: id is -1"},
    {TILESET("<wangsets><wangset name='w'><wangtile wangid='1,0'/></wangset></wangsets>"),
     "map:3: wangid must be a list of 8"},
    {TILESET("<wangsets><wangset name='w'><wangtile wangid='0x1'/></wangset></wangsets>"),
     "map:3: Wang set \"w\" has no colour 1"},
};

static const refusal too_much[] = {
    {"<map orientation='orthogonal' width='99999999999'/>", "map:1: width is 99999999999"},
    {TMX_START "<layer width='65536' height='65536'><data encoding='csv'>1</data></layer></map>",
     "map:2: the cells are past the limit of 268435456 (cells)"},
    {LAYER("<data encoding='csv'><chunk x='268435456' y='0' width='1' height='1'>1</chunk></data>"),
     "map:3: cells lie past the limit"},
    {JSON_LAYER("'data':[1, 4294967296]"), "map:3: a gid is 4294967296"},
    {JSON_LAYER("'parallaxx':1e30"), "map:3: parallaxx is 1e30; the limit is"},
    {TMX_MAP
     "<tileset name='t' tilewidth='1' tileheight='1'><image source='x' width='9000' height='9000'/></tileset></map>",
     "map:1: tileset \"t\" has 81000000 tiles"},
    {"{'maps':[\n{'fileName':'x', 'x':1e300}]}", "map:2: x is 1e300"},
};

LOADING_TEST(malformed_maps_are_refused)
{
    for (size_t i = 0; i < KL_COUNT(malformed); i++)
        assert_refused(test, malformed[i].text, KILIM_ERROR_FORMAT, malformed[i].message);
}

LOADING_TEST(maps_past_a_limit_are_refused)
{
    for (size_t i = 0; i < KL_COUNT(too_much); i++)
        assert_refused(test, too_much[i].text, KILIM_ERROR_LIMIT, too_much[i].message);
}

LOADING_TEST(deep_nesting_is_refused)
{
    const char *const forms[][2] = {{TMX_START, "<group>"}, {JSON_START "'a':", "["}};
    for (size_t i = 0; i < KL_COUNT(forms); i++) {
        char text[4096], *end = stpcpy(text, forms[i][0]);
        for (int depth = 0; depth < KL_MAX_NESTING; depth++) end = stpcpy(end, forms[i][1]);
        assert_refused(test, text, KILIM_ERROR_LIMIT, "map:2: the nesting is past the limit of 256");
    }
}

LOADING_TEST(entities_that_multiply_are_refused)
{
    char text[2048], *end = stpcpy(text, "<!DOCTYPE map [<!ENTITY a 'some text to be repeated'>");
    for (int c = 'a'; c < 'z'; c++) end += sprintf(end, "<!ENTITY %c '&%c;&%c;&%c;'>", c + 1, c, c, c);
    stpcpy(end, "]><map a='&z;'/>");
    assert_refused(test, text, KILIM_ERROR_LIMIT, "map:1: bad XML");
}

#ifdef _WIN32
#define WHY_NOT_A_FOLDER "Access"
#else
#define WHY_NOT_A_FOLDER "Is a directory"
#endif

LOADING_TEST(a_file_that_cannot_be_read_is_named)
{
    assert_null(try_to_load(test, "./none.tmx"));
    assert_int_equal(test->error.code, KILIM_ERROR_FILE);
    assert_string_equal(test->error.file, "none.tmx");
    test->files.unreadable = "map";
    assert_refused(test, TMX_START "</map>", KILIM_ERROR_FILE, "map: cannot read it");

    assert_null(kl_load(KILIM_TESTS, NULL, 0, NULL, NULL, &test->error));
    assert_non_null(strstr(test->error.message, "tests: cannot open it: " WHY_NOT_A_FOLDER));
}

LOADING_TEST(senseless_arguments_are_refused)
{
    assert_null(try_to_load(test, NULL));
    assert_int_equal(test->error.code, KILIM_ERROR_ARGUMENT);
    test->options.reader.read = NULL;
    assert_null(try_to_load(test, "map"));
    assert_int_equal(test->error.code, KILIM_ERROR_ARGUMENT);
    assert_null(kl_load(NULL, "", 0, NULL, NULL, &test->error));
    assert_string_equal(test->error.message, "(memory): the file is empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loading_test(malformed_maps_are_refused),
        loading_test(maps_past_a_limit_are_refused),
        loading_test(deep_nesting_is_refused),
        loading_test(entities_that_multiply_are_refused),
        loading_test(a_file_that_cannot_be_read_is_named),
        loading_test(senseless_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
