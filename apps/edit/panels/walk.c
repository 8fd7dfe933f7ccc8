#include "edit/panels/walk.h"

#include "edit/panels/stage.h"
#include "edit/tools/geometry.h"
#include "edit/tools/tile_actions.h"
#include <math.h>

enum {
    FIGURE_WIDTH = 32,
    FIGURE_HEIGHT = 48,
    FIGURE_FEET = 45,
    SEARCH_RINGS = 12 /* of cells round the start, for room to stand */
};

static const double WADING_DEPTH = 0.25; /* levels, in the middle of a cell */

typedef struct app_walk {
    kilim_collider *collider;
    kilim_body body;
    kilim_point start;
    kilim_character character;
    kilim_sprite sprite;
    const kilim_layer *layer;
    double scale; /* of the figure and of its speed, for the map's cells */
} app_walk;

static const kilim_image *load_figure(app_ui *ui)
{
    static const unsigned char file[] = {
#include "walker.inc"
    };
    g_autoptr(GBytes) bytes = g_bytes_new_static(file, sizeof file);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(bytes, NULL);
    int width = gdk_texture_get_width(texture), height = gdk_texture_get_height(texture);
    g_autofree guchar *data = g_malloc_n((size_t)width * 4, (size_t)height);
    gdk_texture_download(texture, data, (size_t)width * 4);
    kilim_pixels pixels = {data, width, height, width * 4, KILIM_PIXELS_BGRA};
    return kilim_map_add_image(ui->editor.document.map, &pixels, KILIM_ALPHA_PREMULTIPLIED, &ui->editor.error);
}

static app_solidity solidity_of(const kilim_map *map)
{
    app_solidity most = SOLID_UNSAID;
    for (size_t i = 0; i < kilim_map_tileset_count(map); i++) {
        app_solidity own = tileset_solidity(kilim_map_tileset_at(map, i));
        most = MAX(most, own);
    }
    return most;
}

/* Seen from the side, a level needs ground: where no tile says what is solid, all on the tile layer is. */
static kilim_collider *create_collider(app_ui *ui, bool side_on)
{
    kilim_collider_desc desc = {.property = "solid",
                                .one_way = side_on ? "one_way" : NULL,
                                .shapes = true,
                                .walled = true,
                                .deep_water = WADING_DEPTH};
    app_solidity solidity = solidity_of(ui->editor.document.map);
    if (side_on && solidity == SOLID_BY_SHAPES) desc.property = NULL;
    if (side_on && solidity == SOLID_UNSAID)
        desc = (kilim_collider_desc){.layer = ui->editor.tile_layer, .one_way = "one_way", .walled = true};
    return kilim_collider_create(ui->editor.document.map, &desc, &ui->editor.error);
}

static bool can_hold_figure(const kilim_layer *layer)
{
    bool moves_with_ground = true;
    for (const kilim_layer *part = layer; part; part = kilim_layer_get_info(part)->parent)
        moves_with_ground &= kilim_layer_get_info(part)->parallax.x == 1 && kilim_layer_get_info(part)->parallax.y == 1;
    return moves_with_ground && layer_shows(layer) &&
           (layer_is(layer, KILIM_LAYER_TILES) || layer_is(layer, KILIM_LAYER_OBJECTS));
}

static bool is_sorted(const kilim_layer *layer)
{
    while (layer && kilim_layer_get_info(layer)->sorting == KILIM_SORT_NONE)
        layer = kilim_layer_get_info(layer)->parent;
    return layer != NULL;
}

static bool sort(app_ui *ui, kilim_layer *layer, kilim_sorting sorting)
{
    kilim_layer_values values = kilim_layer_get_values(layer);
    values.sorting = sorting;
    return kilim_edit_set_layer(ui->editor.document.history, layer, &values, &ui->editor.error);
}

/* The frontmost sorted layer. A map seen from above that has none is sorted for the walk: its front layer, with the
 * tiles just behind that if it holds objects; but never the ground. */
static kilim_layer *prepare_layer(app_ui *ui, bool side_on)
{
    kilim_layer *sorted = NULL, *ground = NULL, *behind = NULL, *front = NULL;
    for (kilim_layer *layer = NULL; (layer = kilim_map_next_layer(ui->editor.document.map, layer));) {
        if (!can_hold_figure(layer)) continue;
        if (is_sorted(layer)) sorted = layer;
        if (!ground && layer_is(layer, KILIM_LAYER_TILES)) ground = layer;
        behind = front;
        front = layer;
    }
    if (!front)
        return kilim_edit_add_layer(ui->editor.document.history, KILIM_LAYER_OBJECTS, "Figure", NULL, SIZE_MAX,
                                    &ui->editor.error);
    if (sorted && !side_on) return sorted;
    if (side_on || front == ground) return front;
    bool joins = layer_is(front, KILIM_LAYER_OBJECTS) && layer_is(behind, KILIM_LAYER_TILES) && behind != ground;
    return sort(ui, front, joins ? KILIM_SORT_WITH_PREVIOUS : KILIM_SORT_FEET) ? front : NULL;
}

static kilim_point starting_point(const app_ui *ui)
{
    const kilim_object *spawn = kilim_map_find_object(ui->editor.document.map, "spawn");
    if (spawn && !ui->editor.pointer.inside) return kilim_object_get_position(spawn);
    kilim_point point =
        from_frame(stage_view(ui), NULL,
                   ui->editor.pointer.inside ? ui->editor.pointer.at.frame : editor_view_middle(&ui->editor));
    const kilim_map_info *map = kilim_map_get_info(ui->editor.document.map);
    kilim_coord cell = kilim_grid_cell_at(&map->grid, point);
    kilim_coord inside = {CLAMP(cell.x, 0, map->grid.width - 1), CLAMP(cell.y, 0, map->grid.height - 1)};
    return map->infinite || (cell.x == inside.x && cell.y == inside.y) ? point
                                                                       : kilim_grid_cell_center(&map->grid, inside);
}

static bool find_room(app_walk *walk, const kilim_grid *grid, kilim_point wanted)
{
    for (int ring = 0; ring <= 2 * SEARCH_RINGS; ring++) {
        for (int i = 0; i <= 8 * ring; i++) {
            double angle = 2 * G_PI * i / (8 * ring + 1);
            walk->body.position = (kilim_point){wanted.x + sin(angle) * ring * grid->tile_width / 2,
                                                wanted.y - cos(angle) * ring * grid->tile_height / 2};
            if (kilim_body_fits(&walk->body, walk->collider)) return true;
        }
    }
    return false;
}

static kilim_body body_for(bool side_on, double scale)
{
    if (!side_on) return (kilim_body){.radius = 7 * scale};
    return (kilim_body){.box = {-8 * scale, -40 * scale, 16 * scale, 40 * scale}, .gravity = 1500 * scale};
}

static bool add_figure(app_ui *ui, app_walk *walk, bool side_on)
{
    if (!ui->figure) ui->figure = load_figure(ui);
    kilim_layer *layer = ui->figure ? prepare_layer(ui, side_on) : NULL;
    kilim_sprite_desc desc = {
        .image = ui->figure,
        .source = kilim_character_update(&walk->character, (kilim_point){0}, 0),
        .position = walk->body.position,
        .anchor = {FIGURE_WIDTH / 2.0, FIGURE_FEET},
        .scale = {walk->scale, walk->scale},
        .extent = {0.3, 0.3, FIGURE_FEET * walk->scale},
    };
    walk->sprite = layer ? kilim_layer_add_sprite(layer, &desc, &ui->editor.error) : 0;
    walk->layer = layer;
    return walk->sprite != 0;
}

/* As in a game: near enough to see the figure, and showing nothing beyond a map that can fill the view. */
static void set_up_camera(app_ui *ui, bool is_held)
{
    kilim_view *view = stage_view(ui);
    double least = fmin(fmax(round(1 / ui->walk->scale), 1), 1.5 / ui->walk->scale) * stage_scale(ui);
    if (kilim_view_get_info(view)->zoom.x < least) {
        kilim_view_set_zoom(view, least);
        kilim_view_center_on(view, ui->walk->start.x, ui->walk->start.y);
    }
    if (is_held) kilim_view_clamp_to(view, kilim_map_get_bounds(ui->editor.document.map, KILIM_BOUNDS_GRID));
}

void walk_start(app_ui *ui)
{
    const kilim_map_info *map = kilim_map_get_info(ui->editor.document.map);
    bool side_on = is_side_on(ui->editor.document.map);
    bool is_square = map->grid.orientation == KILIM_ORTHOGONAL || map->grid.orientation == KILIM_OBLIQUE;
    app_walk *walk = ui->walk = g_new0(app_walk, 1);
    walk->scale = map->grid.tile_width / (is_square ? 32.0 : 64.0);
    walk->body = body_for(side_on, walk->scale);
    walk->character = (kilim_character){
        .first = {0, 0, FIGURE_WIDTH, FIGURE_HEIGHT}, .facings = 8, .walk_frames = 6, .facing = side_on ? 0 : 2};
    walk->collider = create_collider(ui, side_on);

    kilim_history_begin(ui->editor.document.history, "Walk");
    bool has_room =
        editor_check(&ui->editor, walk->collider != NULL) && find_room(walk, &map->grid, starting_point(ui));
    if (walk->collider && !has_room) editor_complain(&ui->editor, "There is no room to stand here");
    if (!has_room || !editor_check(&ui->editor, add_figure(ui, walk, side_on))) {
        walk_stop(ui);
        return;
    }
    walk->start = walk->body.position;
    set_up_camera(ui, is_square && !map->infinite);
    editor_say(&ui->editor, "%s", "");
    editor_changed(&ui->editor);
}

void walk_stop(app_ui *ui)
{
    g_autofree app_walk *walk = g_steal_pointer(&ui->walk);
    if (!walk) return;
    kilim_sprite_remove(ui->editor.document.map, walk->sprite);
    kilim_collider_destroy(walk->collider);
    kilim_history_cancel(ui->editor.document.history, NULL);
    kilim_view_clamp_to(stage_view(ui), (kilim_rect){0});
    ui->stage->keys = 0;
    editor_changed(&ui->editor);
}

static void steer(app_walk *walk, const kilim_grid *grid, kilim_point direction, bool jumps)
{
    kilim_body *body = &walk->body;
    double speed = 150 * walk->scale;
    if (body->gravity > 0) {
        body->velocity.x = direction.x * speed * 1.2;
        body->drop_through = direction.y > 0;
        if ((jumps || direction.y < 0) && body->on_ground) body->velocity.y = -560 * walk->scale; /* over three cells */
        return;
    }
    /* Two keys at once follow the grid's diagonals. */
    direction.y *= (double)grid->tile_height / grid->tile_width;
    double length = fmax(hypot(direction.x, direction.y), 1);
    body->velocity = (kilim_point){direction.x * speed / length, direction.y * speed / length};
}

void walk_step(app_ui *ui, kilim_point direction, bool jumps, double seconds)
{
    app_walk *walk = ui->walk;
    kilim_map *map = ui->editor.document.map;
    kilim_body *body = &walk->body;
    steer(walk, editor_grid(&ui->editor), direction, jumps);
    kilim_point heading = {body->velocity.x, body->gravity > 0 ? 0 : body->velocity.y};
    double zoom = kilim_view_get_info(stage_view(ui))->zoom.x;
    if (kilim_view_get_info(stage_view(ui))->rotation) /* the keys and the figure's art go by the screen */
        body->velocity =
            map_distance(stage_view(ui), editor_grid(&ui->editor), (kilim_point){heading.x * zoom, heading.y * zoom});
    kilim_body_move(body, walk->collider, seconds);
    if (body->velocity.y > 4000 * walk->scale) { /* it has fallen off an infinite map */
        body->position = walk->start;
        body->velocity.y = 0;
    }

    /* Solids lie in the map's pixels, and a sprite in its layer's. */
    kilim_point feet = body->position;
    for (const kilim_layer *part = walk->layer; part; part = kilim_layer_get_info(part)->parent)
        feet =
            (kilim_point){feet.x - kilim_layer_get_info(part)->offset.x, feet.y - kilim_layer_get_info(part)->offset.y};
    kilim_sprite_move_to(map, walk->sprite, feet.x, feet.y);
    kilim_sprite_set_source(map, walk->sprite, kilim_character_update(&walk->character, heading, seconds));
    kilim_view_follow(stage_view(ui), body->position, &(kilim_follow_options){{80, 80}, 0.12}, seconds);
}

kilim_point walk_position(const app_ui *ui)
{
    return ui->walk->body.position;
}
