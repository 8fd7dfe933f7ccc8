#include "support/random_ldtk.h"

#include "base/error.h"
#include "support/dice.h"

#include <stdio.h>

enum {
    SHEET_WIDTH = 52, /* so that the last column of tiles is cut off */
    SHEET_HEIGHT = 48
};

typedef struct writer {
    char text[1 << 15];
    size_t size;
    dice dice;
    int grid, tile_count, last_uid;
    const random_ldtk *project;
} writer;

KL_PRINTF(2) static void put(writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    w->size += (size_t)vsnprintf(w->text + w->size, sizeof w->text - w->size, format, arguments);
    va_end(arguments);
    assert_true(w->size < sizeof w->text);
}

static bool one_in(writer *w, int count)
{
    return dice_below(&w->dice, count) == 0;
}

/* Now and then, a member with a whole number below `end`. */
static void maybe_put(writer *w, int rarity, const char *name, int first, int end)
{
    if (one_in(w, rarity)) put(w, "'%s':%d,", name, first + dice_below(&w->dice, end - first));
}

static void put_pattern(writer *w)
{
    static const int entries[] = {1, 1, 2, 3, 1000, 2000, 1000001, 1000001};
    int side = one_in(w, 6) ? 5 : one_in(w, 4) ? 1 : 3;
    put(w, "'size':%d,'pattern':[", side);
    for (int i = 0; i < side * side; i++) {
        int entry = dice_below(&w->dice, side * side) < 2 ? entries[dice_below(&w->dice, 8)] : 0;
        put(w, "%s%d", i ? "," : "", one_in(w, 3) ? -entry : entry);
    }
    put(w, "],");
}

static void put_tiles(writer *w)
{
    bool is_stamp = one_in(w, 4);
    if (is_stamp) put(w, "'tileMode':'Stamp','pivotX':%s,'pivotY':1,", one_in(w, 2) ? "0.5" : "0");
    put(w, "'tileRectsIds':[");
    for (int i = dice_below(&w->dice, 3); i >= 0; i--) {
        int id = dice_below(&w->dice, w->tile_count - 1);
        put(w, "[%d", id);
        if (is_stamp) put(w, ",%d", id + 1);
        put(w, "]%s", i ? "," : "]");
    }
}

static void put_rule(writer *w)
{
    put(w, "{'uid':%d,", ++w->last_uid);
    put_pattern(w);
    maybe_put(w, 2, "flipX", 0, 2);
    maybe_put(w, 2, "flipY", 0, 2);
    maybe_put(w, 1, "breakOnMatch", 0, 2);
    maybe_put(w, 2, "outOfBoundsValue", 0, RANDOM_VALUES);
    maybe_put(w, 5, "xModulo", 2, 4);
    maybe_put(w, 5, "yModulo", 2, 4);
    maybe_put(w, 5, "xOffset", 0, 3);
    maybe_put(w, 10, "tileXOffset", -20, 20);
    maybe_put(w, 10, "tileRandomYMax", 1, 9);
    if (one_in(w, 6)) put(w, "'checker':'Horizontal',");
    if (one_in(w, 3)) put(w, "'chance':0.4,");
    if (one_in(w, 10)) put(w, "'alpha':0.5,");
    if (one_in(w, 3) && w->project->has_noise) put(w, "'perlinActive':true,'perlinSeed':%d,", w->last_uid);
    put_tiles(w);
    put(w, "}");
}

static void put_rules(writer *w)
{
    put(w, "'gridSize':%d,'autoRuleGroups':[{'uid':%d,'rules':[", w->grid, ++w->last_uid);
    for (int i = 3 + dice_below(&w->dice, 8); i >= 0; i--) {
        put_rule(w);
        put(w, i ? "," : "]}]}");
    }
}

static void put_definitions(writer *w, int moss_offset)
{
    int side = one_in(w, 5) ? 16 : w->grid;
    w->tile_count = (SHEET_WIDTH + side - 1) / side * (SHEET_HEIGHT / side);
    put(w,
        "'tilesets':[{'uid':1,'identifier':'Sheet','relPath':'sheet.png','pxWid':%d,'tileGridSize':%d,"
        "'enumTags':[{'enumValueId':'Spike','tileIds':[1,2]}],'cachedPixelData':{'opaqueTiles':'0110'}},"
        "{'uid':2,'identifier':'Paints','relPath':'sheet.png','tileGridSize':%d}],",
        SHEET_WIDTH, side, w->grid);
    put(w, "'layers':[{'uid':9,'__type':'Tiles','gridSize':8},{'uid':10,'__type':'Tiles','gridSize':%d},", w->grid);
    put(w, "{'uid':11,'identifier':'Rock','__type':'IntGrid','intGridValues':[{'value':1,'identifier':'wall'},"
           "{'value':2,'groupUid':1},{'value':3,'groupUid':1}],");
    put_rules(w);
    put(w,
        ",{'uid':12,'identifier':'Moss','__type':'AutoLayer','autoSourceLayerDefUid':11,"
        "'autoTilesKilledByOtherLayerUid':10,'pxOffsetX':%d,",
        moss_offset);
    if (one_in(w, 8)) put(w, "'parallaxFactorX':0.25,");
    if (one_in(w, 8)) put(w, "'tilePivotX':0.5,");
    put_rules(w);
    put(w, "]");
}

static void put_layer(writer *w, const char *name, const char *type, int uid)
{
    put(w,
        "{'__identifier':'%s','__type':'%s','layerDefUid':%d,'__gridSize':%d,'__cWid':%d,'__cHei':%d,'seed':%d,"
        "'__tilesetDefUid':%d,",
        name, type, uid, w->grid, RANDOM_COLUMNS, RANDOM_ROWS, 77 * uid, uid == 10 ? 2 : 1);
}

static void put_level(writer *w, int moss_offset)
{
    put(w, "{'identifier':'A','pxWid':%d,'pxHei':%d,'layerInstances':[", RANDOM_COLUMNS * w->grid,
        RANDOM_ROWS * w->grid);
    put_layer(w, "Moss", "AutoLayer", 12);
    put(w, "'__pxTotalOffsetX':%d},", moss_offset);
    put_layer(w, "Paint", "Tiles", 10);
    put(w, "'gridTiles':[");
    for (int i = 0, count = 0; i < RANDOM_CELLS; i++)
        if (w->project->paint[i])
            put(w, "%s{'px':[%d,%d],'src':[0,0]}", count++ ? "," : "", i % RANDOM_COLUMNS * w->grid,
                i / RANDOM_COLUMNS * w->grid);
    put(w, "]},");
    put_layer(w, "Rock", "IntGrid", 11);
    for (int i = 0; i < RANDOM_CELLS; i++) put(w, "%s%d", i ? "," : "'intGridCsv':[", w->project->values[i]);
    put(w, "]}]}");
}

/* No two tiles look alike, and each has holes through which the order of a stack shows. */
static void add_sheet(loading *test)
{
    kilim_color pixels[SHEET_WIDTH * SHEET_HEIGHT];
    dice d = {1};
    for (int i = 0; i < SHEET_WIDTH * SHEET_HEIGHT; i++)
        pixels[i] = (kilim_color){(uint8_t)dice_below(&d, 256), (uint8_t)i, 0, dice_below(&d, 3) ? 255 : 0};
    memory_files_add_png(&test->files, "sheet.png", SHEET_WIDTH, SHEET_HEIGHT, pixels);
}

void write_random_ldtk(loading *test, const random_ldtk *project)
{
    writer w = {.dice = {project->seed}, .grid = 8 * random_ldtk_span(project), .last_uid = 100, .project = project};
    int moss_offset = project->seed % 5 == 0 ? 11 : 0;
    put(&w, "{'jsonVersion':'%s','defs':{", project->seed % 7 == 0 ? "1.2.0" : "1.5.3");
    put_definitions(&w, moss_offset);
    put(&w, "},'levels':[");
    put_level(&w, moss_offset);
    put(&w, "]}");
    add_file(test, "map", w.text);
    add_sheet(test);
}
