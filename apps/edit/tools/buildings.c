#include "edit/tools/buildings.h"

#include "edit/document/known_properties.h"
#include "edit/document/plain_tiles.h"
#include "edit/tools/geometry.h"

#include <string.h>

enum {
    LARGEST_FOOTPRINT = 64, /* cells a side */
    SAMPLES = 32            /* across a cell */
};

/* A house's walls cover half of its cell or more. A tree, with its trunk and its low branches, covers about a tenth. */
static const double LEAST_BASE = 0.42;

/* At a point of its cell, with (0, 0) in the middle and the diamond's corners 1 from that. */
static bool is_opaque_at(const kilim_grid *grid, const kilim_tile *tile, double across, double down)
{
    kilim_coord offset = kilim_tileset_get_info(tile->tileset)->tile_offset;
    double x = (across + 1) * grid->tile_width / 2 - offset.x;
    double y = (down - 1) * grid->tile_height / 2 - offset.y + tile->source.height;
    return tile_is_opaque_at(tile, x, y);
}

/* It rises above its cell, and covers much of the cell's front half, which nothing higher up can hide. */
static bool looks_like_building(const kilim_grid *grid, const kilim_tile *tile)
{
    int inside = 0, covered = 0, rising = 0;
    for (int column = 0; column < SAMPLES; column++) {
        double across = (2.0 * column + 1) / SAMPLES - 1;
        rising += is_opaque_at(grid, tile, across, -1.1);
        for (int row = 0; (2.0 * row + 1) / SAMPLES + fabs(across) < 1; row++, inside++)
            covered += is_opaque_at(grid, tile, across, (2.0 * row + 1) / SAMPLES);
    }
    return rising && covered >= LEAST_BASE * inside;
}

static int extent_of(const kilim_tile *tile, const char *name)
{
    double cells = ceil(kilim_properties_get_float(tile->properties, name, 1));
    return (int)CLAMP(cells, 1, LARGEST_FOOTPRINT);
}

/* A tile's own cell is the front one. */
static kilim_area footprint_of(const kilim_tile *tile, kilim_coord cell)
{
    int width = extent_of(tile, "kilim:extent_x"), height = extent_of(tile, "kilim:extent_y");
    return (kilim_area){cell.x + 1 - width, cell.y + 1 - height, width, height};
}

bool tile_is_building(const kilim_grid *grid, const kilim_tile *tile)
{
    static const char *const classes[] = {"building", "house", "town", NULL};
    if (!tile || !tile->image) return false;
    kilim_area footprint = footprint_of(tile, (kilim_coord){0});
    bool seems_so = !kilim_properties_get_bool(tile->properties, "kilim:ground", false) &&
                    (footprint.width * footprint.height > 1 || g_strv_contains(classes, tile->class_name) ||
                     looks_like_building(grid, tile));
    return kilim_properties_get_bool(tile->properties, BUILDING_PROPERTY, seems_so);
}

static bool set_sorting(app_editor *editor, kilim_layer *layer, kilim_sorting sorting)
{
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.sorting = sorting;
    return kilim_edit_set_layer(editor->document.history, layer, &values, &editor->error);
}

/* In front of the layers that lie flat. Scenery that is next is sorted with it, so that trees hide houses. */
static kilim_layer *add_layer(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    const kilim_layer *ground = ground_layer(map);
    kilim_layer *group = ground ? kilim_layer_get_info(ground)->parent : NULL, *next;
    size_t index = ground ? layer_index(map, ground) + 1 : 0;
    while (layer_is(next = layer_in(map, group, index), KILIM_LAYER_TILES) && !kilim_layer_get_info(next)->sorting)
        index++;
    kilim_layer *layer =
        kilim_edit_add_layer(editor->document.history, KILIM_LAYER_TILES, "Buildings", group, index, &editor->error);
    bool joins = layer_is(next, KILIM_LAYER_OBJECTS) && kilim_layer_get_info(next)->sorting == KILIM_SORT_FEET;
    return layer && set_sorting(editor, layer, KILIM_SORT_FEET) &&
                   (!joins || set_sorting(editor, next, KILIM_SORT_WITH_PREVIOUS))
               ? layer
               : NULL;
}

kilim_layer *layer_for_buildings(app_editor *editor)
{
    kilim_layer *layer = ground_layer(editor->document.map);
    if (editor->layer != layer && layer_is(editor->layer, KILIM_LAYER_TILES)) return editor->layer;
    while (layer && (layer = kilim_map_next_layer(editor->document.map, layer)))
        if (layer_is(layer, KILIM_LAYER_TILES) && kilim_layer_get_info(layer)->sorting && !layer_obstacle(layer))
            return layer;
    return add_layer(editor);
}

/* Ground, even a tall block of it, reaches both side corners of its cell. */
static bool stands(const kilim_grid *grid, const kilim_tile *tile)
{
    bool is_tall = tile->source.height > grid->tile_height * 3 / 2;
    bool is_wide = is_opaque_at(grid, tile, -0.9, 0) && is_opaque_at(grid, tile, 0.9, 0);
    return !kilim_properties_get_bool(tile->properties, "kilim:ground", !is_tall || is_wide);
}

kilim_layer *layer_for_brush(app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    const kilim_tile *tile = kilim_map_find_tile(map, brush_first_tile(&editor->brush));
    bool lies_flat = kilim_map_get_terrain(map) && editor->layer == ground_layer(map) &&
                     !kilim_layer_get_info(editor->layer)->sorting;
    return lies_flat && tile && stands(editor_grid(editor), tile) ? layer_for_buildings(editor) : editor->layer;
}

kilim_layer *building_at(const app_editor *editor, kilim_point frame_point, kilim_coord *cell)
{
    const kilim_map *map = editor->document.map;
    kilim_pick pick = {0};
    if (map_can_have_land(map))
        kilim_view_pick(editor->view, (int)frame_point.x, (int)frame_point.y, KILIM_PICK_CELL | KILIM_PICK_OBJECT,
                        &pick, NULL);
    if (pick.kind != KILIM_PICK_CELL || pick.layer == ground_layer(map) || layer_is_locked(pick.layer)) return NULL;
    *cell = pick.cell;
    const kilim_tile *tile = kilim_map_find_tile(map, kilim_layer_get_cell(pick.layer, cell->x, cell->y));
    return tile_is_building(editor_grid(editor), tile) ? pick.layer : NULL;
}

bool building_move(app_editor *editor, kilim_coord from, kilim_coord to)
{
    const kilim_grid *grid = editor_grid(editor);
    bool is_free = to.x >= 0 && to.y >= 0 && to.x < grid->width && to.y < grid->height &&
                   !kilim_layer_get_cell(editor->layer, to.x, to.y);
    editor->cells = is_free ? area_between(to, to) : area_between(from, from);
    if (!is_free) return true;
    kilim_history *history = editor->document.history;
    return kilim_edit_set_cell(history, editor->layer, to, kilim_layer_get_cell(editor->layer, from.x, from.y),
                               &editor->error) &&
           kilim_edit_set_cell(history, editor->layer, from, 0, &editor->error);
}

/* A building's footprint, and the shape of the land there. */
typedef struct plot {
    kilim_area cells;
    guint relief; /* a hash that stays as it is when all land is lifted */
} plot;

struct app_survey {
    kilim_area cells;
    GHashTable *plots;
};

static guint hash_plot(const void *key)
{
    const plot *self = key;
    return ((guint)self->cells.x * 65599 + (guint)self->cells.y) * 31 + self->relief;
}

static gboolean plots_are_equal(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(plot)) == 0;
}

/* 0 where it is level and dry. */
static guint relief_of(const kilim_map *map, kilim_area cells)
{
    const kilim_terrain_desc *land = kilim_map_get_terrain(map);
    int first = kilim_map_get_corner_height(map, cells.x, cells.y);
    guint relief = land && first < land->water_level ? (guint)(land->water_level - first) : 0;
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        for (int x = cells.x; x <= cells.x + cells.width; x++)
            relief = relief * 131 + (guint)(kilim_map_get_corner_height(map, x, y) - first);
    return relief;
}

typedef struct verdict {
    kilim_cell gid;
    const kilim_tile *building; /* NULL if it is none */
} verdict;

/* Looks at each tile's art only once. */
static const kilim_tile *find_building(const app_editor *editor, GHashTable *verdicts, kilim_cell gid)
{
    const verdict *known = g_hash_table_lookup(verdicts, &gid);
    if (known) return known->building;
    const kilim_tile *tile = kilim_map_find_tile(editor->document.map, gid);
    verdict found = {gid, tile_is_building(editor_grid(editor), tile) ? tile : NULL};
    g_hash_table_add(verdicts, g_memdup2(&found, sizeof found));
    return found.building;
}

static void survey_block(const app_editor *editor, const kilim_layer *layer, kilim_area block, GHashTable *verdicts,
                         GHashTable *plots)
{
    const kilim_map *map = editor->document.map;
    const kilim_grid *grid = editor_grid(editor);
    for (int i = 0; i < block.width * block.height; i++) {
        kilim_coord cell = {block.x + i % block.width, block.y + i / block.width};
        kilim_cell gid = kilim_layer_get_cell(layer, cell.x, cell.y) & KILIM_CELL_GID;
        const kilim_tile *tile = gid ? find_building(editor, verdicts, gid) : NULL;
        if (!tile) continue;
        kilim_area cells = area_within(footprint_of(tile, cell), (kilim_area){0, 0, grid->width, grid->height});
        g_hash_table_add(plots, g_memdup2(&(plot){cells, relief_of(map, cells)}, sizeof(plot)));
    }
}

app_survey *survey_buildings(const app_editor *editor, kilim_area cells)
{
    if (!map_can_have_land(editor->document.map)) return NULL;
    app_survey *survey = g_new(app_survey, 1);
    *survey = (app_survey){cells, g_hash_table_new_full(hash_plot, plots_are_equal, g_free, NULL)};
    g_autoptr(GHashTable) verdicts = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    const kilim_layer *layer = ground_layer(editor->document.map);
    while (layer && (layer = kilim_map_next_layer(editor->document.map, layer))) {
        kilim_area block;
        for (size_t cursor = 0; layer_is(layer, KILIM_LAYER_TILES) && kilim_layer_next_block(layer, &cursor, &block);)
            survey_block(editor, layer, area_within(block, cells), verdicts, survey->plots);
    }
    return survey;
}

void survey_destroy(app_survey *survey)
{
    if (survey) g_hash_table_unref(survey->plots);
    g_free(survey);
}

static bool is_walled_up(const kilim_map *map, kilim_area cells)
{
    int top = kilim_map_get_land(map, cells.x, cells.y).foundation_height;
    for (int i = 0; i < cells.width * cells.height; i++) {
        kilim_land land = kilim_map_get_land(map, cells.x + i % cells.width, cells.y + i / cells.width);
        if (!land.has_foundation || land.foundation_height != top) return false;
    }
    return true;
}

/* A plot whose land has changed is one that has gone and one that is new. */
static bool follow(app_editor *editor, GHashTable *before, GHashTable *after)
{
    kilim_history *history = editor->document.history;
    GHashTableIter plots;
    void *key;
    for (g_hash_table_iter_init(&plots, before); g_hash_table_iter_next(&plots, &key, NULL);)
        if (!g_hash_table_contains(after, key) &&
            !kilim_edit_remove_foundation(history, ((plot *)key)->cells, &editor->error))
            return false;
    for (g_hash_table_iter_init(&plots, after); g_hash_table_iter_next(&plots, &key, NULL);) {
        const plot *site = key;
        if (site->relief && !g_hash_table_contains(before, site) && !is_walled_up(editor->document.map, site->cells) &&
            !kilim_edit_add_foundation(history, site->cells, &editor->error))
            return false;
    }
    return true;
}

bool foundations_follow(app_editor *editor, app_survey *before)
{
    bool has_land = before && kilim_map_get_terrain(editor->document.map);
    app_survey *after = has_land ? survey_buildings(editor, before->cells) : NULL;
    bool done = !after || follow(editor, before->plots, after->plots);
    survey_destroy(before);
    survey_destroy(after);
    return done;
}

bool foundations_lay(app_editor *editor, kilim_area cells)
{
    app_survey *none = survey_buildings(editor, (kilim_area){0});
    if (none) none->cells = cells;
    return foundations_follow(editor, none);
}
