/* The brush that scatters scenery. Each dab tries some random points in a circle, and keeps those that have room. */
#include "edit/tools/geometry.h"
#include "edit/tools/object_actions.h"
#include "edit/tools/overlay.h"
#include "edit/tools/scenery_tool.h"
#include "edit/tools/tools.h"

#include <math.h>

static const double ROOM = 0.8; /* between two pieces, as a part of the wider one's width */

/* How much flatter than wide a circle on the ground looks. */
static double squash(const app_editor *editor)
{
    return (double)editor_grid(editor)->tile_height / editor_grid(editor)->tile_width;
}

/* `part` is of the brush's radius. */
static kilim_point point_in_circle(const app_editor *editor, double angle, double part)
{
    double distance = part * (editor->tool_size + 0.5) * editor_grid(editor)->tile_width;
    kilim_point middle = editor->pointer.at.ground;
    return (kilim_point){middle.x + cos(angle) * distance, middle.y + sin(angle) * distance * squash(editor)};
}

/* From the side, scenery drops onto the tiles below. False where there are none near, or it is within them. */
static bool drop_to_floor(const app_editor *editor, kilim_point *feet)
{
    kilim_coord cell = kilim_grid_cell_at(editor_grid(editor), *feet);
    for (int fall = 0; fall <= 2 * editor->tool_size + 2; fall++) {
        if (!kilim_layer_get_cell(editor->tile_layer, cell.x, cell.y + fall)) continue;
        feet->y = (double)(cell.y + fall) * editor_grid(editor)->tile_height;
        return fall > 0;
    }
    return false;
}

static bool is_on_dry_land(const app_editor *editor, kilim_point feet)
{
    const kilim_map_info *map = kilim_map_get_info(editor->document.map);
    const kilim_terrain_desc *land = kilim_map_get_terrain(editor->document.map);
    kilim_coord cell = kilim_grid_cell_at(&map->grid, feet);
    if (land && kilim_map_get_land(editor->document.map, cell.x, cell.y).height < land->water_level) return false;
    return map->infinite || (cell.x >= 0 && cell.y >= 0 && cell.x < map->grid.width && cell.y < map->grid.height);
}

static bool has_room(const app_editor *editor, const kilim_layer *layer, kilim_point feet, double width)
{
    for (const kilim_object *object = NULL; (object = kilim_layer_next_object(layer, object));) {
        const kilim_object_info *info = kilim_object_get_info(object);
        if (info->shape != KILIM_SHAPE_TILE) continue;
        kilim_rect box = tile_object_box(editor_grid(editor), info);
        kilim_point other = kilim_object_get_position(object);
        other.x += box.x + box.width / 2;
        if (editor_grid(editor)->orientation != KILIM_ISOMETRIC) other.y += box.y + box.height;
        if (hypot(other.x - feet.x, (other.y - feet.y) / squash(editor)) < ROOM * fmax(width, box.width)) return false;
    }
    return true;
}

static bool scatter_one(app_editor *editor, GRand *dice)
{
    const kilim_map *map = editor->document.map;
    double angle = g_rand_double_range(dice, 0, 2 * G_PI);
    kilim_point feet = point_in_circle(editor, angle, sqrt(g_rand_double(dice)));
    if ((is_side_on(map) && !drop_to_floor(editor, &feet)) || !is_on_dry_land(editor, feet)) return true;

    app_brush drawn = {0};
    brush_set_random(&drawn, (kilim_area){0, 0, 1, 1}, &editor->brush, map, g_rand_int(dice));
    g_autofree kilim_cell *cell = drawn.cells;
    const kilim_tile *tile = kilim_map_find_tile(map, *cell);
    const kilim_layer *layer = layer_for_objects(editor);
    if (!layer || !tile || !has_room(editor, layer, feet, tile->source.width)) return layer != NULL;
    return stand_scenery(editor, *cell, feet) != NULL;
}

static bool scatter(app_editor *editor)
{
    kilim_point at = editor->pointer.at.frame, ground = editor->pointer.at.ground;
    const guint32 seeds[] = {editor->strokes, (guint32)(gint64)(at.x + ground.x), (guint32)(gint64)(at.y + ground.y)};
    g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
    for (int i = 0; i <= editor->tool_size; i++)
        if (!scatter_one(editor, dice)) return false;
    return true;
}

static void mark(const app_editor *editor, cairo_t *cairo)
{
    enum {
        POINTS = 48
    };
    cairo_new_sub_path(cairo);
    for (int i = 0; i < POINTS; i++) {
        kilim_point point = to_frame(editor->view, editor->layer, point_in_circle(editor, 2 * G_PI * i / POINTS, 1));
        cairo_line_to(cairo, point.x, point.y);
    }
    cairo_close_path(cairo);
    overlay_stroke(editor, cairo, AIM_COLOR);
}

const app_tool TOOL_SCATTER = {
    .name = "Scatter Scenery",
    .key = "a",
    .hint =
        "Drag to scatter the chosen pictures. Ctrl and a click in the palette choose more; [ and ] change the size.",
    .icon = "#4,1 7,7 1,7;#12,3 15.5,10 8.5,10;#6,9 9,15 3,15",
    .family = FOR_OBJECTS,
    .has_size = true,
    .obstacle = scenery_obstacle,
    .dab = scatter,
    .mark = mark,
};
