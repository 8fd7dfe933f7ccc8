#include "edit/tools/land_cover.h"

#include "edit/document/plain_tiles.h"
#include "edit/tools/editor.h"
#include "edit/tools/geometry.h"

enum {
    DEEPS_DEPTH = 3 /* levels; the terrains between it and the shallows need room */
};

kilim_wang_brush cover_terrain(const app_editor *editor, app_zone zone)
{
    static const char *const usual_names[ZONE_COUNT] = {"grass meadow", "snow rock mountain moss", "beach shore sand",
                                                        "shallow", "deep"};
    GQuark chosen = editor->cover.terrains[zone];
    if (chosen && !*g_quark_to_string(chosen)) return (kilim_wang_brush){0};
    g_autoptr(GArray) terrains = corner_terrains(editor->document.map);
    for (guint i = 0; chosen && i < terrains->len; i++)
        if (g_str_equal(terrain_name(g_array_index(terrains, kilim_wang_brush, i)), g_quark_to_string(chosen)))
            return g_array_index(terrains, kilim_wang_brush, i);
    return guess_terrain(editor->document.map, usual_names[zone]);
}

kilim_layer *ground_layer(const kilim_map *map)
{
    kilim_layer *layer = NULL;
    while ((layer = kilim_map_next_layer(map, layer)) && !layer_is(layer, KILIM_LAYER_TILES)) continue;
    return layer;
}

double distance_from_middle(kilim_area corners, kilim_coord corner)
{
    return hypot(corner.x - corners.x - (corners.width - 1) / 2.0, corner.y - corners.y - (corners.height - 1) / 2.0);
}

static bool is_near_water(const kilim_map *map, kilim_coord corner, int reach)
{
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            if (x * x + y * y <= reach * (reach + 1) &&
                kilim_map_get_corner_height(map, corner.x + x, corner.y + y) < kilim_map_get_terrain(map)->water_level)
                return true;
    return false;
}

/* An opaque water tile would hide the surf that the tiles between shallows and shore have, and end in straight lines.
 * Then the shallows go on for a corner beyond the water. */
static int shallows_margin(const app_editor *editor)
{
    const kilim_map *map = editor->document.map;
    const kilim_tile *water = kilim_map_find_tile(map, kilim_map_get_terrain(map)->water_tile);
    return water && cover_terrain(editor, ZONE_SHALLOWS).set &&
           tile_is_opaque_at(water, water->source.width / 2.0, water->source.height / 2.0);
}

static bool is_in_zone(const kilim_map *map, const app_cover_plan *plan, app_zone zone, int margin, kilim_coord corner)
{
    if (plan->is_round && distance_from_middle(plan->corners, corner) > plan->corners.width / 2.0) return false;
    int height = kilim_map_get_corner_height(map, corner.x, corner.y), water = kilim_map_get_terrain(map)->water_level;
    switch (zone) {
    case ZONE_PEAKS: return height >= plan->peak_height && height > water;
    case ZONE_SHORE: return height <= water + margin && is_near_water(map, corner, margin + 1);
    case ZONE_SHALLOWS: return height <= water && height > water - DEEPS_DEPTH && is_near_water(map, corner, margin);
    case ZONE_DEEPS: return height <= water - DEEPS_DEPTH;
    default: return true;
    }
}

static bool lay_shore_tile(app_editor *editor, kilim_layer *layer, kilim_coord corner)
{
    kilim_pattern tile = {{0, 0, 1, 1}, &editor->cover.shore_tile};
    return kilim_edit_fill_rectangle(editor->document.history, layer, (kilim_area){corner.x - 1, corner.y - 1, 2, 2},
                                     &tile, &editor->error);
}

static bool cover_zone(app_editor *editor, kilim_layer *layer, const app_cover_plan *plan, app_zone zone)
{
    const kilim_map *map = editor->document.map;
    kilim_wang_brush terrain = cover_terrain(editor, zone);
    if (!terrain.set && !(zone == ZONE_SHORE && kilim_map_find_tile(map, editor->cover.shore_tile))) return true;
    kilim_area corners =
        area_within(plan->corners, (kilim_area){0, 0, editor_grid(editor)->width + 1, editor_grid(editor)->height + 1});
    int margin = shallows_margin(editor);
    bool gives_way = zone == ZONE_SHORE && cover_terrain(editor, ZONE_SHALLOWS).set;
    g_autoptr(GArray) flags = g_array_new(FALSE, FALSE, sizeof(bool));
    g_array_set_size(flags, (guint)(corners.width * corners.height));
    bool *painted = (bool *)flags->data;
    for (int i = 0; i < corners.width * corners.height; i++) {
        kilim_coord corner = {corners.x + i % corners.width, corners.y + i / corners.width};
        painted[i] = is_in_zone(map, plan, zone, margin, corner) &&
                     !(gives_way && (is_in_zone(map, plan, ZONE_SHALLOWS, margin, corner) ||
                                     is_in_zone(map, plan, ZONE_DEEPS, margin, corner)));
        if (painted[i] && !terrain.set && !lay_shore_tile(editor, layer, corner)) return false;
    }
    return !terrain.set ||
           kilim_edit_paint_wang_corners(editor->document.history, layer, corners, painted, &terrain, &editor->error);
}

bool cover_land(app_editor *editor, app_cover_plan plan)
{
    kilim_layer *layer = ground_layer(editor->document.map);
    if (!layer || layer_obstacle(layer) || !kilim_map_get_terrain(editor->document.map)) return true;
    for (int zone = 0; zone < ZONE_COUNT; zone++)
        if (plan.zones >> zone & 1 && !cover_zone(editor, layer, &plan, (app_zone)zone)) return false;
    return true;
}
