#include "edit/tools/tile_actions.h"

#include <math.h>

enum {
    MOST_CHOSEN_CELLS = 1 << 16, /* of a brush that was copied from a large area, only so many are looked at */
    ROUND_POINTS = 32
};

static kilim_cell cell_of(const app_editor *editor, const kilim_tile *tile)
{
    return kilim_map_cell_of(editor->document.map, tile);
}

const kilim_tile *chosen_tile(const app_editor *editor)
{
    return kilim_map_find_tile(editor->document.map, brush_first_tile(&editor->brush));
}

GArray *chosen_tiles(const app_editor *editor)
{
    GArray *owners = g_array_new(FALSE, FALSE, sizeof(kilim_property_owner));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    for (int i = 0; i < MIN(editor->brush.area.width * editor->brush.area.height, MOST_CHOSEN_CELLS); i++) {
        kilim_property_owner owner = {.tile = editor->brush.cells[i] & KILIM_CELL_GID};
        if (kilim_map_find_tile(editor->document.map, owner.tile) &&
            g_hash_table_add(seen, g_memdup2(&owner.tile, sizeof owner.tile)))
            g_array_append_val(owners, owner);
    }
    return owners;
}

bool tile_set_flag(app_editor *editor, const kilim_tile *tile, const char *name, bool value)
{
    kilim_history *history = editor->document.history;
    kilim_property_owner owner = {.tile = cell_of(editor, tile)};
    kilim_property flag = {.name = name, .type = KILIM_PROPERTY_BOOL, .integer = value};
    if (!owner.tile || kilim_properties_get_bool(tile->properties, name, false) == value) return true;
    if (!value && !kilim_edit_remove_property(history, owner, name, &editor->error)) return false;
    /* Its class may still say so. */
    return kilim_properties_get_bool(tile->properties, name, false) == value ||
           kilim_edit_set_property(history, owner, &flag, &editor->error);
}

static void trace_shape(const kilim_object_info *shape, GArray *points)
{
    double width = shape->width, height = shape->height;
    const kilim_point box[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    if (shape->point_count) {
        g_array_append_vals(points, shape->points, (guint)shape->point_count);
    } else if (shape->shape == KILIM_SHAPE_ELLIPSE || shape->shape == KILIM_SHAPE_CAPSULE) {
        double round = fmin(width, height) / 2;
        kilim_point radius =
            shape->shape == KILIM_SHAPE_ELLIPSE ? (kilim_point){width / 2, height / 2} : (kilim_point){round, round};
        for (int i = 0; i < ROUND_POINTS; i++) {
            double across = cos(2 * G_PI * (i + 0.5) / ROUND_POINTS), down = sin(2 * G_PI * (i + 0.5) / ROUND_POINTS);
            kilim_point point = {(across > 0 ? width - radius.x : radius.x) + across * radius.x,
                                 (down > 0 ? height - radius.y : radius.y) + down * radius.y};
            g_array_append_val(points, point);
        }
    } else {
        g_array_append_vals(points, box, G_N_ELEMENTS(box));
    }
}

/* See kilim_tileset_info's isometric_grid. */
static cairo_matrix_t shape_projection(const kilim_tile *tile)
{
    kilim_coord cell = kilim_tileset_get_info(tile->tileset)->isometric_grid;
    if (!cell.x) return (cairo_matrix_t){.xx = 1, .yy = 1};
    double across = cell.x / (2.0 * cell.y);
    return (cairo_matrix_t){across, 0.5, -across, 0.5, cell.x / 2.0, tile->source.height - cell.y};
}

GArray *tile_shape_points(const kilim_tile *tile, size_t index)
{
    const kilim_object_info *shape = kilim_object_get_info(kilim_layer_object_at(tile->collision, index));
    GArray *points = g_array_new(FALSE, FALSE, sizeof(kilim_point));
    trace_shape(shape, points);
    cairo_matrix_t projection = shape_projection(tile), turn;
    cairo_matrix_init_rotate(&turn, shape->rotation * G_PI / 180);
    kilim_point origin = {shape->x, shape->y}, offset = kilim_layer_get_info(tile->collision)->offset;
    cairo_matrix_transform_point(&projection, &origin.x, &origin.y);
    for (guint i = 0; i < points->len; i++) {
        kilim_point *point = &g_array_index(points, kilim_point, i);
        cairo_matrix_transform_distance(&projection, &point->x, &point->y);
        cairo_matrix_transform_distance(&turn, &point->x, &point->y);
        *point = (kilim_point){point->x + origin.x + offset.x, point->y + origin.y + offset.y};
    }
    return points;
}

bool tile_shape_is_plain(const kilim_tile *tile, size_t index)
{
    const kilim_object_info *shape = kilim_object_get_info(kilim_layer_object_at(tile->collision, index));
    bool has_corners =
        shape->shape == KILIM_SHAPE_RECTANGLE || (shape->shape == KILIM_SHAPE_POLYGON && shape->point_count > 2);
    return has_corners && shape->visible && !*shape->name && !*shape->class_name && !*shape->template_path &&
           !kilim_properties_count(shape->properties);
}

static bool touches(const GArray *outline, kilim_point point, double reach)
{
    bool is_inside = false;
    for (guint i = 0; i < outline->len; i++) {
        kilim_point a = g_array_index(outline, kilim_point, i),
                    b = g_array_index(outline, kilim_point, (i + 1) % outline->len);
        double across = b.x - a.x, down = b.y - a.y;
        double along = ((point.x - a.x) * across + (point.y - a.y) * down) / fmax(across * across + down * down, 1e-9);
        along = CLAMP(along, 0, 1);
        if (hypot(a.x + along * across - point.x, a.y + along * down - point.y) <= reach) return true;
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + across * (point.y - a.y) / down)
            is_inside = !is_inside;
    }
    return is_inside;
}

size_t tile_shape_at(const kilim_tile *tile, kilim_point point, double reach)
{
    for (size_t i = kilim_layer_object_count(tile->collision); i-- > 0;) {
        g_autoptr(GArray) outline = tile_shape_points(tile, i);
        if (touches(outline, point, reach)) return i;
    }
    return SIZE_MAX;
}

/* Sets the class, or with NULL the probability. */
static void change_chosen(app_editor *editor, const char *class_name, double probability)
{
    kilim_history *history = editor->document.history;
    g_autoptr(GArray) owners = chosen_tiles(editor);
    bool done = true;
    kilim_history_begin(history, "Change Tiles");
    for (guint i = 0; done && i < owners->len; i++) {
        kilim_cell tile = g_array_index(owners, kilim_property_owner, i).tile;
        done = class_name ? kilim_edit_set_tile_class(history, tile, class_name, &editor->error)
                          : kilim_edit_set_tile_probability(history, tile, probability, &editor->error);
    }
    editor_end_step(editor, done);
}

void tiles_set_class(app_editor *editor, const char *class_name)
{
    change_chosen(editor, class_name, 0);
}

void tiles_set_probability(app_editor *editor, double probability)
{
    change_chosen(editor, NULL, probability);
}

app_solidity tileset_solidity(const kilim_tileset *tileset)
{
    app_solidity found = SOLID_UNSAID;
    for (size_t i = 0; i < kilim_tileset_tile_count(tileset); i++) {
        const kilim_tile *tile = kilim_tileset_tile_at(tileset, i);
        if (kilim_properties_find(tile->properties, "solid")) return SOLID_BY_FLAG;
        if (tile->collision) found = SOLID_BY_SHAPES;
    }
    return found;
}

/* A collider that goes by flags passes over the shapes of a tile that has none. */
static bool needs_flag(const kilim_tile *tile)
{
    return tile && !tile->collision && !kilim_properties_find(tile->properties, "solid") &&
           !kilim_properties_find(tile->properties, "one_way") && tileset_solidity(tile->tileset) != SOLID_BY_SHAPES;
}

void tile_replace_shape(app_editor *editor, size_t index, const kilim_point *points, size_t count)
{
    kilim_history *history = editor->document.history;
    kilim_cell cell = brush_first_tile(&editor->brush);
    kilim_history_begin(history, !count ? "Remove Shape" : index == SIZE_MAX ? "Add Shape" : "Change Shape");
    const kilim_tile *tile = chosen_tile(editor);
    editor_end_step(editor,
                    (!count || !needs_flag(tile) || tile_set_flag(editor, tile, "solid", true)) &&
                        (index == SIZE_MAX || kilim_edit_remove_tile_shape(history, cell, index, &editor->error)) &&
                        (!count || kilim_edit_add_tile_shape(history, cell, points, count, &editor->error)));
}

void tile_clear_shapes(app_editor *editor)
{
    const kilim_tile *tile = chosen_tile(editor);
    bool done = true;
    kilim_history_begin(editor->document.history, "Remove Shapes");
    while (done && tile && kilim_layer_object_count(tile->collision))
        done = kilim_edit_remove_tile_shape(editor->document.history, cell_of(editor, tile), 0, &editor->error);
    editor_end_step(editor, done);
}

static GArray *frames_of(const kilim_tile *tile)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(kilim_animation_frame));
    return tile ? g_array_append_vals(frames, tile->frames, (guint)tile->frame_count) : frames;
}

static void set_frames(app_editor *editor, const GArray *frames)
{
    editor_check(editor, kilim_edit_set_tile_animation(editor->document.history, brush_first_tile(&editor->brush),
                                                       (void *)frames->data, frames->len, &editor->error));
    editor_changed(editor);
}

/* It lasts as long as the tile's last. */
static void append_frame(GArray *frames, const kilim_tile *tile, const kilim_tile *frame)
{
    int milliseconds = tile->frame_count ? tile->frames[tile->frame_count - 1].milliseconds : USUAL_FRAME_MILLISECONDS;
    g_array_append_vals(frames, &(kilim_animation_frame){frame->id, milliseconds}, 1);
}

void tile_animate_chosen(app_editor *editor)
{
    const kilim_tile *tile = chosen_tile(editor);
    g_autoptr(GArray) owners = chosen_tiles(editor), frames = frames_of(NULL);
    for (guint i = 0; tile && i < owners->len; i++) {
        const kilim_tile *frame =
            kilim_map_find_tile(editor->document.map, g_array_index(owners, kilim_property_owner, i).tile);
        if (frame->tileset == tile->tileset) append_frame(frames, tile, frame);
    }
    if (frames->len > 1)
        set_frames(editor, frames);
    else
        editor_complain(editor, "Drag over the frames first, or choose them with Ctrl held");
}

void tile_add_frame(app_editor *editor, const kilim_tile *frame)
{
    const kilim_tile *tile = chosen_tile(editor);
    if (!tile || tile->tileset != frame->tileset) {
        editor_complain(editor, "First choose the tile to animate, in this tileset");
        return;
    }
    g_autoptr(GArray) frames = frames_of(tile);
    if (!frames->len && frame != tile) append_frame(frames, tile, tile);
    append_frame(frames, tile, frame);
    set_frames(editor, frames);
}

void tile_remove_frame(app_editor *editor, size_t index)
{
    g_autoptr(GArray) frames = frames_of(index == SIZE_MAX ? NULL : chosen_tile(editor));
    if (index < frames->len) g_array_remove_index(frames, (guint)index);
    set_frames(editor, frames);
}

void tile_time_frame(app_editor *editor, size_t index, int milliseconds)
{
    g_autoptr(GArray) frames = frames_of(chosen_tile(editor));
    for (guint i = 0; i < frames->len; i++)
        if (index == SIZE_MAX || index == i)
            g_array_index(frames, kilim_animation_frame, i).milliseconds = milliseconds;
    set_frames(editor, frames);
}
